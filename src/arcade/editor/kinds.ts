import { MOST_LEVEL_BYTES } from "../../games/egg/level-file.ts";
import { appleKind } from "./apple-drawing.ts";
import type { Drawing, Kind } from "./drawing.ts";
import { eggKind } from "./egg-drawing.ts";

export const KINDS: readonly [egg: Kind, apple: Kind] = [eggKind(), appleKind()];

/** A sheet's rows have wall, gate or exit at both ends, and are wider than a level's. */
const isSheetRow = (line: string): boolean => /^[#GE].{22,32}[#GE]$/i.test(line.normalize("NFKC").trim());

/** Reads a level or a sheet, whichever it is. Throws an error that says what is wrong with the text. */
export function readDrawing(text: string): Drawing {
  const [egg, apple] = KINDS;
  const lines = text.slice(0, MOST_LEVEL_BYTES).split(/[\r\n]/);
  return (lines.filter(isSheetRow).length > apple.rows / 2 ? apple : egg).read(text);
}
