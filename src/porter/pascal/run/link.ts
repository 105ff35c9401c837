// Gives a compiled script the run time that it calls, and takes the routines that it defines.
import type { HandlerCall } from "../../../machines/pc/index.ts";
import { FIRST_ENTRY } from "../layout.ts";
import { createArithmetic } from "./arithmetic.ts";
import { createCrt } from "./crt.ts";
import { createDisk, type Disk } from "./disk.ts";
import { createDos } from "./dos.ts";
import { runError } from "./errors.ts";
import { createFileVariables } from "./file-variables.ts";
import { createFiles } from "./files.ts";
import { createHeap, type Heap } from "./heap.ts";
import type { Machine } from "./machine.ts";
import { createMemory, type Memory } from "./memory.ts";
import { createStack, type Stack } from "./stack.ts";
import { createStrings } from "./strings.ts";
import { createTextFiles } from "./text-files.ts";

/** A program's script, made into a function. */
export type Script = (runtime: object) => void;

/** Runs from an entry until it calls, returns or is out of time, and gives the entry to go on at. */
type Routine = (entry: number) => number;

export interface Linked {
  readonly machine: Machine;
  /** By entry. */
  readonly routines: (Routine | undefined)[];
  startHandler?: (handler: HandlerCall) => void;
}

/** What every program has. */
export interface Core {
  readonly linked: Linked;
  readonly stack: Stack;
  readonly memory: Memory;
  readonly disk: Disk;
  readonly heap: Heap;
}

/** A part of the run time that only some programs need, and that the page of any other can leave out. */
export type Part = (machine: Machine, core: Core) => object;

export function link(machine: Machine, script: Script, parts: readonly Part[]): Linked {
  const { cpu, bytes, view, values } = machine;
  const linked: Linked = { machine, routines: Array.from({ length: FIRST_ENTRY }) };
  const stack = createStack(machine);
  const memory = createMemory(machine);
  const disk = createDisk(machine);
  const heap = createHeap(machine);
  const files = createFileVariables(machine);

  script({
    ...values,
    ...stack,
    ...memory,
    ...heap,
    ...createArithmetic(machine),
    ...createStrings(machine),
    ...createFiles(machine, disk, files, memory),
    ...createTextFiles(machine, disk, files),
    ...createCrt(machine),
    ...createDos(machine, disk),
    ...Object.assign({}, ...parts.map((part) => part(machine, { linked, stack, memory, disk, heap }))),
    cpu,
    bytes,
    view,
    runError,
    /** Each of a routine's entries is given as the step from the one before. */
    define(steps: readonly number[], routine: Routine): void {
      let entry = 0;
      for (const step of steps) {
        entry += step;
        linked.routines[entry] = routine;
      }
    },
  });
  return linked;
}
