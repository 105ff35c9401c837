import type { Keystroke } from "../../core/input.ts";
import type { Pc } from "./pc.ts";

/** The BIOS has 16 slots, and keeps one free to tell a full queue from an empty one. */
const QUEUE_KEYS = 15;

const PLAIN: Readonly<Record<string, number>> = { Backspace: 8, Tab: 9, Enter: 13, NumpadEnter: 13, Escape: 27 };

const SPECIAL: Readonly<Record<string, number>> = {
  Home: 71,
  ArrowUp: 72,
  PageUp: 73,
  ArrowLeft: 75,
  ArrowRight: 77,
  End: 79,
  ArrowDown: 80,
  PageDown: 81,
  Insert: 82,
  Delete: 83,
};

const F1 = 59;

function codesOf({ code, text }: Keystroke): number[] {
  if (/^[ -~]$/.test(text)) return [text.charCodeAt(0)];
  if (/^F([1-9]|10)$/.test(code)) return [0, F1 - 1 + Number(code.slice(1))];
  if (Object.hasOwn(SPECIAL, code)) return [0, SPECIAL[code]];
  return Object.hasOwn(PLAIN, code) ? [PLAIN[code]] : [];
}

/** Adds a key to the type-ahead queue, unless that is full or a PC had no such key. */
export function typeKey(pc: Pc, keystroke: Keystroke): void {
  const codes = codesOf(keystroke);
  if (codes.length && pc.keys.length < QUEUE_KEYS) pc.keys.push(codes);
}

/** `ReadKey` without the wait. A special key gives 0, and then its code. */
export function takeKey(pc: Pc): number | undefined {
  const code = pc.keys[0]?.shift();
  if (!pc.keys[0]?.length) pc.keys.shift();
  return code;
}
