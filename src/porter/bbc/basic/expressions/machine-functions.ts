// The functions that ask the operating system, call machine code, or read BASIC's own workspace.
import { statusOf, wordAt } from "../../cpu/registers.ts";
import { ARGSV, BGETV, ERROR_POINTER, FINDV, RDCHV } from "../../os/addresses.ts";
import type { Compiler, Rule, Rules } from "../compiler.ts";
import { fail } from "../errors.ts";
import * as at from "../memory/workspace.ts";
import { type Basic, popInteger, popIntegers, popString, push, type Step } from "../state.ts";
import { bytesOfWords, callCode, callVector, inBuffer, osbyte, osword, resultWord } from "../system.ts";
import { truth, type Value } from "../values.ts";
import { expressions, fileHandle, operand } from "./expression.ts";

type Reading = (basic: Basic) => Value;

const reading =
  (read: Reading): Rule =>
  (code) =>
    code.emit((basic) => push(basic, read(basic)));

/** Reads its arguments, makes a call in one step, and takes the result in the next. */
const asking =
  (readArguments: Rule | null, ask: Step, result: Reading): Rule =>
  (code) => {
    readArguments?.(code);
    code.emit(ask, (basic) => push(basic, result(basic)));
  };

function coordinates(code: Compiler): void {
  expressions(code, 2);
  code.expect(")", "Missing )");
}

const inA: Reading = ({ cpu }) => cpu.a;
const readKey: Step = (basic) => callVector(basic, RDCHV);
const waitForKey: Step = (basic) => osbyte(basic, 129, popInteger(basic));
const readCursor: Step = (basic) => osbyte(basic, 134);

const opening = (action: number): Rule =>
  asking(operand, (basic) => callVector(basic, FINDV, action, inBuffer(basic, popString(basic))), inA);

const fileArgument = (action: number): Rule =>
  asking(
    fileHandle,
    (basic) => callVector(basic, ARGSV, action, at.ACCUMULATOR | (popInteger(basic) << 8)),
    ({ memory }) => at.longAt(memory, at.ACCUMULATOR),
  );

/** CALL and USR take the registers from A%, X%, Y% and C%. */
export function callWithRegisters(basic: Basic, address: number): void {
  const { cpu, memory } = basic;
  const [a, x, y, carry] = ["A", "X", "Y", "C"].map((letter) => memory[at.residentInteger(letter)]);
  cpu.c = carry & 1;
  cpu.n = cpu.z = y;
  at.pokeLong(basic, at.ACCUMULATOR, address);
  callCode(basic, address & 0xffff, a, x | (y << 8));
}

function registers({ cpu }: Basic): number {
  const all = cpu.a | (cpu.x << 8) | (cpu.y << 16) | (statusOf(cpu) << 24);
  cpu.d = 0;
  return all;
}

/** TOP has no token of its own. */
function top(code: Compiler): void {
  if (!code.acceptAdjacent("P")) fail("No such variable");
  reading(({ memory }) => wordAt(memory, at.TOP))(code);
}

export const MACHINE_FUNCTIONS: Rules = {
  PAGE: reading(at.pageOf),
  TO: top,
  LOMEM: reading(({ memory }) => wordAt(memory, at.LOMEM)),
  HIMEM: reading(({ memory }) => wordAt(memory, at.HIMEM)),
  COUNT: reading(({ memory }) => memory[at.COUNT]),
  ERL: reading(({ memory }) => wordAt(memory, at.ERROR_LINE)),
  ERR: reading(({ memory }) => memory[wordAt(memory, ERROR_POINTER)]),
  USR: asking(operand, (basic) => callWithRegisters(basic, popInteger(basic)), registers),

  GET: asking(null, readKey, inA),
  GET$: asking(null, readKey, ({ cpu }) => String.fromCharCode(cpu.a)),
  INKEY: asking(operand, waitForKey, ({ cpu }) => (cpu.y ? -1 : cpu.x)),
  INKEY$: asking(operand, waitForKey, ({ cpu }) => (cpu.y ? "" : String.fromCharCode(cpu.x))),
  ADVAL: asking(operand, (basic) => osbyte(basic, 128, popInteger(basic)), resultWord),
  POS: asking(null, readCursor, ({ cpu }) => cpu.x),
  VPOS: asking(null, readCursor, ({ cpu }) => cpu.y),
  TIME: asking(
    null,
    (basic) => osword(basic, 1),
    ({ memory }) => at.longAt(memory, at.PARAMETER_BLOCK),
  ),
  "POINT(": asking(
    coordinates,
    (basic) => osword(basic, 9, bytesOfWords(popIntegers(basic, 2))),
    ({ memory }) => (memory[at.PARAMETER_BLOCK + 4] < 128 ? memory[at.PARAMETER_BLOCK + 4] : -1),
  ),

  OPENIN: opening(0x40),
  OPENOUT: opening(0x80),
  OPENUP: opening(0xc0),
  PTR: fileArgument(0),
  EXT: fileArgument(2),
  BGET: asking(fileHandle, (basic) => callVector(basic, BGETV, 0, popInteger(basic) << 8), inA),
  EOF: asking(
    fileHandle,
    (basic) => osbyte(basic, 127, popInteger(basic) & 255),
    ({ cpu }) => truth(cpu.x !== 0),
  ),
};
