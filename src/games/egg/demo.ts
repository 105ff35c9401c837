import { type Demo, parseRun } from "../../core/index.ts";
import { type Button, PLAY_BUTTONS } from "./buttons.ts";
import { RUNS } from "./content/runs.ts";
import { createEgg } from "./game.ts";
import { ourEdition } from "./index.ts";
import { startMatch } from "./match.ts";
import type { EggState } from "./state.ts";

/** The Grain Hoist, which has the most going on. */
const LEVEL = 3;

export function eggDemo(): Demo<EggState, Button> {
  const edition = ourEdition();
  const game = createEgg(edition);
  return {
    game,
    start: () => ({
      ...game.start(game.save.fresh(), 0),
      scene: { name: "play", onHold: false },
      match: startMatch(edition.layouts, 1, LEVEL),
    }),
    inputs: parseRun(`${RUNS[LEVEL - 1]} 40:`, PLAY_BUTTONS),
  };
}
