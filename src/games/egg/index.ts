import { readLayouts } from "./content/layouts.ts";
import { readPictures } from "./content/pictures.ts";
import { readTune } from "./content/tune.ts";
import type { Edition } from "./edition.ts";
import { createEgg, type EggGame } from "./game.ts";

/** The layouts, pictures and tune made for this project. */
export const ourEdition = (): Edition => ({
  id: "egg",
  layouts: readLayouts(),
  pictures: readPictures(),
  tune: readTune(),
});

export const chuckieEgg = (): EggGame => createEgg(ourEdition());
