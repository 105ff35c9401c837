// What the files that `writeSource` writes need in order to run.

import { createMachine } from "../boot/power-on.ts";
import { withDecimal } from "../cpu/decimal.ts";
import type { Core, Engine } from "../cpu/processor.ts";
import { type Cpu, enterSubroutine, pullByte, pushByte, returnFromSubroutine } from "../cpu/registers.ts";
import { inCpu } from "../cpu/step.ts";
import { createPortGame, type PortGame } from "../game.ts";
import type { Machine } from "../machine.ts";
import { fromVersion1 } from "../migrate.ts";
import { installRom } from "../os/rom.ts";
import { checksumOf, followRoutine } from "./listed-code.ts";

/** The rest of the machine, as a subroutine sees it. `cycles` are those that it has spent and not yet counted. */
export interface Board {
  readonly memory: Uint8Array;
  /** Reads an address that may not be RAM. */
  read(address: number, index?: number): number;
  /** The pointer at an address in the zero page. */
  word(address: number): number;
  /** Returns true if this has rewritten the subroutine's own code, after which it must jump. */
  store(address: number, value: number): boolean;
  /** ADC and SBC, in binary or decimal. */
  add(value: number): void;
  subtract(value: number): void;
  push(value: number): void;
  pull(): number;
  jump(address: number, cycles: number): boolean;
  /** JSR and RTS, on the real stack. */
  call(address: number, back: number, cycles?: unknown): boolean;
  rts(cycles: number): boolean;
}

/** Runs from `cpu.pc` to its next jump. */
type Subroutine = (cpu: Cpu, board: Board) => boolean;

/** A subroutine, the checksum of the code that it was made from, and its labels with the entry first. */
type Listed = readonly [subroutine: Subroutine, checksum: number, labels: readonly number[]];

/** Puts bytes, written in hexadecimal, into an array at their addresses. */
export function filled(array: Uint8Array, stretches: Readonly<Record<number, string>>): Uint8Array {
  for (const [at, digits] of Object.entries(stretches)) {
    array.set(digits.match(/\w\w/g)?.map((pair) => Number.parseInt(pair, 16)) ?? [], Number(at));
  }
  return array;
}

interface Linked {
  readonly run: Subroutine;
  /** Whether memory holds the code that it was made from. */
  isCurrent(): boolean;
  has(address: number): boolean;
}

function link([run, checksum, [entry]]: Listed, memory: Uint8Array, rewritten: ReadonlySet<number>): Linked {
  let addresses: number[] = [];
  let bytes: number[] = [];
  let hasMatched = false;

  /** The checksum is slow, so the bytes that it was taken from are kept. */
  function look(): void {
    const code = followRoutine(memory, entry, rewritten);
    hasMatched = checksumOf(code) === checksum;
    const spans = code.flatMap(({ address, next }) => [address, address + 1, address + 2].filter((at) => at < next));
    // Where following stopped at a byte that is no instruction, a change there could lead further.
    const ends = hasMatched ? [] : [entry, ...code.flatMap(({ next, operand }) => [next, Number(operand) || entry])];
    addresses = [...spans, ...ends].filter((at) => !rewritten.has(at));
    bytes = addresses.map((at) => memory[at]);
  }

  return {
    run,
    isCurrent() {
      const isSame = addresses.length > 0 && addresses.every((address, at) => memory[address] === bytes[at]);
      if (isSame || hasMatched) return isSame && hasMatched;
      look();
      return hasMatched;
    },
    has: (address) => addresses.includes(address),
  };
}

const arithmetic = (statements: string): ((cpu: Cpu, value: number) => void) =>
  Function("cpu, value", `let sum, low; ${inCpu(statements)}`) as (cpu: Cpu, value: number) => void;

/** Runs a listed subroutine wherever one has a label, and leaves all other code to the plain processor. */
function createSourceEngine(core: Core, listed: readonly Listed[], rewritten: ReadonlySet<number>): Engine {
  const { cpu, memory, bus } = core;
  const { reads } = withDecimal();
  const add = arithmetic(reads.ADC);
  const subtract = arithmetic(reads.SBC);
  const byLabel = new Map<number, Linked[]>();
  for (const each of listed) {
    const linked = link(each, memory, rewritten);
    for (const label of each[2]) byLabel.set(label, [...(byLabel.get(label) ?? []), linked]);
  }
  let running: Linked | undefined;

  function spend(cycles: unknown): false {
    if (typeof cycles === "number") cpu.cycles -= cycles;
    return false;
  }

  const board: Board = {
    memory,
    read(address, index = 0) {
      cpu.cycles -= ((address & 255) + index) >> 8;
      return core.read((address + index) & 0xffff);
    },
    word: (address) => memory[address] | (memory[(address + 1) & 255] << 8),
    store(address, value) {
      core.write(address & 0xffff, value);
      return running?.has(address & 0xffff) ?? false;
    },
    add: (value) => add(cpu, value),
    subtract: (value) => subtract(cpu, value),
    push: (value) => pushByte(cpu, memory, value),
    pull: () => pullByte(cpu, memory),
    jump(address, cycles) {
      cpu.pc = address;
      return spend(cycles);
    },
    call(address, back, cycles) {
      enterSubroutine(cpu, memory, address, back);
      return spend(cycles);
    },
    rts(cycles) {
      returnFromSubroutine(cpu, memory);
      return spend(cycles);
    },
  };

  return {
    step() {
      running = byLabel.get(cpu.pc)?.find((linked) => linked.isCurrent());
      if (!running) return core.step();
      const { cycles } = cpu;
      running.run(cpu, board);
      // Time passes even in a loop that an edit has made.
      if (cpu.cycles === cycles) cpu.cycles--;
      if (cpu.cycles <= 0) bus.catchUp();
      cpu.interrupted = cpu.irq > cpu.i ? 1 : 0;
      cpu.stored = 1;
      return false;
    },
  };
}

/** The machine in a source file. The first version wrote one of another shape, which is brought up to date here. */
export type SourceMachine =
  | Machine
  | {
      readonly bbc: { readonly memory: Uint8Array; readonly [part: string]: unknown };
      readonly cpu: object;
      readonly [part: string]: unknown;
    };

function freshMachine(): Machine {
  const machine = createMachine();
  installRom(machine);
  return machine;
}

/**
 * A game that runs these subroutines for as long as memory holds the code that they were made from. `rewritten` are
 * the bytes of code that the program is known to change.
 */
export function createSourceGame(
  title: string,
  machine: SourceMachine,
  listed: readonly Listed[],
  rewritten: readonly number[] = [],
): PortGame {
  const known = new Set(rewritten);
  // The first sources hold a machine of version 1. Any other is left as it is.
  const upgraded = fromVersion1(machine as never, freshMachine());
  return createPortGame({ title, machine: upgraded ?? (machine as Machine) }, (core) =>
    createSourceEngine(core, listed, known),
  );
}
