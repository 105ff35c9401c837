/** The Colour Graphics Adapter: one page of memory, and the registers that say how to show it. */
export interface Cga {
  /** Even rows in the first bank and odd rows in the second. The leftmost pixel is in a byte's top bits. */
  readonly memory: Uint8Array<ArrayBuffer>;
  /** 2 for 320 x 200, or 1 for 640 x 200. */
  bitsPerPixel: 1 | 2;
  /** Bits 0 to 3: the background, or at 640 x 200 the foreground. Bit 4: bright. Bit 5: cyan, magenta and white. */
  colourRegister: number;
  /** In a text mode, memory is a character and an attribute for each cell of 8 x 8. `cursor` is an address in it. */
  text?: { cursor: number; showsCursor: boolean };
}

export const ROWS = 200;
export const ROW_BYTES = 80;
const BANK_BYTES = 8192;

export const createCga = (): Cga => ({ memory: new Uint8Array(2 * BANK_BYTES), bitsPerPixel: 2, colourRegister: 0 });

export const widthOf = (cga: Cga): number => (cga.bitsPerPixel === 2 ? 320 : 640);

export const maxColourOf = (cga: Cga): number => (1 << cga.bitsPerPixel) - 1;

export const rowAddress = (y: number): number => (y & 1) * BANK_BYTES + (y >> 1) * ROW_BYTES;

/** Where a text mode keeps a cell, whose column and row count from 1. */
export const cellAddress = (cga: Cga, column: number, row: number): number =>
  2 * (((row - 1) * widthOf(cga)) / 8 + column - 1);

export const isOnScreen = (cga: Cga, x: number, y: number): boolean => x >= 0 && y >= 0 && x < widthOf(cga) && y < ROWS;

/** Like the card, this checks no bounds: a pixel past the right edge is found two rows down. */
export function readPixel(cga: Cga, x: number, y: number): number {
  const bit = x * cga.bitsPerPixel;
  const byte = cga.memory[(rowAddress(y) + (bit >> 3)) & (2 * BANK_BYTES - 1)];
  return (byte >> (8 - cga.bitsPerPixel - (bit & 7))) & maxColourOf(cga);
}

/** Uses the colour's low bits. Off the screen it does nothing. */
export function writePixel(cga: Cga, x: number, y: number, colour: number): void {
  const bit = x * cga.bitsPerPixel;
  if (bit < 0 || bit >= 8 * ROW_BYTES || y < 0 || y >= ROWS) return;
  const address = rowAddress(y) + (bit >> 3);
  const shift = 8 - cga.bitsPerPixel - (bit & 7);
  const mask = maxColourOf(cga) << shift;
  cga.memory[address] = (cga.memory[address] & ~mask) | ((colour << shift) & mask);
}
