import { COSTS, chargeFor } from "../costs.ts";
import { type Box, type CgaPc, surfaceOf } from "../pc.ts";
import { fillSpan, heightOf, maxColourOf, readPixel, widthOf, writePixel } from "../surface.ts";
import { USER_FILL } from "./constants.ts";
import { type Corner, drawPoly, line, rectangle } from "./lines.ts";

const FILL_PATTERNS = [
  [0x00], // Empty
  [0xff], // Solid
  [0xff, 0xff, 0x00, 0x00], // Line
  [0x10, 0x20, 0x40, 0x80, 0x01, 0x02, 0x04, 0x08], // LtSlash
  [0x0e, 0x1c, 0x38, 0x70, 0xe0, 0xc1, 0x83, 0x07], // Slash
  [0x0f, 0x87, 0xc3, 0xe1, 0xf0, 0x78, 0x3c, 0x1e], // BkSlash
  [0x5a, 0x2d, 0x96, 0x4b, 0xa5, 0xd2, 0x69, 0xb4], // LtBkSlash
  [0xff, 0x88, 0x88, 0x88], // Hatch
  [0x18, 0x24, 0x42, 0x81, 0x81, 0x42, 0x24, 0x18], // XHatch
  [0xcc, 0x33], // Interleave
  [0x08, 0x00, 0x80, 0x00], // WideDot
  [0x88, 0x00, 0x22, 0x00], // CloseDot
];

function useFill(pc: CgaPc, style: number, rows: readonly number[], colour: number): void {
  const { graph } = pc;
  graph.fillStyle = style;
  graph.fillPattern = Array.from({ length: 8 }, (_, row) => rows[row % rows.length]);
  graph.fillColour = colour;
  chargeFor(pc, COSTS.setFill);
}

/** The rows repeat down the screen. */
export function setFillPattern(pc: CgaPc, rows: ArrayLike<number>, colour: number): void {
  useFill(pc, USER_FILL, Array.from(rows), colour);
  pc.graph.ownPattern = pc.graph.fillPattern;
}

/** Patterns 0 to 11 are built in, and lie four pixels along in the EGA and VGA driver. Others mean the program's own. */
export function setFillStyle(pc: CgaPc, pattern: number, colour: number): void {
  const rows = FILL_PATTERNS[pattern];
  if (rows) useFill(pc, pattern, pc.page ? rows.map((bits) => ((bits << 4) | (bits >> 4)) & 255) : rows, colour);
  else useFill(pc, USER_FILL, pc.graph.ownPattern ?? pc.graph.fillPattern, colour);
}

export const getFillSettings = ({ graph }: CgaPc): { pattern: number; colour: number } => ({
  pattern: graph.fillStyle,
  colour: graph.fillColour,
});

export const getFillPattern = ({ graph }: CgaPc): number[] => [...(graph.ownPattern ?? Array(8).fill(0xff))];

/** The part of the screen that can be drawn on. */
function limitsOf(pc: CgaPc): Box {
  const surface = surfaceOf(pc);
  return pc.graph.clip
    ? pc.graph.viewport
    : { left: 0, top: 0, right: widthOf(surface) - 1, bottom: heightOf(surface) - 1 };
}

/** Patterns are anchored to the screen, and a clear bit writes the background. */
export function fillRow(pc: CgaPc, left: number, right: number, y: number): void {
  const { fillPattern, fillColour, viewport } = pc.graph;
  const limits = limitsOf(pc);
  const row = y + viewport.top;
  const first = Math.max(left + viewport.left, limits.left);
  const last = Math.min(right + viewport.left, limits.right);
  if (row < limits.top || row > limits.bottom || first > last) return;
  const bits = fillPattern[row & 7];
  const surface = surfaceOf(pc);
  if (bits === 0 || bits === 0xff) fillSpan(surface, first, last, row, bits && fillColour);
  else for (let x = first; x <= last; x++) writePixel(surface, x, row, (bits << (x & 7)) & 0x80 ? fillColour : 0);
  chargeFor(pc, COSTS.fillRow);
  chargeFor(pc, COSTS.filledPixel, last - first + 1);
}

