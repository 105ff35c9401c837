// Graph3's turtle. It lives in the graphics window, with (0, 0) in the middle and y upward.
import { type CgaPc, type Point, spend, type Turtle } from "../pc.ts";
import { round } from "../system.ts";
import { fillScreen, graphWindow, graphWindowOf, plot } from "./graph3.ts";
import { traceLine } from "./lines.ts";

function turtleOf(pc: CgaPc): Turtle {
  pc.graph3 ??= {};
  pc.graph3.turtle ??= { x: 0, y: 0, heading: 0, penDown: true, colour: 3, shown: false, wraps: false, delayMs: 0 };
  return pc.graph3.turtle;
}

function sizeOf(pc: CgaPc): Point {
  const { left, top, right, bottom } = graphWindowOf(pc);
  return { x: right - left + 1, y: bottom - top + 1 };
}

/** Where a place of the turtle's is, from the window's corner. */
export function turtlePixel(pc: CgaPc, { x, y }: Point): Point {
  const size = sizeOf(pc);
  return { x: ((size.x - 1) >> 1) + round(x), y: (size.y >> 1) - round(y) };
}

const modulo = (value: number, by: number): number => ((value % by) + by) % by;

function change(pc: CgaPc, changes: Partial<Turtle>): void {
  Object.assign(turtleOf(pc), changes);
}

export function forwd(pc: CgaPc, distance: number): void {
  const turtle = turtleOf(pc);
  const size = sizeOf(pc);
  const angle = (turtle.heading * Math.PI) / 180;
  const inWindow = (x: number, y: number): Point =>
    turtle.wraps ? { x: modulo(x, size.x), y: modulo(y, size.y) } : { x, y };
  const from = turtlePixel(pc, turtle);
  turtle.x += distance * Math.sin(angle);
  turtle.y += distance * Math.cos(angle);
  const to = turtlePixel(pc, turtle);
  if (turtle.penDown) {
    traceLine(pc, from.x, from.y, to.x, to.y, (x, y) => {
      const pixel = inWindow(x, y);
      plot(pc, pixel.x, pixel.y, turtle.colour);
    });
  }
  const end = inWindow(to.x, to.y);
  turtle.x += end.x - to.x;
  turtle.y -= end.y - to.y;
  spend(pc, turtle.delayMs);
}

export const back = (pc: CgaPc, distance: number): void => forwd(pc, -distance);
export const heading = (pc: CgaPc): number => turtleOf(pc).heading;
export const setHeading = (pc: CgaPc, degrees: number): void => change(pc, { heading: modulo(degrees, 360) });
export const turnRight = (pc: CgaPc, degrees: number): void => setHeading(pc, heading(pc) + degrees);
export const turnLeft = (pc: CgaPc, degrees: number): void => turnRight(pc, -degrees);
export const xCor = (pc: CgaPc): number => round(turtleOf(pc).x);
export const yCor = (pc: CgaPc): number => round(turtleOf(pc).y);
export const setPosition = (pc: CgaPc, x: number, y: number): void => change(pc, { x, y });
export const home = (pc: CgaPc): void => change(pc, { x: 0, y: 0, heading: 0 });
export const penUp = (pc: CgaPc): void => change(pc, { penDown: false });
export const penDown = (pc: CgaPc): void => change(pc, { penDown: true });
export const setPenColor = (pc: CgaPc, colour: number): void => change(pc, { colour });
export const showTurtle = (pc: CgaPc): void => change(pc, { shown: true });
export const hideTurtle = (pc: CgaPc): void => change(pc, { shown: false });
export const wrap = (pc: CgaPc): void => change(pc, { wraps: true });
export const noWrap = (pc: CgaPc): void => change(pc, { wraps: false });
export const turtleDelay = (pc: CgaPc, delayMs: number): void => change(pc, { delayMs });

/** Whether the turtle is shown and within its window. */
export function turtleThere(pc: CgaPc): boolean {
  const { x, y } = turtlePixel(pc, turtleOf(pc));
  const size = sizeOf(pc);
  return turtleOf(pc).shown && x >= 0 && y >= 0 && x < size.x && y < size.y;
}

/** (x, y) is the window's middle. */
export function turtleWindow(pc: CgaPc, x: number, y: number, width: number, height: number): void {
  const left = Math.max(x - ((width - 1) >> 1), 0);
  const top = Math.max(y - (height >> 1), 0);
  graphWindow(pc, left, top, left + width - 1, top + height - 1);
  home(pc);
}

export function clearScreen(pc: CgaPc): void {
  fillScreen(pc, 0);
  home(pc);
}
