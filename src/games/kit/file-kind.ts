// Which kind of file a player has handed over, so that one in the wrong place can be named or sent to the right one.
import { linesOf } from "./lines.ts";

const NAMES = {
  level: "a Chuckie Egg level",
  sheet: "a Chuckie Apple sheet",
  replay: "a replay",
  save: "a save file",
  program: "a disc, tape or program for the porter",
  picture: "a picture",
};

export type FileKind = keyof typeof NAMES;

/** No more of a file than this is looked at. */
export const TELLING_BYTES = 65_536;

/** A sheet's rows have wall, gate or exit at both ends, and are wider than a level's. */
const SHEET_ROW = /^[#GE].{22,32}[#GE]$/i;
const LEVEL_ROW = /^"?[.=H#og1-5^]{18,22}"?,?$/i;
/** Over half of a sheet. */
const TELLING_ROWS = 10;

/** A zip that is not a save file, a tape, a numbered line of BASIC, or the heading of a Pascal program. */
const PROGRAM = /^PK\p{Cc}|^UEF File!|^ *\d+ *(REM|MODE|PRINT|PROC|DIM)|^program +\w+ *[;(]/mu;
const PROGRAM_NAME = /\.(ssd|dsd|uef|ad[fl]|hfe|inf|bas|bbc|pas|zip)$/i;
const PICTURE = /^(.PNG|GIF8|.{6}(JFIF|Exif)|RIFF.{1,4}WEBP)/s;

/** `text` is the file, or its start, read as UTF-8. One with mistakes in it is still known. A disc needs its `name`. */
export function kindOfFile(text: string, name = ""): FileKind | undefined {
  const start = text.slice(0, TELLING_BYTES);
  const named = /"format": ?"Bedroom Arcade (replay|save)/.exec(start);
  if (named) return named[1] as FileKind;
  if (start.startsWith("PK") && start.includes("saves.json")) return "save";
  // Normalising undoes what a word processor makes of spaces and of three dots.
  const lines = linesOf(start.normalize("NFKC"));
  const has = (row: RegExp): boolean => lines.filter((line) => row.test(line)).length >= TELLING_ROWS;
  if (PROGRAM_NAME.test(name)) return "program";
  if (has(SHEET_ROW)) return "sheet";
  if (has(LEVEL_ROW) || start.includes('"henCount"')) return "level";
  if (PICTURE.test(start)) return "picture";
  return PROGRAM.test(start) ? "program" : undefined;
}

/** Throws an error for the player if a file is known to be of a kind that is not wanted. */
export function checkFileKind(wanted: readonly FileKind[], text: string, name?: string): void {
  const found = kindOfFile(text, name);
  if (!found || wanted.includes(found)) return;
  throw new Error(`This is ${NAMES[found]}, not ${wanted.map((kind) => NAMES[kind]).join(" or ")}.`);
}
