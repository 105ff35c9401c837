import { isOnScreen, maxColourOf, ROWS, widthOf, writePixel } from "./cga.ts";
import { getPixel, isInViewport } from "./graph.ts";
import { type Corner, drawPoly, line, rectangle } from "./lines.ts";
import type { Pc } from "./pc.ts";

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

/** The rows repeat down the screen. */
export function setFillPattern({ graph }: Pc, rows: readonly number[], colour: number): void {
  graph.fillPattern = Array.from({ length: 8 }, (_, row) => rows[row % rows.length]);
  graph.fillColour = colour;
}

/** Patterns 0 to 11 are built in; any other number keeps the present one. */
export const setFillStyle = (pc: Pc, pattern: number, colour: number): void =>
  setFillPattern(pc, FILL_PATTERNS[pattern] ?? pc.graph.fillPattern, colour);

/** Patterns are anchored to the screen, and a clear bit writes the background. */
export function fillRow({ cga, graph }: Pc, left: number, right: number, y: number): void {
  const { fillPattern, fillColour, viewport, clip } = graph;
  const row = y + viewport.top;
  if (clip && (y < 0 || row > viewport.bottom)) return;
  const last = Math.min(right + viewport.left, clip ? viewport.right : widthOf(cga));
  for (let x = Math.max(left + viewport.left, clip ? viewport.left : 0); x <= last; x++) {
    writePixel(cga, x, row, (fillPattern[row & 7] << (x & 7)) & 0x80 ? fillColour : 0);
  }
}

export function bar(pc: Pc, x1: number, y1: number, x2: number, y2: number): void {
  for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) fillRow(pc, Math.min(x1, x2), Math.max(x1, x2), y);
}

export function bar3D(pc: Pc, x1: number, y1: number, x2: number, y2: number, depth: number, lid: boolean): void {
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

/** Fills the shape, closes it and outlines it in the drawing colour. */
export function fillPoly(pc: Pc, corners: readonly Corner[]): void {
  const closed = [...corners, corners[0]];
  const rows = corners.map(([, y]) => y);
  for (let y = Math.min(...rows), bottom = Math.max(...rows); y < bottom; y++) {
    const crossings: number[] = [];
    corners.forEach(([x1, y1], at) => {
      const [x2, y2] = closed[at + 1];
      if (y1 <= y !== y2 <= y) crossings.push(x1 + ((y - y1) * (x2 - x1)) / (y2 - y1));
    });
    crossings.sort((a, b) => a - b);
    for (let at = 0; at < crossings.length; at += 2) {
      fillRow(pc, Math.ceil(crossings[at]), Math.floor(crossings[at + 1]), y);
    }
  }
  drawPoly(pc, closed);
}

/** Spreads in four directions over any colour but `border`. A solid fill stops at a row that is already filled. */
export function floodFill(pc: Pc, startX: number, startY: number, border: number): void {
  const { cga, graph } = pc;
  const { left: originX, top: originY } = graph.viewport;
  const solid = graph.fillPattern.every((bits) => bits === 0xff);
  const visited = new Uint8Array(widthOf(cga) * ROWS);
  const indexOf = (x: number, y: number): number => (y + originY) * widthOf(cga) + x + originX;
  const isOpen = (x: number, y: number): boolean =>
    isOnScreen(cga, x + originX, y + originY) &&
    (!graph.clip || isInViewport(pc, x, y)) &&
    !visited[indexOf(x, y)] &&
    getPixel(pc, x, y) !== border;

  const seeds: Corner[] = [[startX, startY]];
  for (const [seedX, y] of seeds) {
    if (!isOpen(seedX, y)) continue;
    let [left, right] = [seedX, seedX];
    while (isOpen(left - 1, y)) left--;
    while (isOpen(right + 1, y)) right++;
    visited.fill(1, indexOf(left, y), indexOf(right, y) + 1);
    let filled = solid;
    for (let x = left; x <= right; x++) filled &&= getPixel(pc, x, y) === (graph.fillColour & maxColourOf(cga));
    if (filled) continue;
    fillRow(pc, left, right, y);
    for (let x = left; x <= right; x++) seeds.push([x, y - 1], [x, y + 1]);
  }
}
