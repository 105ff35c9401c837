import { parseRun } from "../src/core/input-script.ts";
import { PLAY_BUTTONS } from "../src/games/apple/buttons.ts";
import { SHEETS } from "../src/games/apple/content/sheets/all.ts";
import { readSheet } from "../src/games/apple/content/sheets/sheet.ts";
import { tickWorld } from "../src/games/apple/rules/tick.ts";
import { createWorld } from "../src/games/apple/rules/world.ts";
import { solveSheet } from "../src/games/apple/solver/solve.ts";
import { readLayouts } from "../src/games/egg/content/layouts.ts";
import { classicRound } from "../src/games/egg/rules/round.ts";
import { classicPuzzle, explain, solve } from "../src/games/egg/solver/index.ts";
import { atLeast, atMost, cpuSeconds, median, type Result } from "./result.ts";

const TARGET_SECONDS = 20;
const SHEET_SECONDS = 60;
const LEAST_SHEETS = 16;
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

/** Each sheet as a player's own is played, with its hen, and from the sheet alone. */
export function benchSheetSolver(): Result[] {
  const cleared = SHEETS.flatMap((text) => {
    const world = createWorld(readSheet(text), 1, "arcade");
    const before = process.cpuUsage();
    let run = "";
    const seconds = cpuSeconds(() => {
      const solution = solveSheet(world, () => process.cpuUsage(before).user < SHEET_SECONDS * 1e6);
      if ("run" in solution) run = solution.run;
    });
    for (const input of parseRun(run, PLAY_BUTTONS)) tickWorld(world, input);
    return world.outcome === "out" && seconds <= SHEET_SECONDS ? seconds : [];
  });
  return [
    atLeast(`solver: sheets cleared within ${SHEET_SECONDS} s each`, cleared.length, LEAST_SHEETS),
    atMost("solver: the median of those sheets, seconds", median(cleared), SHEET_SECONDS),
    atMost("solver: the slowest of those sheets, seconds", Math.max(...cleared), SHEET_SECONDS),
  ];
}
