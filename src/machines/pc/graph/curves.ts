// Angles are degrees, anticlockwise from three o'clock, and parametric: 45 points at the corner of an ellipse's box.
import { COSTS, chargeFor } from "../costs.ts";
import type { CgaPc, GraphState, Point } from "../pc.ts";
import { fillInside, fillRow } from "./fills.ts";
import { type Corner, drawPoly, line } from "./lines.ts";
import { getAspectRatio, paintPixel } from "./state.ts";

/** A quarter of an ellipse, from the top to the side. Each step takes the pixel with the smaller error. */
function quarter(radiusX: number, radiusY: number): Corner[] {
  // The weights are whole numbers, which makes a long ellipse slightly too fat.
  const size = 100 * Math.max(radiusX ** 2, radiusY ** 2, 1);
  const [weightX, weightY] = [radiusX, radiusY].map((radius) => Math.floor(size / (radius || 1) ** 2));
  const errorAt = (x: number, y: number): number => x * x * weightX + y * y * weightY - size;
  const points: Corner[] = [];
  let x = 0;
  let y = Math.abs(radiusY) || 1;
  while (x * weightX < y * weightY) {
    points.push([x++, y]);
    if (errorAt(x, y) + errorAt(x, y - 1) >= 0) y--;
  }
  while (y >= 0) {
    points.push([x, y--]);
    if (errorAt(x, y) + errorAt(x + 1, y) <= 0) x++;
  }
  return points;
}

/** From the centre, downward. The rounding is to the left and down, but for the last bit of a sine such as 30's. */
function offsetAt(degrees: number, rx: number, ry: number): Point {
  const angle = (degrees * Math.PI) / 180;
  return { x: Math.floor(rx * Math.cos(angle) + 1e-9), y: 0 - Math.floor(ry * Math.sin(angle) + 1e-9) };
}

const QUADRANT = 0x4_0000;

/** Puts offsets in the order of their angles, by quadrant and then by how far round it they have gone. */
function rankOf({ x, y }: Point): number {
  if (x > 0 && y <= 0) return -y - x;
  if (y < 0) return QUADRANT + y - x;
  return x < 0 ? 2 * QUADRANT + x + y : 3 * QUADRANT + x - y;
}

const sweepOf = (from: number, to: number): number => (to - from >= 360 ? 360 : (((to - from) % 360) + 360) % 360);

/** The corners of a curve, one for each degree. */
const cornersOf = (x: number, y: number, from: number, to: number, rx: number, ry: number): Corner[] =>
  Array.from({ length: sweepOf(from, to) + 1 }, (_, turn) => {
    const offset = offsetAt(from + turn, rx, ry);
    return [x + offset.x, y + offset.y];
  });

function verticalRadius(pc: CgaPc, radius: number): number {
  const [across, down] = getAspectRatio(pc);
  return Math.trunc((radius * across) / down);
}

/** The pixels of a curve, from its centre. */
function pixelsOf(from: number, to: number, rx: number, ry: number): Point[] {
  const [first, last] = [from, to].map((degrees) => rankOf(offsetAt(degrees, rx, ry)));
  const sweep = sweepOf(from, to);
  const isInSweep = (rank: number): boolean => {
    if (first === last && sweep > 180) return true;
    return first <= last ? sweep > 0 && rank >= first && rank <= last : rank >= first || rank <= last;
  };
  return quarter(rx, ry)
    .flatMap(([x, y]) => [
      { x, y },
      { x: -x, y },
      { x, y: -y },
      { x: -x, y: -y },
    ])
    .filter((pixel) => isInSweep(rankOf(pixel)));
}

/** Curves ignore the line pattern and the write mode. A thick one is a chain of thick lines. */
export function ellipse(pc: CgaPc, x: number, y: number, from: number, to: number, rx: number, ry: number): void {
  const { graph } = pc;
  if (graph.thick) {
    pc.graph = { ...graph, linePattern: 0xffff, xor: false };
    drawPoly(pc, cornersOf(x, y, from, to, rx, ry));
    pc.graph = graph;
  } else for (const pixel of pixelsOf(from, to, rx, ry)) paintPixel(pc, x + pixel.x, y + pixel.y, graph.colour);
  chargeFor(pc, COSTS.curve);
  chargeFor(pc, COSTS.curveRadius, Math.abs(rx + ry) / 2);
  const [start, end] = [from, to].map((degrees) => {
    const offset = offsetAt(degrees, rx, ry);
    return { x: x + offset.x, y: y + offset.y };
  });
  graph.arc = { centre: { x, y }, start, end };
}

/** The radius is horizontal; the vertical one is corrected for the pixels' shape. */
export const arc = (pc: CgaPc, x: number, y: number, from: number, to: number, radius: number): void =>
  ellipse(pc, x, y, from, to, radius, verticalRadius(pc, radius));

export const circle = (pc: CgaPc, x: number, y: number, radius: number): void => arc(pc, x, y, 0, 360, radius);

/** The centre and ends of the last curve, if there has been one. */
export const getArcCoords = (pc: CgaPc): GraphState["arc"] => pc.graph.arc;

export function fillEllipse(pc: CgaPc, x: number, y: number, rx: number, ry: number): void {
  for (const [down, across] of new Map(quarter(rx, ry).map(([dx, dy]) => [dy, dx]))) {
    for (const dy of [-down, down]) fillRow(pc, x - across, x + across, y + dy);
    chargeFor(pc, COSTS.ellipseRow, 2);
  }
  ellipse(pc, x, y, 0, 360, rx, ry);
}

/** It runs from the smaller angle to the larger, whichever is given first. */
export function sector(pc: CgaPc, x: number, y: number, one: number, other: number, rx: number, ry: number): void {
  const from = Math.min(one, other);
  const to = Math.max(one, other);
  const first = rankOf(offsetAt(from, rx, ry));
  const orderOf = (pixel: Point): number => rankOf(pixel) + (rankOf(pixel) < first ? 4 * QUADRANT : 0);
  const rim = pixelsOf(from, to, rx, ry).sort((a, b) => orderOf(a) - orderOf(b));
  fillInside(pc, [[x, y], ...rim.map((pixel): Corner => [x + pixel.x, y + pixel.y])]);
  chargeFor(pc, COSTS.sectorRadius, (Math.abs(rx + ry) * sweepOf(from, to)) / 720);
  ellipse(pc, x, y, from, to, rx, ry);
  for (const end of [from, to].map((degrees) => offsetAt(degrees, rx, ry))) line(pc, x, y, x + end.x, y + end.y);
}

export const pieSlice = (pc: CgaPc, x: number, y: number, from: number, to: number, radius: number): void =>
  sector(pc, x, y, from, to, radius, verticalRadius(pc, radius));
