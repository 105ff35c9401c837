// Where the keys and the pad that the player has chosen for a disc are kept.
import * as v from "valibot";
import { asThumb, type KeyChoices, nothingChosen, STICK_USES, THUMBS } from "../../browser/ported/bbc/key-choices.ts";
import { mergeChoices } from "../../core/merge.ts";
import { keyNumber } from "../../machines/bbc/os/keys.ts";
import { declareStore } from "./declare.ts";

/** A key or a thumb that is given "" is no longer chosen. */
export type KeyChange = Partial<KeyChoices>;

const LEGEND = v.pipe(
  v.string(),
  v.check((legend) => keyNumber(legend) !== undefined),
);

const changed = (old: object, changes?: object): Record<string, string> =>
  Object.fromEntries(Object.entries({ ...old, ...changes }).filter(([, target]) => target)) as Record<string, string>;

export const KEY_CHOICES = declareStore<KeyChoices, KeyChange>({
  name: "port-keys",
  label: "Keys and pad",
  schema: v.parser(
    v.object({
      keys: v.record(v.string(), v.union([LEGEND, v.picklist(THUMBS.map(asThumb))])),
      thumbs: v.record(v.picklist(THUMBS), LEGEND),
      stick: v.picklist(STICK_USES),
    }),
  ),
  fresh: nothingChosen,
  record(choices, { keys, thumbs, stick = choices.stick }) {
    Object.assign(choices, { keys: changed(choices.keys, keys), thumbs: changed(choices.thumbs, thumbs), stick });
  },
  merge: (mine, theirs, choose) => mergeChoices("those that differ", nothingChosen(), mine, theirs, choose),
});
