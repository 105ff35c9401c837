// Gives variables their addresses, as Borland's compiler does.
import { CODE_SEGMENT, HEAP_END_SEGMENT, SHARED_BYTES } from "../layout.ts";
import { fail, type Position } from "../mistake.ts";
import type { Operand } from "./instructions.ts";
import type { Patch, Routine, Section, Variable } from "./tree.ts";
import type { Type } from "./types.ts";

export const LARGEST_VARIABLE = 65_535;

export const even = (size: number): number => size + (size & 1);

const aligned = (offset: number, { size }: Type): number => (size > 1 ? even(offset) : offset);

/** What the whole program has outside the stack. */
export class Storage {
  readonly constants = new Uint8Array(0x10000);
  readonly patches: Patch[] = [];
  readonly code: number[] = [];
  /** Where a word of `code` is an address. */
  readonly codeAddresses = new Map<number, Operand>();
  readonly sections: Section[] = [];
  constantBytes: number = SHARED_BYTES;
  /** A program that names a type of the 8087 can only have been compiled for it. */
  usesCoprocessor = false;

  addConstant(type: Type, at: Position): Variable {
    const offset = aligned(this.constantBytes, type);
    this.constantBytes = offset + type.size;
    if (this.constantBytes > LARGEST_VARIABLE) fail(at, "There are too many typed constants: they must fit in 64 KiB.");
    return { kind: "variable", type, area: "constants", offset, level: 0 };
  }

  /** `start` is the `var` that the variable comes after. */
  addGlobal(type: Type, start: Position): Variable {
    if (this.sections.at(-1)?.at !== start) this.sections.push({ at: start, size: 0 });
    const section = this.sections[this.sections.length - 1];
    const offset = aligned(section.size, type);
    section.size = offset + type.size;
    return { kind: "variable", type, area: "globals", offset, level: 0, section };
  }

  /** Starts a new segment for data among the code, and gives its number. */
  startCodeSegment(): number {
    while (this.code.length % 16) this.code.push(0);
    return CODE_SEGMENT + this.code.length / 16;
  }

  /** Gives the offset in `segment` at which the bytes were put. */
  addToCode(segment: number, bytes: Iterable<number>, at: Position, addresses = new Map<number, Operand>()): number {
    const start = (segment - CODE_SEGMENT) * 16;
    const offset = this.code.length - start;
    for (const [index, address] of addresses) this.codeAddresses.set(this.code.length + index, address);
    for (const byte of bytes) this.code.push(byte);
    if (this.code.length - start > 0x10000) fail(at, "A code segment cannot hold more than 64 KiB.");
    if (CODE_SEGMENT + this.code.length / 16 >= HEAP_END_SEGMENT) fail(at, "The program does not fit in 640 KiB.");
    return offset;
  }
}

/** A routine's variables, which go down from BP. Hidden ones last for one statement, and their room is used again. */
export class Frame {
  readonly routine: Routine;
  used = 0;

  constructor(routine: Routine) {
    this.routine = routine;
  }

  allocate(type: Type): Variable {
    this.used = type.size > 1 ? even(this.used + type.size) : this.used + type.size;
    this.routine.localBytes = Math.max(this.routine.localBytes, even(this.used));
    return { kind: "variable", type, area: "frame", offset: -this.used, level: this.routine.level };
  }
}
