export const WIDTH = 256;
export const HEIGHT = 192;
export const COLUMNS = 32;
export const ROWS = 24;
/** The attributes follow this many bytes of pixels. */
export const BITMAP_BYTES = 6144;
export const SCREEN_BYTES = 6912;
/** Lines of the television picture: the screen, and twelve of border above and below it. */
export const BORDER_LINES = 216;
/** 69,888 cycles at 3.5 MHz, or 50.08 frames a second. */
export const FRAME_MS = 19.968;

export const BLACK = 0;
export const BLUE = 1;
export const RED = 2;
export const MAGENTA = 3;
export const GREEN = 4;
export const CYAN = 5;
export const YELLOW = 6;
export const WHITE = 7;
/** Ink and paper share this bit, so a cell cannot mix bright and dim. */
export const BRIGHT = 0x40;
/** Swaps a cell's ink and paper every 16 frames. */
export const FLASH = 0x80;

export interface Screen {
  /** As it lies at address 16384: the bitmap, then one attribute for each cell of 8 by 8 pixels. */
  readonly memory: Uint8Array;
  /** A colour for each line, since a program could change it while the beam was on its way down. */
  readonly border: Uint8Array;
}

/** A black screen with a black border. */
export const createScreen = (): Screen => ({
  memory: new Uint8Array(SCREEN_BYTES),
  border: new Uint8Array(BORDER_LINES),
});

/** A cell's colours. `flags` is any of `BRIGHT | FLASH`. */
export const attribute = (ink: number, paper = BLACK, flags = 0): number => flags | (paper << 3) | ink;

/** The bitmap is in thirds, and each third holds the top line of all its cells, then the second line, and so on. */
export const bitmapOffset = (column: number, y: number): number =>
  ((y & 0xc0) << 5) | ((y & 0x07) << 8) | ((y & 0x38) << 2) | column;

export const attributeOffset = (column: number, row: number): number => BITMAP_BYTES + row * COLUMNS + column;

/** CLS: no ink anywhere, and these colours in every cell. */
export function clear({ memory }: Screen, colours: number): void {
  memory.fill(0, 0, BITMAP_BYTES).fill(colours, BITMAP_BYTES);
}

/** Colours a block of cells, or as much of it as is on the screen, and leaves their pixels alone. */
export function colourCells(
  screen: Screen,
  column: number,
  row: number,
  across: number,
  down: number,
  colours: number,
): void {
  for (let y = Math.max(row, 0); y < Math.min(row + down, ROWS); y++) {
    for (let x = Math.max(column, 0); x < Math.min(column + across, COLUMNS); x++) {
      screen.memory[attributeOffset(x, y)] = colours;
    }
  }
}

/** BORDER, from one line of the picture downward. The border is never bright. */
export function setBorder(screen: Screen, colour: number, fromLine = 0): void {
  screen.border.fill(colour & WHITE, fromLine);
}
