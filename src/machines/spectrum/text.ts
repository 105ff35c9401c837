import { FONT } from "./font.ts";
import { bitmapOffset, COLUMNS, colourCells, ROWS, type Screen } from "./screen.ts";
import type { Sprite } from "./sprite.ts";

/** Seven pixels wide and eight high. The font has printable ASCII, "©" and "£"; anything else is a "?". */
export function glyph(character: string): Sprite {
  const extra = ["©", "£"].indexOf(character);
  const code = character.charCodeAt(0);
  return FONT[(extra >= 0 ? 127 + extra : code >= 32 && code < 127 ? code : 63) - 32];
}

/** PRINT AT: fills one cell for each character, pixels and colours. Whatever is off the screen is left out. */
export function print(screen: Screen, column: number, row: number, text: string, colours: number): void {
  const characters = [...text];
  colourCells(screen, column, row, characters.length, 1, colours);
  characters.forEach((character, index) => {
    if (row < 0 || row >= ROWS || column + index < 0 || column + index >= COLUMNS) return;
    const { ink } = glyph(character);
    for (let y = 0; y < 8; y++) screen.memory[bitmapOffset(column + index, row * 8 + y)] = ink[y];
  });
}
