import { pixelAddress, pixelMask, type Screen, solidByte } from "../../../machines/bbc/index.ts";
import type { Bitmap } from "../edition.ts";

// Logical colours. Pictures are drawn by exclusive-or, and the palette makes that look like layers.
export const EGG_INK = 1;
export const LADDER_INK = 2;
export const PLATFORM_INK = 3;
export const HARRY_INK = 4;
export const HEN_INK = 8;

/** A picture at a place: its top left pixel, with y upwards. */
export interface Stamp {
  readonly bitmap: Bitmap;
  readonly x: number;
  readonly y: number;
  readonly ink: number;
}

export const stamp = (bitmap: Bitmap, x: number, y: number, ink: number): Stamp => ({ bitmap, x, y, ink });

export const isSameStamp = (a?: Stamp, b?: Stamp): boolean =>
  a?.bitmap === b?.bitmap && a?.x === b?.x && a?.y === b?.y && a?.ink === b?.ink;

/** Draws a picture straight into screen memory, or erases it if it is there. */
export function toggle(screen: Screen, { bitmap, x: left, y: top, ink }: Stamp): void {
  const colour = solidByte(screen.mode, ink);
  for (let down = 0; down < bitmap.length && down <= top; down++) {
    const row = bitmap[down];
    for (let x = Math.max(0, left); x < Math.min(160, left + row.length); x++) {
      if (row[x - left] === "#")
        screen.memory[pixelAddress(screen, x, top - down)] ^= colour & pixelMask(screen.mode, x);
    }
  }
}
