import { cutSheet } from "../../core/text-art.ts";
import { bitmapOffset, COLUMNS, HEIGHT, type Screen } from "./screen.ts";

/** One pixel of a sprite, as it is written in text: ink, paper, or whatever is behind. */
export type Dot = "#" | "o" | ".";

export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** Rows from the top, each a whole number of bytes, the leftmost pixel in the high bit. */
  readonly ink: Uint8Array;
  /** Laid out likewise, and set where the sprite hides what is behind it. */
  readonly mask: Uint8Array;
}

const bytesAcross = (width: number): number => (width + 7) >> 3;

export function createSprite(width: number, height: number, dotAt: (x: number, y: number) => Dot): Sprite {
  const ink = new Uint8Array(bytesAcross(width) * height);
  const mask = ink.slice();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const dot = dotAt(x, y);
      const offset = y * bytesAcross(width) + (x >> 3);
      if (dot === "#") ink[offset] |= 0x80 >> (x & 7);
      if (dot !== ".") mask[offset] |= 0x80 >> (x & 7);
    }
  }
  return { width, height, ink, mask };
}

/** A sprite's pixel; "." outside it. */
export function dotOf({ width, height, ink, mask }: Sprite, x: number, y: number): Dot {
  if (x < 0 || x >= width || y < 0 || y >= height) return ".";
  const offset = y * bytesAcross(width) + (x >> 3);
  const bit = 0x80 >> (x & 7);
  return ink[offset] & bit ? "#" : mask[offset] & bit ? "o" : ".";
}

/** Reads sprites drawn side by side with spaces between them. A blank line starts another band of sprites. */
export const parseSprites = (text: string): Sprite[] =>
  cutSheet(text).map((rows, index) => {
    const odd = rows.findIndex((row) => row.length !== rows[0].length || /[^#o.]/.test(row));
    if (odd >= 0) throw new Error(`Sprite ${index + 1}, row ${odd + 1} must be ${rows[0].length} of # o and . only.`);
    return createSprite(rows[0].length, rows.length, (x, y) => rows[y][x] as Dot);
  });

export const mirrored = (sprite: Sprite): Sprite =>
  createSprite(sprite.width, sprite.height, (x, y) => dotOf(sprite, sprite.width - 1 - x, y));

export const enlarged = (sprite: Sprite, across: number, down: number): Sprite =>
  createSprite(sprite.width * across, sprite.height * down, (x, y) =>
    dotOf(sprite, Math.floor(x / across), Math.floor(y / down)),
  );

/**
 * Draws with the top left corner at any pixel, clipped to the screen, and leaves the attributes alone.
 * In "xor" the mask is not used, and drawing again takes the sprite away.
 */
export function drawSprite(
  { memory }: Screen,
  sprite: Sprite,
  x: number,
  y: number,
  mode: "masked" | "xor" = "masked",
): void {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = bytesAcross(sprite.width);
  const shift = left & 7;
  for (let row = Math.max(0, -top); row < Math.min(sprite.height, HEIGHT - top); row++) {
    const start = bitmapOffset(0, top + row);
    // Each holds two bytes, so that what is shifted out of one falls into the next.
    let ink = 0;
    let mask = 0;
    for (let byte = 0; byte <= across; byte++) {
      ink = (ink << 8) | (byte < across ? sprite.ink[row * across + byte] : 0);
      mask = (mask << 8) | (byte < across && mode === "masked" ? sprite.mask[row * across + byte] : 0);
      const column = (left >> 3) + byte;
      if (column < 0 || column >= COLUMNS) continue;
      memory[start + column] = (memory[start + column] & ~(mask >> shift)) ^ (ink >> shift);
    }
  }
}
