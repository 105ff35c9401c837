import type { SoundWrite } from "../../core/index.ts";
import { createChipClock } from "./chip-clock.ts";
import { hurryTape } from "./chips/cassette.ts";
import { isSidewaysRam } from "./chips/sideways.ts";
import { createPlainClock } from "./clock.ts";
import { EVERY_INSTRUCTION } from "./cpu/decode.ts";
import { findIdleLoop } from "./cpu/idle.ts";
import { type CreateEngine, createProcessor, type Processor } from "./cpu/processor.ts";
import { createTranslator } from "./cpu/translator.ts";
import { type Machine, RAM_END } from "./machine.ts";
import { FIRST_ENTRY } from "./os/addresses.ts";
import { raisingErrors } from "./os/errors.ts";
import { runInterruptTrap, spreadDelay } from "./os/interrupts.ts";
import { watchingLoader } from "./os/own-loader.ts";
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
  /** Gives a function that is asked first at each trap, and says whether the trap was the language's own. */
  language?(machine: Machine, processor: Processor): () => boolean;
  /** What runs the machine code, in place of the translator. */
  readonly engine?: CreateEngine;
}

export const createRuntime = (machine: Machine, options: RuntimeOptions = {}): Runtime =>
  createPlainRuntime(machine, { ...options, engine: options.engine ?? createTranslator });

/** Has no translator unless it is given one. A page needs only a Model B's speed, and is smaller without. */
export function createPlainRuntime(machine: Machine, options: RuntimeOptions): Runtime {
  const { watch, language, engine } = options;
  const { bbc, cpu, chips } = machine;

  const perform = (): boolean => raisingErrors(machine, () => runTrap(machine, processor));

  /** Returns false if the call must wait. */
  function callSystem(): boolean {
    processor.distrust();
    if (machine.filing.tape) machine.filing.tape.silentCs = 0;
    if (!runLanguage?.() && !(watch ? watch(perform) : perform())) return false;
    if (cpu.cycles < 0) spreadDelay(machine, -clock.cyclesToEvent());
    return true;
  }

  function trap(): void {
    const isWaiting = !runInterruptTrap(machine, processor) && !callSystem();
    if (isWaiting) {
      cpu.stored = 1;
      if (!cpu.irq) cpu.cycles -= Math.max(1, clock.cyclesToEvent());
    }
    if (cpu.cycles <= 0) clock.catchUp();
    // A call that waits lets interrupts in.
    cpu.interrupted = cpu.irq > (isWaiting ? 0 : cpu.i) ? 1 : 0;
  }

  /** A program that is only waiting is moved on by as many whole turns of its loop as end before the next event. */
  function run(): void {
    const loop = findIdleLoop(cpu, processor);
    // Translated code does not set this, and the state must not show which code was translated.
    cpu.stored = 1;
    if (loop) hurryTape(machine.filing.tape);
    if (loop) cpu.cycles -= loop * Math.max(0, Math.trunc((clock.cyclesToEvent() - 1) / loop));
    else processor.run();
  }

  const bus = {
    ramEnd: RAM_END,
    readAbove: (address: number) => clock.readAbove(address),
    writeAbove: (address: number, value: number) => clock.writeAbove(address, value),
    catchUp: () => clock.catchUp(),
    isTrap: (address: number) => address < FIRST_ENTRY && !isSidewaysRam(chips, address),
    trap,
  };
  const processor = createProcessor(cpu, bbc.memory, bus, EVERY_INSTRUCTION, engine);
  const clock = chips ? createChipClock(machine, chips, processor) : createPlainClock(machine);
  const runLanguage = language?.(machine, processor);

  return { processor, step: () => watchingLoader(machine, () => clock.step(run)) };
}
