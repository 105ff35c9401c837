import { ringBell } from "../sound/queue.ts";
import type { Sound } from "../sound/state.ts";
import { CURSOR_START, INTERLACE_AND_DELAY, SYNC_ROW } from "../video/registers.ts";
import { defineCharacter } from "./characters.ts";
import { resetColours, setGraphicsColour, setPalette, setTextColour } from "./colours.ts";
import {
  graphicsDelete,
  graphicsDown,
  graphicsHome,
  graphicsLeft,
  graphicsRight,
  graphicsUp,
  plotCharacter,
  sendTextToGraphics,
} from "./graphics-text.ts";
import { plot } from "./plot.ts";
import { setMode, TELEVISION } from "./screen.ts";
import type { Screen } from "./state.ts";
import {
  clearText,
  DELETE,
  drawText,
  moveTextCursor,
  placeCursor,
  SPACE,
  showCursor,
  tab,
  textDown,
  textHome,
  textLeft,
  textRight,
  textUp,
} from "./text.ts";
import { clearGraphics, moveToPixel, resetWindows, setGraphicsWindow, setOrigin, setTextWindow } from "./windows.ts";

const ENABLE = 6;
const BELL = 7;
const RETURN = 13;

export const PARAMETER_BYTES: Readonly<Record<number, number>> = {
  1: 1,
  17: 1,
  18: 2,
  19: 5,
  22: 1,
  23: 9,
  24: 8,
  25: 5,
  28: 4,
  29: 4,
  31: 2,
};

export type Action = (screen: Screen, bytes: readonly number[]) => void;

const wordAt = (bytes: readonly number[], at: number): number => bytes[at] | (bytes[at + 1] << 8);

/** The driver adds in what *TV has asked for, and puts vertical sync a row later than it is told. */
function writeCrtc(screen: Screen, register: number, value: number): void {
  const { memory, video } = screen;
  video.crtc[register] = value;
  if (register === SYNC_ROW) video.crtc[register] += memory[TELEVISION] + 1;
  else if (register === INTERLACE_AND_DELAY && value < 128) video.crtc[register] ^= memory[TELEVISION + 1] & 1;
  else if (register === CURSOR_START) screen.cursorShape = value;
}

function define(screen: Screen, [code, ...rest]: readonly number[]): void {
  if (code >= SPACE) defineCharacter(screen, code, rest);
  else if (code === 1 && !screen.textAtGraphics) showCursor(screen, rest[0] !== 0);
  else if (code === 0) writeCrtc(screen, rest[0] & 31, rest[1]);
}

/** A tiny page takes only some rows of these three tables, so each is a plain number and a value, not a method. */
export const ACTIONS: Readonly<Record<number, Action>> = {
  2: (screen) => Object.assign(screen, { printing: true }),
  3: (screen) => Object.assign(screen, { printing: false }),
  4: (screen) => sendTextToGraphics(screen, false),
  5: (screen) => sendTextToGraphics(screen, true),
  6: (screen) => Object.assign(screen, { disabled: false }),
  14: (screen) => Object.assign(screen, { paged: true, linesOnPage: 0 }),
  15: (screen) => Object.assign(screen, { paged: false }),
  16: clearGraphics,
  17: (screen, [colour]) => setTextColour(screen, colour),
  18: (screen, [action, colour]) => setGraphicsColour(screen, action, colour),
  19: (screen, [logical, physical]) => setPalette(screen, logical, physical),
  20: resetColours,
  21: (screen) => Object.assign(screen, { disabled: true }),
  22: (screen, [mode]) => setMode(screen, mode),
  23: define,
  24: (screen, bytes) =>
    setGraphicsWindow(screen, wordAt(bytes, 0), wordAt(bytes, 2), wordAt(bytes, 4), wordAt(bytes, 6)),
  25: (screen, bytes) => plot(screen, bytes[0], wordAt(bytes, 1), wordAt(bytes, 3)),
  26: resetWindows,
  28: (screen, [left, bottom, right, top]) => setTextWindow(screen, left, bottom, right, top),
  29: (screen, bytes) => setOrigin(screen, wordAt(bytes, 0), wordAt(bytes, 2)),
};

/** The codes that act at the text cursor. Row 32 prints any character, which is its one parameter. */
export const TEXT_ACTIONS: Readonly<Record<number, Action>> = {
  8: textLeft,
  9: textRight,
  10: textDown,
  11: textUp,
  12: clearText,
  13: (screen) => moveTextCursor(screen, screen.textWindow.left, screen.textCursor.y),
  30: textHome,
  31: (screen, [x, y]) => tab(screen, x, y),
  32: (screen, [code]) => {
    drawText(screen, code);
    textRight(screen);
  },
  127: (screen) => {
    textLeft(screen);
    drawText(screen, SPACE);
  },
};

/** The same codes under VDU 5. */
export const GRAPHICS_ACTIONS: Readonly<Record<number, Action>> = {
  8: graphicsLeft,
  9: graphicsRight,
  10: graphicsDown,
  11: graphicsUp,
  12: (screen) => {
    graphicsHome(screen);
    clearGraphics(screen);
  },
  13: (screen) => moveToPixel(screen, screen.graphicsWindow.left, screen.pixel.y),
  30: graphicsHome,
  32: (screen, [code]) => plotCharacter(screen, code),
  127: graphicsDelete,
};

/** Finds what a code does just now, if anything. */
type FindAction = (screen: Screen, code: number) => Action | undefined;

const anyAction: FindAction = (screen, code) =>
  ACTIONS[code] ?? (screen.textAtGraphics ? GRAPHICS_ACTIONS : TEXT_ACTIONS)[code];

function obey(findAction: FindAction, screen: Screen, code: number, bytes: readonly number[]): void {
  if (code < SPACE || code === DELETE) findAction(screen, code)?.(screen, bytes);
  else findAction(screen, SPACE)?.(screen, [code]);
  placeCursor(screen);
}

type Terminal = { readonly screen: Screen; readonly sound: Sound };

export function sendByteBy(findAction: FindAction, { screen, sound }: Terminal, byte: number): void {
  if (screen.pending.push(byte) <= (PARAMETER_BYTES[screen.pending[0]] ?? 0)) return;
  const [code, ...bytes] = screen.pending.splice(0);
  if (screen.disabled && code !== ENABLE) return;
  if (code === RETURN) screen.copyCursor = null;
  if (code === BELL) ringBell(sound);
  else obey(findAction, screen, code, bytes);
}

export const sendByte = (terminal: Terminal, byte: number): void => sendByteBy(anyAction, terminal, byte);

const codeOf = (character: string): number => (character === "£" ? 96 : character.charCodeAt(0));

/** BASIC's VDU statement: sends bytes to the driver. A string gives its characters' codes. */
export function vdu(machine: Terminal, ...items: (number | string)[]): void {
  for (const item of items) {
    for (const byte of typeof item === "string" ? [...item].map(codeOf) : [item]) sendByte(machine, byte & 255);
  }
}
