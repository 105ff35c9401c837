import { getPixel, getX, getY, moveTo, putPixel } from "./graph.ts";
import type { Pc } from "./pc.ts";

/** Solid, dotted, centre and dashed. */
const LINE_PATTERNS = [0xffff, 0xcccc, 0xfc78, 0xf8f8];

export type Corner = readonly [x: number, y: number];
export type Visit = (x: number, y: number, step: number) => void;

/** Visits a line's pixels from its left end, whichever end is given first. An exact tie steps early. */
export function traceLine(x1: number, y1: number, x2: number, y2: number, visit: Visit): void {
  if (x1 > x2 || (x1 === x2 && y1 > y2)) [x1, y1, x2, y2] = [x2, y2, x1, y1];
  const [across, down] = [x2 - x1, Math.abs(y2 - y1)];
  const steps = Math.max(across, down, 1);
  for (let step = 0; step <= Math.max(across, down); step++) {
    const fall = Math.round((step * down) / steps);
    visit(x1 + Math.round((step * across) / steps), y2 < y1 ? y1 - fall : y1 + fall, step);
  }
}

/** Style 4 uses `pattern`. The thickness is 1 or 3. */
export function setLineStyle({ graph }: Pc, style: number, pattern: number, thickness: number): void {
  graph.linePattern = LINE_PATTERNS[style] ?? pattern;
  graph.thick = thickness === 3;
}

/** Mode 1 is XOR, for lines and stroke text only. */
export function setWriteMode(pc: Pc, mode: number): void {
  pc.graph.xor = mode === 1;
}

/** One pixel in the drawing colour and the write mode. */
export const inkPixel = (pc: Pc, x: number, y: number): void =>
  putPixel(pc, x, y, pc.graph.colour ^ (pc.graph.xor ? getPixel(pc, x, y) : 0));

export function line(pc: Pc, x1: number, y1: number, x2: number, y2: number): void {
  const { linePattern, thick } = pc.graph;
  const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  traceLine(x1, y1, x2, y2, (x, y, step) => {
    if (!((linePattern << (step & 15)) & 0x8000)) return;
    inkPixel(pc, x, y);
    if (thick) for (const side of [-1, 1]) inkPixel(pc, steep ? x + side : x, steep ? y : y + side);
  });
}

export function lineTo(pc: Pc, x: number, y: number): void {
  line(pc, getX(pc), getY(pc), x, y);
  moveTo(pc, x, y);
}

export const lineRel = (pc: Pc, dx: number, dy: number): void => lineTo(pc, getX(pc) + dx, getY(pc) + dy);

/** Joins the corners in order, without closing the shape. */
export function drawPoly(pc: Pc, corners: readonly Corner[]): void {
  for (let at = 1; at < corners.length; at++) line(pc, ...corners[at - 1], ...corners[at]);
}

export function rectangle(pc: Pc, x1: number, y1: number, x2: number, y2: number): void {
  for (const y of [y1, y2]) line(pc, x1, y, x2, y);
  for (const x of [x1, x2]) line(pc, x, y1, x, y2);
}
