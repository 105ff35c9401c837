import { CHARACTER_ENTERING, ESCAPE_PRESSED, INPUT_BUFFER_FULL, raiseEvent } from "./events.ts";
import { keyLegend } from "./keys.ts";
import {
  type Bbc,
  CURSOR_KEYS,
  ESCAPE_CHARACTER,
  ESCAPE_DISABLED,
  ESCAPE_IS_ORDINARY,
  FUNCTION_KEY_BASE,
  KEYBOARD_STATUS,
  type Keyboard,
  REPEAT_DELAY,
  REPEAT_PERIOD,
} from "./machine.ts";

export const SHIFT = 0;
const CTRL = 1;
const BUFFER_SIZE = 31;
const DEBOUNCE_CS = 2;

// In the status byte a lock is on when its bit is clear.
const CAPS_LOCK_OFF = 0x10;
const SHIFT_LOCK_OFF = 0x20;

/** Programs read bit 7 of this address themselves. */
const ESCAPE_FLAG = 0xff;

const CONTROL_CODES: Readonly<Record<string, number>> = { TAB: 9, RETURN: 13, ESCAPE: 27, SPACE: 32, DELETE: 127 };

/** In the buffer, 128 + n stands for function key n, and these count as keys 11 to 15. */
const EDITING_KEYS = ["COPY", "LEFT", "RIGHT", "DOWN", "UP"];
const FIRST_EDITING_KEY = 11;

export const escapeIsPending = (bbc: Bbc): boolean => bbc.memory[ESCAPE_FLAG] >= 0x80;

export function setEscape(bbc: Bbc, pending: boolean): void {
  bbc.memory[ESCAPE_FLAG] = pending ? 0xff : 0;
}

export const isKeyDown = (bbc: Bbc, key: number): boolean => bbc.keyboard.down.includes(key);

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

/** Puts a byte in the keyboard buffer, as OSBYTE 138 does. Returns false if it is full. */
export function insertCharacter(bbc: Bbc, code: number): boolean {
  const { buffer } = bbc.keyboard;
  if (buffer.length < BUFFER_SIZE) return buffer.push(code) > 0;
  raiseEvent(bbc, INPUT_BUFFER_FULL, 0, code);
  return false;
}

/** Takes a character as if it had been typed, so that the Escape character is an Escape. */
export function typeCharacter(bbc: Bbc, code: number): void {
  const { variables } = bbc;
  if (code !== variables[ESCAPE_CHARACTER] || variables[ESCAPE_IS_ORDINARY]) {
    raiseEvent(bbc, CHARACTER_ENTERING, 0, code);
    insertCharacter(bbc, code);
  } else if (!(variables[ESCAPE_DISABLED] & 1) && !raiseEvent(bbc, ESCAPE_PRESSED)) setEscape(bbc, true);
}

/** The keyboard's share of the 100 Hz interrupt: types the newest key, and repeats it while it is held. */
export function tickKeyboard(bbc: Bbc): void {
  const { keyboard, variables } = bbc;
  if (keyboard.repeating === null) return;
  const held = isKeyDown(bbc, keyboard.repeating);
  if (keyboard.hasTyped && (!held || !variables[REPEAT_DELAY])) keyboard.repeating = null;
  else if (--keyboard.countdown <= 0) {
    typeCharacter(bbc, characterOf(bbc, keyLegend(keyboard.repeating) ?? ""));
    keyboard.countdown = variables[keyboard.hasTyped ? REPEAT_PERIOD : REPEAT_DELAY];
    keyboard.hasTyped = true;
  }
}

export function flushKeyboard({ keyboard }: Bbc): void {
  keyboard.buffer = [];
  keyboard.expansion = [];
}

/** The next character from the buffer. Function and cursor keys give their codes, start their strings or do nothing. */
function nextKey(bbc: Bbc): number | undefined {
  const { keyboard, variables } = bbc;
  const code = keyboard.buffer.shift() as number;
  if (code >> 6 !== 2) return code;
  const number = code & 15;
  const base = variables[FUNCTION_KEY_BASE + ((code >> 4) & 3)];
  if (number >= FIRST_EDITING_KEY && variables[CURSOR_KEYS] < 2) {
    if (variables[CURSOR_KEYS]) return 135 + number - FIRST_EDITING_KEY;
  } else if (base > 1) return (base + number) & 255;
  else if (base) startExpansion(keyboard, number);
  return nextCharacter(bbc);
}

function startExpansion(keyboard: Keyboard, number: number): void {
  keyboard.expansion = [...(keyboard.functionKeys[number] ?? [])];
}

/** The next character that has been typed, if there is one. */
export const nextCharacter = (bbc: Bbc): number | undefined => bbc.keyboard.expansion.shift() ?? nextKey(bbc);
