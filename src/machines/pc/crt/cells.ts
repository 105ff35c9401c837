// The screen as cells of text: a character and an attribute in the text modes, and opaque pixels in the graphics modes.
import { BIOS_DATA, romFontAddress, UPPER_FONT_VECTOR } from "../bios/memory-map.ts";
import { cellAddress } from "../cga.ts";
import { asciiRow } from "../fonts/bitmap-font.ts";
import { type Box, type CgaPc, cellHeightOf, surfaceOf } from "../pc.ts";
import { addressOf, writePixel } from "../surface.ts";

export const SPACE = 32;

/** A row of a character in the BIOS's font. A program may point a vector at its own upper half of the 8 x 8 one. */
export function glyphRowOf({ memory }: CgaPc, code: number, y: number, height: number): number {
  if (!memory) return asciiRow(code, y);
  if (height !== 8 || code < 128) return memory[romFontAddress(height) + code * height + y];
  const wordAt = (at: number): number => memory[at] | (memory[at + 1] << 8);
  return memory[16 * wordAt(UPPER_FONT_VECTOR + 2) + wordAt(UPPER_FONT_VECTOR) + 8 * (code - 128) + y];
}

export const textMemoryOf = (pc: CgaPc): Uint8Array => (pc.vga ?? pc.cga).memory;

/** Columns and rows count from 1. In graphics, the attribute is the colour. */
export function putCell(pc: CgaPc, column: number, row: number, code: number, attribute: number): void {
  if (pc.cga.text) {
    const address = cellAddress(pc.cga, column, row);
    const memory = textMemoryOf(pc);
    memory[address] = code;
    memory[address + 1] = attribute;
    return;
  }
  const height = cellHeightOf(pc);
  for (let y = 0; y < height; y++) {
    const bits = glyphRowOf(pc, code, y, height);
    for (let x = 0; x < 8; x++) {
      writePixel(surfaceOf(pc), 8 * column - 8 + x, height * (row - 1) + y, (bits << x) & 0x80 ? attribute : 0);
    }
  }
}

function copyRow(pc: CgaPc, { left, right }: Box, row: number, fromRow: number): void {
  const { cga } = pc;
  if (cga.text) {
    const end = cellAddress(cga, right + 1, fromRow);
    textMemoryOf(pc).copyWithin(cellAddress(cga, left, row), cellAddress(cga, left, fromRow), end);
    return;
  }
  const surface = surfaceOf(pc);
  const height = cellHeightOf(pc);
  for (let y = 0; y < height; y++) {
    const [to, from] = [row, fromRow].map((each) => addressOf(surface, 8 * left - 8, height * (each - 1) + y));
    surface.memory.copyWithin(to, from, from + (right - left + 1) * surface.bitsPerPixel);
  }
}

/** Moves a box's text up by so many rows, or down if negative, and blanks what is uncovered. 0 blanks it all. */
export function scrollCells(pc: CgaPc, box: Box, rows: number, attribute: number): void {
  const { left, top, right, bottom } = box;
  for (let step = 0; step <= bottom - top; step++) {
    const row = rows < 0 ? bottom - step : top + step;
    if (rows && row + rows <= bottom && row + rows >= top) copyRow(pc, box, row, row + rows);
    else for (let column = left; column <= right; column++) putCell(pc, column, row, SPACE, attribute);
  }
}

/** The cursor's place on the whole screen. Crt and the BIOS share it. */
export const cursorOf = ({ crt: { window, column, row } }: CgaPc): { column: number; row: number } => ({
  column: window.left + column - 1,
  row: window.top + row - 1,
});

export function placeCursor({ cga, crt, memory }: CgaPc, column: number, row: number): void {
  crt.column = column - crt.window.left + 1;
  crt.row = row - crt.window.top + 1;
  if (cga.text) cga.text.cursor = cellAddress(cga, column, row);
  memory?.set([column - 1, row - 1], BIOS_DATA.cursor);
}
