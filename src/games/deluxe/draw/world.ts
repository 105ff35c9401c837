import type { Drawing, Pen, Sprite } from "../../../core/vector-frame.ts";
import type { WorldId } from "../content/worlds.ts";
import { WHOLE } from "./instant.ts";

/** How one world looks. */
export interface World {
  readonly id: WorldId;
  /** Fills the whole picture. It has no outlines, so that play stands out from it. */
  backdrop(pen: Pen): void;
  /** A wash over the backdrop during play, which sends it further back. */
  readonly haze: string;
  /** What moves in front of the backdrop and behind the level. */
  scenery(time: number): Sprite[];
  /** The left edge of the field, which is at x = 0, and all that is beyond it. The right edge is its mirror image. */
  edge(pen: Pen): void;
  /** A row of platform cells, 8 high, from the origin. */
  platform(pen: Pen, width: number, seed: number): void;
  /** What lies on a platform where it is open to the sky. */
  topping(pen: Pen, width: number, seed: number): void;
  readonly ladder: string;
  /** What drifts through the air. */
  readonly mote: Drawing;
  /** How far that falls in a tick. */
  readonly fall: number;
}

export const backdropOf = ({ id, backdrop }: World): Sprite => ({
  drawing: { key: `backdrop ${id}`, box: WHOLE, draw: backdrop },
});
