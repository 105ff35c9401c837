import type { SoundWrite } from "../core/index.ts";
import { passTime } from "../machines/bbc/index.ts";
import type { Machine } from "./machine.ts";
import { keepingWorkspace } from "./os/workspace.ts";

/** What shares out a machine's time, and answers for the addresses above its RAM. */
export interface Clock {
  readAbove(address: number): number;
  /** Returns true if the address is RAM after all. */
  writeAbove(address: number, value: number): boolean;
  /** Runs a centisecond and returns its sound. `runSlice` uses up `cpu.cycles`, and says if the program is waiting. */
  step(runSlice: () => boolean): SoundWrite[];
}

/** At 2 MHz, less what the operating system's interrupts take. */
export const CYCLES_PER_CENTISECOND = 19_200;

/** How often a program that makes no calls is looked at, to see whether it is only waiting. */
export const SLICE_CYCLES = 2400;

/** Time for a program that only calls the operating system, whose interrupts can then simply happen between slices. */
export const createPlainClock = ({ bbc, cpu }: Machine): Clock => ({
  readAbove: (address) => bbc.memory[address],
  writeAbove: () => false,
  step(runSlice) {
    const sound = keepingWorkspace(bbc, () => passTime(bbc, 1));
    for (cpu.cycles += CYCLES_PER_CENTISECOND; cpu.cycles > 0; ) {
      const later = Math.max(0, cpu.cycles - SLICE_CYCLES);
      cpu.cycles -= later;
      cpu.cycles = runSlice() ? 0 : cpu.cycles + later;
    }
    return sound;
  },
});
