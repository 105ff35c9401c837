// Text on the whole PC: its modes, printing as the BIOS and DOS do it, and reading the screen back.
import { cellAddress } from "../cga.ts";
import { decodeText } from "../fonts/codes.ts";
import { CO80, FONT_8X8, MONO } from "../graph/constants.ts";
import { cellHeightOf, type Pc, surfaceOf, textBoxOf } from "../pc.ts";
import { readPixel } from "../surface.ts";
import { setVideoMode, useRomFont } from "../video/modes.ts";
import { startAddressOf } from "../video/vga.ts";
import { cursorOf, glyphRowOf, SPACE, textMemoryOf } from "./cells.ts";
import { normVideo, putCode } from "./crt.ts";

const TAB = 9;
const LIGHT_GREY = 7;

/** Clears the screen for light grey text on black. The black-and-white modes are shown in colour too. */
export function textMode(pc: Pc, mode: number): void {
  const number = mode & 255;
  setVideoMode(pc, number <= CO80 || number === MONO ? number : CO80);
  if (mode & FONT_8X8) useRomFont(pc, 8);
  normVideo(pc);
}

export const lastMode = ({ vga, cga }: Pc): number => (vga.mode & 255) + ((cga.text?.rows ?? 0) > 25 ? FONT_8X8 : 0);

/** Prints through the BIOS, which knows no window and leaves each cell's attribute as it was. */
export function biosPrint(pc: Pc, code: number, colour: number): void {
  const { column, row } = cursorOf(pc);
  const { direct } = pc.crt;
  pc.crt.direct = false;
  putCode(pc, code, textBoxOf(pc), pc.cga.text ? textMemoryOf(pc)[cellAddress(pc.cga, column, row) + 1] : colour);
  pc.crt.direct = direct;
}

/** Prints through DOS, as a program without Crt does. */
export function teletype(pc: Pc, code: number): void {
  if (code !== TAB) biosPrint(pc, code, LIGHT_GREY);
  else for (let left = 8 - ((cursorOf(pc).column - 1) % 8); left--; ) biosPrint(pc, SPACE, LIGHT_GREY);
}

/** In graphics, the character whose glyph a cell's pixels match, or 0. */
export function recogniseCell(pc: Pc, column: number, row: number): number {
  const height = cellHeightOf(pc);
  const rows = Array.from({ length: height }, (_, y) => {
    let bits = 0;
    for (let x = 8 * column - 8; x < 8 * column; x++) {
      bits = 2 * bits + Math.sign(readPixel(surfaceOf(pc), x, height * (row - 1) + y));
    }
    return bits;
  });
  // ASCII comes first, since another alphabet may have a letter of the same shape.
  for (let code = SPACE; code < 256 + SPACE; code++) {
    if (rows.every((bits, y) => bits === glyphRowOf(pc, code & 255, y, height))) return code & 255;
  }
  return 0;
}

/** The characters on the screen, a string for each row. */
export function screenText(pc: Pc): string[] {
  const { right, bottom } = textBoxOf(pc);
  const codeAt = (column: number, row: number): number =>
    pc.cga.text
      ? textMemoryOf(pc)[2 * startAddressOf(pc.vga) + cellAddress(pc.cga, column, row)]
      : recogniseCell(pc, column, row);
  return Array.from({ length: bottom }, (_, row) =>
    decodeText(
      pc,
      Array.from({ length: right }, (_, column) => codeAt(column + 1, row + 1)),
    ).trimEnd(),
  );
}
