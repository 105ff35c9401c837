/** The Colour Graphics Adapter: one page of memory, and the registers that say how to show it. */
export interface Cga {
  /** Even rows in the first bank and odd rows in the second. The leftmost pixel is in a byte's top bits. */
  readonly memory: Uint8Array<ArrayBuffer>;
  /** 2 for 320 x 200, or 1 for 640 x 200. */
  bitsPerPixel: 1 | 2;
  /** Bits 0 to 3: the background, or at 640 x 200 the foreground. Bit 4: bright. Bit 5: cyan, magenta and white. */
  colourRegister: number;
  /** In a text mode, memory is a character and an attribute for each cell. */
  text?: TextState;
}

export interface TextState {
  rows: number;
  /** An address in memory. */
  cursor: number;
  showsCursor: boolean;
}

export const ROWS = 200;
export const ROW_BYTES = 80;
const BANK_BYTES = 8192;
export const CGA_BYTES = 2 * BANK_BYTES;

export const createCga = (): Cga => ({ memory: new Uint8Array(CGA_BYTES), bitsPerPixel: 2, colourRegister: 0 });

export const rowAddress = (y: number): number => (y & 1) * BANK_BYTES + (y >> 1) * ROW_BYTES;

export const columnsOf = (cga: Cga): number => 80 / cga.bitsPerPixel;

/** Where a text mode keeps a cell, whose column and row count from 1. */
export const cellAddress = (cga: Cga, column: number, row: number): number =>
  2 * ((row - 1) * columnsOf(cga) + column - 1);
