import { BbcError } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Machine } from "../machine.ts";

/** Something that takes time. It yields whenever the processor's cycles are used up, or it has called machine code. */
export type Work<Result = void> = Generator<void, Result, void>;

export type Value = number | string;

/** Anything that can be assigned to. */
export interface Place {
  readonly isString: boolean;
  /** `undefined` for a variable that has never been set. */
  get(): Value | undefined;
  set(value: Value): void;
}

/** The machine, as BASIC uses it. */
export interface Host {
  readonly machine: Machine;
  readonly processor: Processor;
  /** Calls machine code or the operating system, and leaves its results in the processor's registers. */
  call(address: number, a?: number, x?: number, y?: number, carry?: number): Work;
}

interface ForLoop {
  readonly name: string;
  readonly counter: Place;
  readonly limit: number;
  readonly step: number;
  readonly body: number;
}

/** Programs are read from the machine's memory as they run, since loaders move and overwrite them. */
export interface Basic extends Host {
  readonly memory: Uint8Array;
  /** What is being read, which is memory except during EVAL, and the place in it. */
  text: Uint8Array;
  at: number;
  page: number;
  top: number;
  lomem: number;
  himem: number;
  /** Where DIM will next reserve bytes. */
  free: number;
  variables: Map<string, Value>;
  arrays: Map<string, { readonly sizes: readonly number[]; readonly values: Value[] }>;
  forLoops: ForLoop[];
  repeats: number[];
  gosubs: number[];
  /** For each procedure or function under way, what puts its local variables back. */
  frames: (() => void)[][];
  /** The place of the next item for READ, or 0 before the first. */
  data: number;
  /** The place of the statements after ON ERROR, or 0. */
  onError: number;
  error: { readonly number: number; readonly message: string; readonly line: number };
  /** Characters printed on this line. */
  count: number;
  seed: number;
  /** The assembler's OPT. */
  assembling: number;
  /** Expressions and statements contain each other, so they reach each other through these. */
  evaluate(): Work<Value>;
  operand(): Work<Value>;
  callRoutine(kind: "PROC" | "FN"): Work<Value>;
}

/** Thrown to abandon everything under way, and start the program or go back to the prompt. */
export class Restart {
  readonly runs: boolean;

  constructor(runs: boolean) {
    this.runs = runs;
  }
}

/** Without this bit of OPT, a variable that has not been set is taken for a label that is yet to come. */
export const REPORTS_ERRORS = 2;
export const NOT_ASSEMBLING = 255;

// BASIC's own pages of memory.
export const PARAMETER_BLOCK = 0x37;
export const RESIDENT_INTEGERS = 0x400;
export const STRING_BUFFER = 0x600;
export const LINE_BUFFER = 0x700;

const ERRORS = {
  "No room": 0,
  "Out of range": 1,
  Byte: 2,
  Index: 3,
  Mistake: 4,
  "Missing ,": 5,
  "Type mismatch": 6,
  "No FN": 7,
  'Missing "': 9,
  "Bad DIM": 10,
  "Not LOCAL": 12,
  "No PROC": 13,
  Array: 14,
  Subscript: 15,
  "Syntax error": 16,
  Escape: 17,
  "Division by zero": 18,
  "String too long": 19,
  "Too big": 20,
  "No such variable": 26,
  "Missing )": 27,
  "No such FN/PROC": 29,
  Arguments: 31,
  "No FOR": 32,
  "Too many GOSUBs": 37,
  "No GOSUB": 38,
  "ON range": 40,
  "No such line": 41,
  "Out of DATA": 42,
  "No REPEAT": 43,
  "Bad program": 0,
  STOP: 0,
};

export type ErrorName = keyof typeof ERRORS;

export function fail(message: ErrorName): never {
  throw new BbcError(ERRORS[message], message);
}

export const asNumber = (value: Value): number => (typeof value === "number" ? value : fail("Type mismatch"));

export const asString = (value: Value): string => (typeof value === "string" ? value : fail("Type mismatch"));

export const asInteger = (value: Value): number => asNumber(value) | 0;

export function poke({ processor }: Basic, address: number, bytes: Iterable<number>): void {
  let at = address;
  for (const byte of bytes) processor.write(at++ & 0xffff, byte & 255);
}

export const peek = ({ processor }: Basic, address: number): number => processor.read(address & 0xffff);

export const longBytes = (value: number): number[] => [value, value >> 8, value >> 16, value >> 24];

export const peekLong = (basic: Basic, address: number): number =>
  [0, 1, 2, 3].reduce((value, at) => value | (peek(basic, address + at) << (8 * at)), 0);
