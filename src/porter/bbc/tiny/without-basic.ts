// The middle machine of tiny pages, which has the chips and the operating system but no BASIC.
import type { SoundWrite } from "../../../core/index.ts";
import type { Machine } from "../machine.ts";
import { FILEV, FSCV, vectorAt, WORDV } from "../os/addresses.ts";
import { BackInBasic } from "../os/routines.ts";
import { runFrame } from "../program.ts";
import { createPlainRuntime } from "../runtime.ts";
import { leftOut } from "./left-out.ts";

/** OSWORD &7D, and the two after it. */
const FIRST_DISC_CALL = 0x7d;

/** Star commands go on through these too. */
export const isFilingVector = (vector: number): boolean => vector >= FILEV && vector <= FSCV;

/** Gives a function that runs a frame with some keys down, and returns its sound. */
export function runWithoutBasic(machine: Machine, hasFiles: boolean): (keys: readonly number[]) => SoundWrite[] {
  const { cpu, filing } = machine;

  function watch(perform: () => boolean): boolean {
    const vector = vectorAt(cpu.pc);
    const isDiscCall = vector === WORDV && cpu.a >= FIRST_DISC_CALL && cpu.a < 0x80;
    if (!hasFiles && (isFilingVector(vector) || isDiscCall)) throw leftOut("its files");
    const isDone = perform();
    if (filing.changed.length) throw leftOut("a way to save files");
    return isDone;
  }

  const runtime = createPlainRuntime(machine, { watch });
  return (keys) => {
    try {
      return runFrame(machine, runtime, keys);
    } catch (error) {
      throw error instanceof BackInBasic ? leftOut("BASIC") : error;
    }
  };
}
