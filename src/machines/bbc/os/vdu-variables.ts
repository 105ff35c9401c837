// The driver's variables as the real one lays them out.
import { bytesPerRow, colourCount, SCREEN_END } from "../vdu/modes.ts";
import { inkByte, pixelMask } from "../vdu/pixels.ts";
import type { Point, Screen } from "../vdu/state.ts";
import { cursorAddress, textBytesOf } from "../vdu/text.ts";

// Offsets from &0300.
export const GRAPHICS_WINDOW = 0x00;
export const TEXT_WINDOW = 0x08;
export const ORIGIN = 0x0c;
export const GRAPHICS_CURSOR = 0x10;
export const PREVIOUS_PIXEL = 0x14;
export const TEXT_CURSOR = 0x18;
export const PIXEL = 0x24;
export const CURSOR_ADDRESS = 0x4a;
const WINDOW_BYTES = 0x4c;
export const BASE_PAGE = 0x4e;
export const CELL_BYTES = 0x4f;
export const START = 0x50;
export const ROW_BYTES = 0x52;
const SIZE_PAGES = 0x54;
export const MODE = 0x55;
const MEMORY_MAP = 0x56;
export const TEXT_COLOURS = 0x57;
export const GRAPHICS_COLOURS = 0x59;
export const GRAPHICS_ACTIONS = 0x5b;
export const CURSOR_SHAPE = 0x5f;
export const LAST_COLOUR = 0x60;
export const LAST_PIXEL_OF_BYTE = 0x61;
const PIXEL_MASKS = 0x62;
export const SOFT_GROUPS = 0x67;
export const FONT_PAGES = 0x68;
const PALETTE = 0x6f;
export const VDU_VARIABLES = 0x80;

/** By mode: which of the five sizes of screen it has. */
const MEMORY_MAPS = [0, 0, 0, 1, 2, 2, 3, 4];

/** OSBYTE 117. */
export const vduStatus = (screen: Screen): number =>
  +screen.printing |
  (screen.neverScrolls ? 2 : 0) |
  (+screen.paged << 2) |
  (+screen.textWindowSet << 3) |
  (+screen.textAtGraphics << 5) |
  (screen.copyCursor ? 0x42 : 0) |
  (+screen.disabled << 7);

function putWord(page: Uint8Array, at: number, value: number): void {
  page[at] = value;
  page[at + 1] = value >> 8;
}

function putPoint(page: Uint8Array, at: number, { x, y }: Point): void {
  putWord(page, at, x);
  putWord(page, at + 2, y);
}

export function putPositions(page: Uint8Array, screen: Screen): void {
  const { graphicsWindow, textWindow, textCursor } = screen;
  putPoint(page, GRAPHICS_WINDOW, { x: graphicsWindow.left, y: graphicsWindow.bottom });
  putPoint(page, GRAPHICS_WINDOW + 4, { x: graphicsWindow.right, y: graphicsWindow.top });
  putWord(page, TEXT_WINDOW, textWindow.left | (textWindow.bottom << 8));
  putWord(page, TEXT_WINDOW + 2, textWindow.right | (textWindow.top << 8));
  putPoint(page, ORIGIN, screen.origin);
  putPoint(page, GRAPHICS_CURSOR, screen.graphicsCursor);
  putPoint(page, PREVIOUS_PIXEL, screen.previousPixel);
  putPoint(page, PIXEL, screen.pixel);
  putWord(page, TEXT_CURSOR, textCursor.x | (textCursor.y << 8));
  putWord(page, CURSOR_ADDRESS, cursorAddress(screen));
  putWord(page, WINDOW_BYTES, (textWindow.right - textWindow.left + 1) * screen.mode.bytesPerCell);
  putWord(page, START, screen.start);
}

function putMode(page: Uint8Array, { mode, cursorShape }: Screen): void {
  page[BASE_PAGE] = mode.base >> 8;
  page[CELL_BYTES] = mode.bytesPerCell;
  putWord(page, ROW_BYTES, bytesPerRow(mode));
  page[SIZE_PAGES] = (SCREEN_END - mode.base) >> 8;
  page[MODE] = mode.number;
  page[MEMORY_MAP] = MEMORY_MAPS[mode.number & 7];
  page[CURSOR_SHAPE] = cursorShape;
  page[LAST_COLOUR] = colourCount(mode) - 1;
  page[LAST_PIXEL_OF_BYTE] = mode.hasGraphics ? 8 / mode.bitsPerPixel - 1 : 0;
  putWord(page, PIXEL_MASKS, pixelMask(mode, 0) | (pixelMask(mode, 7) << 8));
}

function putColours(page: Uint8Array, screen: Screen): void {
  const { ink, blank } = textBytesOf(screen);
  putWord(page, TEXT_COLOURS, ink | (blank << 8));
  for (let side = 0; side < 2; side++) {
    page[GRAPHICS_COLOURS + side] = inkByte(screen.mode, screen.inks[side]);
    page[GRAPHICS_ACTIONS + side] = screen.inks[side].action;
  }
  for (let colour = 0; colour < screen.palette.length; colour++) page[PALETTE + colour] = screen.palette[colour];
}

/** Fills in `page`, but for the real driver's scratch space. */
export function putVduVariables(page: Uint8Array, screen: Screen): Uint8Array {
  putPositions(page, screen);
  putMode(page, screen);
  putColours(page, screen);
  page[SOFT_GROUPS] = screen.softGroups;
  for (let group = 0; group < screen.fontPages.length; group++) page[FONT_PAGES + group] = screen.fontPages[group];
  return page;
}
