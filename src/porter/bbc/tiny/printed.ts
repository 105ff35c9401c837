import { vectorOf } from "../boot/trace.ts";
import { stackedWord, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { WRCHV } from "../os/addresses.ts";

/** A character or a VDU code that a program has sent. */
export interface Printed {
  /** The code, and for those that have one, its first parameter. */
  readonly bytes: readonly number[];
  /** Where the call returns to. */
  readonly back: number;
  /** The address that a pointer in the zero page gave, with Y added. */
  pointedAt(pointer: number): number;
}

const [MODE, PLOT] = [22, 25];

/** What the call that has been reached is about to print, if that is the start of anything. */
export function printedBy(machine: Machine): Printed[] {
  const { bbc, cpu } = machine;
  if (vectorOf(machine) !== WRCHV) return [];
  const bytes = [...bbc.screen.pending, cpu.a];
  if (bytes.length !== (bytes[0] === MODE || bytes[0] === PLOT ? 2 : 1)) return [];
  const [zeroPage, y] = [bbc.memory.slice(0, 256), cpu.y];
  return [{ bytes, back: stackedWord(cpu, bbc.memory) + 1, pointedAt: (pointer) => wordAt(zeroPage, pointer) + y }];
}
