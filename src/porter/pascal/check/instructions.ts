// Instructions of the 8086 and 286, as the built-in assembler and `inline` both give them.
import type { Position } from "../mistake.ts";
import type { Label, Routine, Variable } from "./tree.ts";

/** In the order of their numbers in machine code. */
export const BYTE_REGISTERS = ["al", "cl", "dl", "bl", "ah", "ch", "dh", "bh"];
export const WORD_REGISTERS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"];
export const SEGMENT_REGISTERS = ["es", "cs", "ss", "ds"];

export interface Operand {
  readonly kind: "register" | "immediate" | "memory";
  /** In bytes, if the operand itself tells. */
  readonly size?: number;
  /** The register, or those that are added up for an address. */
  readonly registers: readonly string[];
  readonly segment?: string;
  /** The number, or the displacement of an address. */
  readonly value: number;
  /** A global variable whose offset, which is not known yet, is to be added to `value`. */
  readonly global?: Variable;
  readonly label?: Label;
  readonly routine?: Routine;
}

export interface Instruction {
  /**
   * "label" marks the place of its operand. "unknown" stops the program if it is run, and "unsupported" is a mistake if
   * its routine is used.
   */
  readonly name: string;
  readonly operands: readonly Operand[];
  readonly at: Position;
  readonly codeSegment: number;
  /** After the prefix 66h, words are 32 bits wide. */
  readonly isWide?: boolean;
  readonly repeat?: "whileEqual" | "whileUnequal";
  readonly segment?: string;
}

export type Prefixes = Pick<Instruction, "isWide" | "repeat" | "segment">;

export const PREFIX_BYTES: Readonly<Record<number, Prefixes>> = {
  38: { segment: "es" },
  46: { segment: "cs" },
  54: { segment: "ss" },
  62: { segment: "ds" },
  100: { segment: "fs" },
  101: { segment: "gs" },
  102: { isWide: true },
  240: {},
  242: { repeat: "whileUnequal" },
  243: { repeat: "whileEqual" },
};

export const immediate = (value: number): Operand => ({ kind: "immediate", registers: [], value });

export const register = (name: string): Operand => ({
  kind: "register",
  size: BYTE_REGISTERS.includes(name) ? 1 : 2,
  registers: [name],
  value: 0,
});

/** The conditional jumps, in the order of their codes, each with its other names. */
export const CONDITIONS = "o no b,c,nae ae,nb,nc e,z ne,nz be,na a,nbe s ns p,pe np,po l,nge ge,nl le,ng g,nle"
  .split(" ")
  .map((names) => names.split(",").map((name) => `j${name}`));

const taking = (least: number, most: number, names: string) =>
  names.split(/\s+/).map((name) => [name, { least, most }] as const);

/** How many operands each instruction takes. */
export const OPERAND_COUNTS: ReadonlyMap<string, { readonly least: number; readonly most: number }> = new Map([
  ...taking(
    0,
    0,
    `nop wait fwait hlt cbw cwd clc stc cmc cld std cli sti pushf popf pusha popa lahf sahf iret into leave
    aaa aas daa das movsb movsw stosb stosw lodsb lodsw scasb scasw cmpsb cmpsw insb insw outsb outsw xlatb`,
  ),
  ...taking(0, 1, "ret retn retf xlat aam aad"),
  ...taking(
    1,
    1,
    `lods stos scas push pop inc dec not neg mul div idiv int call jmp jcxz loop loope loopz loopne loopnz
    ${CONDITIONS.flat().join(" ")}`,
  ),
  ...taking(1, 3, "imul"),
  ...taking(
    2,
    2,
    `mov xchg lea les lds add adc sub sbb cmp and or xor test shl sal shr sar rol ror rcl rcr in out
    enter movs cmps ins outs`,
  ),
]);
