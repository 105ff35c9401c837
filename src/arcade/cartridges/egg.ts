import type { Edition } from "../../games/egg/edition.ts";
import { eggExtras, setupOn } from "../../games/egg/extras.ts";
import { createEgg } from "../../games/egg/game.ts";
import { ourEdition } from "../../games/egg/index.ts";
import { playerOf } from "../../games/egg/match.ts";
import { narrate } from "../../games/egg/narration.ts";
import type { EggState } from "../../games/egg/state.ts";
import type { Cartridge } from "../title.ts";
import { narrated } from "./narrated.ts";

export const eggCartridge = (edition: Edition = ourEdition()): Cartridge => ({
  game: narrated(createEgg(edition), narrate),
  extras: eggExtras(edition),
  levelSetup({ match }: EggState) {
    return match.custom ? setupOn(match.custom) : { players: 1, level: playerOf(match).level };
  },
});
