import { bitmapOffset, HEIGHT, type Screen, WIDTH } from "./screen.ts";

/** What drawing does to a pixel. BASIC calls these plain, INVERSE 1 and OVER 1. */
export type Pen = "ink" | "paper" | "xor";

const isOnScreen = (x: number, y: number): boolean => x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;

/** Changes one pixel, counted from the top left. Off the screen it does nothing. */
export function plot({ memory }: Screen, x: number, y: number, pen: Pen = "ink"): void {
  if (!isOnScreen(x, y)) return;
  const offset = bitmapOffset(x >> 3, y);
  const bit = 0x80 >> (x & 7);
  if (pen === "ink") memory[offset] |= bit;
  else if (pen === "paper") memory[offset] &= ~bit;
  else memory[offset] ^= bit;
}

/** POINT: whether a pixel is ink. */
export const point = ({ memory }: Screen, x: number, y: number): boolean =>
  isOnScreen(x, y) && (memory[bitmapOffset(x >> 3, y)] & (0x80 >> (x & 7))) !== 0;

/** Draws both ends, and each pixel once, so a second line in "xor" takes the first away. */
export function line(screen: Screen, fromX: number, fromY: number, toX: number, toY: number, pen: Pen = "ink"): void {
  const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
  for (let step = 0; step <= steps; step++) {
    const along = (from: number, to: number): number => Math.round(from + ((to - from) * step) / (steps || 1));
    plot(screen, along(fromX, toX), along(fromY, toY), pen);
  }
}
