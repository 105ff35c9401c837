import { decode, followRoutine, type Instruction, labelsOf } from "./decode.ts";
import type { Cpu } from "./registers.ts";
import { UNGUARDED_END } from "./statements.ts";
import { type Routine, type Surroundings, translate } from "./translate.ts";

/** Everything that is not RAM. */
export interface Bus {
  readonly ramEnd: number;
  readAbove(address: number): number;
  /** Returns true if the address is RAM after all, and is to be stored to. */
  writeAbove(address: number, value: number): boolean;
  /** True for addresses whose code is the bus's own affair, such as the operating system's routines. */
  isTrap(address: number): boolean;
  /** Runs in place of the code at those addresses, and of opcodes that are not in the table. */
  readonly trap: Routine;
}

/** Offers a routine that was translated beforehand, given the code that it must match. */
export type ReadyMade = (
  entry: number,
  read: (address: number) => Instruction | undefined,
  processor: Processor,
) => Found | undefined;

interface Found {
  readonly code: readonly Instruction[];
  readonly labels: readonly number[];
  readonly run: Routine;
}

export interface Processor extends Surroundings {
  /** The routine for `address`, translated now if need be. */
  routineAt(address: number): Routine;
  /** Says that something other than a store has changed the memory from `start` up to `end`. */
  forget(start: number, end: number): void;
  /** Runs until the cycles are used up, or an interrupt can be taken. */
  run(): void;
}

const ADDRESSES = 0x10000;

/** Code that is changed once has only been replaced. A byte that is changed this often will be changed again. */
const HABIT = 2;

/** How often each byte of code has been changed. Processors that run the same program may share them, and learn each only once. */
export const noneRewritten = (): Uint8Array => new Uint8Array(ADDRESSES).fill(HABIT, 0, UNGUARDED_END);

// Bits of `guarded`.
const CODE = 1;
const BEYOND_RAM = 2;

/**
 * Translates code when it is first reached. A store into translated code throws away the translations that have it. A
 * byte that this keeps happening to is read afresh each time, so that code which patches itself soon settles.
 * All of this is a cache. It changes neither what the program does nor where it stops.
 */
export function createProcessor(
  cpu: Cpu,
  memory: Uint8Array,
  bus: Bus,
  readyMade?: ReadyMade,
  rewritten = noneRewritten(),
): Processor {
  const { ramEnd } = bus;
  const routines = Array<Routine | undefined>(ADDRESSES);
  const labelAt = new Uint16Array(ADDRESSES);
  const guarded = new Uint8Array(ADDRESSES).fill(BEYOND_RAM, ramEnd);
  /** Lone instructions whose opcode is rewritten, by address and opcode. */
  const variants = new Map<number, Routine>();

  let translations: Found[] = [];

  const isRewritten = (address: number): boolean => rewritten[address] >= HABIT;

  const readCode = (address: number): Instruction | undefined =>
    isRewritten(address) || bus.isTrap(address) ? undefined : decode(memory, address, isRewritten);

  function variantAt(address: number): Routine {
    const key = address * 256 + memory[address];
    if (!variants.has(key)) {
      const instruction = decode(memory, address, () => true);
      variants.set(key, instruction ? translate([instruction], [address], processor, ramEnd) : bus.trap);
    }
    return variants.get(key) as Routine;
  }

  function translateAt(entry: number): Routine {
    if (bus.isTrap(entry)) return bus.trap;
    labelAt[entry] = 0;
    if (!readCode(entry)) return variantAt(entry);
    const ready = readyMade?.(entry, readCode, processor);
    const code = ready?.code ?? followRoutine(entry, readCode);
    const labels = ready?.labels ?? labelsOf(entry, code);
    const found = { code, labels, run: ready?.run ?? translate(code, labels, processor, ramEnd) };
    translations.push(found);
    install(found);
    return found.run;
  }

  function install({ code, labels, run }: Found): void {
    for (const { address, next } of code)
      for (let at = address; at < next; at++) guarded[at] |= isRewritten(at) ? 0 : CODE;
    labels.forEach((address, label) => {
      routines[address] = run;
      labelAt[address] = label;
    });
  }

  function forget(start: number, end: number): void {
    translations = translations.filter(({ code }) => !code.some(({ address, next }) => address < end && next > start));
    routines.fill(undefined);
    guarded.fill(0).fill(BEYOND_RAM, ramEnd);
    translations.forEach(install);
  }

  const processor: Processor = {
    memory,
    guarded,
    read: bus.readAbove,
    write(address, value) {
      if (address >= ramEnd && !bus.writeAbove(address, value)) return;
      if (guarded[address] & CODE && memory[address] !== value) {
        rewritten[address]++;
        forget(address, address + 1);
      }
      memory[address] = value;
    },
    routineAt: (address) => routines[address] ?? translateAt(address),
    forget(start, end) {
      if (guarded.subarray(start, end).includes(BEYOND_RAM | CODE)) forget(start, end);
    },
    run() {
      while ((processor.routineAt(cpu.pc)(cpu, labelAt[cpu.pc]) || cpu.cycles > 0) && cpu.irq <= cpu.i);
    },
  };
  return processor;
}
