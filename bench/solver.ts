import { readLayouts } from "../src/games/egg/content/layouts.ts";
import { classicRound } from "../src/games/egg/rules/round.ts";
import { classicPuzzle, explain, solve } from "../src/games/egg/solver/index.ts";
import { atMost, cpuSeconds, type Result } from "./result.ts";

const TARGET_SECONDS = 20;
const GIVE_UP_MS = 120_000;

/** Each layout as the first round has it. A run counts only once it has been played and has cleared the level. */
export const benchSolver = (): Result[] =>
  readLayouts().map((layout, at) => {
    const puzzle = classicPuzzle(layout, classicRound(at + 1));
    const deadline = performance.now() + GIVE_UP_MS;
    const seconds = cpuSeconds(() => {
      const verdict = solve(puzzle, () => performance.now() < deadline);
      if (!("run" in verdict)) throw new Error(`Layout ${at + 1}: ${explain(verdict)}`);
      const outcomes = verdict.run.map((controls) => puzzle.step(puzzle.start, controls));
      if (outcomes.includes("died") || outcomes.at(-1) !== "cleared")
        throw new Error(`The run fails layout ${at + 1}.`);
    });
    return atMost(`solver: layout ${at + 1}, seconds`, seconds, TARGET_SECONDS);
  });
