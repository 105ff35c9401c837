import { createMouse, EIGHT_BIT } from "../../browser/index.ts";
import { chopperExtras } from "../../games/chopper/extras.ts";
import { chopper } from "../../games/chopper/game.ts";
import type { Cartridge } from "../title.ts";

export const chopperCartridge = (): Cartridge => ({
  game: chopper,
  extras: chopperExtras(),
  devices: { ...EIGHT_BIT, createMouse },
});
