// What the player has chosen, for one disc, about their keys and their pad.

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

/** The button of a key that stands in for part of the pad. */
export const asThumb = (thumb: Thumb): string => `pad-${thumb}`;

export const nothingChosen = (): KeyChoices => ({ keys: {}, thumbs: {}, stick: "both" });
