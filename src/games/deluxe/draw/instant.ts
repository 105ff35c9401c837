// The picture is 336 by 252, with the field from 0 to 320 across it. One of the rules' pixels is 2 wide and 1 high.
import type { Box, View } from "../../../core/index.ts";
import type { Sprite, VectorFrame } from "../../../core/vector-frame.ts";
import type { Cell, DisplayState } from "../state.ts";

export const HEIGHT = 252;
export const MIDDLE = 160;
export const CELL_WIDTH = 16;
export const CELL_HEIGHT = 8;

/** All that a wide display shows. */
export const WHOLE: Box = [-65, 0, 450, HEIGHT];
export const EVERYWHERE = "M-66-1H386V253H-66z";

export const vectorFrameOf = (sprites: readonly Sprite[]): VectorFrame => ({
  box: [-8, 0, 336, HEIGHT],
  wings: 56,
  sprites,
});

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where a position in the rules is in the picture. */
export const pointOf = (x: number, y: number): Point => ({ x: x * 2, y: HEIGHT - y });

/** The middle of a cell's bottom edge. */
export const footOf = ([column, row]: Cell): Point => pointOf(column * 8 + 4, row * 8);

/** One instant, which may be between ticks. */
export interface Instant {
  readonly state: DisplayState;
  readonly view: View;
  readonly progress: number;
  /** In ticks: since switching on, and since the scene began. */
  readonly time: number;
  readonly age: number;
  /** False under reduced motion. Then nothing pulses, bounces or slides but the characters. */
  readonly moves: boolean;
  /** Whether there are particles and moving scenery. */
  readonly effects: boolean;
}

export function instantOf(state: DisplayState, view: View, progress = 1): Instant {
  const moves = view.switches.flashing !== false;
  return {
    state,
    view,
    progress,
    time: state.ticks + progress,
    age: state.sceneTicks + progress,
    moves,
    effects: moves && view.switches.effects !== false,
  };
}

/** Which of `frames` drawings shows a cycle that has turned `phase` times. */
export const frameOf = (phase: number, frames: number): number => Math.floor((phase - Math.floor(phase)) * frames);
