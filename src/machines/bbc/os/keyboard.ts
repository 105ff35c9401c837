import { ringBell } from "../sound/queue.ts";
import { copyCharacter, moveCopyCursor } from "../vdu/editing.ts";
import { emptyBuffer, insertByte, KEYBOARD_BUFFER, removeByte } from "./buffers.ts";
import { CHARACTER_ENTERING, ESCAPE_PRESSED, INPUT_BUFFER_FULL, raiseEvent } from "./events.ts";
import { functionKey } from "./function-keys.ts";
import { keyLegend } from "./keys.ts";
import {
  type Bbc,
  CURSOR_KEYS,
  ESCAPE_CHARACTER,
  ESCAPE_DISABLED,
  ESCAPE_IS_ORDINARY,
  FUNCTION_KEY_BASE,
  HIGH_CODE_BASE,
  KEYBOARD_DISABLED,
  KEYBOARD_STATUS,
  REPEAT_DELAY,
  REPEAT_PERIOD,
  TAB_CHARACTER,
} from "./machine.ts";

export const SHIFT = 0;
export const CTRL = 1;
const DEBOUNCE_CS = 2;

// In the status byte a lock is on when its bit is clear.
const CAPS_LOCK_OFF = 0x10;
const SHIFT_LOCK_OFF = 0x20;
const SHIFT_DOWN = 0x08;
const CTRL_DOWN = 0x40;

/** Programs read bit 7 of this address themselves. */
const ESCAPE_FLAG = 0xff;

const CONTROL_CODES: Readonly<Record<string, number>> = { RETURN: 13, ESCAPE: 27, SPACE: 32, DELETE: 127 };

/** In the buffer, 128 + n stands for function key n, and these count as keys 11 to 15. */
const EDITING_KEYS = ["COPY", "LEFT", "RIGHT", "DOWN", "UP"];
const FIRST_EDITING_KEY = 11;
const EDITING_MOVES = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

export const escapeIsPending = (bbc: Bbc): boolean => bbc.memory[ESCAPE_FLAG] >= 0x80;

export function setEscape(bbc: Bbc, pending: boolean): void {
  bbc.memory[ESCAPE_FLAG] = pending ? 0xff : 0;
}

/** `key` is a key number, or the negative number that INKEY takes. */
export const isKeyDown = (bbc: Bbc, key: number): boolean => bbc.keyboard.down.includes(key < 0 ? -key - 1 : key);

/** Tells the machine which keys are down now, by key number. */
export function setKeysDown(bbc: Bbc, keys: readonly number[]): void {
  const { keyboard, variables } = bbc;
  for (const key of keys) {
    if (key <= CTRL || isKeyDown(bbc, key)) continue;
    const legend = keyLegend(key);
    const status = variables[KEYBOARD_STATUS];
    if (legend === "CAPSLOCK") variables[KEYBOARD_STATUS] = (status ^ CAPS_LOCK_OFF) | SHIFT_LOCK_OFF;
    else if (legend === "SHIFTLOCK") variables[KEYBOARD_STATUS] = (status ^ SHIFT_LOCK_OFF) | CAPS_LOCK_OFF;
    else if (legend) Object.assign(keyboard, { repeating: key, countdown: DEBOUNCE_CS, hasTyped: false });
  }
  keyboard.down = [...keys];
}

/** The code that a key puts in the buffer, with the shift keys and locks as they are now. */
function characterOf(bbc: Bbc, legend: string): number {
  const status = bbc.variables[KEYBOARD_STATUS];
  const [shift, control] = [isKeyDown(bbc, SHIFT), isKeyDown(bbc, CTRL)];
  if (legend === "TAB") return bbc.variables[TAB_CHARACTER];
  if (legend in CONTROL_CODES) return CONTROL_CODES[legend];
  if (legend.length > 1) {
    const number = EDITING_KEYS.includes(legend) ? FIRST_EDITING_KEY + EDITING_KEYS.indexOf(legend) : Number(legend[1]);
    return 0x80 | (control ? 0x20 : 0) | (shift ? 0x10 : 0) | number;
  }
  const code = legend.charCodeAt(0);
  const shifted = shift || !(status & SHIFT_LOCK_OFF);
  if (control && code >= 64) return code & 31;
  if (/[A-Z]/.test(legend)) return shifted || !(status & CAPS_LOCK_OFF) ? code : code + 32;
  if (!shifted || legend === "0" || legend === "@") return code;
  // The keyboard is bit-paired: SHIFT changes one bit of the code, except that "_" gives the pound sign.
  return legend === "_" ? 96 : code ^ (code < 64 ? 0x10 : 0x20);
}

