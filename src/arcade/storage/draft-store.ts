// Work on the workbench, saved as it is typed. Each panel has a draft, which is JSON.
import * as v from "valibot";
import { mergeMaps } from "../../core/merge.ts";
import { declareStore } from "./declare.ts";

const DRAFT = v.object({
  text: v.string(),
  /** False for an example or a link, which can be had again. */
  isOwn: v.boolean(),
  /** The player's own drafts that something else has replaced, the latest first. */
  earlier: v.optional(v.array(v.string()), () => []),
});

export type Draft = v.InferOutput<typeof DRAFT>;

interface DraftEvent extends Omit<Draft, "earlier"> {
  readonly id: string;
  /** For an edit, the text that it was made to. Any other that is there, as from another tab, is put by. */
  readonly editOf?: string;
}

const ownTexts = ({ text, isOwn, earlier }: Draft): string[] => (isOwn ? [text, ...earlier] : earlier);

const apartFrom = (text: string, texts: readonly string[]): string[] =>
  [...new Set(texts)].filter((other) => other !== text);

export const DRAFTS = declareStore<Record<string, Draft>, DraftEvent>({
  name: "drafts",
  label: "Workbench drafts",
  schema: v.parser(v.record(v.string(), DRAFT)),
  fresh: () => ({}),
  record(drafts, { id, text, isOwn, editOf }) {
    const old = drafts[id] ?? { text, isOwn: false, earlier: [] };
    const replaced = old.isOwn && old.text !== editOf ? [old.text] : [];
    // One that gives way to an earlier draft goes last, so that each comes round in turn.
    const putBy = old.earlier.includes(text) ? [...old.earlier, ...replaced] : [...replaced, ...old.earlier];
    drafts[id] = { text, isOwn: isOwn || ownTexts(old).includes(text), earlier: apartFrom(text, putBy) };
  },
  merge: (mine, theirs) =>
    mergeMaps(mine, theirs, (one, other) => ({
      text: one.text,
      isOwn: one.isOwn || ownTexts(other).includes(one.text),
      earlier: apartFrom(one.text, [...one.earlier, ...ownTexts(other)]),
    })),
});
