// Angles are degrees, anticlockwise from three o'clock, and parametric: 45 points at the corner of an ellipse's box.
import { fillRow } from "./fills.ts";
import { getAspectRatio, putPixel } from "./graph.ts";
import { type Corner, line } from "./lines.ts";
import type { GraphState, Pc, Point } from "./pc.ts";
import { round } from "./system.ts";

/** A quarter of an ellipse, from the top to the side, by the midpoint rule. */
function quarter(rx: number, ry: number): Corner[] {
  const isInside = (x: number, y: number): boolean => (x * ry) ** 2 + (y * rx) ** 2 < (rx * ry) ** 2;
  const points: Corner[] = [];
  let [x, y] = [0, ry];
  while (y > 0) {
    points.push([x, y]);
    if (isInside(x + 1, y - 0.5)) x++;
    else if (isInside(x + 0.5, --y)) x++;
  }
  for (; x <= rx; x++) points.push([x, 0]);
  return points;
}

function isInSweep(dx: number, dy: number, from: number, to: number, rx: number, ry: number): boolean {
  const wrap = (degrees: number): number => ((degrees % 360) + 360) % 360;
  const angle = (Math.atan2(-dy * (rx || 1), dx * (ry || 1)) * 180) / Math.PI;
  return to - from >= 360 || wrap(angle - from) <= wrap(to - from);
}

function verticalRadius(pc: Pc, radius: number): number {
  const [across, down] = getAspectRatio(pc);
  return Math.trunc((radius * across) / down);
}

/** Curves ignore the line pattern and the write mode. */
export function ellipse(pc: Pc, x: number, y: number, from: number, to: number, rx: number, ry: number): void {
  const { colour, thick } = pc.graph;
  for (const [across, down] of quarter(rx, ry)) {
    const steep = across * ry * ry > down * rx * rx;
    for (const dx of [-across, across]) {
      for (const dy of [-down, down]) {
        if (!isInSweep(dx, dy, from, to, rx, ry)) continue;
        for (const side of thick ? [-1, 0, 1] : [0]) {
          putPixel(pc, x + dx + (steep ? side : 0), y + dy + (steep ? 0 : side), colour);
        }
      }
    }
  }
  const pointAt = (degrees: number): Point => {
    const angle = (degrees * Math.PI) / 180;
    return { x: x + round(rx * Math.cos(angle)), y: y - round(ry * Math.sin(angle)) };
  };
  pc.graph.arc = { centre: { x, y }, start: pointAt(from), end: pointAt(to) };
}

/** The radius is horizontal; the vertical one is corrected for the pixels' shape. */
export const arc = (pc: Pc, x: number, y: number, from: number, to: number, radius: number): void =>
  ellipse(pc, x, y, from, to, radius, verticalRadius(pc, radius));

export const circle = (pc: Pc, x: number, y: number, radius: number): void => arc(pc, x, y, 0, 360, radius);

/** The centre and ends of the last curve, if there has been one. */
export const getArcCoords = (pc: Pc): GraphState["arc"] => pc.graph.arc;

export function fillEllipse(pc: Pc, x: number, y: number, rx: number, ry: number): void {
  for (const [across, down] of quarter(rx, ry)) {
    for (const dy of [-down, down]) fillRow(pc, x - across, x + across, y + dy);
  }
  ellipse(pc, x, y, 0, 360, rx, ry);
}

export function sector(pc: Pc, x: number, y: number, from: number, to: number, rx: number, ry: number): void {
  for (const [down, across] of new Map(quarter(rx, ry).map(([dx, dy]) => [dy, dx]))) {
    for (const dy of [-down, down]) {
      for (let dx = -across; dx <= across; dx++) {
        if (isInSweep(dx, dy, from, to, rx, ry)) fillRow(pc, x + dx, x + dx, y + dy);
      }
    }
  }
  ellipse(pc, x, y, from, to, rx, ry);
  const ends = getArcCoords(pc);
  if (ends) for (const end of [ends.start, ends.end]) line(pc, x, y, end.x, end.y);
}

export const pieSlice = (pc: Pc, x: number, y: number, from: number, to: number, radius: number): void =>
  sector(pc, x, y, from, to, radius, verticalRadius(pc, radius));
