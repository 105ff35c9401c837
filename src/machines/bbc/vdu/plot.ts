import { contains, INVERT, plotPixel, plotSpan, readPixel } from "./pixels.ts";
import { drawLine, fillTriangle } from "./shapes.ts";
import { BACKGROUND, FOREGROUND, type Ink, type Point, type Screen } from "./state.ts";
import { moveToPixel, signed16, toPixel } from "./windows.ts";

const ABSOLUTE = 4;
const OMIT_LAST_POINT = 8;
const DOTTED = 16;

// The shapes: a plot code without its low three bits.
const LAST_LINE = 24;
const POINT = 64;
const FILL_BACKGROUND = 72;
const TRIANGLE = 80;
const FILL_TO_BACKGROUND = 88;

const NO_INK: Ink = { colour: 0, action: 1 };

const inkFor = ({ inks }: Screen, code: number): Ink =>
  [NO_INK, inks[FOREGROUND], { colour: 0, action: INVERT }, inks[BACKGROUND]][code & 3];

/** Fills along a line: both ways over the background, or else rightwards until the background. */
function fillLine(screen: Screen, { x, y }: Point, overBackground: boolean, ink: Ink): void {
  const fills = (at: number): boolean =>
    contains(screen.graphicsWindow, { x: at, y }) &&
    (readPixel(screen, at, y) === screen.inks[BACKGROUND].colour) === overBackground;

  if (overBackground ? !fills(x) : !contains(screen.graphicsWindow, { x, y })) {
    // A failure is reported by making the two ends' heights differ, in their low byte only.
    screen.previousPixel = { x, y: (y & ~255) | ((y + 1) & 255) };
    moveToPixel(screen, x, y);
    return;
  }
  let [left, right] = [x, x - 1];
  while (overBackground && fills(left - 1)) left--;
  while (fills(right + 1)) right++;
  plotSpan(screen, left, right, y, ink);
  screen.previousPixel = { x: left, y };
  moveToPixel(screen, right, y);
}

/** Moves the graphics cursor, and gives its pixel. */
function moveCursor(screen: Screen, code: number, x: number, y: number): Point {
  const from = code & ABSOLUTE ? { x: 0, y: 0 } : screen.graphicsCursor;
  screen.graphicsCursor = { x: signed16(from.x + x), y: signed16(from.y + y) };
  return toPixel(screen, screen.graphicsCursor);
}

/** PLOT, or VDU 25. MOVE is code 4 and DRAW is code 5. */
export function plot(screen: Screen, code: number, x: number, y: number): void {
  if (screen.mode.hasGraphics) plotAt(screen, code, moveCursor(screen, code, x, y));
}

/** PLOT 0 and PLOT 4 alone, for a page that draws no shapes. */
export function plotMove(screen: Screen, code: number, x: number, y: number): void {
  if (screen.mode.hasGraphics) moveTo(screen, moveCursor(screen, code, x, y));
}

function moveTo(screen: Screen, to: Point): void {
  screen.previousPixel = screen.pixel;
  screen.pixel = to;
}

function plotAt(screen: Screen, code: number, to: Point): void {
  const ink = inkFor(screen, code);
  const shape = code & 0xf8;

  if (shape === FILL_BACKGROUND || shape === FILL_TO_BACKGROUND) fillLine(screen, to, shape === FILL_BACKGROUND, ink);
  else if (shape <= LAST_LINE || shape === POINT || shape === TRIANGLE) {
    if (ink !== NO_INK) drawShape(screen, shape, to, ink);
    moveTo(screen, to);
  } else if (shape > FILL_TO_BACKGROUND && shape < 128) screen.pixel = to;
}

function drawShape(screen: Screen, shape: number, to: Point, ink: Ink): void {
  if (shape === TRIANGLE) fillTriangle(screen, [to, screen.previousPixel, screen.pixel], ink);
  else if (shape !== POINT) drawLine(screen, screen.pixel, to, shape & DOTTED ? 2 : 1, ink);
  // The last point is "omitted" by plotting it again, which only undoes it for XOR and invert.
  if (shape === POINT || shape & OMIT_LAST_POINT) plotPixel(screen, to.x, to.y, ink);
}

/** POINT, or OSWORD 9: the logical colour at a point, or 255 outside the window. It moves the graphics cursor. */
export function point(screen: Screen, x: number, y: number): number {
  screen.graphicsCursor = { x: signed16(x), y: signed16(y) };
  const pixel = toPixel(screen, screen.graphicsCursor);
  if (!contains(screen.graphicsWindow, pixel)) return 255;
  return screen.mode.hasGraphics ? readPixel(screen, pixel.x, pixel.y) : 0;
}
