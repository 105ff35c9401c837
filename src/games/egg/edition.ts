import type { Layout } from "./rules/grid.ts";

/** A one-colour picture: rows from the top, with `#` for a pixel that is set. */
export type Bitmap = readonly string[];

type BothWays = Readonly<Record<"left" | "right", readonly Bitmap[]>>;

export interface LevelPictures {
  readonly platform: Bitmap;
  readonly ladder: Bitmap;
  readonly egg: Bitmap;
  readonly grain: Bitmap;
  readonly lift: Bitmap;
  /** Three frames each way. */
  readonly harry: BothWays & { readonly back: readonly Bitmap[] };
  /** Two frames of each of these. */
  readonly duck: BothWays;
  readonly henWalking: BothWays;
  readonly henClimbing: readonly Bitmap[];
  /** Bending, then pecking. */
  readonly henFeeding: BothWays;
  /** Shut, then open. */
  readonly cage: readonly Bitmap[];
  readonly digits: readonly Bitmap[];
  /** SCORE, the block behind a score, PLAYER, LEVEL, BONUS and TIME. */
  readonly labels: readonly Bitmap[];
  readonly life: Bitmap;
}

export interface Pictures extends LevelPictures {
  /** C, H, U, K, I, E and G. */
  readonly titleLetters: readonly Bitmap[];
}

/** Everything in Chuckie Egg that is not a rule, as one replaceable set. */
export interface Edition {
  /** Each edition keeps its own scores under this name. */
  readonly id: string;
  readonly layouts: readonly Layout[];
  readonly pictures: Pictures;
  /** Played at a death. Pitches and durations are as for SOUND. */
  readonly tune: readonly (readonly [pitch: number, duration: number])[];
}
