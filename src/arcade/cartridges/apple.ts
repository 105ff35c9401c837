import { appleExtras } from "../../games/apple/extras.ts";
import { chuckieApple } from "../../games/apple/index.ts";
import { narrate, subjectOf } from "../../games/apple/narration.ts";
import type { Cartridge } from "../title.ts";
import { narrated } from "./narrated.ts";

export const appleCartridge = (): Cartridge => ({
  game: narrated(chuckieApple(), narrate, subjectOf),
  extras: appleExtras(),
});
