// The stack, calls and returns. A function that gives a number gives the entry to go on at.
import { CODE_SEGMENT, DATA, DATA_SEGMENT, farPointer, linear, STACK, STACK_SEGMENT } from "../layout.ts";
import { runError } from "./errors.ts";
import type { Machine } from "./machine.ts";

/** Room under the deepest frame, for parameters and for an interrupt. */
const STACK_MARGIN = 512;

/** In the order in which an `interrupt` procedure has them as parameters. BP comes last. */
const SAVED = ["ax", "bx", "cx", "dx", "si", "di", "ds", "es"] as const;

export function createStack({ cpu, view, bytes }: Machine) {
  function reserve(size: number): number {
    cpu.sp = (cpu.sp - size) & 0xffff;
    return cpu.sp;
  }

  const push = (word: number): void => view.setUint16(STACK + reserve(2), word, true);

  function pop(): number {
    const word = view.getUint16(STACK + cpu.sp, true);
    cpu.sp = (cpu.sp + 2) & 0xffff;
    return word;
  }

  /** Makes a frame, and gives its index in memory. */
  function enter(size: number, line: number): number {
    if (cpu.sp - size < STACK_MARGIN) {
      cpu.line = line || cpu.line;
      runError(202);
    }
    push(cpu.bp);
    cpu.bp = cpu.sp;
    cpu.sp -= size;
    return STACK + cpu.bp;
  }

  function back(dropped: number): number {
    const entry = pop();
    cpu.sp = (cpu.sp + dropped) & 0xffff;
    return entry;
  }

  function dropFrame(): void {
    cpu.sp = cpu.bp;
    cpu.bp = pop();
  }

  return {
    reserve,
    push,
    pop,
    enter,
    back,
    dropFrame,
    push32: (value: number): void => view.setInt32(STACK + reserve(4), value, true),
    pop32: (): number => pop() + pop() * 0x10000,
    call(entry: number, returnTo: number): number {
      push(returnTo);
      return entry;
    },
    callFar(entry: number, returnTo: number): number {
      push(CODE_SEGMENT);
      push(returnTo);
      return entry;
    },
    leave(dropped: number): number {
      dropFrame();
      return back(dropped);
    },
    enterInterrupt(size: number, line: number): number {
      for (const name of SAVED) push(cpu[name]);
      cpu.ds = DATA_SEGMENT;
      return enter(size, line);
    },
    restoreRegisters(): void {
      dropFrame();
      for (const name of SAVED.toReversed()) cpu[name] = pop();
    },
    /** An open array that is passed by value. */
    copyToStack(pointer: number, size: number): number {
      if (cpu.sp - size < STACK_MARGIN) runError(202);
      bytes.copyWithin(STACK + reserve(size + (size & 1)), linear(pointer), linear(pointer) + size);
      return farPointer(STACK_SEGMENT, cpu.sp);
    },
    /** The object's address has just been pushed. */
    virtualMethod(field: number, slot: number): number {
      const table = view.getUint16(linear(view.getInt32(STACK + cpu.sp, true), field), true);
      return table ? view.getUint16(DATA + table + slot, true) : runError(210);
    },
  };
}

export type Stack = ReturnType<typeof createStack>;
