// How long the operating system's calls take, in cycles at 2 MHz. Games in BASIC have no other clock. The figures were
// fitted to timings of a Model B, and leave out interrupts.
import type { Point, Screen } from "../../../machines/bbc/index.ts";
import { shapeOf } from "../../../machines/bbc/vdu/characters.ts";
import { PARAMETER_BYTES } from "../../../machines/bbc/vdu/driver.ts";
import { SCREEN_END } from "../../../machines/bbc/vdu/modes.ts";
import type { Machine } from "../machine.ts";
import { BYTEV, CLIV, FILEV, FSCV, WORDV, WRCHV } from "./addresses.ts";

const ANY_CALL = 260;
const COMMAND = 1500;
/** Files load at once, but the key that asked for one must have time to come up, or it would pass the next page too. */
const LOADING_UNDER_A_KEY = 600_000;
const ANY_OSBYTE = 160;
const OSBYTES: Readonly<Record<number, number>> = { 21: 240, 122: 1200, 129: 200 };
const EMPTYING_EVERY_BUFFER = 2850;
const TIMED_INKEY = 320;
const OSWORDS: Readonly<Record<number, number>> = { 1: 200, 7: 690, 8: 500, 9: 1060, 10: 320, 12: 540 };

const VDU_CODE = 210;
const VDU_PARAMETER = 160;

/** What each control code adds, apart from any clearing, scrolling or drawing. */
const VDU_ACTIONS: Readonly<Record<number, number>> = {
  8: 150,
  9: 120,
  10: 500,
  11: 240,
  13: 260,
  17: 90,
  18: 60,
  19: 390,
  20: 2000,
  22: 6000,
  23: 160,
  24: 1200,
  25: 580,
  26: 2050,
  28: 530,
  29: 400,
  30: 380,
  31: 380,
};

/** By bits for each pixel, which is 0 in mode 7. */
const CHARACTER = [120, 430, 880, 0, 1980];
const GRAPHICS_CHARACTER = 1900;
const GRAPHICS_CHARACTER_PIXEL = 370;
const GRAPHICS_CURSOR_MOVE = 650;

const RIGHT = 9;
const DOWN = 10;
const UP = 11;
const CLEAR_TEXT = 12;
const CLEAR_GRAPHICS = 16;
const MODE = 22;
const PLOT = 25;
const DELETE = 127;

const clearingScreen = ({ mode }: Screen): number => 2500 + 5 * (SCREEN_END - mode.base);

const clearingRow = ({ mode, textWindow }: Screen): number =>
  280 + (textWindow.right - textWindow.left + 1) * (40 + 11 * mode.bytesPerCell);

const textRows = ({ textWindow }: Screen): number => textWindow.bottom - textWindow.top + 1;

/** A window is scrolled by copying, and the whole screen by moving its start. */
function scrolling(screen: Screen): number {
  const { left, right } = screen.textWindow;
  const copyingRow = 400 + 16 * (right - left + 1) * screen.mode.bytesPerCell;
  return clearingRow(screen) + (screen.textWindowSet ? (textRows(screen) - 1) * copyingRow : 200);
}

/** Solid shapes are filled a line at a time, and each line a byte at a time. */
const filling = ({ mode }: Screen, lines: number, pixels: number): number =>
  lines * (740 + (46 * pixels * mode.bitsPerPixel) / 8);

function clearingGraphics(screen: Screen): number {
  const { left, bottom, right, top } = screen.graphicsWindow;
  return screen.mode.hasGraphics ? filling(screen, top - bottom + 1, right - left + 1) : 0;
}

function pixelsIn(shape: Iterable<number>): number {
  let count = 0;
  for (const row of shape) for (let bits = row; bits; bits &= bits - 1) count++;
  return count;
}

function textAtGraphics(screen: Screen, code: number): number {
  if (code === CLEAR_TEXT) return clearingGraphics(screen);
  if (code < 32) return code >= 8 && code <= UP ? GRAPHICS_CURSOR_MOVE : 0;
  return GRAPHICS_CHARACTER + GRAPHICS_CHARACTER_PIXEL * (code === DELETE ? 64 : pixelsIn(shapeOf(screen, code)));
}

