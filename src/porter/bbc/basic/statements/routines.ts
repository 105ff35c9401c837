// PROC and FN. A call saves the old values of the parameters, works out the arguments, assigns them and jumps. The
// caller's steps wait meanwhile, even in the middle of an expression.
import { wordAt } from "../../cpu/registers.ts";
import type { Compiler, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { type ErrorMessage, fail } from "../errors.ts";
import { expression } from "../expressions/expression.ts";
import { emitAddress, popAddress, readPlace } from "../expressions/places.ts";
import { createName, findName, type Name, routineName } from "../memory/heap.ts";
import { jump } from "../memory/program.ts";
import { isString, reserve, restoreValue, saveValue, store } from "../memory/storage.ts";
import { pageOf, pokeWord, STACK_POINTER, TEXT_POINTER, textPointer } from "../memory/workspace.ts";
import { type Basic, comeBack, type Frame, markReturn, pop, spend, visit } from "../state.ts";
import { tokenOf } from "../text/keywords.ts";
import { afterSpaces, LINE_HEADER, linesFrom, textAt } from "../text/lines.ts";

type Keyword = Frame["keyword"];

const DEF = tokenOf("DEF");
const OPENING_BRACKET = 40;
/** Unlike a variable's name, a routine's may have "@" in it. Programs that pack others make use of that. */
const NAME_CHARACTER = /[\w`@]/;

/** Finds the DEF that starts a line, and notes on the heap where its name ends. Gives the address of that note. */
function define(basic: Basic, keyword: Keyword, name: string, key: Name): number {
  const { memory } = basic;
  const wanted = String.fromCharCode(tokenOf(keyword)) + name;
  for (const line of linesFrom(memory, pageOf(basic))) {
    spend(basic, CYCLES.lineSearchedForName);
    const first = afterSpaces(memory, line + LINE_HEADER);
    if (memory[first] !== DEF) continue;
    const start = afterSpaces(memory, first + 1);
    const end = start + wanted.length;
    if (textAt(memory, start, wanted.length) !== wanted || NAME_CHARACTER.test(textAt(memory, end, 1))) continue;
    const entry = createName(basic, key, 2);
    pokeWord(basic, entry, end);
    return entry;
  }
  return fail("No such FN/PROC");
}

/** The room that the real interpreter's copy of the processor's stack would take, with any operands that are waiting. */
function frameSize({ state: { frames, values } }: Basic, keyword: Keyword): number {
  if (keyword === "PROC") return frames.length ? 13 : 7;
  return frames.length ? 25 : 21 + 4 * values.length;
}

function openFrame(basic: Basic, keyword: Keyword, afterName: number): void {
  const { memory, state } = basic;
  const stack = wordAt(memory, STACK_POINTER);
  reserve(basic, frameSize(basic, keyword));
  const pointer = textPointer(basic);
  state.frames.push({
    keyword,
    stack,
    pointer,
    wasAssembling: state.isAssembling,
    body: afterName,
    parameters: [],
    saved: 0,
  });
  const next = afterSpaces(memory, afterName);
  if (memory[next] === OPENING_BRACKET) visit(basic, "parameters", next + 1);
}

const innermost = ({ state: { frames } }: Basic): Frame => frames[frames.length - 1];

function makeLocal(basic: Basic, type: number, address: number): void {
  saveValue(basic, type, address);
  innermost(basic).saved++;
}

/** The list in a DEF, after its opening bracket. */
export function parameters(code: Compiler): void {
  do {
    const type = emitAddress(code, readPlace(code) ?? fail("Arguments"));
    code.cycles += CYCLES.parameter;
    code.emit((basic) => {
      const address = popAddress(basic);
      makeLocal(basic, type, address);
      innermost(basic).parameters.push({ type, address });
    });
  } while (code.accept(","));
  code.expect(")", "Arguments");
  const body = code.here;
  code.emit((basic) => {
    innermost(basic).body = body;
    comeBack(basic);
  });
}

function enterBody(basic: Basic, count: number): void {
  const { parameters, body } = innermost(basic);
  if (count !== parameters.length) fail("Arguments");
  for (let place = count - 1; place >= 0; place--) {
    const { type, address } = parameters[place];
    const value = pop(basic);
    if (isString(type) !== (typeof value === "string")) fail("Arguments");
    store(basic, type, address, value);
  }
  markReturn(basic);
  basic.state.isAssembling = false;
  jump(basic, body);
}

function call(code: Compiler, keyword: Keyword): void {
  const name = code.takeWhile(NAME_CHARACTER) || fail("Bad call");
  const key = routineName(keyword, name);
  code.cycles += CYCLES.call + name.length * CYCLES.letterOfName;
  code.emit((basic) => {
    const entry = findName(basic, key) || define(basic, keyword, name, key);
    openFrame(basic, keyword, wordAt(basic.memory, entry));
  });
  let count = 0;
  if (code.accept("(")) {
    do {
      expression(code);
      count++;
    } while (code.accept(","));
    code.expect(")", "Arguments");
  }
  code.emit((basic) => enterBody(basic, count));
}

export function callFunction(code: Compiler): void {
  call(code, "FN");
}

function leave(basic: Basic): void {
  const { saved, stack, pointer, wasAssembling } = basic.state.frames.pop() as Frame;
  for (let count = 0; count < saved; count++) restoreValue(basic);
  pokeWord(basic, STACK_POINTER, stack);
  pokeWord(basic, TEXT_POINTER, pointer);
  basic.state.isAssembling = wasAssembling;
  comeBack(basic);
}

function onlyInside(code: Compiler, keywords: readonly Keyword[], otherwise: ErrorMessage): void {
  code.emit((basic) => {
    if (!basic.state.frames.length || !keywords.includes(innermost(basic).keyword)) fail(otherwise);
  });
}

function local(code: Compiler): void {
  onlyInside(code, ["PROC", "FN"], "Not LOCAL");
  for (let place = readPlace(code); place; place = code.accept(",") ? readPlace(code) : undefined) {
    const type = emitAddress(code, place);
    code.emit((basic) => {
      const address = popAddress(basic);
      makeLocal(basic, type, address);
      store(basic, type, address, isString(type) ? "" : 0);
    });
  }
  code.finish();
}

export const ROUTINE_STATEMENTS: Rules = {
  LOCAL: local,
  PROC(code) {
    call(code, "PROC");
    code.finish();
  },
  ENDPROC(code) {
    onlyInside(code, ["PROC"], "No PROC");
    code.finish(leave);
  },
  "="(code) {
    onlyInside(code, ["FN"], "No FN");
    expression(code);
    code.finish(leave);
  },
};
