import { COSTS, chargeFor } from "../costs.ts";
import type { CgaPc } from "../pc.ts";
import { GR_ERROR, USER_BIT_LN } from "./constants.ts";
import { getX, getY, moveTo, paintPixel, pixelAt } from "./state.ts";

/** Solid, dotted, centre and dashed. */
const LINE_PATTERNS = [0xffff, 0xcccc, 0xfc78, 0xf8f8];

export type Corner = readonly [x: number, y: number];
export type Visit = (x: number, y: number, step: number) => void;

/** Visits a line's pixels from the first end to the second. An exact tie steps early. */
function walk(x1: number, y1: number, x2: number, y2: number, visit: Visit): void {
  const across = Math.abs(x2 - x1);
  const down = Math.abs(y2 - y1);
  const steps = Math.max(across, down);
  for (let step = 0; step <= steps; step++) {
    const dx = Math.round((step * across) / (steps || 1));
    const dy = Math.round((step * down) / (steps || 1));
    visit(x2 < x1 ? x1 - dx : x1 + dx, y2 < y1 ? y1 - dy : y1 + dy, step);
  }
}

/** Whichever end is given first, the CGA's driver starts from the left one, and the others from the top one. */
export function traceLine(pc: CgaPc, x1: number, y1: number, x2: number, y2: number, visit: Visit): void {
  const order = pc.page ? y2 - y1 : x2 - x1 || y2 - y1;
  if (order < 0) walk(x2, y2, x1, y1, visit);
  else walk(x1, y1, x2, y2, visit);
}

/** Style 4 uses `pattern`. The thickness is 1 or 3. */
export function setLineStyle({ graph }: CgaPc, style: number, pattern: number, thickness: number): void {
  if (style > USER_BIT_LN) {
    graph.error = GR_ERROR;
    return;
  }
  graph.lineStyle = style;
  graph.linePattern = LINE_PATTERNS[style] ?? pattern;
  graph.thick = thickness === 3;
}

export const getLineSettings = ({ graph }: CgaPc): { style: number; pattern: number; thickness: number } => ({
  style: graph.lineStyle,
  pattern: graph.linePattern,
  thickness: graph.thick ? 3 : 1,
});

/** Mode 1 is XOR, for lines and stroke text only. */
export function setWriteMode(pc: CgaPc, mode: number): void {
  pc.graph.xor = (mode & 1) === 1;
}

/** One pixel in the drawing colour and the write mode. */
export const inkPixel = (pc: CgaPc, x: number, y: number): void =>
  paintPixel(pc, x, y, pc.graph.colour ^ (pc.graph.xor ? pixelAt(pc, x, y) : 0));

/**
 * Moves an end of a line along it into the viewport, if the line gets there. Each move is rounded toward where the end
 * was, so a clipped line's pixels are not quite the whole line's.
 */
function clipEnd({ graph: { viewport } }: CgaPc, [x, y]: Corner, [toX, toY]: Corner): Corner | undefined {
  const clamp = (value: number, last: number): number => Math.min(Math.max(value, 0), last);
  const lastX = viewport.right - viewport.left;
  const lastY = viewport.bottom - viewport.top;
  if (Math.max(x, toX) < 0 || Math.max(y, toY) < 0 || Math.min(x, toX) > lastX || Math.min(y, toY) > lastY) {
    return undefined;
  }
  const edgeX = clamp(x, lastX);
  const edgeY = edgeX === x ? y : y + Math.trunc(((edgeX - x) * (toY - y)) / (toX - x));
  const endY = clamp(edgeY, lastY);
  const endX = endY === edgeY ? edgeX : edgeX + Math.trunc(((endY - edgeY) * (toX - x)) / (toY - y));
  return endX === clamp(endX, lastX) ? [endX, endY] : undefined;
}

/** The CGA's driver starts from a pattern's top bit, and the others from its bottom one. */
function thinLine(pc: CgaPc, one: Corner, other: Corner): void {
  const { linePattern, clip } = pc.graph;
  const from = clip ? clipEnd(pc, one, other) : one;
  const to = clip ? clipEnd(pc, other, one) : other;
  chargeFor(pc, COSTS.line);
  if (!from || !to) return;
  chargeFor(pc, COSTS.linePixel, Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])));
  traceLine(pc, ...from, ...to, (x, y, step) => {
    if ((linePattern >> ((pc.page ? step : ~step) & 15)) & 1) inkPixel(pc, x, y);
  });
}

/** A thick line has a copy on each side. */
export function line(pc: CgaPc, x1: number, y1: number, x2: number, y2: number): void {
  const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  for (const side of pc.graph.thick ? [-1, 0, 1] : [0]) {
    const dx = steep ? side : 0;
    const dy = steep ? 0 : side;
    thinLine(pc, [x1 + dx, y1 + dy], [x2 + dx, y2 + dy]);
  }
}

export function lineTo(pc: CgaPc, x: number, y: number): void {
  line(pc, getX(pc), getY(pc), x, y);
  moveTo(pc, x, y);
}

export const lineRel = (pc: CgaPc, dx: number, dy: number): void => lineTo(pc, getX(pc) + dx, getY(pc) + dy);

/** Joins the corners in order, without closing the shape. */
export function drawPoly(pc: CgaPc, corners: readonly Corner[]): void {
  for (let at = 1; at < corners.length; at++) line(pc, ...corners[at - 1], ...corners[at]);
}

export function rectangle(pc: CgaPc, x1: number, y1: number, x2: number, y2: number): void {
  line(pc, x1, y1, x2, y1);
  line(pc, x2, y1, x2, y2);
  line(pc, x2, y2, x1, y2);
  line(pc, x1, y2, x1, y1);
}
