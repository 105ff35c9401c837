// Sets the solver on a Deluxe level. A packed page carries none of this.
import { formatRun } from "../../core/input-script.ts";
import type { Controls } from "../egg/rules/harry.ts";
import { copyTurn, noSolution, type Puzzle, solve } from "../egg/solver/index.ts";
import type { GoOn, Solution } from "../kit/solver.ts";
import { buttonsOf } from "./buttons.ts";
import { type Play, step } from "./rules/step.ts";
import type { Setup } from "./scenes/context.ts";
import { attemptOf } from "./setups.ts";
import type { Level } from "./state.ts";

const copy = ({ level, difficulty, turn, scorecard, snowballs, hasGoldenEgg, hasKey }: Play): Play => ({
  level,
  difficulty,
  turn: copyTurn(turn),
  scorecard: { ...scorecard },
  snowballs: snowballs.map((ball) => ({ ...ball })),
  hasGoldenEgg,
  hasKey,
});

/** It goes for the golden egg, but does not give a key away. */
export const puzzleOf = (start: Play): Puzzle<Play> => ({
  start,
  copy,
  step,
  goals: start.level.goldenEgg && [start.level.goldenEgg],
});

/** As `parseRun` reads it. The first tick sets the waiting level going. */
export const runOf = (run: readonly Controls[]): string => formatRun([["start"], ...run.map(buttonsOf)]);

/** Finds a run that clears the level from `ReplaySupport.begin`, for as long as `goOn` allows. */
export function solveSetup(levels: readonly Level[], setup: Setup, goOn: GoOn): Solution {
  const verdict = solve(puzzleOf(attemptOf(levels, setup)), goOn);
  return "run" in verdict ? { run: runOf(verdict.run) } : noSolution(verdict);
}
