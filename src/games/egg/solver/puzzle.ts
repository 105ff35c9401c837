import type { Cell } from "../level-faults.ts";
import type { Layout } from "../rules/grid.ts";
import type { Controls } from "../rules/harry.ts";
import type { Round } from "../rules/round.ts";
import type { Scorecard } from "../rules/scorecard.ts";
import { type Outcome, startTurn, type Turn, tickTurn } from "../rules/turn.ts";

/** A level to clear, in any game whose state holds a turn of Chuckie Egg. */
export interface Puzzle<State extends { readonly turn: Turn } = { readonly turn: Turn }> {
  /** The solver steps only copies of it. */
  readonly start: State;
  copy(state: State): State;
  /** Runs one tick, in place. */
  step(state: State, controls: Controls): Outcome;
  /** Up to four cells that Harry must pass through, as if they held eggs, before he takes the last egg. */
  readonly goals?: readonly Cell[];
}

/** Many times faster than `structuredClone`, which the search would spend its time in. */
export const copyTurn = (turn: Turn): Turn => ({
  ...turn,
  grid: turn.grid.slice(),
  harry: { ...turn.harry },
  hens: turn.hens.map((hen) => ({ ...hen })),
  duck: { ...turn.duck },
  lifts: turn.lifts && { ...turn.lifts, ys: [...turn.lifts.ys] },
});

type TurnPuzzle = Puzzle<{ readonly turn: Turn; readonly scorecard: Scorecard }>;

export const turnPuzzle = (turn: Turn, scorecard: Scorecard): TurnPuzzle => ({
  start: { turn, scorecard },
  copy: (state) => ({ turn: copyTurn(state.turn), scorecard: { ...state.scorecard } }),
  step: (state, controls) => tickTurn(state.turn, state.scorecard, controls),
});

export const classicPuzzle = (layout: Layout, round: Round): TurnPuzzle =>
  turnPuzzle(startTurn(layout, round), { score: 0, lives: 1, bonus: round.bonus, bonusIsSpent: false });
