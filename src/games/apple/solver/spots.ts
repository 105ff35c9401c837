// The places where something two cells square can stand, each known by the number of its top left cell.
import type { Square } from "../../kit/solver.ts";
import {
  CELL,
  COLUMNS,
  DIRECTIONS,
  type Direction,
  EXIT,
  GATE,
  LADDER,
  nearestBoundary,
  type Place,
  ROWS,
  WALL,
} from "../rules/grid.ts";

export const SPOTS = COLUMNS * ROWS;

export const STRIDE: Readonly<Record<Direction, number>> = { up: -COLUMNS, down: COLUMNS, left: -1, right: 1 };

/** The kinds of cell that Harry cannot enter while there are apples left. */
export const BARS_HARRY = WALL | GATE | EXIT;

/** The kinds of cell that an apple can neither enter nor be pushed through. */
export const BARS_APPLES = WALL | LADDER | EXIT;

export const squareOf = (spot: number): Square => ({ column: spot % COLUMNS, row: Math.floor(spot / COLUMNS) });

export function spotOf(place: Place): number {
  const { x, y } = nearestBoundary(place);
  return (y * COLUMNS + x) / CELL;
}

/** The kinds of cell at a spot. One that is partly off the sheet is wall. */
export const kindsOn = (cells: Uint8Array, spot: number): number =>
  spot < 0 || spot >= SPOTS - COLUMNS || spot % COLUMNS === COLUMNS - 1
    ? WALL
    : cells[spot] | cells[spot + 1] | cells[spot + COLUMNS] | cells[spot + COLUMNS + 1];

export const spotsWhere = (isWanted: (spot: number) => unknown): number[] =>
  Array.from({ length: SPOTS }, (_, spot) => spot).filter(isWanted);

export interface Routes {
  /** Of the cheapest route to each spot. It is infinite where there is none. */
  readonly costs: Float32Array;
  /** The last step of that route. The starts have none. */
  readonly steps: readonly (Direction | undefined)[];
}

/** `costOf` gives the cost of stepping onto a spot, and must be infinite off the sheet. */
export function routesFrom(starts: readonly number[], costOf: (to: number, way: Direction) => number): Routes {
  const costs = new Float32Array(SPOTS).fill(Infinity);
  const steps = new Array<Direction | undefined>(SPOTS);
  for (const start of starts) costs[start] = 0;
  // A spot is queued again whenever a cheaper way to it is found.
  const queue = [...starts];
  for (const from of queue) {
    for (const way of DIRECTIONS) {
      const to = from + STRIDE[way];
      if (!(costs[to] > costs[from])) continue;
      const cost = costs[from] + costOf(to, way);
      if (cost >= costs[to]) continue;
      costs[to] = cost;
      steps[to] = way;
      queue.push(to);
    }
  }
  return { costs, steps };
}

/** The steps of the route to a spot, from its start. */
export function stepsTo({ steps }: Routes, end: number): Direction[] {
  const route: Direction[] = [];
  for (let spot = end, way = steps[spot]; way; spot -= STRIDE[way], way = steps[spot]) route.push(way);
  return route.reverse();
}

/** Says whether a spot is joined to any of the starts by spots that have none of the kinds in `bars`. */
export function regionOf(cells: Uint8Array, starts: readonly Place[], bars: number): (spot: number) => boolean {
  const { costs } = routesFrom(starts.map(spotOf), (to) => (kindsOn(cells, to) & bars ? Infinity : 1));
  return (spot) => costs[spot] < Infinity;
}
