// Graph's text: transparent, in the drawing colour. Font 0 is the bitmap font, and every other the stroke font.
import { isInked } from "./bitmap-font.ts";
import { getX, getY, isInViewport, moveRel, putPixel } from "./graph.ts";
import { type Corner, inkPixel, traceLine } from "./lines.ts";
import type { Pc } from "./pc.ts";
import { STROKES } from "./stroke-font.ts";

/** The stroke font at sizes 1 to 10, in sixtieths of its natural size. */
const SIXTIETHS = [36, 40, 45, 60, 80, 100, 120, 150, 180, 240];
const STROKE_ADVANCE = 6;
const STROKE_HEIGHT = 9;
const STROKE_DROP = 3;

/** Takes a distance along the text and one down from its top, and gives the pixel. */
type Place = (along: number, down: number) => Corner;

/** Direction 1 reads upward. Size 0 is the font's natural size. */
export function setTextStyle(pc: Pc, font: number, direction: number, size: number): void {
  pc.graph.text = { font, direction, size: Math.min(size, SIXTIETHS.length) || (font ? 4 : 1) };
}

/** Horizontally 0 is left, 1 centre and 2 right; vertically 0 is bottom, 1 centre and 2 top. */
export function setTextJustify(pc: Pc, horizontal: number, vertical: number): void {
  pc.graph.justify = { horizontal, vertical };
}

const scaled = (pc: Pc, units: number): number => Math.trunc((units * SIXTIETHS[pc.graph.text.size - 1]) / 60);

export const textWidth = (pc: Pc, text: string): number =>
  pc.graph.text.font ? scaled(pc, text.length * STROKE_ADVANCE) : text.length * 8 * pc.graph.text.size;

export const textHeight = (pc: Pc): number => (pc.graph.text.font ? scaled(pc, STROKE_HEIGHT) : 8 * pc.graph.text.size);

function drawBitmap(pc: Pc, character: string, place: Place): void {
  const { size } = pc.graph.text;
  const last = 8 * size - 1;
  if (!isInViewport(pc, ...place(0, 0)) || !isInViewport(pc, ...place(last, last))) return;
  for (let down = 0; down <= last; down++) {
    for (let along = 0; along <= last; along++) {
      if (!isInked(character, Math.floor(along / size), Math.floor(down / size))) continue;
      putPixel(pc, ...place(along, down), pc.graph.colour);
    }
  }
}

function drawStrokes(pc: Pc, character: string, place: Place): void {
  for (const stroke of (STROKES[character] ?? STROKES["?"]).split(" ")) {
    const pointAt = (at: number): Corner =>
      place(scaled(pc, Number(stroke[at])), scaled(pc, Number(stroke[at + 1]) + STROKE_DROP));
    for (let at = 2; at < stroke.length; at += 2)
      traceLine(...pointAt(at - 2), ...pointAt(at), (x, y) => inkPixel(pc, x, y));
  }
}

export function outTextXY(pc: Pc, x: number, y: number, text: string): void {
  const { justify, text: style } = pc.graph;
  const [length, height] = [textWidth(pc, text), textHeight(pc)];
  const [across, down] = style.direction ? [height, length] : [length, height];
  // Turned text lies left of x even when it is justified to the left.
  const left = x - [style.direction ? across : 0, (across >> 1) - 1, across][justify.horizontal];
  const top = y - [down, down >> 1, 0][justify.vertical];
  for (let index = 0; index < text.length; index++) {
    const start = textWidth(pc, text.slice(0, index));
    const place: Place = (along, below) =>
      style.direction ? [left + below, top + length - 1 - start - along] : [left + start + along, top + below];
    (style.font ? drawStrokes : drawBitmap)(pc, text[index], place);
  }
}

export function outText(pc: Pc, text: string): void {
  outTextXY(pc, getX(pc), getY(pc), text);
  if (!pc.graph.text.direction && !pc.graph.justify.horizontal) moveRel(pc, textWidth(pc, text), 0);
}
