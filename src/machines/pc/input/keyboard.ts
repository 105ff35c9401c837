// The keyboard, which sends scan codes, and the BIOS's handler, which turns them into characters.
import type { Keystroke } from "../../../core/input.ts";
import { BIOS_DATA } from "../bios/memory-map.ts";
import { codeOf } from "../fonts/codes.ts";
import { type KeyEvent, nowMs, type Pc } from "../pc.ts";
import { pushKey } from "./key-ring.ts";
import { PREFIX, PREFIXED, RELEASED, SCAN_CODES, SHIFTED, UNSHIFTED } from "./scan-codes.ts";

/** The bits of the shift flags, and the scan codes that hold or toggle them. */
const SHIFT = 0x03;
const CTRL = 0x04;
const ALT = 0x08;
const CAPS_LOCK = 0x40;
const HELD_FLAGS: Readonly<Record<number, number>> = { 54: 0x01, 42: 0x02, 29: CTRL, 56: ALT };
const LOCK_FLAGS: Readonly<Record<number, number>> = { 70: 0x10, 69: 0x20, 58: CAPS_LOCK };

const TAB = 15;
const SPACE_BAR = 57;
const F1 = 59;
const F10 = 68;
const KEYPAD_7 = 71;
const KEYPAD_POINT = 83;
const KEYPAD_SIGNS: Readonly<Record<number, number>> = { 74: 45, 78: 43 };
const KEYPAD_5 = 76;

/** With Ctrl: the keys besides letters that give a character, and those that give a special code. */
const CTRL_CHARACTERS: Readonly<Record<number, number>> = {
  1: 27,
  7: 30,
  12: 31,
  14: 127,
  26: 27,
  27: 29,
  28: 10,
  43: 28,
  57: 32,
};
const CTRL_SPECIALS: Readonly<Record<number, number>> = { 3: 3, 71: 119, 73: 132, 75: 115, 77: 116, 79: 117, 81: 118 };

/** The keyboard keeps this many codes while the processor is not listening. */
const BUFFERED_CODES = 64;

type Key = readonly [scan: number, character: number];

function withAlt(scan: number, isLetter: boolean): Key | undefined {
  if (scan >= 2 && scan <= 13) return [scan + 118, 0];
  if (scan === SPACE_BAR) return [scan, 32];
  return isLetter ? [scan, 0] : undefined;
}

function withCtrl(scan: number, letter: string | undefined): Key | undefined {
  if (letter) return [scan, letter.charCodeAt(0) & 31];
  if (scan in CTRL_SPECIALS) return [CTRL_SPECIALS[scan], 0];
  return scan in CTRL_CHARACTERS ? [scan, CTRL_CHARACTERS[scan]] : undefined;
}

function keyFor({ scan, character }: KeyEvent, flags: number): Key | undefined {
  if (scan >= F1 && scan <= F10) return [scan + (flags & ALT ? 45 : flags & CTRL ? 35 : flags & SHIFT ? 25 : 0), 0];
  const letter = /[a-z]/.exec(UNSHIFTED[scan] ?? "")?.[0];
  if (flags & ALT) return withAlt(scan, letter !== undefined);
  if (flags & CTRL) return withCtrl(scan, letter);
  if (character !== undefined) return [scan, character];
  if (scan >= KEYPAD_7 && scan <= KEYPAD_POINT) return scan === KEYPAD_5 ? undefined : [scan, KEYPAD_SIGNS[scan] ?? 0];
  const shifted = Boolean(flags & SHIFT) !== Boolean(letter && flags & CAPS_LOCK);
  const code = (shifted ? SHIFTED : UNSHIFTED).charCodeAt(scan);
  return code || scan === TAB ? [scan, code] : undefined;
}

/** The BIOS's interrupt 9. */
export function handleKey(pc: Pc, event: KeyEvent): void {
  const { memory, keyboard } = pc;
  const scan = event.scan & ~RELEASED;
  const isRelease = event.scan >= RELEASED;
  const flags = memory[BIOS_DATA.shiftFlags];
  if (scan in HELD_FLAGS)
    memory[BIOS_DATA.shiftFlags] = isRelease ? flags & ~HELD_FLAGS[scan] : flags | HELD_FLAGS[scan];
  else if (isRelease) return;
  else if (scan in LOCK_FLAGS) memory[BIOS_DATA.shiftFlags] ^= LOCK_FLAGS[scan];
  else {
    // On many layouts the right Alt key types further characters.
    const isThirdLevel =
      keyboard.down.includes("AltRight") && event.character && event.character !== UNSHIFTED.charCodeAt(scan);
    const key = keyFor(event, isThirdLevel ? 0 : flags);
    if (key) pushKey(pc, ...key);
  }
}

function eventFor(pc: Pc, { code, text }: Pick<Keystroke, "code" | "text">): KeyEvent {
  const scan = SCAN_CODES.get(code) ?? Math.max(0, text ? Math.max(UNSHIFTED.indexOf(text), SHIFTED.indexOf(text)) : 0);
  const isKnown = text >= " " && pc.characters.includes(text);
  return isKnown ? { scan, character: codeOf(pc, text) } : { scan };
}

/** Adds a key straight to the type-ahead ring, unless that is full or a PC had no such key. */
export function typeKey(pc: Pc, keystroke: Keystroke): void {
  const key = keyFor(eventFor(pc, keystroke), pc.memory[BIOS_DATA.shiftFlags]);
  if (key) pushKey(pc, ...key);
}

function send({ keyboard: { waiting } }: Pc, code: string, event: KeyEvent): void {
  if (waiting.length >= BUFFERED_CODES) return;
  if (Object.hasOwn(PREFIXED, code)) waiting.push({ scan: PREFIX });
  waiting.push(event);
}

export function pressKey(pc: Pc, code: string, text = ""): void {
  const { keyboard } = pc;
  const event = eventFor(pc, { code, text });
  if (!event.scan && !event.character) return;
  if (!keyboard.down.includes(code)) keyboard.down.push(code);
  keyboard.repeating = event.scan in LOCK_FLAGS ? undefined : { code, event, atMs: nowMs(pc) + keyboard.delayMs };
  send(pc, code, event);
}

export function releaseKey(pc: Pc, code: string): void {
  const { keyboard } = pc;
  const scan = SCAN_CODES.get(code);
  keyboard.down = keyboard.down.filter((other) => other !== code);
  if (keyboard.repeating?.code === code) keyboard.repeating = undefined;
  if (scan) send(pc, code, { scan: scan | RELEASED });
}

/** Sends the last key pressed again, if it has been held long enough. */
export function repeatKey(pc: Pc): void {
  const { repeating, repeatMs } = pc.keyboard;
  if (!repeating || nowMs(pc) < repeating.atMs) return;
  repeating.atMs = Math.max(repeating.atMs + repeatMs, nowMs(pc));
  send(pc, repeating.code, repeating.event);
}
