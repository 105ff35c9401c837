import { rgb } from "../../../core/picture.ts";

// The eight steady physical colours. Adding 8 makes one flash with its opposite.
export const BLACK = 0;
export const RED = 1;
export const GREEN = 2;
export const YELLOW = 3;
export const BLUE = 4;
export const MAGENTA = 5;
export const CYAN = 6;
export const WHITE = 7;

export const pixelOf = (colour: number): number =>
  rgb(colour & RED ? 255 : 0, colour & GREEN ? 255 : 0, colour & BLUE ? 255 : 0);

/** Exclusive-or with this inverts a pixel, as the cursor does. */
export const INVERSE = 0xff_ffff;
