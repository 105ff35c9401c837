// Where Graph's text goes, and how a stroked font is drawn there. Text is transparent, in the drawing colour.
import { COSTS, chargeFor } from "../costs.ts";
import { SMALL_TYPEFACE, type Typeface } from "../fonts/stroke-font.ts";
import type { CgaPc, Point } from "../pc.ts";
import { type Corner, inkPixel, traceLine } from "./lines.ts";

/** A stroked font at sizes 1 to 10, in sixtieths of its natural size. */
const SIXTIETHS = [36, 40, 45, 60, 80, 100, 120, 150, 180, 240];
const NATURAL_SIZE = 4;
/** At this scale even a letter of the small font is taller than the screen. */
const LARGEST_SCALE = 200;

/** Takes a distance along the text and one down from its top, and gives the pixel. */
type Place = (along: number, down: number) => Corner;

/** Direction 1 reads upward. Size 0 is the size from `setUserCharSize`, or else the font's natural one. */
export function setTextStyle({ graph }: CgaPc, font: number, direction: number, size: number): void {
  const { scale } = graph.text;
  const otherwise = font ? (scale ? 0 : NATURAL_SIZE) : 1;
  graph.text = { font, direction, size: Math.min(size, SIXTIETHS.length) || otherwise, scale };
}

/** Scales a stroked font by a fraction each way. */
export function setUserCharSize({ graph }: CgaPc, timesX: number, overX: number, timesY: number, overY: number): void {
  if (!overX || !overY) return;
  graph.text.scale = {
    x: Math.min((60 * timesX) / overX, 60 * LARGEST_SCALE),
    y: Math.min((60 * timesY) / overY, 60 * LARGEST_SCALE),
  };
  if (graph.text.font) graph.text.size = 0;
}

/** Horizontally 0 is left, 1 centre and 2 right; vertically 0 is bottom, 1 centre and 2 top. */
export function setTextJustify(pc: CgaPc, horizontal: number, vertical: number): void {
  if ([horizontal, vertical].every((way) => way >= 0 && way <= 2)) pc.graph.justify = { horizontal, vertical };
}

export function scaled({ graph: { text } }: CgaPc, axis: keyof Point, units: number): number {
  return Math.trunc((units * (SIXTIETHS[text.size - 1] ?? text.scale?.[axis])) / 60);
}

/** Justifies a line of text of this size about (x, y). */
export function placeText({ graph }: CgaPc, x: number, y: number, length: number, height: number): Place {
  const turned = graph.text.direction;
  const across = turned ? height : length;
  const down = turned ? length : height;
  // Turned text lies left of x even when it is justified to the left.
  const left = x - [turned ? across : 0, (across >> 1) - 1, across][graph.justify.horizontal];
  const top = y - [down, down >> 1, 0][graph.justify.vertical];
  return (along, below) => (turned ? [left + below, top + length - 1 - along] : [left + along, top + below]);
}

export const strokedWidth = (pc: CgaPc, face: Typeface, text: string): number =>
  scaled(
    pc,
    "x",
    [...text].reduce((width, character) => width + face.advanceOf(character), 0),
  );

export function drawStroked(pc: CgaPc, face: Typeface, x: number, y: number, text: string): void {
  const place = placeText(pc, x, y, strokedWidth(pc, face, text), scaled(pc, "y", face.height));
  let units = 0;
  for (const character of text) {
    const start = scaled(pc, "x", units);
    for (const stroke of face.strokesOf(character)) {
      const points = stroke.map(([along, down]) => place(start + scaled(pc, "x", along), scaled(pc, "y", down)));
      for (let at = 1; at < points.length; at++) {
        traceLine(pc, ...points[at - 1], ...points[at], (dotX, dotY) => inkPixel(pc, dotX, dotY));
      }
    }
    units += face.advanceOf(character);
  }
  chargeFor(pc, COSTS.strokeCharacter, (text.length * scaled(pc, "y", face.height)) / 31);
}

/** `outTextXY` for a `CgaPc`: ASCII in the small font, whichever is chosen. */
export const outSmallTextXY = (pc: CgaPc, x: number, y: number, text: string): void =>
  drawStroked(pc, SMALL_TYPEFACE, x, y, text);
