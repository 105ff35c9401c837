// Characters in and out. Where the real call would wait, these return `undefined` or false:
// let time pass, and make the same call again.
import { sendByte } from "../vdu/driver.ts";
import { DELETE, SPACE } from "../vdu/text.ts";
import { escapeIsPending, isKeyDown, nextCharacter, SHIFT } from "./keyboard.ts";
import { type Bbc, OUTPUT_STREAMS } from "./machine.ts";

const BELL = 7;
const LINE_FEED = 10;
const RETURN = 13;
const DELETE_LINE = 21;

/** A bit of *FX 3. */
const SCREEN_OFF = 2;

/** OSWRCH. It waits only in paged mode, for SHIFT, when a new line would scroll unread text away. */
export function oswrch(bbc: Bbc, byte: number): boolean {
  const { screen } = bbc;
  if (bbc.variables[OUTPUT_STREAMS] & SCREEN_OFF) return true;
  const { top, bottom, right } = screen.textWindow;
  // A page is about three quarters of the window.
  const pageIsFull =
    screen.paged && screen.textCursor.y === bottom && screen.linesOnPage > bottom - top - (bottom >> 2) - 2;
  const wraps = byte >= SPACE && byte !== DELETE && screen.textCursor.x === right;
  if (pageIsFull && (byte === LINE_FEED || wraps) && !screen.textAtGraphics && !screen.pending.length) {
    if (!isKeyDown(bbc, SHIFT) && !escapeIsPending(bbc)) return false;
    screen.linesOnPage = -1;
  }
  sendByte(bbc, byte & 255);
  return true;
}

/** OSASCI: as OSWRCH, but 13 starts a new line. */
export const osasci = (bbc: Bbc, byte: number): boolean =>
  (byte !== RETURN || oswrch(bbc, LINE_FEED)) && oswrch(bbc, byte);

/** OSRDCH, or GET. */
export const osrdch = (bbc: Bbc): number | "escape" | undefined =>
  escapeIsPending(bbc) ? "escape" : nextCharacter(bbc);

/** INKEY with a time limit. */
export function inkey(bbc: Bbc, centiseconds: number): number | "escape" | "timeout" | undefined {
  bbc.waiting.until ??= bbc.uptime + centiseconds;
  const result = osrdch(bbc) ?? (bbc.uptime >= bbc.waiting.until ? "timeout" : undefined);
  if (result !== undefined) bbc.waiting.until = undefined;
  return result;
}

export interface LineLimits {
  /** Where the line goes in memory. It ends in 13. */
  readonly address: number;
  readonly longest: number;
  readonly lowestCode: number;
  readonly highestCode: number;
}

type Line = { length: number; escaped: boolean };

/** OSWORD 0: reads and echoes a line. Characters outside the limits are echoed but not kept. */
export const readLine = (
  bbc: Bbc,
  limits: LineLimits,
  echo = (byte: number): unknown => sendByte(bbc, byte),
): Line | undefined => readLineTo(echo, bbc, limits);

/** `readLine` without the VDU driver, for a page that has only part of that. */
export function readLineTo(echo: (byte: number) => unknown, bbc: Bbc, limits: LineLimits): Line | undefined {
  let length = bbc.waiting.length ?? 0;
  bbc.waiting.length = 0;
  bbc.screen.linesOnPage = 0;
  for (let code = osrdch(bbc); code !== undefined; code = osrdch(bbc)) {
    if (code === "escape") return { length, escaped: true };
    if (code === DELETE || code === DELETE_LINE) {
      const keep = code === DELETE ? Math.max(0, length - 1) : 0;
      for (; length > keep; length--) echo(DELETE);
      continue;
    }
    bbc.memory[(limits.address + length) & 0xffff] = code;
    if (code === RETURN) {
      echo(LINE_FEED);
      echo(RETURN);
      return { length, escaped: false };
    }
    echo(length < limits.longest ? code : BELL);
    if (length < limits.longest && code >= limits.lowestCode && code <= limits.highestCode) length++;
  }
  bbc.waiting.length = length;
  return undefined;
}
