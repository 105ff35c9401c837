// Jumps, choices, and the ways of stopping.
import type { Compiler, Rule, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { constant, expression } from "../expressions/expression.ts";
import { enterLine, findTop, goTo, jump, lineNumbered, runProgram, stopTrapping } from "../memory/program.ts";
import { ERROR_HANDLER, pokeWord, TRACE_LIMIT, TRACING, textPointer } from "../memory/workspace.ts";
import { type Basic, popInteger, spend, visit } from "../state.ts";
import { decodeLineNumber, LINE_NUMBER, tokenOf } from "../text/keywords.ts";
import { afterSpaces, END_OF_LINE, endOfLine } from "../text/lines.ts";
import { GOSUBS, popReturn, pushReturn } from "./loops.ts";

export const ELSE = tokenOf("ELSE");
export const COLON = 58;
export const COMMA = 44;

/** A line number as the tokeniser stores it, if one comes next. */
export function storedLineNumber(code: Compiler): number | undefined {
  if (!code.accept("#line")) return undefined;
  const number = decodeLineNumber(code.byte(), code.byte(1), code.byte(2));
  code.skip(3);
  return number;
}

/** A line number, stored or worked out. */
export function lineNumber(code: Compiler): void {
  const number = storedLineNumber(code);
  if (number === undefined) expression(code);
  else constant(code, number);
}

export function skipLine(basic: Basic, from = textPointer(basic)): void {
  const end = endOfLine(basic.memory, from);
  spend(basic, (end - from) * CYCLES.byteOfRemark);
  jump(basic, end);
}

/** What follows THEN or ELSE is a line number or a statement. */
function branch(basic: Basic, address: number): void {
  const { memory } = basic;
  const at = afterSpaces(memory, address);
  if (memory[at] === LINE_NUMBER) goTo(basic, decodeLineNumber(memory[at + 1], memory[at + 2], memory[at + 3]));
  else jump(basic, address);
}

/** Goes on after the line's next ELSE, whatever IF that was meant for. Says whether there was one. */
function branchToElse(basic: Basic): boolean {
  const { memory } = basic;
  const start = textPointer(basic);
  let at = start;
  while (memory[at] !== ELSE && memory[at] !== END_OF_LINE && at < start + 255) at++;
  spend(basic, (at - start) * CYCLES.byteSkipped);
  if (memory[at] === ELSE) branch(basic, at + 1);
  else jump(basic, at);
  return memory[at] === ELSE;
}

/** What follows the condition is a statement of its own. */
function ifThen(code: Compiler): void {
  expression(code);
  code.accept("THEN");
  code.emit((basic) => {
    if (popInteger(basic)) branch(basic, textPointer(basic));
    else branchToElse(basic);
  });
}

function goSub(basic: Basic, number: number, back: number): void {
  const line = lineNumbered(basic, number);
  pushReturn(basic, GOSUBS, back);
  jump(basic, enterLine(basic, line));
}

function endOfStatement({ memory }: Basic, from: number): number {
  const end = endOfLine(memory, from);
  const colon = memory.subarray(from, end).indexOf(COLON);
  return colon < 0 ? end : from + colon;
}

/** ON counts commas to find its choice, and reads no other. */
function choose(basic: Basic): void {
  const { memory } = basic;
  const start = textPointer(basic);
  const end = endOfStatement(basic, start);
  let wanted = (popInteger(basic) - 1) >>> 0;
  let at = start;
  for (; wanted > 0 && at < end && memory[at] !== ELSE; at++) if (memory[at] === COMMA) wanted--;
  spend(basic, (at - start) * 2 * CYCLES.byteSkipped);
  if (!wanted) visit(basic, "line number", at);
  else if (!branchToElse(basic)) fail("ON range");
}

function onError(code: Compiler): void {
  if (code.accept("OFF")) code.finish(stopTrapping);
  else code.emit((basic) => pokeWord(basic, ERROR_HANDLER, textPointer(basic)), skipLine);
}

function on(code: Compiler): void {
  if (code.accept("ERROR")) {
    onError(code);
    return;
  }
  expression(code);
  if (code.accept("GOTO")) code.emit(choose, (basic) => goTo(basic, popInteger(basic)));
  else {
    code.expect("GOSUB", "ON syntax");
    code.emit(choose, (basic) => goSub(basic, popInteger(basic), endOfStatement(basic, textPointer(basic))));
  }
}

function trace(code: Compiler): void {
  const isOff = code.accept("OFF");
  if (isOff || code.accept("ON")) constant(code, 0xff00);
  else lineNumber(code);
  code.finish((basic) => {
    pokeWord(basic, TRACE_LIMIT, popInteger(basic));
    basic.poke(TRACING, isOff ? 0 : 255);
  });
}

const remark: Rule = (code) => code.emit(skipLine);

export const CONTROL_STATEMENTS: Rules = {
  REM: remark,
  DATA: remark,
  DEF: remark,
  IF: ifThen,
  ON: on,
  TRACE: trace,
  GOTO(code) {
    lineNumber(code);
    code.finish((basic) => goTo(basic, popInteger(basic)));
  },
  GOSUB(code) {
    lineNumber(code);
    code.finish((basic) => goSub(basic, popInteger(basic), textPointer(basic)));
  },
  RETURN: (code) => code.finish((basic) => jump(basic, popReturn(basic, GOSUBS))),
  RUN: (code) => code.finish(runProgram),
  STOP: (code) => code.finish(() => fail("STOP")),
  END: (code) => code.finish(findTop, (basic) => basic.begin("prompt")),
};