/** The work of a code that has no parameters, judged from the screen before it is sent. */
function text(screen: Screen, code: number): number {
  if (code === CLEAR_GRAPHICS) return clearingGraphics(screen);
  if (screen.textAtGraphics) return textAtGraphics(screen, code);
  if (code === CLEAR_TEXT)
    return screen.textWindowSet ? textRows(screen) * clearingRow(screen) : clearingScreen(screen);
  const { textCursor, textWindow } = screen;
  const wraps = (code === RIGHT || (code >= 32 && code !== DELETE)) && textCursor.x === textWindow.right;
  const scrolls =
    code === UP ? textCursor.y === textWindow.top : (wraps || code === DOWN) && textCursor.y === textWindow.bottom;
  return (code >= 32 ? CHARACTER[screen.mode.bitsPerPixel] : 0) + (scrolls ? scrolling(screen) : 0);
}

/** What lies outside the window takes hardly any time. */
function clipped({ graphicsWindow }: Screen, { x, y }: Point): Point {
  const { left, bottom, right, top } = graphicsWindow;
  return { x: Math.max(left, Math.min(right, x)), y: Math.max(bottom, Math.min(top, y)) };
}

function triangle(screen: Screen, a: Point, b: Point, c: Point): number {
  const lines = Math.max(a.y, b.y, c.y) - Math.min(a.y, b.y, c.y) + 1;
  const width = Math.max(a.x, b.x, c.x) - Math.min(a.x, b.x, c.x);
  const area = Math.abs((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
  return 2300 + 60 * (lines + width) + filling(screen, lines, area / lines);
}

/** The work of a PLOT that has just been done. `oldest` is the point that it has pushed out of the driver's memory. */
function plotting(screen: Screen, code: number, oldest: Point): number {
  if (!(code & 3) || !screen.mode.hasGraphics) return 0;
  const shape = code & 0xf8;
  if (shape === 64) return 420;
  const from = clipped(screen, screen.previousPixel);
  const to = clipped(screen, screen.pixel);
  const isHidden = (axis: "x" | "y"): boolean =>
    from[axis] === to[axis] && from[axis] !== screen.previousPixel[axis] && to[axis] !== screen.pixel[axis];
  if (shape < 64 && (isHidden("x") || isHidden("y"))) return 1350;
  const across = Math.abs(to.x - from.x);
  const up = Math.abs(to.y - from.y);
  if (shape === 80) return triangle(screen, clipped(screen, oldest), from, to);
  if (shape === 72 || shape === 88) return 2100 + 12 * across * screen.mode.bitsPerPixel;
  return shape < 64 ? 1350 + 109 * Math.max(across, up) + 52 * Math.min(across, up) : 0;
}

function chargeForByte({ bbc: { screen }, cpu }: Machine, send: () => boolean): boolean {
  const { pending, previousPixel } = screen;
  const code = pending.length ? pending[0] : cpu.a;
  const plotCode = pending.length > 1 ? pending[1] : 0;
  const acts = pending.length === (PARAMETER_BYTES[code] ?? 0) && !screen.disabled;
  let cycles = pending.length ? VDU_PARAMETER : VDU_CODE;
  if (acts && !pending.length) cycles += text(screen, code);
  if (!send()) return false;
  if (acts && code < 32) cycles += VDU_ACTIONS[code] ?? 0;
  if (acts && code === MODE) cycles += clearingScreen(screen);
  if (acts && code === PLOT) cycles += plotting(screen, plotCode, previousPixel);
  cpu.cycles -= Math.round(cycles);
  return true;
}

const loadsFile = (vector: number, a: number): boolean =>
  vector === FILEV ? a === 255 : vector === FSCV && a >= 2 && a <= 4;

function otherCall({ bbc, cpu: { a, x, y } }: Machine, vector: number): number {
  if (bbc.keyboard.down.length && loadsFile(vector, a)) return LOADING_UNDER_A_KEY;
  if (vector === WORDV) return OSWORDS[a] ?? ANY_CALL;
  if (vector !== BYTEV) return vector === CLIV ? COMMAND : ANY_CALL;
  if (a === 15 && x === 0) return EMPTYING_EVERY_BUFFER;
  return a === 129 && y < 128 ? TIMED_INKEY : (OSBYTES[a] ?? ANY_OSBYTE);
}

/** OSBYTE 135 has just compared a cell with each character in turn, up to the one in X. */
const readingCell = ({ bbc, cpu }: Machine): number =>
  bbc.screen.mode.bitsPerPixel && 2000 + 65 * ((cpu.x || 256) - 32);

/** Makes the call of a vector's routine, and takes its time from the processor. A call that must wait costs nothing. */
export function chargeFor(machine: Machine, vector: number, call: () => boolean): boolean {
  if (vector === WRCHV) return chargeForByte(machine, call);
  const cycles = otherCall(machine, vector);
  if (!call()) return false;
  machine.cpu.cycles -= cycles + (vector === BYTEV && machine.cpu.a === 135 ? readingCell(machine) : 0);
  return true;
}
