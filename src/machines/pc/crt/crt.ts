// The Crt unit's text.
import { COSTS, chargeFor } from "../costs.ts";
import { codeOf, type Text } from "../fonts/codes.ts";
import { BLINK } from "../graph/constants.ts";
import { type Box, type CgaPc, resetWindow, spend, textBoxOf } from "../pc.ts";
import { noSound, sound } from "../speaker.ts";
import { cursorOf, placeCursor, putCell, scrollCells } from "./cells.ts";

const BELL = 7;
const BACKSPACE = 8;
const LINE_FEED = 10;
export const RETURN = 13;
const CONTROLS = [BELL, BACKSPACE, LINE_FEED, RETURN];
const BRIGHT = 8;

export type Printable = Text | number | boolean;

/** Prints a code's picture at the cursor, and moves on within a window, which scrolls at its foot. */
function putGlyph(pc: CgaPc, code: number, window: Box, attribute: number): void {
  const { column, row } = cursorOf(pc);
  if (!(pc.page && pc.crt.direct)) putCell(pc, column, row, code, attribute);
  if (column < window.right) placeCursor(pc, column + 1, row);
  else for (const control of [RETURN, LINE_FEED]) putCode(pc, control, window, attribute);
}

/** The same, but obeys the four control codes. */
export function putCode(pc: CgaPc, code: number, window: Box, attribute: number): void {
  const { column, row } = cursorOf(pc);
  if (!CONTROLS.includes(code)) putGlyph(pc, code, window, attribute);
  else if (code === RETURN) placeCursor(pc, window.left, row);
  else if (code === BACKSPACE) placeCursor(pc, Math.max(column - 1, window.left), row);
  else if (code === BELL) {
    sound(pc, 896);
    spend(pc, 150);
    noSound(pc);
  } else if (row < window.bottom) placeCursor(pc, column, row + 1);
  else scrollCells(pc, window, 1, attribute);
}

/** Prints each value in turn. In a string, "\n" starts a new line; among bytes, 10 only moves down. */
export function write(pc: CgaPc, ...values: Printable[]): void {
  const { window, attribute } = pc.crt;
  for (const value of values) {
    const text =
      typeof value === "object" ? value : typeof value === "string" ? value.normalize() : `${value}`.toUpperCase();
    for (const each of text) {
      if (each === "\n") putCode(pc, RETURN, window, attribute);
      if (typeof each === "number") putCode(pc, each, window, attribute);
      else (each < " " ? putCode : putGlyph)(pc, codeOf(pc, each), window, attribute);
    }
    chargeFor(pc, COSTS.write);
    chargeFor(pc, COSTS.character, text.length);
  }
}

export const writeLn = (pc: CgaPc, ...values: Printable[]): void => write(pc, ...values, "\n");

/** A place outside the window is ignored. */
export function gotoXY(pc: CgaPc, column: number, row: number): void {
  const { left, top, right, bottom } = pc.crt.window;
  if (column < 1 || row < 1 || column > right - left + 1 || row > bottom - top + 1) return;
  placeCursor(pc, left + column - 1, top + row - 1);
}

export const whereX = (pc: CgaPc): number => pc.crt.column;
export const whereY = (pc: CgaPc): number => pc.crt.row;

/** From 0 to 15. More than that blinks. */
export function textColor({ crt }: CgaPc, colour: number): void {
  crt.attribute = (crt.attribute & 0x70) | (colour & 15) | (colour > 15 ? BLINK : 0);
}

/** From 0 to 7. The graphics modes take no notice. */
export function textBackground({ crt }: CgaPc, colour: number): void {
  crt.attribute = (crt.attribute & 0x8f) | ((colour & 7) << 4);
}

export function highVideo({ crt }: CgaPc): void {
  crt.attribute |= BRIGHT;
}

export function lowVideo({ crt }: CgaPc): void {
  crt.attribute &= ~BRIGHT;
}

export function normVideo({ crt }: CgaPc): void {
  crt.attribute = 7;
}

function scroll(pc: CgaPc, part: Partial<Box>, rows: number): void {
  const box = { ...pc.crt.window, ...part };
  scrollCells(pc, box, rows, pc.crt.attribute);
  chargeFor(pc, COSTS.write);
  chargeFor(pc, COSTS.scrolledCell, (box.bottom - box.top + 1) * (box.right - box.left + 1));
}

export function clrScr(pc: CgaPc): void {
  scroll(pc, {}, 0);
  gotoXY(pc, 1, 1);
}

export function clrEol(pc: CgaPc): void {
  const { column, row } = cursorOf(pc);
  scroll(pc, { left: column, top: row, bottom: row }, 0);
}

export const delLine = (pc: CgaPc): void => scroll(pc, { top: cursorOf(pc).row }, 1);
export const insLine = (pc: CgaPc): void => scroll(pc, { top: cursorOf(pc).row }, -1);

/** Crt's `Window`. One that does not fit the screen is ignored. */
export function textWindow(pc: CgaPc, left: number, top: number, right: number, bottom: number): void {
  const screen = textBoxOf(pc);
  if (left < 1 || top < 1 || left > right || top > bottom || right > screen.right || bottom > screen.bottom) return;
  pc.crt.window = { left, top, right, bottom };
  gotoXY(pc, 1, 1);
}

/** The window's corners, from 0, with the row in the high byte. */
export const windMin = ({ crt: { window } }: CgaPc): number => ((window.top - 1) << 8) | (window.left - 1);
export const windMax = ({ crt: { window } }: CgaPc): number => ((window.bottom - 1) << 8) | (window.right - 1);

/** Assigns to `WindMin` and `WindMax`, which checks nothing and leaves the cursor where it is. */
export function setWindowCorners(pc: CgaPc, min: number, max: number): void {
  const { column, row } = cursorOf(pc);
  pc.crt.window = { left: (min & 255) + 1, top: (min >> 8) + 1, right: (max & 255) + 1, bottom: (max >> 8) + 1 };
  placeCursor(pc, column, row);
}

/** Crt had no such routine, so every game asked the BIOS. */
export function showCursor({ cga }: CgaPc, shown: boolean): void {
  if (cga.text) cga.text.showsCursor = shown;
}

/** `textMode` for a `CgaPc`. */
export function setCgaText(pc: CgaPc, columns: 40 | 80): void {
  pc.cga.bitsPerPixel = columns === 40 ? 2 : 1;
  pc.cga.text = { rows: 25, cursor: 0, showsCursor: true };
  normVideo(pc);
  resetWindow(pc);
  clrScr(pc);
}
