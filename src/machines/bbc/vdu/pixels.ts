import { bytesPerRow, type Mode, SCREEN_END } from "./modes.ts";
import type { Ink, Point, Screen, Window } from "./state.ts";

export const INVERT = 4;

/** The address `offset` bytes on from the top left cell. Past the end of memory it wraps to the screen's base. */
export function screenAddress({ start, mode }: Screen, offset: number): number {
  const address = start + offset;
  return address < SCREEN_END ? address : (address - SCREEN_END + mode.base) % SCREEN_END;
}

/** The address of a pixel's byte, y upwards. Eight bytes in a row are eight lines of a strip one byte wide. */
export function pixelAddress(screen: Screen, x: number, y: number): number {
  const line = 255 - y;
  const strip = (x * screen.mode.bitsPerPixel) >> 3;
  return screenAddress(screen, (line >> 3) * bytesPerRow(screen.mode) + strip * 8 + (line & 7));
}

/** The bits of its byte that belong to the pixel in column `x`. */
export const pixelMask = ({ bitsPerPixel }: Mode, x: number): number =>
  bitsPerPixel === 4 ? 0xaa >> (x & 1) : bitsPerPixel === 2 ? 0x88 >> (x & 3) : 0x80 >> (x & 7);

/** A byte whose every pixel is `colour`. */
export function solidByte({ bitsPerPixel }: Mode, colour: number): number {
  if (bitsPerPixel === 1) return colour & 1 ? 0xff : 0;
  if (bitsPerPixel === 2) return (colour & 1 ? 0x0f : 0) | (colour & 2 ? 0xf0 : 0);
  return bitsPerPixel && 3 * ((colour & 1) | ((colour & 2) << 1) | ((colour & 4) << 2) | ((colour & 8) << 3));
}

export const inkByte = (mode: Mode, { colour, pattern }: Ink): number => pattern ?? solidByte(mode, colour);

export const contains = ({ left, bottom, right, top }: Window, { x, y }: Point): boolean =>
  x >= left && x <= right && y >= bottom && y <= top;

/** The logical colour of a pixel on the screen. */
export function readPixel(screen: Screen, x: number, y: number): number {
  const { mode } = screen;
  const bits = screen.memory[pixelAddress(screen, x, y)] & pixelMask(mode, x);
  let colour = 0;
  for (let bit = 0; bit < mode.bitsPerPixel; bit++) if (bits & solidByte(mode, 1 << bit)) colour |= 1 << bit;
  return colour;
}

function mix(old: number, colour: number, action: number): number {
  if (action === 0) return colour;
  if (action === 1) return old | colour;
  if (action === 2) return old & colour;
  if (action === 3) return old ^ colour;
  if (action === INVERT) return ~old;
  // Higher actions run off the end of a table in the real ROM, and give stripes. Ours are other stripes.
  return action === INVERT + 1 ? old : colour ^ action;
}

/** Plots the pixels from `left` to `right` of line `y` that lie in the graphics window. */
export function plotSpan(screen: Screen, left: number, right: number, y: number, ink: Ink): void {
  const { graphicsWindow: window, memory, mode } = screen;
  if (y < window.bottom || y > window.top) return;
  const colour = inkByte(mode, ink);
  const perByte = 8 / mode.bitsPerPixel;
  const last = Math.min(right, window.right);
  for (let x = Math.max(left, window.left); x <= last; ) {
    const wholeByte = x % perByte === 0 && x + perByte - 1 <= last;
    const mask = wholeByte ? 0xff : pixelMask(mode, x);
    const address = pixelAddress(screen, x, y);
    memory[address] = (memory[address] & ~mask) | (mix(memory[address], colour, ink.action) & mask);
    x += wholeByte ? perByte : 1;
  }
}

export const plotPixel = (screen: Screen, x: number, y: number, ink: Ink): void => plotSpan(screen, x, x, y, ink);

/** Plots every pixel of a box, clipped to the graphics window. */
export function plotBox(screen: Screen, { left, bottom, right, top }: Window, ink: Ink): void {
  for (let y = bottom; y <= top; y++) plotSpan(screen, left, right, y, ink);
}
