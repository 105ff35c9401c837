import { hex, lacking, PortError } from "../../problems.ts";
import type { Cpu } from "./registers.ts";
import { FIRST_CHIP, type Pins, type Step, stepFor } from "./step.ts";
import { type InstructionSet, lookUp } from "./table.ts";

/** Everything that is not RAM. */
export interface Bus {
  readonly ramEnd: number;
  readAbove(address: number): number;
  /** Returns true if the address is RAM after all, and is to be stored to. */
  writeAbove(address: number, value: number): boolean;
  /** Brings the chips, and so `cpu.irq`, up to the present. */
  catchUp(): void;
  /** True for addresses above RAM whose code is the bus's own affair, such as the operating system's routines. */
  isTrap(address: number): boolean;
  /** Runs in place of the code at those addresses. */
  trap(): void;
}

/** The plain processor, on which an engine builds. */
export interface Core {
  readonly cpu: Cpu;
  readonly memory: Uint8Array;
  readonly bus: Bus;
  /** Not 0 for the bytes whose changes the engine is to be told of. */
  readonly watched: Uint8Array;
  read(address: number): number;
  write(address: number, value: number): void;
  /** Runs one instruction or one trap, and says whether it was a trap. */
  step(): boolean;
}

/** Another way to run code than an instruction at a time. */
export interface Engine {
  /** Stands in for `Processor.run`. */
  run?(): void;
  /** Stands in for `Processor.step`. */
  step?(): boolean;
  /** An instruction is changing a watched byte. */
  onChange?(address: number): void;
  /** Something other than an instruction may have changed any byte. */
  distrust?(): void;
}

export type CreateEngine = (core: Core) => Engine;

export interface Processor extends Pick<Core, "memory" | "read" | "write" | "step"> {
  /** Runs instructions until the cycles are used up, an interrupt is to be taken, or a trap has been run. */
  run(): void;
  /** Says that something other than an instruction may have changed code. */
  distrust(): void;
}

/** Every processor with the same instructions shares their functions, which are made when they are first needed. */
const STEPS = new WeakMap<InstructionSet, Step[]>();

function stepsOf(set: InstructionSet): Step[] {
  const steps: Step[] =
    STEPS.get(set) ??
    Array.from({ length: 256 }, (_, opcode) => (cpu, memory, pins) => {
      const step = stepFor(set, opcode);
      if (step) {
        steps[opcode] = step;
        return step(cpu, memory, pins);
      }
      const culprit = `the opcode ${hex(opcode, 2)} at ${hex(cpu.pc)}`;
      const jams = lookUp(set, opcode)[0] === "-" && (opcode & 3) === 2;
      // These are the commonest of a 65C02's extra instructions.
      const hint = (opcode & 0x1f) === 0x12 ? " It may need a BBC Master or a second processor." : "";
      throw jams ? new PortError(`The program has crashed: ${culprit} jams the processor.${hint}`) : lacking(culprit);
    });
  STEPS.set(set, steps);
  return steps;
}

export const isRunning = (cpu: Cpu): boolean => cpu.cycles > 0 && !cpu.interrupted;

/** A 6502. It stops after the very instruction in which its cycles run out. */
export function createProcessor(
  cpu: Cpu,
  memory: Uint8Array,
  bus: Bus,
  instructions: InstructionSet,
  createEngine?: CreateEngine,
): Processor {
  const { ramEnd, readAbove, catchUp } = bus;
  const steps = stepsOf(instructions);
  // An index can carry an address a page past the top.
  const watched = new Uint8Array(0x10100);

  const read = (address: number): number => (address < FIRST_CHIP ? memory[address] : readAbove(address));

  function write(address: number, value: number): void {
    if ((address >= ramEnd && !bus.writeAbove(address, value)) || memory[address] === value) return;
    cpu.stored = 1;
    if (watched[address]) engine.onChange?.(address);
    memory[address] = value;
  }

  const pins: Pins = { read: readAbove, write, catchUp };

  function step(): boolean {
    const { pc } = cpu;
    if (pc >= ramEnd && bus.isTrap(pc)) {
      bus.trap();
      return true;
    }
    steps[memory[pc]](cpu, memory, pins);
    return false;
  }

  function run(): void {
    while (isRunning(cpu) && !processor.step());
  }

  const engine = createEngine?.({ cpu, memory, bus, watched, read, write, step }) ?? {};
  const processor: Processor = { memory, read, write, step, run, distrust() {}, ...engine };
  return processor;
}