export function bar(pc: CgaPc, x1: number, y1: number, x2: number, y2: number): void {
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) fillRow(pc, Math.min(x1, x2), Math.max(x1, x2), y);
}

export function bar3D(pc: CgaPc, x1: number, y1: number, x2: number, y2: number, depth: number, lid: boolean): void {
  const [left, top, right, bottom] = [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];
  bar(pc, left, top, right, bottom);
  rectangle(pc, left, top, right, bottom);
  if (!depth) return;
  const rise = Math.trunc((depth * 3) / 4);
  line(pc, right, bottom, right + depth, bottom - rise);
  line(pc, right + depth, bottom - rise, right + depth, top - rise);
  if (!lid) return;
  line(pc, left + depth, top - rise, right + depth, top - rise);
  for (const x of [left, right]) line(pc, x, top, x + depth, top - rise);
}

/** Fills by the even-odd rule. Where an edge crosses a row is rounded toward the edge's top end. */
export function fillInside(pc: CgaPc, corners: readonly Corner[]): void {
  const crossings = new Map<number, number[]>();
  for (const [at, corner] of corners.entries()) {
    const [[x1, y1], [x2, y2]] = [corner, corners[(at + 1) % corners.length]].sort((a, b) => a[1] - b[1]);
    for (let y = y1; y < y2; y++) {
      crossings.set(y, [...(crossings.get(y) ?? []), x1 + Math.trunc(((y - y1) * (x2 - x1)) / (y2 - y1))]);
    }
  }
  for (const [y, row] of crossings) {
    row.sort((a, b) => a - b);
    for (let at = 0; at < row.length; at += 2) fillRow(pc, row[at], row[at + 1], y);
  }
}

/** Fills the shape, closes it and outlines it in the drawing colour. */
export function fillPoly(pc: CgaPc, corners: readonly Corner[]): void {
  fillInside(pc, corners);
  drawPoly(pc, [...corners, ...corners.slice(0, 1)]);
}

/** Spreads in four directions over any colour but `border`. A solid fill stops at a row that is already filled. */
export function floodFill(pc: CgaPc, startX: number, startY: number, border: number): void {
  const { viewport, fillPattern, fillColour } = pc.graph;
  const surface = surfaceOf(pc);
  const limits = limitsOf(pc);
  const width = widthOf(surface);
  const edge = border & maxColourOf(surface);
  const solid = fillPattern.every((bits) => bits === 0xff);
  const visited = new Uint8Array(width * heightOf(surface));
  const isOpen = (x: number, y: number): boolean =>
    x >= limits.left &&
    x <= limits.right &&
    y >= limits.top &&
    y <= limits.bottom &&
    !visited[y * width + x] &&
    readPixel(surface, x, y) !== edge;

  const seeds: Corner[] = [[startX + viewport.left, startY + viewport.top]];
  for (const [seedX, y] of seeds) {
    if (!isOpen(seedX, y)) continue;
    let left = seedX;
    let right = seedX;
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right + 1, y)) right++;
    visited.fill(1, y * width + left, y * width + right + 1);
    chargeFor(pc, COSTS.floodPixel, right - left + 1);
    let filled = solid;
    for (let x = left; filled && x <= right; x++)
      filled = readPixel(surface, x, y) === (fillColour & maxColourOf(surface));
    if (filled) continue;
    fillRow(pc, left - viewport.left, right - viewport.left, y - viewport.top);
    for (const next of [y - 1, y + 1]) {
      for (let x = left, wasOpen = false; x <= right; x++) {
        const open = isOpen(x, next);
        if (open && !wasOpen) seeds.push([x, next]);
        wasOpen = open;
      }
    }
  }
}
