// What makes a layout unfit to play, in words for its maker.
import { COLUMNS, type Grid, gridOf, isFloor, isLadder, type Layout, ROWS } from "./rules/grid.ts";
import { columnOf, createHarry, rowOf } from "./rules/harry.ts";
import { createHen, henTouches } from "./rules/hens.ts";

/** A cell as the rules count them, from 0 at the bottom left. */
export type Cell = readonly [column: number, row: number];

export interface Fault {
  /** A sentence, which names the cell if there is one. */
  readonly text: string;
  readonly cell?: Cell;
}

export interface Limits {
  readonly eggs: readonly [least: number, most: number];
  readonly grain: readonly [least: number, most: number];
}

export const CLASSIC_LIMITS: Limits = { eggs: [12, 12], grain: [1, 16] };

/** People count as in the file, from 1 at the top left. */
export const cellName = ([column, row]: Cell): string => `row ${ROWS - row}, column ${column + 1}`;

export const faultAt = (cell: Cell, text: string): Fault => ({ cell, text: `R${cellName(cell).slice(1)}: ${text}.` });

/** The cells that hold a symbol, in reading order. */
export const cellsWith = (rows: readonly string[], symbol: string): Cell[] =>
  rows.flatMap((line, at) =>
    [...line].flatMap((found, column): Cell[] => (found === symbol ? [[column, ROWS - 1 - at]] : [])),
  );

function countFaults(cells: readonly Cell[], [least, most]: Limits["eggs"], one: string, many: string): Fault[] {
  const has = `${cells.length} ${cells.length === 1 ? one : many}`;
  const needs = least === most ? least : `${least} to ${most}`;
  if (cells.length < least) return [{ text: `The level has ${has}, and needs ${needs}.` }];
  if (cells.length > most)
    return [faultAt(cells[most], `one ${one} too many: the level has ${has}, and needs ${needs}`)];
  return [];
}

/** Left, right, up and down, so that opposites differ in their lowest bit. */
const WAYS: readonly Cell[] = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

/** Follows every route that a hen may take, and gives a cell with no way out if there is one. */
function deadEnd(grid: Grid, [startColumn, startRow]: Cell): Cell | undefined {
  const arrivals = new Map([["start", [startColumn, startRow, 1]]]);
  for (const [column, row, heading] of arrivals.values()) {
    const open = [
      isFloor(grid, column - 1, row - 1),
      isFloor(grid, column + 1, row - 1),
      isLadder(grid, column, row + 2),
      isLadder(grid, column, row - 1),
    ].flatMap((isOpen, way) => (isOpen ? [way] : []));
    if (!open.length) return [column, row];
    for (const way of open) {
      const next = [column + WAYS[way][0], row + WAYS[way][1], way];
      if (open.length === 1 || way !== (heading ^ 1)) arrivals.set(`${next}`, next);
    }
  }
  return undefined;
}

function henFaults(layout: Layout): Fault[] {
  const grid = gridOf(layout);
  const faults = layout.hens.flatMap((start, at) => {
    const end = deadEnd(grid, start);
    if (!end) return [];
    const how = `${end}` === `${start}` ? "is stranded here" : `can walk here from ${cellName(start)} and be stranded`;
    return faultAt(end, `hen ${at + 1} ${how}, with no floor to either side and no ladder to climb`);
  });
  if (layout.henCount <= layout.hens.length) return faults;
  return [...faults, { text: `The level starts with ${layout.henCount} hens, but places ${layout.hens.length}.` }];
}

/** A level with any of these is refused. */
export const faultsOf = (layout: Layout, limits: Limits = CLASSIC_LIMITS): Fault[] => [
  ...countFaults(cellsWith(layout.rows, "o"), limits.eggs, "egg", "eggs"),
  ...countFaults(cellsWith(layout.rows, "g"), limits.grain, "pile of grain", "piles of grain"),
  ...henFaults(layout),
];

/** What the rules allow, but a maker seldom means. */
export function warningsOf(layout: Layout): Fault[] {
  const grid = gridOf(layout);
  const harry = createHarry();
  const start: Cell = [columnOf(harry), rowOf(harry)];
  const warnings = layout.hens.flatMap((cell, at) =>
    henTouches(createHen(...cell), harry) ? faultAt(cell, `hen ${at + 1} starts on top of Harry`) : [],
  );
  if (![0, 1].some((row) => isFloor(grid, start[0], row))) {
    warnings.push(faultAt(start, "Harry starts here, with no floor under him"));
  }
  if (layout.lift === 0) warnings.push(faultAt([0, 0], "Harry cannot board a lift in the first column"));
  if (layout.lift === COLUMNS - 1) warnings.push(faultAt([layout.lift, 0], "half of the lift is off the screen"));
  return warnings;
}
