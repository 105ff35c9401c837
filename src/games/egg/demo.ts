import type { Demo } from "../../core/demo.ts";
import { parseRun } from "../../core/input-script.ts";
import { type Button, controlsOf, KEYS, PLAY_BUTTONS } from "./buttons.ts";
import { GRAIN_HOIST } from "./content/grain-hoist.ts";
import { readLayout } from "./content/layout-text.ts";
import { readLevelPictures } from "./content/pictures.ts";
import { createFinePicture } from "./draw/fine-picture.ts";
import { levelStamps } from "./draw/playfield.ts";
import { type Match, playerOf, startMatch } from "./match.ts";
import { countBonus } from "./rules/scorecard.ts";
import { TICK_MS, tickTurn } from "./rules/turn.ts";

const LEVEL = 3;
const RUN = `56:left 12:right 31:left+up 1:left 56:right 1:right+jump 21: 1:right+jump 17: 36:right 20:left+down 13:right
  13:left 57:left+up 10:right 1:left+jump 81: 2:right 1:right+jump 7: 59:right 37:left 20:left+up 32:right
  20:left+up 5:right 41:left 36:right 52:left+down 19:left 1:left+jump 21: 1:left 1:left+jump 20: 38:left 38:right
  1:right+jump 68: 1:left+jump 13: 49:left 15:right 30:left+down 10:right 3:left+up 1:jump 18: 4:up 1:left+jump 23:
  12:left`;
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
      const pictures = readLevelPictures();
      const fine = createFinePicture(1, 1);
      return (match) => fine.show(levelStamps(pictures, match));
    },
  },
  start: () => startMatch([readLayout(...GRAIN_HOIST)], 1, LEVEL),
  inputs: parseRun(`${RUN} 85:`, PLAY_BUTTONS),
});
