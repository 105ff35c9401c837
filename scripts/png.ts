import { writeFileSync } from "node:fs";
import { pngOf } from "../src/cli/png.ts";
import type { Picture } from "../src/core/index.ts";

/** Saves a picture with each pixel drawn `across` wide and `down` high. */
export const savePng = (file: string, picture: Picture, across: number, down: number): void =>
  writeFileSync(file, pngOf(picture, across, down));
