// Solves the first level of a game of Chuckie Egg, as a replay needs it: from the game's first tick to the bonus.

import { NO_INPUT } from "../../../core/index.ts";
import { formatRun } from "../../../core/input-script.ts";
import type { GoOn, Solution } from "../../kit/solver.ts";
import { type Button, PLAY_BUTTONS } from "../buttons.ts";
import type { Edition } from "../edition.ts";
import { createEgg } from "../game.ts";
import { playerOf } from "../match.ts";
import { type EggSetup, eggReplaySupport } from "../replay-support.ts";
import type { Controls } from "../rules/harry.ts";
import type { Scene } from "../state.ts";
import { noSolution } from "./failure.ts";
import { turnPuzzle } from "./puzzle.ts";
import { solve } from "./solve.ts";

export function buttonsOf({ across, up, jump }: Controls): Button[] {
  const isDown = { left: across < 0, right: across > 0, up: up > 0, down: up < 0, jump };
  return PLAY_BUTTONS.filter((button) => isDown[button]);
}

export function solveSetup(edition: Edition, setup: EggSetup, goOn: GoOn): Solution {
  const game = createEgg(edition);
  const state = eggReplaySupport(edition).begin(game.save.fresh(), setup);
  const run: Button[][] = [];
  const isIn = (name: Scene["name"]): boolean => state.scene.name === name;
  function hold(held: Button[]): void {
    game.tick(state, { ...NO_INPUT, held, pressed: held.filter((button) => !run.at(-1)?.includes(button)) });
    run.push(held);
  }

  if (isIn("ready")) hold(["jump"]);
  while (!isIn("play")) hold([]);
  const verdict = solve(turnPuzzle(state.match.turn, playerOf(state.match)), goOn);
  if (!("run" in verdict)) return noSolution(verdict);
  for (const controls of verdict.run) hold(buttonsOf(controls));
  while (isIn("bonus")) hold([]);
  return { run: formatRun(run) };
}
