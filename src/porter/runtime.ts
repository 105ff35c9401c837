import type { SoundWrite } from "../core/index.ts";
import { BbcError } from "../machines/bbc/index.ts";
import { createProcessor, type Processor, type ReadyMade } from "./cpu/processor.ts";
import { STACK, statusOf } from "./cpu/registers.ts";
import { type Machine, RAM_END } from "./machine.ts";
import { BRKV, DEFAULT_ROUTINES, FIRST_ENTRY } from "./os/addresses.ts";
import { raiseError } from "./os/errors.ts";
import { isHardware, readChip, writeChip } from "./os/hardware.ts";
import { interrupt } from "./os/interrupts.ts";
import { runTrap } from "./os/routines.ts";

/** What makes a machine go. It holds only caches, so a copy of the machine with a new runtime carries on alike. */
export interface Runtime {
  readonly processor: Processor;
  /** Starts the next centisecond, and returns the sound at its start. */
  advance(): SoundWrite[];
  /** Runs the program for what is left of this centisecond. */
  run(): void;
}

export interface RuntimeOptions {
  /** Stands round each call of the operating system. `perform` makes it, and returns false if it must wait. */
  watch?(perform: () => boolean): boolean;
  readonly readyMade?: ReadyMade;
}

/** At 2 MHz, less what the operating system's interrupts take. */
export const CYCLES_PER_CENTISECOND = 19_200;

/** How often a program that makes no calls is looked at, to see whether it is only waiting. */
const SLICE_CYCLES = 2400;

export function createRuntime(machine: Machine, { watch, readyMade }: RuntimeOptions = {}): Runtime {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  /** Cycles of this centisecond beyond the slice that is being run. */
  let later = 0;
  let seen: number[] = [];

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

  function perform(): boolean {
    try {
      return runTrap(machine, processor);
    } catch (error) {
      if (!(error instanceof BbcError) || cpu.pc === DEFAULT_ROUTINES + BRKV) throw error;
      raiseError(machine, error);
      return true;
    }
  }

  const processor = createProcessor(
    cpu,
    memory,
    {
      ramEnd: RAM_END,
      read: (address) => (isHardware(address) ? readChip(machine, address) : memory[address]),
      write: (address, value) => isHardware(address) && writeChip(machine, address, value),
      isTrap: (address) => address >= RAM_END && address < FIRST_ENTRY,
      trap() {
        if (isWaiting() || !(watch ? watch(perform) : perform())) cpu.cycles = later = 0;
      },
    },
    readyMade,
  );

  return {
    processor,
    advance() {
      cpu.cycles += CYCLES_PER_CENTISECOND;
      return interrupt(machine);
    },
    run() {
      seen = [];
      try {
        while (cpu.cycles > 0) {
          later = Math.max(0, cpu.cycles - SLICE_CYCLES);
          cpu.cycles -= later;
          processor.run();
          cpu.cycles += later;
          later = 0;
          if (cpu.cycles > 0 && isWaiting()) cpu.cycles = 0;
        }
      } finally {
        cpu.cycles += later;
      }
    },
  };
}
