import type { Video } from "../video/registers.ts";
import type { Mode } from "./modes.ts";

export interface Point {
  x: number;
  y: number;
}

/** Its edges are part of it. */
export interface Window {
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
  readonly top: number;
}

/** A logical colour, and how it changes a pixel: 0 sets, 1 ORs, 2 ANDs, 3 XORs and 4 inverts. */
export interface Ink {
  readonly colour: number;
  readonly action: number;
  /** A byte to draw with in place of the solid colour, as programs poke for stripes. */
  readonly pattern?: number;
}

/** What text is drawn with, and what it is cleared to. */
export interface TextBytes {
  readonly ink: number;
  readonly paper: number;
  readonly blank: number;
}

// Which of a pair of colours.
export const FOREGROUND = 0;
export const BACKGROUND = 1;

/** The VDU driver's variables, with the memory and hardware that it drives. */
export interface Screen {
  readonly memory: Uint8Array;
  readonly video: Video;
  mode: Mode;
  /** The address of the top left cell, which scrolling moves. */
  start: number;
  /** The physical colour of each logical one. */
  palette: number[];
  textColours: number[];
  /** Set by a program that pokes them, until the next COLOUR. */
  textPatterns: TextBytes | null;
  inks: Ink[];

  /** In cells from the screen's top left, y downwards. */
  textCursor: Point;
  /** Bytes from the cursor's cell to where it prints. Programs poke the address to print between cells. */
  cursorSlip?: number;
  /** Where COPY reads from, once an arrow key has been pressed. */
  copyCursor: Point | null;
  textWindow: Window;
  /** A window counts as set even if it covers the screen, and then scrolls by copying. */
  textWindowSet: boolean;
  /** What the 6845's cursor start register holds while the cursor is shown. */
  cursorShape: number;

  /** In pixels, y upwards. */
  graphicsWindow: Window;
  /** In units. */
  origin: Point;
  /** In units from the origin. Relative plots add to this, so steps of less than a pixel add up. */
  graphicsCursor: Point;
  pixel: Point;
  previousPixel: Point;

  /** VDU 5. */
  textAtGraphics: boolean;
  /** VDU 14. */
  paged: boolean;
  linesOnPage: number;
  /** Set by a poke. The cursor then goes from the window's foot to its top, and so can fill the last cell. */
  neverScrolls?: boolean;
  /** VDU 21. */
  disabled: boolean;
  /** VDU 2. There is no printer, but a program can ask. */
  printing: boolean;
  /** A code and the parameter bytes collected for it so far. */
  pending: number[];

  /** These variables as they last stood in memory, for a machine whose programs can poke them. */
  inMemory?: Uint8Array;

  /** The ROM's shapes. */
  readonly font: Uint8Array;
  /** A bit for each group of 32 codes that is in RAM, from bit 6 down, and the page for each. */
  softGroups: number;
  fontPages: number[];
}
