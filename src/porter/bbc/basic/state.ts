// What BASIC knows besides what is in the machine's memory, which has the program, the variables and the loops.
import type { Cpu } from "../cpu/registers.ts";
import { CYCLES } from "./cycles.ts";
import { asInteger, asString, type Value } from "./values.ts";

/** How some text is to be read. The last four are BASIC's own routines, which have no text. */
export type Kind =
  | "statement"
  | "command"
  | "assembly"
  | "parameters"
  | "expression"
  | "datum"
  | "line number"
  | "start"
  | "prompt"
  | "auto"
  | "error";

/** Some text that is compiled as a whole. It has its own copy, since a program may overwrite the line that is running. */
export interface Piece {
  readonly kind: Kind;
  readonly address: number;
  readonly text: string;
}

/** The same piece always compiles to the same steps, so this is enough to carry on from. */
export interface Position {
  piece: Piece;
  /** The next to be taken. */
  step: number;
}

/** A PROC or FN that has been called. */
export interface Frame {
  readonly keyword: "PROC" | "FN";
  /** BASIC's stack pointer, its text pointer and whether it was assembling, as they were before the call. */
  readonly stack: number;
  readonly pointer: number;
  readonly wasAssembling: boolean;
  /** Where its first statement is. */
  body: number;
  readonly parameters: { readonly type: number; readonly address: number }[];
  /** How many old values of parameters and LOCALs are on BASIC's stack. */
  saved: number;
}

export interface BasicState extends Position {
  /** Operands and addresses that steps have left for later ones. */
  values: Value[];
  /** The pieces that are waiting for another to finish. */
  returns: Position[];
  frames: Frame[];
  isAssembling: boolean;
  /** Bytes that go to the operating system before the next step, and the file that they are for, or -1 for the screen. */
  output: number[];
  outputFile: number;
  /** Where INPUT's next answer is, or 0 if it must read another line. */
  answerAt: number;
  /** Cycles that work already done has yet to take. */
  owed: number;
  /** The error that the last command ended with, as it was reported. */
  failure: string | null;
}

export const createBasicState = (): BasicState => ({
  piece: { kind: "start", address: 0, text: "" },
  step: 0,
  values: [],
  returns: [],
  frames: [],
  isAssembling: false,
  output: [],
  outputFile: -1,
  answerAt: 0,
  owed: 0,
  failure: null,
});

/** A small part of a statement's work. BASIC can stop between any two, so none of them ever waits. */
export type Step = (basic: Basic) => void;

/** What a step works on. */
export interface Basic {
  readonly state: BasicState;
  readonly cpu: Cpu;
  readonly memory: Uint8Array;
  /** These two reach the hardware too. */
  peek(address: number): number;
  poke(address: number, byte: number): void;
  /** Goes on with the text at an address, or with other text that is given. */
  begin(kind: Kind, address?: number, text?: string): void;
  resume(position: Position): void;
}

export function spend({ state }: Basic, cycles: number): void {
  state.owed += cycles;
}

export function push({ state }: Basic, value: Value): void {
  state.values.push(value);
}

export const pop = ({ state }: Basic): Value => state.values.pop() as Value;

export function popInteger(basic: Basic): number {
  const value = pop(basic);
  if (typeof value === "number") return value;
  spend(basic, CYCLES.realToInteger);
  return asInteger(value);
}

/** In the order in which they were pushed. */
export function popIntegers(basic: Basic, count: number): number[] {
  const integers: number[] = [];
  while (integers.length < count) integers.push(popInteger(basic));
  return integers.reverse();
}

export const popString = (basic: Basic): string => asString(pop(basic));

/** Notes the next step, for `comeBack`. */
export function markReturn({ state }: Basic): void {
  state.returns.push({ piece: state.piece, step: state.step });
}

export const comeBack = (basic: Basic): void => basic.resume(basic.state.returns.pop() as Position);

/** Runs another piece before the next step of this one. */
export function visit(basic: Basic, kind: Kind, address: number, text?: string): void {
  markReturn(basic);
  basic.begin(kind, address, text);
}

/** Makes a loop: this step is taken again, or with a count of 2 the one before it as well. */
export function repeatSteps({ state }: Basic, count = 1): void {
  state.step -= count;
}
