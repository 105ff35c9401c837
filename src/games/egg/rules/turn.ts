import { chase, createDuck, type Duck, duckTouches } from "./duck.ts";
import { cellAt, countCells, EGG, EMPTY, emptyCell, GRAIN, type Grid, gridOf, type Layout } from "./grid.ts";
import { CEILING, type Controls, columnOf, createHarry, type Harry } from "./harry.ts";
import { createHen, type Hen, henTouches, moveHen } from "./hens.ts";
import { createLifts, type Lifts, moveLift } from "./lifts.ts";
import { moveHarry } from "./move.ts";
import { SEED } from "./random.ts";
import type { Round } from "./round.ts";
import { addScore, reduceBonus, type Scorecard } from "./scorecard.ts";

export const TICK_MS = 30;

/** One life on one level: from its being drawn until Harry dies or clears it. */
export interface Turn {
  readonly round: Round;
  readonly grid: Grid;
  readonly harry: Harry;
  readonly hens: readonly Hen[];
  readonly duck: Duck;
  readonly lifts: Lifts | null;
  eggsLeft: number;
  time: number;
  /** Beats of the clock for which grain has stopped it. */
  freeze: number;
  random: number;
  /** Ticks run so far. */
  ticks: number;
  /** The hen, present or not, whose turn to move came last. */
  henSlot: number;
  /** What Harry picked up in the last tick: `EGG`, `GRAIN` or `EMPTY`. */
  pickedUp: number;
}

export type Outcome = "playing" | "died" | "cleared";

// Of every eight ticks, one is the duck's, one is the clock's and the rest are the hens'.
export const DUCK_TICK = 0;
export const CLOCK_TICK = 4;

export const GRAIN_SCORE = 50;
const GRAIN_FREEZE = 20;
const OFF_THE_BOTTOM = 16;

/** `grid` is what an earlier life left of the layout, if there was one. */
export function startTurn(layout: Layout, round: Round, grid: Grid = gridOf(layout)): Turn {
  const henCount = { none: 0, some: layout.henCount, all: layout.hens.length }[round.hens];
  return {
    round,
    grid,
    harry: createHarry(),
    hens: layout.hens.slice(0, henCount).map(([column, row]) => createHen(column, row)),
    duck: createDuck(),
    lifts: layout.lift === null ? null : createLifts(layout.lift),
    eggsLeft: countCells(grid, EGG),
    time: round.time,
    freeze: 0,
    random: SEED,
    ticks: 0,
    henSlot: 0,
    pickedUp: EMPTY,
  };
}

function pickUp(turn: Turn, scorecard: Scorecard): void {
  const column = columnOf(turn.harry);
  const row = (turn.harry.y - 12) >> 3;
  turn.pickedUp = cellAt(turn.grid, column, row) & (EGG | GRAIN);
  if (turn.pickedUp === EMPTY) return;
  emptyCell(turn.grid, column, row);
  addScore(scorecard, turn.pickedUp === EGG ? turn.round.eggScore : GRAIN_SCORE);
  if (turn.pickedUp === EGG) turn.eggsLeft--;
  else turn.freeze = GRAIN_FREEZE;
}

function runClock(turn: Turn, scorecard: Scorecard): void {
  if (turn.freeze > 0) turn.freeze--;
  else if (--turn.time > 0 && turn.time % 5 === 0 && !scorecard.bonusIsSpent) {
    // On level 256 the bonus starts at 0, and the original borrows from the next byte in memory: the count of eggs.
    if (scorecard.bonus === 0 && turn.eggsLeft > 0) turn.eggsLeft--;
    reduceBonus(scorecard);
  }
}

function moveBirdsOrClock(turn: Turn, scorecard: Scorecard): void {
  const { duck, round } = turn;
  if (turn.ticks % 8 === DUCK_TICK) {
    duck.frame ^= 1;
    if (round.duckIsLoose) chase(duck, turn.harry);
  } else if (turn.ticks % 8 === CLOCK_TICK) runClock(turn, scorecard);
  else {
    turn.henSlot = (turn.henSlot || round.henSlots) - 1;
    if (turn.henSlot < turn.hens.length) moveHen(turn.hens[turn.henSlot], turn);
  }
}

const isCaught = ({ harry, hens, duck, round }: Turn): boolean =>
  hens.some((hen) => henTouches(hen, harry)) || (round.duckIsLoose && duckTouches(duck, harry));

/** Runs one 30 ms tick. Dying does not cut it short, and wins over clearing the level. */
export function tickTurn(turn: Turn, scorecard: Scorecard, controls: Controls): Outcome {
  const { harry, lifts } = turn;
  const crushed = harry.state === "lift" && !controls.jump && harry.y >= CEILING;
  turn.ticks++;
  moveHarry(harry, turn.grid, lifts, controls);
  pickUp(turn, scorecard);
  if (lifts) moveLift(lifts);
  moveBirdsOrClock(turn, scorecard);
  if (crushed || turn.time === 0 || harry.y <= OFF_THE_BOTTOM || isCaught(turn)) return "died";
  return turn.eggsLeft === 0 ? "cleared" : "playing";
}
