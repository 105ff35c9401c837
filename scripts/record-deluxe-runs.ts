// Records the runs that the tests play: `npx tsx scripts/record-deluxe-runs.ts [ID...]`, or every level if none is named.
import { readFileSync, writeFileSync } from "node:fs";
import { readLevels } from "../src/games/deluxe/content/levels/all.ts";
import { startAttempt } from "../src/games/deluxe/rules/attempt.ts";
import { type Play, step } from "../src/games/deluxe/rules/step.ts";
import { puzzleOf, runOf } from "../src/games/deluxe/solve.ts";
import type { Difficulty } from "../src/games/deluxe/state.ts";
import { duckTouches } from "../src/games/egg/rules/duck.ts";
import type { Controls } from "../src/games/egg/rules/harry.ts";
import { henTouches } from "../src/games/egg/rules/hens.ts";
import { type Outcome, TICK_MS } from "../src/games/egg/rules/turn.ts";
import { explain, solve } from "../src/games/egg/solver/index.ts";
import { unfairness } from "./deluxe-runs/reach.ts";

const FILE = "test/deluxe/runs.json";
const SECONDS_EACH = 60;

/** Pixels to spare beside every bird, so that a run shows a way through that a person could take. */
const BERTH: Readonly<Record<Difficulty, number>> = { normal: 8, hard: 4 };

/** No jump that the level needs may call for finer timing than this many ticks. */
const LEEWAY: Readonly<Record<Difficulty, number>> = { normal: 5, hard: 3 };

function waryStep(play: Play, controls: Controls): Outcome {
  const outcome = step(play, controls);
  const { harry, hens, duck, round } = play.turn;
  const isClose = [-1, 0, 1].some((side) => {
    const beside = { ...harry, x: harry.x + side * BERTH[play.difficulty] };
    return hens.some((hen) => henTouches(hen, beside)) || (round.duckIsLoose && duckTouches(duck, beside));
  });
  return isClose ? "died" : outcome;
}

const wanted = process.argv.slice(2);
const runs: Record<string, string> = JSON.parse(readFileSync(FILE, "utf8"));

for (const level of readLevels().filter(({ id }) => !wanted.length || wanted.includes(id))) {
  for (const difficulty of ["normal", "hard"] as const) {
    const name = `${level.id} ${difficulty}`;
    const faults = unfairness(level, difficulty, LEEWAY[difficulty]);
    if (faults.length) throw new Error(`${name}: ${faults.join("; ")}.`);
    const goals = [level.goldenEgg, level.key].filter((cell) => cell !== undefined);
    const deadline = Date.now() + SECONDS_EACH * 1000;
    const verdict = solve(
      { ...puzzleOf(startAttempt(level, difficulty)), step: waryStep, goals },
      () => Date.now() < deadline,
    );
    if ("run" in verdict) {
      runs[name] = runOf(verdict.run);
      writeFileSync(FILE, `${JSON.stringify(runs, null, 2)}\n`);
      console.log(`${name}: ${((verdict.run.length * TICK_MS) / 1000).toFixed(1)} s, par ${level.par}`);
    } else {
      console.error(`${name}: ${explain(verdict)}`);
      process.exitCode = 1;
    }
  }
}
