import { plotPixel, plotSpan } from "./pixels.ts";
import type { Ink, Point, Screen } from "./state.ts";

/** How far a line has moved on its minor axis after `step` steps of `major`. Halves round as the 6502 code's do. */
const minorAfter = (step: number, minor: number, major: number): number =>
  major ? Math.sign(minor) * Math.ceil((step * Math.abs(minor) - (major >> 1)) / major) : 0;

/** Draws from the end with the lower major coordinate, whichever was given first. `stride` 2 makes it dotted. */
export function drawLine(screen: Screen, from: Point, to: Point, stride: number, ink: Ink): void {
  const [width, height] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const alongX = width === height ? to.y > from.y : width > height;
  const [start, end] = (alongX ? from.x <= to.x : from.y <= to.y) ? [from, to] : [to, from];
  for (let step = 0; step <= Math.max(width, height); step += stride) {
    if (alongX) plotPixel(screen, start.x + step, start.y + minorAfter(step, end.y - start.y, width), ink);
    else plotPixel(screen, start.x + minorAfter(step, end.x - start.x, height), start.y + step, ink);
  }
}

const edgeX = (from: Point, to: Point, y: number): number =>
  from.x + minorAfter(y - from.y, to.x - from.x, to.y - from.y);

/** The order of the corners matters when two share a line, so they are sorted exactly as the driver sorts them. */
export function fillTriangle(screen: Screen, corners: readonly [Point, Point, Point], ink: Ink): void {
  let [low, middle, high] = corners;
  if (low.y >= middle.y) [low, middle] = [middle, low];
  if (middle.y >= high.y) [middle, high] = [high, middle];
  if (low.y >= middle.y) [low, middle] = [middle, low];
  for (let y = Math.max(low.y, 0); y <= Math.min(high.y, 255); y++) {
    const long = edgeX(low, high, y);
    const short = y < middle.y ? edgeX(low, middle, y) : edgeX(middle, high, y);
    plotSpan(screen, Math.min(long, short), Math.max(long, short), y, ink);
  }
}
