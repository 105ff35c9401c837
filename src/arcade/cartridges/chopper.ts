import { createMouse, EIGHT_BIT } from "../../browser/index.ts";
import { chopperExtras } from "../../games/chopper/extras.ts";
import { chopper } from "../../games/chopper/game.ts";
import { narrate } from "../../games/chopper/narration.ts";
import type { Cartridge } from "../title.ts";
import { narrated } from "./narrated.ts";

export const chopperCartridge = (): Cartridge => ({
  game: narrated(chopper, narrate),
  extras: chopperExtras(),
  devices: { ...EIGHT_BIT, createMouse },
});
