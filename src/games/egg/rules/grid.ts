// The playfield: 20 columns by 25 rows of 8 x 8 pixels. Row 0, like y = 0, is at the bottom.
export const COLUMNS = 20;
export const ROWS = 25;

// What a cell holds. A ladder through a platform has both of their bits.
export const EMPTY = 0;
export const PLATFORM = 1;
const LADDER = 2;
export const EGG = 4;
export const GRAIN = 8;

export type Grid = Uint8Array;

export interface Layout {
  /** 25 rows of 20 cells, top row first: `.` empty, `=` platform, `H` ladder, `#` both, `o` egg, `g` grain. */
  readonly rows: readonly string[];
  /** Five starting cells, in order. */
  readonly hens: readonly (readonly [column: number, row: number])[];
  /** How many of the five appear in the early rounds. */
  readonly henCount: number;
  /** The left of the lifts' two columns. */
  readonly lift: number | null;
}

const CELLS: Readonly<Record<string, number>> = { "=": PLATFORM, H: LADDER, "#": PLATFORM | LADDER, o: EGG, g: GRAIN };

export function gridOf({ rows }: Layout): Grid {
  const grid = new Uint8Array(COLUMNS * ROWS);
  for (const [row, symbols] of rows.toReversed().entries()) {
    for (let column = 0; column < COLUMNS; column++) {
      if (symbols[column] !== ".") grid[row * COLUMNS + column] = CELLS[symbols[column]] ?? EMPTY;
    }
  }
  return grid;
}

export const cellAt = (grid: Grid, column: number, row: number): number =>
  column >= 0 && column < COLUMNS && row >= 0 && row < ROWS ? grid[row * COLUMNS + column] : EMPTY;

export function emptyCell(grid: Grid, column: number, row: number): void {
  grid[row * COLUMNS + column] = EMPTY;
}

export const countCells = (grid: Grid, kind: number): number => grid.filter((cell) => cell === kind).length;

/** Floors carry Harry and the hens. */
export const isFloor = (grid: Grid, column: number, row: number): boolean => (cellAt(grid, column, row) & PLATFORM) > 0;

export const isLadder = (grid: Grid, column: number, row: number): boolean => (cellAt(grid, column, row) & LADDER) > 0;

/** Walls stop Harry sideways. Nothing stops him from below. */
export const isWall = (grid: Grid, column: number, row: number): boolean => cellAt(grid, column, row) === PLATFORM;
