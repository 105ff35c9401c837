// The bitmap fonts, 8 wide and 8, 14 or 16 high. A glyph is its rows, each a byte with the leftmost pixel on top.
import { cutSheet } from "../../../core/text-art.ts";
import { asciiRow } from "./bitmap-font.ts";
import { DRAWING, drawingGlyph } from "./drawing-glyphs.ts";
import { MARKS_BELOW, partsOf } from "./letter-parts.ts";
import { SIGN_SHEET, SIGNS } from "./signs.ts";

const MARKS: Readonly<Record<string, readonly number[]>> = {
  "\u0300": [0x60, 0x10], // Grave
  "\u0301": [0x18, 0x20], // Acute
  "\u0302": [0x30, 0x48], // Circumflex
  "\u0303": [0x64, 0x98], // Tilde
  "\u0306": [0x84, 0x78], // Breve
  "\u0307": [0x30, 0x00], // Dot
  "\u0308": [0xcc, 0x00], // Diaeresis
  "\u030a": [0x78, 0x48], // Ring
  "\u030b": [0x24, 0x48], // Double acute
  "\u030c": [0x48, 0x30], // Caron
  "\u0327": [0x10, 0x60], // Cedilla
  "\u0328": [0x08, 0x0c], // Ogonek
};

/** Each is the other in negative. */
const NEGATIVES: Readonly<Record<string, string>> = { "◘": "•", "◙": "○" };
/** Halves of an integral sign, which must meet. */
const FULL_HEIGHT = "⌠⌡";

const fonts = new Map<string, Uint8Array>();
let signs: Map<string, number[]> | undefined;

function drawnRows(character: string): number[] | undefined {
  if (character <= "~") return Array.from({ length: 8 }, (_, y) => asciiRow(character.charCodeAt(0), y));
  const bitsOf = (row: string): number => [...row].reduce((bits, dot) => 2 * bits + Number(dot === "#"), 0) << 1;
  signs ??= new Map(cutSheet(SIGN_SHEET).map((rows, at) => [SIGNS.replaceAll("\n", "")[at], rows.map(bitsOf)]));
  return signs.get(character);
}

/** Of two rows, the one with less ink, which is the one that is not a crossbar. */
function thinner(rows: readonly number[], one: number, other: number): number {
  const ink = (y: number): number => rows[y].toString(2).replaceAll("0", "").length;
  return ink(other) < ink(one) ? other : one;
}

/** Takes two rows out of a capital, to leave room above it. */
function squeeze(rows: readonly number[]): number[] {
  const dropped = [thinner(rows, 1, 2), thinner(rows, 5, 4)];
  return [0, 0, ...rows.filter((_, y) => !dropped.includes(y))];
}

/** Makes a letter three rows taller, and its tail one longer, by repeating rows that only stems cross. */
function stretch(rows: readonly number[]): number[] {
  const repeated = [1, thinner(rows, 3, 2), thinner(rows, 5, 4), rows[7] ? thinner(rows, 6, 7) : 7];
  return rows.flatMap((bits, y) => (repeated.includes(y) ? [bits, bits] : [bits]));
}

function glyphOf(character: string, height: number): number[] {
  if (DRAWING.includes(character)) return drawingGlyph(character, height);
  if (NEGATIVES[character]) return glyphOf(NEGATIVES[character], height).map((bits) => bits ^ 255);
  const { base, mark, small } = partsOf(character, (letter) => drawnRows(letter) !== undefined);
  let rows = drawnRows(base) ?? Array(8).fill(0);
  if (FULL_HEIGHT.includes(base)) return Array.from({ length: height }, (_, y) => rows[Math.floor((8 * y) / height)]);
  const isBelow = mark && MARKS_BELOW.includes(mark);
  const isTall = !small && (rows[0] | rows[1]) !== 0;
  if (small || (height === 8 && mark && !isBelow && isTall)) rows = squeeze(rows);
  const top = height === 8 ? 0 : height - 13;
  const body = height === 8 ? rows : stretch(rows);
  const glyph = Array.from({ length: height }, (_, y) => body[y - top] ?? 0);
  const markTop = isBelow ? top + (height === 8 ? 7 : 10) : Math.max(0, isTall ? top - 3 : top);
  for (const [y, bits] of (MARKS[mark] ?? []).entries()) if (markTop + y < height) glyph[markTop + y] |= bits;
  return glyph;
}

/** The rows of all these characters, one after another. The result is shared, so it must not be changed. */
export function fontOf(characters: string, height: number): Uint8Array {
  const key = height + characters;
  const font = fonts.get(key) ?? Uint8Array.from([...characters].flatMap((character) => glyphOf(character, height)));
  fonts.set(key, font);
  return font;
}
