// The checked tree: names are resolved, every conversion is spelled out, and all variables have addresses.
import type { Position } from "../mistake.ts";
import type { Instruction, Operand } from "./instructions.ts";
import type { Signature, Type } from "./types.ts";

type Value<Kind extends string, Fields> = { readonly kind: Kind; readonly type: Type } & Readonly<Fields>;

/** A set is a bit for each member. */
export type Constant = Value<"constant", { value: number | string | bigint }>;

/** The global variables after one `var`. They are laid out together, or left out together if none is used. */
export interface Section {
  readonly at: Position;
  size: number;
}

/** `offset` counts from the start of the constants or the section, or from BP in the routine nested `level` deep. */
export type Variable = Value<
  "variable",
  { area: "constants" | "globals" | "frame"; offset: number; level: number; section?: Section }
>;

/** Something in memory. */
export type Place =
  | Variable
  /** A field or an element, `offset + index * stride` bytes into `base`; or `base` seen as another type. */
  | Value<"part", { base: Place; offset: number; index?: Expression; stride?: number }>
  /** If it `mayBeScreen`, the video card must see each access. */
  | Value<"dereference", { pointer: Expression; mayBeScreen?: boolean }>;

export interface SetRange {
  readonly low: Expression;
  readonly high?: Expression;
}

export type Call = Value<
  "call",
  {
    /** A routine, a procedural value, or the virtual method whose address is so far into the table of the object. */
    callee: Routine | Expression | { readonly kind: "virtual"; readonly field: number; readonly slot: number };
    /** What goes on the stack, in order. An object's address is last. */
    pushed: readonly Expression[];
  }
>;

export type Expression =
  | Constant
  | Place
  | Call
  /** A segment and an offset, as the program sees it. */
  | Value<"address", { place: Place }>
  /** An index into memory, for the run time. */
  | Value<"linear", { place: Place }>
  | Value<"code", { routine: Routine }>
  | Value<"convert", { operand: Expression }>
  | Value<"set", { ranges: readonly SetRange[] }>
  /** Both operands have one type. With `isChecked`, overflow is an error; with `isLazy`, the left may decide alone. */
  | Value<"operation", { operator: string; left: Expression; right: Expression; isChecked?: boolean; isLazy?: boolean }>
  /** A function of the run time. It may change something (`hasEffect`), or stop the program with an error. */
  | Value<"native", { name: string; parameters: readonly Expression[]; hasEffect?: boolean; mayFail?: boolean }>
  /** Steps to take first, such as filling a hidden variable. */
  | Value<"sequence", { steps: readonly Action[]; value: Expression }>;

export interface Label {
  isUsed?: boolean;
}

export interface Loop {
  readonly body: Statement;
  /** Where `Continue` and `Break` go. */
  readonly next: Label;
  readonly exit: Label;
}

interface CaseArm {
  readonly ranges: readonly { readonly low: number; readonly high: number }[];
  readonly body: Statement;
}

type Step<Kind extends string, Fields> = { readonly kind: Kind } & Readonly<Fields>;

export type Action =
  | Step<"block", { body: readonly Action[] }>
  | Step<"assign", { target: Place; value: Expression }>
  | Step<"evaluate", { value: Expression }>
  | Step<"if", { condition: Expression; consequent: Statement; alternative?: Statement }>
  | Step<"while" | "repeat", Loop & { condition: Expression; conditionAt: Position }>
  | Step<"for", Loop & { variable: Place; start: Expression; limit: Expression; step: 1 | -1 }>
  | Step<"case", { selector: Expression; arms: readonly CaseArm[]; otherwise?: Statement }>
  | Step<"label" | "goto", { label: Label }>
  | Step<"assembler", { instructions: readonly Instruction[] }>
  | Statement;

/** An action, and where in the source it came from. */
export interface Statement {
  readonly kind: "statement";
  readonly at: Position;
  readonly action: Action;
}

export interface Routine {
  readonly kind: "routine";
  readonly name: string;
  readonly at: Position;
  readonly keyword: string;
  readonly signature: Signature;
  /** 1 for a main program or a routine of its own, and one more for each routine around it. */
  readonly level: number;
  readonly isFar: boolean;
  /** True in the units that come with the compiler, whose lines mean nothing to the user. */
  readonly isLibrary: boolean;
  readonly exit: Label;
  /** The type that it is a method of. */
  readonly owner?: Type;
  /** For a virtual method, the offset of its address in the table. */
  slot?: number;
  style: "pascal" | "assembler" | "interrupt" | "inline" | "native" | "linked";
  /** Bytes of parameters above BP, and of variables below it. */
  parameterBytes: number;
  localBytes: number;
  result?: Place;
  body?: Action;
  /** If it is nothing but data bytes, a pointer to them. */
  data?: number;
  /** Of a linked routine, the object file that has it. */
  linkedFile?: string;
}

/** A pointer in a typed constant or a method table, which is known only when the code is laid out. */
export interface Patch {
  readonly offset: number;
  readonly size: number;
  readonly value: Expression;
}

/** All that the generator needs. */
export interface CheckedProgram {
  /** Each unit's initialisation, in order, and then the main program. */
  readonly bodies: Routine[];
  /** What runs when the program ends, by whatever means. */
  readonly terminate: Routine;
  readonly constants: Uint8Array;
  readonly patches: readonly Patch[];
  readonly sections: readonly Section[];
  readonly codeBytes: Uint8Array;
  readonly codeAddresses: ReadonlyMap<number, Operand>;
  readonly usesCoprocessor: boolean;
}

export const isPlace = (value: Expression): value is Place =>
  value.kind === "variable" || value.kind === "part" || value.kind === "dereference";
