// Graph's text in all its fonts. Font 0 is the BIOS's 8 x 8.
import { COSTS, chargeFor } from "../costs.ts";
import { glyphRowOf } from "../crt/cells.ts";
import { codesOf, decodeText, type Text } from "../fonts/codes.ts";
import { typefaceOf } from "../fonts/typefaces.ts";
import type { Pc } from "../pc.ts";
import { BOLD_FONT } from "./constants.ts";
import { getX, getY, isInViewport, moveRel, paintPixel } from "./state.ts";
import { drawStroked, placeText, scaled, strokedWidth } from "./text-layout.ts";

export const FONT_FILES = ["TRIP", "LITT", "SANS", "GOTH", "SCRI", "SIMP", "TSCR", "LCOM", "EURO", "BOLD"];

/** The number of the font in a file such as "GOTH.CHR". No file is read: any other name is drawn as the simplex. */
export const installUserFont = (_pc: Pc, name: string): number =>
  1 + FONT_FILES.indexOf(/(\w+)(\.chr)?$/i.exec(name)?.[1].toUpperCase() ?? "") || BOLD_FONT + 1;

export function getTextSettings({
  graph,
}: Pc): Record<"font" | "direction" | "size" | "horizontal" | "vertical", number> {
  const { font, direction, size } = graph.text;
  return { font, direction, size, ...graph.justify };
}

export function textWidth(pc: Pc, text: Text): number {
  const { font, size } = pc.graph.text;
  const codes = codesOf(pc, text);
  return font ? strokedWidth(pc, typefaceOf(font), decodeText(pc, codes)) : codes.length * 8 * size;
}

export function textHeight(pc: Pc, _text?: Text): number {
  const { font, size } = pc.graph.text;
  return font ? scaled(pc, "y", typefaceOf(font).height) : 8 * size;
}

/** A character that does not fit the viewport is left out whole. */
function drawBitmap(pc: Pc, x: number, y: number, codes: readonly number[]): void {
  const {
    text: { size },
    colour,
    clip,
  } = pc.graph;
  const side = 8 * size;
  const place = placeText(pc, x, y, codes.length * side, side);
  for (const [index, code] of codes.entries()) {
    const start = index * side;
    const fits = isInViewport(pc, ...place(start, 0)) && isInViewport(pc, ...place(start + side - 1, side - 1));
    if (clip && !fits) continue;
    for (let down = 0; down < side; down++) {
      const bits = glyphRowOf(pc, code, Math.floor(down / size), 8);
      for (let along = 0; along < side; along++) {
        if ((bits << Math.floor(along / size)) & 0x80) paintPixel(pc, ...place(start + along, down), colour);
      }
    }
  }
  chargeFor(pc, COSTS.bitmapCharacter, codes.length * size * size);
}

export function outTextXY(pc: Pc, x: number, y: number, text: Text): void {
  const { font } = pc.graph.text;
  if (font) drawStroked(pc, typefaceOf(font), x, y, decodeText(pc, codesOf(pc, text)));
  else drawBitmap(pc, x, y, codesOf(pc, text));
}

export function outText(pc: Pc, text: Text): void {
  outTextXY(pc, getX(pc), getY(pc), text);
  if (!pc.graph.text.direction && !pc.graph.justify.horizontal) moveRel(pc, textWidth(pc, text), 0);
}
