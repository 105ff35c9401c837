// A frame is a list of bands: runs of lines that were sent from one row of memory with the registers set one way.
import type { Picture } from "../../../core/picture.ts";
import {
  COLUMNS_SHOWN,
  CURSOR_ADDRESS,
  CURSOR_END,
  CURSOR_START,
  crtcAddress,
  cursorIsLit,
  FAST_CLOCK,
  INTERLACE_AND_DELAY,
  lineShift,
  linesPerRow,
  ROWS_SHOWN,
  SECOND_FLASH_COLOUR,
  START_ADDRESS,
  TELETEXT,
  type Video,
} from "./registers.ts";

/** How the registers have memory shown. */
export interface Look {
  /** From the left of the usual picture, in eightieths of its width. */
  readonly left: number;
  readonly wrapBytes: number;
  readonly columns: number;
  /** The ULA's control register, without the bit for flashing. */
  readonly control: number;
  /** The ULA's first and last eight entries as they show, four bits each. */
  readonly lowColours: number;
  readonly highColours: number;
  readonly boardColours: Video["boardColours"];
  /** Whether flashing teletext is dark. */
  readonly flashIsOff: boolean;
  /** Where the cursor is, as the 6845 counts, and a bit for each line of its row on which it is lit. */
  readonly cursorAddress: number;
  readonly cursorLines: number;
}

export interface Band {
  readonly look: Look;
  /** From the top of the usual picture, in lines. */
  readonly top: number;
  lines: number;
  /** Which line of its row comes first. */
  readonly firstLine: number;
  /** Of its first strip, as the 6845 counts. */
  readonly address: number;
}

export interface Frame {
  readonly memory: Uint8Array;
  /** From the top down, with no two on one line. */
  readonly bands: Band[];
}

/** Where a band goes in a picture, in pixels. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly stripWidth: number;
  /** False if the picture already has a band like it there, so that only its memory and colours can have changed. */
  readonly isStale: boolean;
}

/** Says whether it painted anything. */
export type BandPainter = (picture: Picture, memory: Uint8Array, band: Band, place: Place) => boolean;

/** The teletext chip counts its own lines. */
export const TELETEXT_LINES = 10;

/** With this bit of the 6845's address set, a strip is one byte of a kilobyte. */
export const BYTE_STRIPS = 0x2000;
const UPPER_KILOBYTE = 0x800;
const PAST_RAM = 0x1000;
const KILOBYTE = 0x400;
const RAM_END = 0x8000;

const BLANKED = 0x30;
const NO_CURSOR = 0xc0;
const CURSOR_WIDTH = 0xe0;

/** How many eightieths of the picture a strip takes. */
export const stripUnits = (control: number): number => (control & FAST_CLOCK ? 1 : 2);

export const isBlanked = ({ crtc }: Video): boolean => (crtc[INTERLACE_AND_DELAY] & BLANKED) === BLANKED;

export function byteAddress({ address, look }: Band, column: number, line: number): number {
  const strip = address + column;
  if (strip & BYTE_STRIPS) return (strip & UPPER_KILOBYTE ? 0x7c00 : 0x3c00) | (strip & 0x3ff);
  return ((8 * strip - (strip & PAST_RAM ? look.wrapBytes : 0)) & 0x7fff) | (line & 7);
}

/** How many of a band's strips, from `column` on, follow one another in memory before it wraps. */
export function unbrokenStrips(band: Band, column: number): number {
  const address = byteAddress(band, column, 0);
  const room = (band.address + column) & BYTE_STRIPS ? KILOBYTE - (address & (KILOBYTE - 1)) : (RAM_END - address) >> 3;
  return Math.min(band.look.columns - column, room);
}

function eightColours({ control, palette, boardColours }: Video, first: number): number {
  const flip = control & SECOND_FLASH_COLOUR ? 7 : 0;
  let colours = 0;
  for (let entry = first + 7; entry >= first; entry--) {
    const colour = palette[entry];
    colours = (colours << 4) | (colour & 8 && !boardColours?.[colour] ? colour ^ flip : colour);
  }
  return colours;
}

function cursorLinesOf(video: Video): number {
  const { crtc, control } = video;
  if (!cursorIsLit(video) || !(control & CURSOR_WIDTH) || crtc[INTERLACE_AND_DELAY] >= NO_CURSOR) return 0;
  const first = (crtc[CURSOR_START] & 31) >> lineShift(video);
  const last = (crtc[CURSOR_END] & 31) >> lineShift(video);
  return (-1 << first) & ~(-2 << last);
}

export function lookOf(video: Video, left = 0): Look {
  const isTeletext = (video.control & TELETEXT) !== 0;
  return {
    left,
    wrapBytes: video.wrapBytes,
    columns: video.crtc[COLUMNS_SHOWN],
    control: video.control & ~SECOND_FLASH_COLOUR,
    lowColours: isTeletext ? 0 : eightColours(video, 0),
    highColours: isTeletext ? 0 : eightColours(video, 8),
    boardColours: video.boardColours,
    // It is dark for a quarter of every 64 frames.
    flashIsOff: isTeletext && video.frames % 64 >= 48,
    cursorAddress: crtcAddress(video, CURSOR_ADDRESS),
    cursorLines: cursorLinesOf(video),
  };
}

/** The column of a band in which the cursor shows, or -1. */
export function cursorColumnOf({ look, address, firstLine }: Band): number {
  const column = look.cursorAddress - address;
  return look.cursorLines >> firstLine && column >= 0 && column < look.columns ? column : -1;
}

/** A bit for each line, from the band's first, on which the cursor is lit. */
export const cursorLinesIn = (band: Band): number =>
  cursorColumnOf(band) < 0 ? 0 : band.look.cursorLines >> band.firstLine;

/** Whether two bands would show the same bytes in the same way, but for their colours. */
export const lookAlike = (first: Band, second: Band): boolean =>
  first.look.left === second.look.left &&
  first.look.columns === second.look.columns &&
  first.look.control === second.look.control &&
  cursorColumnOf(first) === cursorColumnOf(second);

export const haveSameColours = (first: Look, second: Look): boolean =>
  first.lowColours === second.lowColours &&
  first.highColours === second.highColours &&
  first.boardColours === second.boardColours;

/** The bands of a frame through which the registers stay as they are. */
export function steadyBands(video: Video): Band[] {
  const { crtc, control } = video;
  const look = lookOf(video);
  const lines = control & TELETEXT ? TELETEXT_LINES : linesPerRow(video);
  const start = crtcAddress(video, START_ADDRESS);
  const bands: Band[] = [];
  for (let row = 0; row < crtc[ROWS_SHOWN] && !isBlanked(video); row++) {
    bands.push({ look, top: row * lines, lines, firstLine: 0, address: start + row * look.columns });
  }
  return bands;
}
