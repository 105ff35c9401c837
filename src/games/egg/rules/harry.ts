import { type Grid, isWall } from "./grid.ts";

/** Positions are of a picture's top left pixel, with y upwards. */
export interface Harry {
  x: number;
  y: number;
  state: "walk" | "climb" | "jump" | "fall" | "lift";
  facing: "left" | "right" | "back";
  frame: number;
  /** In the air: his sideways speed, and the ticks since he left the ground. */
  drift: number;
  airtime: number;
  /** The move that he is making, or between ticks, has just made. */
  dx: number;
  dy: number;
}

/** The five keys. Opposite ones cancel. */
export interface Controls {
  /** 1 for right, -1 for left. */
  readonly across: number;
  /** 1 for up, -1 for down. */
  readonly up: number;
  readonly jump: boolean;
}

export const NO_CONTROLS: Controls = { across: 0, up: 0, jump: false };

/** What `pixelsAcross` gives when he is exactly in line with his column. */
export const IN_LINE = 3;

/** At this height a jump rebounds and a lift crushes him. */
export const CEILING = 220;

const RIGHT_EDGE = 152;

export const createHarry = (): Harry => ({
  x: 60,
  y: 32,
  state: "walk",
  facing: "right",
  frame: 0,
  drift: 0,
  airtime: 0,
  dx: 0,
  dy: 0,
});

export const columnOf = ({ x }: Harry): number => (x + IN_LINE) >> 3;
export const pixelsAcross = ({ x }: Harry): number => (x + IN_LINE) & 7;

/** The row of his feet. He stands on the one below. */
export const rowOf = ({ y }: Harry): number => (y - 16) >> 3;
export const pixelsUp = ({ y }: Harry): number => y & 7;

export function face(harry: Harry, direction: number): void {
  if (direction) harry.facing = direction > 0 ? "right" : "left";
}

/** Whether the move that he is making meets a wall or the edge of the screen. */
export function isBlocked(harry: Harry, grid: Grid): boolean {
  const { x, y, dx, dy } = harry;
  if (dx === 0) return false;
  if (dx < 0 ? x === 0 : x >= RIGHT_EDGE) return true;
  // Walls are ignored while a jump rises fastest, which is how he gets up a step that he is standing against.
  if (dy === 2 || (dx < 0 ? pixelsAcross(harry) > 1 : pixelsAcross(harry) < 5)) return false;
  const column = columnOf(harry) + dx;
  const row = (y + dy - 16) >> 3;
  return isWall(grid, column, row) || (dy < 0 && isWall(grid, column, row + 1));
}
