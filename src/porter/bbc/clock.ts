import type { SoundWrite } from "../../core/index.ts";
import { passTime } from "../../machines/bbc/index.ts";
import type { Machine } from "./machine.ts";
import { keepingWorkspace } from "./os/workspace.ts";

/** What shares out a machine's time, and answers for the addresses above its RAM. */
export interface Clock {
  readAbove(address: number): number;
  /** Returns true if the address is RAM after all. */
  writeAbove(address: number, value: number): boolean;
  /** Brings the chips, and so `cpu.irq`, up to the present. */
  catchUp(): void;
  /** How long it is until anything but the processor does something. It is negative if that is overdue. */
  cyclesToEvent(): number;
  /** Runs a centisecond and returns its sound. Each call of `run` uses up some of `cpu.cycles`. */
  step(run: () => void): SoundWrite[];
}

/** At 2 MHz, less what the operating system's interrupts take. */
export const CYCLES_PER_CENTISECOND = 19_200;

/** Time for a program that only calls the operating system, whose interrupts can then simply happen between slices. */
export const createPlainClock = ({ bbc, cpu }: Machine): Clock => ({
  readAbove: (address) => bbc.memory[address],
  writeAbove: () => false,
  catchUp() {},
  cyclesToEvent: () => cpu.cycles,
  step(run) {
    const sound = keepingWorkspace(bbc, () => passTime(bbc, 1));
    for (cpu.cycles += CYCLES_PER_CENTISECOND; cpu.cycles > 0; ) run();
    return sound;
  },
});