/** Puts a byte in a buffer, as OSBYTE 138 does. Returns false if it is full. */
export function insertCharacter(bbc: Bbc, code: number, buffer = KEYBOARD_BUFFER): boolean {
  if (insertByte(bbc, buffer, code)) return true;
  raiseEvent(bbc, INPUT_BUFFER_FULL, buffer, code);
  return false;
}

type Insert = (bbc: Bbc, code: number) => unknown;

/** Takes a character as if it had been typed, so that the Escape character is an Escape. */
export function typeCharacter(bbc: Bbc, code: number, insert: Insert = insertCharacter): void {
  const { variables } = bbc;
  if (code !== variables[ESCAPE_CHARACTER] || variables[ESCAPE_IS_ORDINARY]) {
    raiseEvent(bbc, CHARACTER_ENTERING, 0, code);
    insert(bbc, code);
  } else if (!(variables[ESCAPE_DISABLED] & 1) && !raiseEvent(bbc, ESCAPE_PRESSED)) setEscape(bbc, true);
}

/** The keyboard's share of the 100 Hz interrupt: types the newest key, and repeats it while it is held. */
export function tickKeyboard(bbc: Bbc, insert?: Insert): void {
  const { keyboard, variables } = bbc;
  if (keyboard.repeating === null) return;
  const held = isKeyDown(bbc, keyboard.repeating);
  variables[KEYBOARD_STATUS] &= ~(SHIFT_DOWN | CTRL_DOWN);
  variables[KEYBOARD_STATUS] |= (isKeyDown(bbc, SHIFT) ? SHIFT_DOWN : 0) | (isKeyDown(bbc, CTRL) ? CTRL_DOWN : 0);
  if (keyboard.hasTyped && (!held || !variables[REPEAT_DELAY])) keyboard.repeating = null;
  else if (--keyboard.countdown <= 0) {
    if (!variables[KEYBOARD_DISABLED])
      typeCharacter(bbc, characterOf(bbc, keyLegend(keyboard.repeating) ?? ""), insert);
    keyboard.countdown = variables[keyboard.hasTyped ? REPEAT_PERIOD : REPEAT_DELAY];
    keyboard.hasTyped = true;
  }
}

export function flushKeyboard(bbc: Bbc): void {
  emptyBuffer(bbc, KEYBOARD_BUFFER);
  bbc.keyboard.expansion = [];
}

/** COPY and the arrows, as keys 0 to 4. */
function editingKey(bbc: Bbc, key: number): number | undefined {
  if (bbc.variables[CURSOR_KEYS]) return 135 + key;
  if (key) {
    const [across, down] = EDITING_MOVES[key - 1];
    moveCopyCursor(bbc.screen, across, down);
    return undefined;
  }
  const code = copyCharacter(bbc.screen);
  if (!code) ringBell(bbc.sound);
  return code || undefined;
}

/** What a code from 128 up gives. It may instead start a function key's string, or do nothing. */
function specialKey(bbc: Bbc, code: number): number | undefined {
  const { keyboard, variables } = bbc;
  const number = code & 15;
  const isKey = code < 0xc0;
  if (isKey && number >= FIRST_EDITING_KEY && variables[CURSOR_KEYS] < 2)
    return editingKey(bbc, number - FIRST_EDITING_KEY);
  const base = variables[(isKey ? FUNCTION_KEY_BASE : HIGH_CODE_BASE) + ((code >> 4) & 3)];
  if (base > 1) return (base + number) & 255;
  if (base) keyboard.expansion = functionKey(bbc, number);
  return undefined;
}

/** The next character that has been typed, if there is one. */
export function nextCharacter(bbc: Bbc): number | undefined {
  if (bbc.keyboard.expansion.length) return bbc.keyboard.expansion.shift();
  const code = removeByte(bbc, KEYBOARD_BUFFER);
  return code === undefined || code < 128 ? code : (specialKey(bbc, code) ?? nextCharacter(bbc));
}
