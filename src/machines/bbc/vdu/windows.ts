import { type Mode, UNITS_PER_LINE, unitsPerPixel } from "./modes.ts";
import { plotBox } from "./pixels.ts";
import { BACKGROUND, type Point, type Screen } from "./state.ts";
import { moveTextCursor, textHome } from "./text.ts";

export const signed16 = (value: number): number => (value << 16) >> 16;

/** The windows and positions after VDU 26. */
export const wholeScreen = ({ columns, rows }: Mode) => ({
  textWindow: { left: 0, bottom: rows - 1, right: columns - 1, top: 0 },
  textWindowSet: false,
  textCursor: { x: 0, y: 0 },
  cursorSlip: 0,
  graphicsWindow: { left: 0, bottom: 0, right: columns * 8 - 1, top: 255 },
  origin: { x: 0, y: 0 },
  graphicsCursor: { x: 0, y: 0 },
  pixel: { x: 0, y: 0 },
  previousPixel: { x: 0, y: 0 },
});

/** VDU 26. */
export function resetWindows(screen: Screen): void {
  Object.assign(screen, wholeScreen(screen.mode));
}

/** The pixel at a point in units from the origin. */
export const toPixel = ({ origin, mode }: Screen, { x, y }: Point): Point => ({
  x: Math.floor(signed16(x + origin.x) / unitsPerPixel(mode)),
  y: Math.floor(signed16(y + origin.y) / UNITS_PER_LINE),
});

/** A pixel's place in units from the origin. */
export const toUnits = ({ origin, mode }: Screen, { x, y }: Point): Point => ({
  x: signed16(x * unitsPerPixel(mode) - origin.x),
  y: signed16(y * UNITS_PER_LINE - origin.y),
});

/** Makes a pixel the current one. The graphics cursor follows, and loses any part of a pixel that it had. */
export function moveToPixel(screen: Screen, x: number, y: number): void {
  screen.pixel = { x, y };
  screen.graphicsCursor = toUnits(screen, screen.pixel);
}

/** VDU 29. */
export function setOrigin(screen: Screen, x: number, y: number): void {
  screen.origin = { x: signed16(x), y: signed16(y) };
  screen.graphicsCursor = toUnits(screen, screen.pixel);
}

/** VDU 24, in units from the origin. A window that is inside out or off the screen is ignored. */
export function setGraphicsWindow(screen: Screen, left: number, bottom: number, right: number, top: number): void {
  if (signed16(right - left) < 0 || signed16(top - bottom) < 0) return;
  const [low, high] = [toPixel(screen, { x: left, y: bottom }), toPixel(screen, { x: right, y: top })];
  const onScreen = ({ x, y }: Point): boolean => x >= 0 && x < screen.mode.columns * 8 && y >= 0 && y < 256;
  if (onScreen(low) && onScreen(high)) {
    screen.graphicsWindow = { left: low.x, bottom: low.y, right: high.x, top: high.y };
  }
}

/** VDU 28, in cells. A window that is inside out or off the screen is ignored. */
export function setTextWindow(screen: Screen, left: number, bottom: number, right: number, top: number): void {
  if (left > right || top > bottom || right >= screen.mode.columns || bottom >= screen.mode.rows) return;
  screen.textWindow = { left, bottom, right, top };
  screen.textWindowSet = true;
  const { x, y } = screen.textCursor;
  if (x < left || x > right || y < top || y > bottom) textHome(screen);
  else moveTextCursor(screen, x, y);
}

/** CLG, or VDU 16. */
export function clearGraphics(screen: Screen): void {
  if (screen.mode.hasGraphics) plotBox(screen, screen.graphicsWindow, screen.inks[BACKGROUND]);
}
