// Pixels packed into bytes, the leftmost in the top bits. Every graphics mode is drawn through these.
import { CGA_BYTES, ROWS, rowAddress } from "./cga.ts";

/** The CGA's memory, whose size is fixed and whose rows alternate between two banks, or a `Page`. */
export interface Surface {
  readonly memory: Uint8Array;
  readonly bitsPerPixel: number;
  readonly width?: number;
  readonly height?: number;
  readonly maxColour?: number;
}

/** A page of an EGA or VGA mode, with its rows in order. */
export interface Page extends Required<Surface> {
  /** Of the characters that the BIOS and Crt print here. */
  readonly cellHeight: number;
}

export const widthOf = (surface: Surface): number => surface.width ?? 640 / surface.bitsPerPixel;
export const heightOf = (surface: Surface): number => surface.height ?? ROWS;
export const maxColourOf = (surface: Surface): number => surface.maxColour ?? (1 << surface.bitsPerPixel) - 1;

const isOnScreen = (surface: Surface, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < widthOf(surface) && y < heightOf(surface);

export const addressOf = ({ width, bitsPerPixel }: Surface, x: number, y: number): number =>
  width ? ((y * width + x) * bitsPerPixel) >> 3 : (rowAddress(y) + ((x * bitsPerPixel) >> 3)) & (CGA_BYTES - 1);

const shiftOf = ({ bitsPerPixel }: Surface, x: number): number => 8 - bitsPerPixel - ((x * bitsPerPixel) & 7);

/** Like the card, this checks no bounds: a pixel past the right edge is found further down. */
export const readPixel = (surface: Surface, x: number, y: number): number =>
  (surface.memory[addressOf(surface, x, y)] >> shiftOf(surface, x)) & maxColourOf(surface);

/** Uses the colour's low bits. Off the screen it does nothing. */
export function writePixel(surface: Surface, x: number, y: number, colour: number): void {
  if (!isOnScreen(surface, x, y)) return;
  const address = addressOf(surface, x, y);
  const shift = shiftOf(surface, x);
  const mask = maxColourOf(surface) << shift;
  surface.memory[address] = (surface.memory[address] & ~mask) | ((colour << shift) & mask);
}

/** Fills part of a row, which must be on the screen, with one colour: its middle a byte at a time. */
export function fillSpan(surface: Surface, left: number, right: number, y: number, colour: number): void {
  let from = left;
  let to = right + 1;
  while (from < to && from & 7) writePixel(surface, from++, y, colour);
  while (from < to && to & 7) writePixel(surface, --to, y, colour);
  const { memory, bitsPerPixel } = surface;
  const address = addressOf(surface, from, y);
  const byte = ((colour & maxColourOf(surface)) * 255) / ((1 << bitsPerPixel) - 1);
  if (from < to) memory.fill(byte, address, address + (((to - from) * bitsPerPixel) >> 3));
}
