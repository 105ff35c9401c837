// What the files that `writeSource` writes need in order to run.
import { followRoutine, type Instruction } from "../cpu/decode.ts";
import type { Processor, ReadyMade } from "../cpu/processor.ts";
import { type Cpu, enterSubroutine } from "../cpu/registers.ts";
import type { Routine } from "../cpu/translate.ts";
import { createPortGame, type PortGame } from "../game.ts";
import type { Machine } from "../machine.ts";

/** The rest of the machine, as a subroutine sees it. */
export interface Board {
  readonly memory: Uint8Array;
  /** Reads an address that may not be RAM. */
  read(address: number): number;
  /** Returns true if the address was code, ROM or hardware, after which the subroutine must hand back. */
  store(address: number, value: number): boolean;
  /** JSR, on the real stack. Returns true if the caller must hand back. */
  call(address: number, back: number, subroutine?: Subroutine): boolean;
}

/** Runs from `cpu.pc` until it leaves its own code or the cycles run out. Returns true to hand back in mid-step. */
type Subroutine = (cpu: Cpu, board: Board) => boolean;

/** A subroutine, the checksum of the code that it was made from, and its labels with the entry first. */
type Listed = readonly [subroutine: Subroutine, checksum: number, labels: readonly number[]];

export const checksumOf = (code: readonly Instruction[]): number =>
  [...JSON.stringify(code)].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x1000193), 0) >>> 0;

/** Puts bytes, written in hexadecimal, into an array at their addresses. */
export function filled(array: Uint8Array, stretches: Readonly<Record<number, string>>): Uint8Array {
  for (const [at, digits] of Object.entries(stretches)) {
    array.set(digits.match(/\w\w/g)?.map((pair) => Number.parseInt(pair, 16)) ?? [], Number(at));
  }
  return array;
}

/** Gives each subroutine as a routine for one processor. */
function routinesFor(processor: Processor): (subroutine: Subroutine) => Routine {
  const { memory, guarded, read, write } = processor;
  const routines = new Map<Subroutine, Routine>();
  let cpu: Cpu;
  const board: Board = {
    memory,
    read,
    store(address, value) {
      const isGuarded = guarded[address] > 0;
      write(address, value);
      return isGuarded;
    },
    call(address, back, subroutine) {
      enterSubroutine(cpu, memory, address, back);
      if (!subroutine || cpu.cycles <= 0) return false;
      return processor.routineAt(address) === routines.get(subroutine) && subroutine(cpu, board);
    },
  };
  return (subroutine) => {
    const routine: Routine =
      routines.get(subroutine) ??
      ((registers) => {
        cpu = registers;
        return subroutine(cpu, board);
      });
    routines.set(subroutine, routine);
    return routine;
  };
}

/** A game that runs these subroutines for as long as memory holds the code that they were made from. */
export function createSourceGame(title: string, machine: Machine, listed: readonly Listed[]): PortGame {
  const linked = new WeakMap<Processor, (subroutine: Subroutine) => Routine>();
  const readyMade: ReadyMade = (entry, read, processor) => {
    const routineOf = linked.get(processor) ?? routinesFor(processor);
    linked.set(processor, routineOf);
    for (const [subroutine, checksum, labels] of listed) {
      const code = labels.includes(entry) && followRoutine(labels[0], read);
      if (code && checksumOf(code) === checksum) return { code, labels, run: routineOf(subroutine) };
    }
    return undefined;
  };
  return createPortGame({ title, machine }, readyMade);
}
