import { ringBell } from "../sound/queue.ts";
import type { Sound } from "../sound/state.ts";
import { CURSOR_ADDRESS, CURSOR_START, setCrtcAddress } from "../video/registers.ts";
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
import { SCREEN_END } from "./modes.ts";
import { plot } from "./plot.ts";
import { setMode } from "./screen.ts";
import type { Screen } from "./state.ts";
import {
  clearText,
  cursorAddress,
  drawText,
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
const DELETE = 127;

const PARAMETER_BYTES: Readonly<Record<number, number>> = {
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

type Action = (screen: Screen, bytes: readonly number[]) => void;

const wordAt = (bytes: readonly number[], at: number): number => bytes[at] | (bytes[at + 1] << 8);

function define(screen: Screen, [code, ...rest]: readonly number[]): void {
  if (code >= SPACE) defineCharacter(screen, code, rest);
  else if (code === 1 && !screen.textAtGraphics) showCursor(screen, rest[0] !== 0);
  else if (code === 0) {
    screen.video.crtc[rest[0] & 31] = rest[1];
    if (rest[0] === CURSOR_START) screen.cursorShape = rest[1];
  }
}

const ACTIONS: Readonly<Record<number, Action>> = {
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

/** The codes that act at the text cursor. */
const TEXT_ACTIONS: Readonly<Record<number, Action>> = {
  8: textLeft,
  9: textRight,
  10: textDown,
  11: textUp,
  12: clearText,
  13: (screen) => Object.assign(screen.textCursor, { x: screen.textWindow.left }),
  30: textHome,
  31: (screen, [x, y]) => tab(screen, x, y),
  127(screen) {
    textLeft(screen);
    drawText(screen, SPACE);
  },
};

/** The same codes under VDU 5. */
const GRAPHICS_ACTIONS: Readonly<Record<number, Action>> = {
  8: graphicsLeft,
  9: graphicsRight,
  10: graphicsDown,
  11: graphicsUp,
  12(screen) {
    graphicsHome(screen);
    clearGraphics(screen);
  },
  13: (screen) => moveToPixel(screen, screen.graphicsWindow.left, screen.pixel.y),
  30: graphicsHome,
  127: graphicsDelete,
};

function obey(screen: Screen, code: number, bytes: readonly number[]): void {
  if (code < SPACE || code === DELETE) {
    (ACTIONS[code] ?? (screen.textAtGraphics ? GRAPHICS_ACTIONS : TEXT_ACTIONS)[code])?.(screen, bytes);
  } else if (screen.textAtGraphics) plotCharacter(screen, code);
  else {
    drawText(screen, code);
    textRight(screen);
  }
  placeCursor(screen);
}

function placeCursor(screen: Screen): void {
  // The 6845 counts on past the end of memory, so a cursor in the wrapped part must be given that way.
  const address = cursorAddress(screen);
  const wrapped = address < screen.start ? SCREEN_END - screen.mode.base : 0;
  setCrtcAddress(screen.video, CURSOR_ADDRESS, address + wrapped);
}

type Terminal = { readonly screen: Screen; readonly sound: Sound };

export function sendByte({ screen, sound }: Terminal, byte: number): void {
  if (screen.pending.push(byte) <= (PARAMETER_BYTES[screen.pending[0]] ?? 0)) return;
  const [code, ...bytes] = screen.pending.splice(0);
  if (screen.disabled && code !== ENABLE) return;
  if (code === BELL) ringBell(sound);
  else obey(screen, code, bytes);
}

const codeOf = (character: string): number => (character === "£" ? 96 : character.charCodeAt(0));

/** BASIC's VDU statement: sends bytes to the driver. A string gives its characters' codes. */
export function vdu(machine: Terminal, ...items: (number | string)[]): void {
  for (const item of items) {
    for (const byte of typeof item === "string" ? [...item].map(codeOf) : [item]) sendByte(machine, byte & 255);
  }
}
