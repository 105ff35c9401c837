import type { Edition } from "../../games/egg/edition.ts";
import { eggExtras } from "../../games/egg/extras.ts";
import { createEgg } from "../../games/egg/game.ts";
import { ourEdition } from "../../games/egg/index.ts";
import { narrate } from "../../games/egg/narration.ts";
import type { Cartridge } from "../title.ts";
import { narrated } from "./narrated.ts";

export const eggCartridge = (edition: Edition = ourEdition()): Cartridge => ({
  game: narrated(createEgg(edition), narrate),
  extras: eggExtras(edition),
});
