import type { Edition } from "../../games/egg/edition.ts";
import { eggExtras } from "../../games/egg/extras.ts";
import { createEgg } from "../../games/egg/game.ts";
import { ourEdition } from "../../games/egg/index.ts";
import type { Cartridge } from "../title.ts";

export const eggCartridge = (edition: Edition = ourEdition()): Cartridge => ({
  game: createEgg(edition),
  extras: eggExtras(edition),
});
