import { createMouse, EIGHT_BIT } from "../../browser/index.ts";
import { chopper } from "../../games/chopper/game.ts";
import type { Cartridge } from "../title.ts";

export const chopperCartridge = (): Cartridge => ({ game: chopper, devices: { ...EIGHT_BIT, createMouse } });
