import { cutSheet } from "../../core/text-art.ts";
import { readLayouts } from "./content/layouts.ts";
import { readLevelPictures } from "./content/pictures.ts";
import { TITLE } from "./content/title-art.ts";
import { readTune } from "./content/tune.ts";
import type { Edition } from "./edition.ts";
import { createEgg, type EggGame } from "./game.ts";

/** The layouts, pictures and tune made for this project. */
export const ourEdition = (): Edition => ({
  id: "egg",
  layouts: readLayouts(),
  pictures: { ...readLevelPictures(), titleLetters: cutSheet(TITLE) },
  tune: readTune(),
});

export const createOurEgg = (): EggGame => createEgg(ourEdition());
