import { cellAt, emptyCell, GRAIN, type Grid, isFloor, isLadder } from "./grid.ts";
import type { Harry } from "./harry.ts";
import { nextRandom } from "./random.ts";

/** In the order of their bits in the top byte of the generator, with opposites paired. */
const DIRECTIONS = ["left", "right", "up", "down"] as const;

export interface Hen {
  x: number;
  y: number;
  direction: (typeof DIRECTIONS)[number];
  /** She crosses a cell as `rest` then `mid`, and eats as `bend`, `peck` and `rise`. */
  step: "rest" | "mid" | "bend" | "peck" | "rise";
}

/** What a hen can see and change. */
interface Yard {
  readonly grid: Grid;
  random: number;
}

const HEIGHT = 20;
const STRIDE = 4;

export const createHen = (column: number, row: number): Hen => ({
  x: column * 8,
  y: row * 8 + HEIGHT,
  direction: "right",
  step: "rest",
});

const sideways = ({ direction }: Hen): number => +(direction === "right") - +(direction === "left");

const facesGrain = (hen: Hen, grid: Grid, column: number, row: number): boolean =>
  sideways(hen) !== 0 && cellAt(grid, column + sideways(hen), row) === GRAIN;

const isOneWay = (ways: number): boolean => ways !== 0 && (ways & (ways - 1)) === 0;

/** Returns false if she has nowhere to go, where the original would hang. */
function chooseDirection(hen: Hen, yard: Yard, column: number, row: number): boolean {
  const { grid } = yard;
  let ways =
    +isFloor(grid, column - 1, row - 1) |
    (+isFloor(grid, column + 1, row - 1) << 1) |
    (+isLadder(grid, column, row + 2) << 2) |
    (+isLadder(grid, column, row - 1) << 3);
  if (ways === 0) return false;
  // She turns back only at a dead end.
  if (!isOneWay(ways)) ways &= ~(1 << (DIRECTIONS.indexOf(hen.direction) ^ 1));
  let chosen = ways;
  while (!isOneWay(chosen)) {
    yard.random = nextRandom(yard.random);
    chosen = ways & (yard.random >> 24);
  }
  hen.direction = DIRECTIONS[Math.log2(chosen)];
  return true;
}

function stride(hen: Hen, step: Hen["step"]): void {
  hen.x += STRIDE * sideways(hen);
  hen.y += STRIDE * (+(hen.direction === "up") - +(hen.direction === "down"));
  hen.step = step;
}

export function moveHen(hen: Hen, yard: Yard): void {
  const column = hen.x >> 3;
  const row = (hen.y - HEIGHT) >> 3;

  if (hen.step === "rest") {
    if (!chooseDirection(hen, yard, column, row)) return;
    if (facesGrain(hen, yard.grid, column, row)) hen.step = "bend";
    else stride(hen, "mid");
  } else if (hen.step === "mid") stride(hen, "rest");
  else if (hen.step === "bend") {
    if (facesGrain(hen, yard.grid, column, row)) emptyCell(yard.grid, column + sideways(hen), row);
    hen.step = "peck";
  } else hen.step = hen.step === "peck" ? "rise" : "rest";
}

/** By position, not by pixels: a feeding hen's beak is harmless. */
export const henTouches = (hen: Hen, { x, y }: Harry): boolean =>
  Math.abs(hen.x - x) <= 5 && hen.y - y >= -13 && hen.y - y <= 15;
