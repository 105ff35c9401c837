// What the player has chosen, for one disc, about their keys and their pad.
import { isRecord, type SaveFormat } from "../../core/index.ts";
import { keyNumber } from "../../machines/bbc/os/keys.ts";

/** The stick and the three buttons of a pad or the touch screen. */
export const THUMBS = ["left", "right", "up", "down", "fire", "second", "third"] as const;

export type Thumb = (typeof THUMBS)[number];

/** The legend of the BBC key that each works. */
export type ThumbKeys = Readonly<Record<Thumb, string>>;

/** What the stick and the first button work. */
export const STICK_USES = ["both", "keys", "joystick"] as const;

export interface KeyChoices {
  /** By `KeyboardEvent.code`, a BBC key's legend or an `asThumb`. Other keys are the BBC key in their place. */
  keys: Readonly<Record<string, string>>;
  /** What is left out is guessed. */
  thumbs: Partial<ThumbKeys>;
  stick: (typeof STICK_USES)[number];
}

/** A key or a thumb that is given "" is no longer chosen. */
export type KeyChange = Partial<KeyChoices>;

/** The button of a key that stands in for part of the pad. */
export const asThumb = (thumb: Thumb): string => `pad-${thumb}`;

const isLegend = (legend: unknown): boolean => keyNumber(legend as string) !== undefined;

const isTarget = (target: unknown): boolean => isLegend(target) || THUMBS.some((thumb) => asThumb(thumb) === target);

const isChoices = (data: unknown): data is KeyChoices =>
  isRecord(data) &&
  isRecord(data.keys) &&
  Object.values(data.keys).every(isTarget) &&
  isRecord(data.thumbs) &&
  Object.entries(data.thumbs).every(([thumb, legend]) => THUMBS.includes(thumb as Thumb) && isLegend(legend)) &&
  STICK_USES.includes(data.stick as KeyChoices["stick"]);

const merge = (old: object, changes?: object): Record<string, string> =>
  Object.fromEntries(Object.entries({ ...old, ...changes }).filter(([, target]) => target)) as Record<string, string>;

export const KEY_CHOICES: SaveFormat<KeyChoices, KeyChange> = {
  version: 1,
  fresh: () => ({ keys: {}, thumbs: {}, stick: "both" }),
  parse: (data) => (isChoices(data) ? data : undefined),
  record(choices, { keys, thumbs, stick = choices.stick }) {
    Object.assign(choices, { keys: merge(choices.keys, keys), thumbs: merge(choices.thumbs, thumbs), stick });
  },
};
