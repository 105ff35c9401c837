// The BIOS's type-ahead ring. It lives in memory, where games empty it by making its head and tail equal.
import { BIOS_DATA } from "../bios/memory-map.ts";
import { readWord, writeWord } from "../bios/words.ts";
import type { Pc } from "../pc.ts";

/** Offsets in segment 40h. One of the 16 slots stays free, to tell a full ring from an empty one. */
export const RING_START = 0x1e;
export const RING_END = 0x3e;
const SEGMENT_40H = 0x400;

const after = (slot: number): number => (slot + 2 < RING_END ? slot + 2 : RING_START);

/** Gives false if the ring is full. A special key's character is 0. */
export function pushKey(pc: Pc, scan: number, character: number): boolean {
  const tail = readWord(pc, BIOS_DATA.keyTail);
  if (after(tail) === readWord(pc, BIOS_DATA.keyHead)) return false;
  writeWord(pc, SEGMENT_40H + tail, (scan << 8) | character);
  writeWord(pc, BIOS_DATA.keyTail, after(tail));
  return true;
}

/** The next key, with its scan code in the high byte. */
export function peekRing(pc: Pc): number | undefined {
  const head = readWord(pc, BIOS_DATA.keyHead);
  return head === readWord(pc, BIOS_DATA.keyTail) ? undefined : readWord(pc, SEGMENT_40H + head);
}

export function takeFromRing(pc: Pc): number | undefined {
  const key = peekRing(pc);
  if (key !== undefined) writeWord(pc, BIOS_DATA.keyHead, after(readWord(pc, BIOS_DATA.keyHead)));
  return key;
}

export const flushKeys = (pc: Pc): void => writeWord(pc, BIOS_DATA.keyHead, readWord(pc, BIOS_DATA.keyTail));

/** `KeyPressed` without the cost. */
export const hasKey = (pc: Pc): boolean => pc.keyboard.secondCode !== undefined || peekRing(pc) !== undefined;

/** `ReadKey` without the wait. A special key gives 0, and then its code. */
export function takeKey(pc: Pc): number | undefined {
  const { keyboard } = pc;
  const { secondCode } = keyboard;
  keyboard.secondCode = undefined;
  if (secondCode !== undefined) return secondCode;
  const key = takeFromRing(pc);
  if (key === undefined) return undefined;
  if (!(key & 255)) keyboard.secondCode = key >> 8;
  return key & 255;
}
