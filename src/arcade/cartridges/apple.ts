import { appleExtras } from "../../games/apple/extras.ts";
import { chuckieApple } from "../../games/apple/index.ts";
import type { Cartridge } from "../title.ts";

export const appleCartridge = (): Cartridge => ({ game: chuckieApple(), extras: appleExtras() });
