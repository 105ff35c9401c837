import { type Demo, parseRun } from "../../core/index.ts";
import { type Button, controlsOf, KEYS, PLAY_BUTTONS } from "./buttons.ts";
import { readLayout } from "./content/drawing.ts";
import { GRAIN_HOIST, GRAIN_HOIST_RUN } from "./content/grain-hoist.ts";
import { readLevelPictures } from "./content/pictures.ts";
import { type Match, playerOf, startMatch } from "./match.ts";
import { countBonus } from "./rules/purse.ts";
import { TICK_MS, tickTurn } from "./rules/turn.ts";
import { createPlate } from "./screen/plate.ts";
import { levelStamps } from "./screen/playfield.ts";

const LEVEL = 3;
const BONUS_STEPS = 4;

/** The Grain Hoist, which has the most going on. */
export const eggDemo = (): Demo<Match, Button> => ({
  game: {
    id: "egg",
    keys: KEYS,
    switches: {},
    tick(match, { held }) {
      const player = playerOf(match);
      if (match.turn.eggsLeft) tickTurn(match.turn, player, controlsOf(held));
      else for (let step = 0; step < BONUS_STEPS && !player.bonusIsSpent; step++) countBonus(player);
      return { ms: TICK_MS };
    },
    createPainter() {
      const [pictures, plate] = [readLevelPictures(), createPlate(1, 1)];
      return (match) => plate.show(levelStamps(pictures, match));
    },
  },
  start: () => startMatch([readLayout(...GRAIN_HOIST)], 1, LEVEL),
  inputs: parseRun(`${GRAIN_HOIST_RUN} 85:`, PLAY_BUTTONS),
});
