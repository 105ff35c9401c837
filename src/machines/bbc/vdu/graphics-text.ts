// Text at the graphics cursor (VDU 5). The current pixel is a character's top left, and nothing ever scrolls.
import { shapeOf } from "./characters.ts";
import { contains, plotBox, plotPixel } from "./pixels.ts";
import { BACKGROUND, FOREGROUND, type Screen } from "./state.ts";
import { showCursor } from "./text.ts";
import { moveToPixel, signed16 } from "./windows.ts";

/** VDU 5 (true) and VDU 4 (false). */
export function sendTextToGraphics(screen: Screen, on: boolean): void {
  if (!screen.mode.hasGraphics) return;
  screen.textAtGraphics = on;
  showCursor(screen, !on);
}

/** Moves the current pixel, and says whether that took it out of the window. */
function leavesWindow(screen: Screen, dx: number, dy: number): boolean {
  const wasInside = contains(screen.graphicsWindow, screen.pixel);
  moveToPixel(screen, signed16(screen.pixel.x + dx), signed16(screen.pixel.y + dy));
  return wasInside && !contains(screen.graphicsWindow, screen.pixel);
}

export function graphicsDown(screen: Screen): void {
  if (leavesWindow(screen, 0, -8)) moveToPixel(screen, screen.pixel.x, screen.graphicsWindow.top);
}

export function graphicsUp(screen: Screen): void {
  if (leavesWindow(screen, 0, 8)) moveToPixel(screen, screen.pixel.x, screen.graphicsWindow.bottom + 7);
}

export function graphicsRight(screen: Screen): void {
  if (!leavesWindow(screen, 8, 0)) return;
  screen.pixel.x = screen.graphicsWindow.left;
  graphicsDown(screen);
}

export function graphicsLeft(screen: Screen): void {
  if (!leavesWindow(screen, -8, 0)) return;
  screen.pixel.x = screen.graphicsWindow.right - 7;
  graphicsUp(screen);
}

export function graphicsHome(screen: Screen): void {
  moveToPixel(screen, screen.graphicsWindow.left, screen.graphicsWindow.top);
}

export function graphicsDelete(screen: Screen): void {
  graphicsLeft(screen);
  const { x, y } = screen.pixel;
  const ink = { colour: screen.inks[BACKGROUND].colour, action: 0 };
  plotBox(screen, { left: x, bottom: y - 7, right: x + 7, top: y }, ink);
}

/** Plots a character's 1 bits with the graphics foreground, and moves on. */
export function plotCharacter(screen: Screen, code: number): void {
  const shape = shapeOf(screen, code);
  const { x, y } = screen.pixel;
  for (let down = 0; down < 8; down++) {
    for (let across = 0; across < 8; across++) {
      if (shape[down] & (0x80 >> across)) plotPixel(screen, x + across, y - down, screen.inks[FOREGROUND]);
    }
  }
  graphicsRight(screen);
}
