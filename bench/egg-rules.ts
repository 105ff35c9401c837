import { parseRun } from "../src/core/input-script.ts";
import { controlsOf, PLAY_BUTTONS } from "../src/games/egg/buttons.ts";
import { readLayouts } from "../src/games/egg/content/layouts.ts";
import { RUNS } from "../src/games/egg/content/runs.ts";
import { classicRound } from "../src/games/egg/rules/round.ts";
import { startTurn, tickTurn } from "../src/games/egg/rules/turn.ts";
import { atLeast, cpuSeconds, median, type Result } from "./result.ts";

const REPEATS = 200;

/** The stored runs of all eight layouts, setting up each level included. */
export function benchEggRules(): Result[] {
  const layouts = readLayouts();
  const runs = RUNS.map((run) => parseRun(run, PLAY_BUTTONS).map(({ held }) => controlsOf(held)));

  function playAll(): void {
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (const [at, run] of runs.entries()) {
        const turn = startTurn(layouts[at], classicRound(at + 1));
        const scorecard = { score: 0, lives: 5, bonus: turn.round.bonus, bonusIsSpent: false };
        for (const controls of run) tickTurn(turn, scorecard, controls);
        if (turn.eggsLeft) throw new Error(`The stored run no longer clears level ${at + 1}.`);
      }
    }
  }

  const seconds = median(Array.from({ length: 5 }, () => cpuSeconds(playAll)));
  return [atLeast("egg: rules alone, ticks a second", (REPEATS * runs.flat().length) / seconds, 2_000_000)];
}
