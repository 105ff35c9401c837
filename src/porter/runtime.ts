import type { SoundWrite } from "../core/index.ts";
import { createChipClock } from "./chips/clock.ts";
import { isSidewaysRam } from "./chips/sideways.ts";
import { createPlainClock } from "./clock.ts";
import { createProcessor, type Processor, type ReadyMade } from "./cpu/processor.ts";
import { STACK, statusOf } from "./cpu/registers.ts";
import { type Machine, RAM_END } from "./machine.ts";
import { FIRST_ENTRY } from "./os/addresses.ts";
import { raisingErrors } from "./os/errors.ts";
import { runInterruptTrap, spreadDelay } from "./os/interrupts.ts";
import { runTrap } from "./os/routines.ts";

/** What makes a machine go. It holds only caches, so a copy of the machine with a new runtime carries on alike. */
export interface Runtime {
  readonly processor: Processor;
  /** Runs a centisecond, and returns its sound. */
  step(): SoundWrite[];
}

export interface RuntimeOptions {
  /** Stands round each call of the operating system. `perform` makes it, and returns false if it must wait. */
  watch?(perform: () => boolean): boolean;
  readonly readyMade?: ReadyMade;
  /** From `noneRewritten`. */
  readonly rewritten?: Uint8Array;
}

export function createRuntime(machine: Machine, { watch, readyMade, rewritten }: RuntimeOptions = {}): Runtime {
  const { bbc, cpu, chips } = machine;
  const { memory } = bbc;
  let seen: number[] = [];
  let hasStopped = false;

  /** True when the program has come round to the same state with no store: only an interrupt can move it on. */
  function isWaiting(): boolean {
    if (cpu.stored) {
      cpu.stored = 0;
      seen = [];
      return false;
    }
    let state = (cpu.a << 24) | (cpu.x << 16) | (cpu.y << 8) | statusOf(cpu);
    for (let at = cpu.s + 1; at < 256; at++) state = Math.imul(state, 0x1000193) ^ memory[STACK + at];
    state = Math.imul(state, 0x1000193) ^ cpu.pc;
    return seen.includes(state) || !seen.push(state);
  }

  const perform = (): boolean => raisingErrors(machine, () => runTrap(machine, processor));

  function trap(): void {
    if (runInterruptTrap(machine)) return;
    const isIdle = isWaiting();
    if (!isIdle && (watch ? watch(perform) : perform())) {
      spreadDelay(machine);
      return;
    }
    if (chips) chips.isBlocked = !isIdle;
    hasStopped = true;
    cpu.cycles = Math.min(0, cpu.cycles);
  }

  function runSlice(): boolean {
    hasStopped = false;
    processor.run();
    return hasStopped || isWaiting();
  }

  const processor = createProcessor(
    cpu,
    memory,
    {
      ramEnd: RAM_END,
      readAbove: (address) => clock.readAbove(address),
      writeAbove: (address, value) => clock.writeAbove(address, value),
      isTrap: (address) => address >= RAM_END && address < FIRST_ENTRY && !isSidewaysRam(chips, address),
      trap,
    },
    readyMade,
    rewritten,
  );
  const clock = chips ? createChipClock(machine, chips, processor) : createPlainClock(machine);

  return {
    processor,
    step() {
      seen = [];
      return clock.step(runSlice);
    },
  };
}
