export const COLUMNS = 32;
export const ROWS = 18;
/** The side of a cell, in pixels. */
export const CELL = 8;
/** The side of Harry, an apple, a box or a hen. */
export const SIZE = 16;

// Each kind of cell is a bit, so that a set of kinds is one number.
export const EMPTY = 0;
export const STUFF = 1;
export const WALL = 2;
export const LADDER = 4;
export const GATE = 8;
export const EXIT = 16;

/** The top left corner of something two cells square, in pixels from the top left of the sheet. */
export interface Place {
  x: number;
  y: number;
}

export const DIRECTIONS = ["up", "down", "left", "right"] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" } as const;
export const STEP_X = { up: 0, down: 0, left: -1, right: 1 } as const;
export const STEP_Y = { up: -1, down: 1, left: 0, right: 0 } as const;

export const ahead = ({ x, y }: Place, direction: Direction, pixels = 1): Place => ({
  x: x + STEP_X[direction] * pixels,
  y: y + STEP_Y[direction] * pixels,
});

export function move(place: Place, direction: Direction): void {
  place.x += STEP_X[direction];
  place.y += STEP_Y[direction];
}

/** Whether two places are less than `pixels` apart on both axes. */
export const isNear = (one: Place, other: Place, pixels: number): boolean =>
  Math.abs(one.x - other.x) < pixels && Math.abs(one.y - other.y) < pixels;

export const overlaps = (one: Place, other: Place): boolean => isNear(one, other, SIZE);

export const isOnBoundary = ({ x, y }: Place): boolean => x % CELL === 0 && y % CELL === 0;

export const nearestBoundary = ({ x, y }: Place): Place => ({ x: (x + CELL / 2) & -CELL, y: (y + CELL / 2) & -CELL });

/** Beyond the sheet there is only wall. */
export const cellAt = (cells: Uint8Array, column: number, row: number): number =>
  column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ? WALL : cells[row * COLUMNS + column];

/** The kinds of cell that something at this place would touch. */
export function kindsAt(cells: Uint8Array, { x, y }: Place): number {
  let kinds = EMPTY;
  for (let row = y >> 3; row * CELL < y + SIZE; row++) {
    for (let column = x >> 3; column * CELL < x + SIZE; column++) kinds |= cellAt(cells, column, row);
  }
  return kinds;
}

/** Clears the stuff that something at this place touches, and says whether there was any. */
export function dig(cells: Uint8Array, { x, y }: Place): boolean {
  if (!(kindsAt(cells, { x, y }) & STUFF)) return false;
  for (let row = y >> 3; row * CELL < y + SIZE; row++) {
    for (let column = x >> 3; column * CELL < x + SIZE; column++) cells[row * COLUMNS + column] &= ~STUFF;
  }
  return true;
}

export const sitsOn = (upper: Place, lower: Place): boolean =>
  upper.y + SIZE === lower.y && Math.abs(upper.x - lower.x) < SIZE;
