// The player's own levels, each kept as its file's text.
import * as v from "valibot";
import { newId } from "../../browser/storage/ids.ts";
import { declareStore } from "./declare.ts";

/** `proof` is a run that has cleared the level as it once was. The editor checks it before it is believed. */
const KEPT = v.object({ id: v.string(), text: v.string(), proof: v.optional(v.string()) });

export type Kept = v.InferOutput<typeof KEPT>;

/** In both lists, the one that was last touched comes first. */
interface Levels {
  levels: Kept[];
  deleted: Kept[];
}

/** A level to put first, or without its text, to delete. */
type LevelsEvent = { readonly id: string; readonly text?: string; readonly proof?: string };

const MOST_DELETED = 50;

/** Levels go by their texts. One that has been changed on both sides is kept both ways. */
function union(mine: readonly Kept[], theirs: readonly Kept[], inUse: readonly Kept[]): Kept[] {
  const added = theirs.filter(({ text }) => !mine.some((level) => level.text === text));
  const proved = mine.map((kept) => {
    const proof = kept.proof ?? theirs.find(({ text }) => text === kept.text)?.proof;
    return proof ? { ...kept, proof } : kept;
  });
  return [
    ...proved,
    ...added.map((kept) => (inUse.some(({ id }) => id === kept.id) ? { ...kept, id: newId() } : kept)),
  ];
}

export const LEVELS = declareStore<Levels, LevelsEvent>({
  name: "levels",
  label: "Levels",
  schema: v.parser(v.object({ levels: v.array(KEPT), deleted: v.optional(v.array(KEPT), () => []) })),
  fresh: () => ({ levels: [], deleted: [] }),
  record(saved, { id, text, proof }) {
    const others = (list: Kept[]): Kept[] => list.filter((level) => level.id !== id);
    const gone = text === undefined ? saved.levels.filter((level) => level.id === id) : [];
    if (text !== undefined || gone.length) saved.deleted = [...gone, ...others(saved.deleted)].slice(0, MOST_DELETED);
    saved.levels =
      text === undefined ? others(saved.levels) : [{ id, text, ...(proof && { proof }) }, ...others(saved.levels)];
  },
  merge: (mine, theirs) => ({
    levels: union(mine.levels, theirs.levels, [...mine.levels, ...mine.deleted]),
    deleted: mine.deleted,
  }),
});
