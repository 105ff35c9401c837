import {
  bar,
  type CgaPc,
  type Corner,
  drawPoly,
  fillEllipse,
  fillPoly,
  setColor,
  setFillStyle,
} from "../../../machines/pc/index.ts";

/** Corners written as "x,y x,y". */
const cornersOf = (text: string): Corner[] =>
  text.split(/\s+/).map((corner) => {
    const [x, y] = corner.split(",").map(Number);
    return [x, y];
  });

export function paintBox(pc: CgaPc, left: number, top: number, width: number, height: number, colour: number): void {
  setFillStyle(pc, 1, colour);
  bar(pc, left, top, left + width - 1, top + height - 1);
}

export function paintShape(pc: CgaPc, corners: string, colour: number, edge = colour, pattern = 1): void {
  setColor(pc, edge);
  setFillStyle(pc, pattern, colour);
  fillPoly(pc, cornersOf(corners));
}

export function paintOval(
  pc: CgaPc,
  x: number,
  y: number,
  rx: number,
  ry: number,
  colour: number,
  edge = colour,
): void {
  setColor(pc, edge);
  setFillStyle(pc, 1, colour);
  fillEllipse(pc, x, y, rx, ry);
}

/** Each of `strokes`, parted by "|", is a run of corners. */
export function paintLines(pc: CgaPc, strokes: string, colour: number): void {
  setColor(pc, colour);
  for (const stroke of strokes.split(/\s*\|\s*/)) drawPoly(pc, cornersOf(stroke));
}
