// The program at PAGE: finding its lines, moving about in it, and starting it afresh.
import { wordAt } from "../../cpu/registers.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { DEFAULT_HANDLER } from "../rom.ts";
import { type Basic, spend } from "../state.ts";
import { newLine, print } from "../system.ts";
import * as lines from "../text/lines.ts";
import { forgetNames } from "./heap.ts";
import * as at from "./workspace.ts";

const NO_MORE_STEPS = 0xffff;
const NOT_ASSEMBLING = 0xff;

/** Leaves the rest of this statement, and takes the next from an address. */
export function jump(basic: Basic, address: number): void {
  at.pokeWord(basic, at.TEXT_POINTER, address);
  basic.state.step = NO_MORE_STEPS;
}

/** The first line that has this number or a later one, or else the program's end. */
export function lineFrom(basic: Basic, number: number): number {
  const { memory } = basic;
  let line = at.pageOf(basic);
  let passed = 0;
  for (; lines.isLine(memory, line) && lines.lineNumberAt(memory, line) < number; passed++) {
    line = lines.lineAfter(memory, line);
  }
  spend(basic, passed * CYCLES.lineSearched);
  return line;
}

export function lineNumbered(basic: Basic, number: number): number {
  const line = lineFrom(basic, number & 0x7fff);
  return lines.lineNumberAt(basic.memory, line) === (number & 0x7fff) ? line : fail("No such line");
}

/** Gives the address of a line's text, having shown its number if TRACE is on. */
export function enterLine(basic: Basic, line: number): number {
  const { memory } = basic;
  if (memory[at.TRACING] && lines.lineNumberAt(memory, line) < wordAt(memory, at.TRACE_LIMIT)) {
    print(basic, `[${lines.lineNumberAt(memory, line)}] `);
  }
  return line + lines.LINE_HEADER;
}

export const goTo = (basic: Basic, number: number): void => jump(basic, enterLine(basic, lineNumbered(basic, number)));

export const isTyped = (address: number): boolean => address >> 8 === at.LINE_BUFFER >> 8;

/** The number of the line that is running, or 0 for a command. */
export function currentLine(basic: Basic): number {
  const pointer = at.textPointer(basic);
  const line = lines.linesFrom(basic.memory, at.pageOf(basic)).findLast((start) => start < pointer);
  return line === undefined || isTyped(pointer) ? 0 : lines.lineNumberAt(basic.memory, line);
}

/** Forgets every loop and what was on the stack, and goes back to the first DATA. */
export function emptyStacks(basic: Basic): void {
  at.pokeWord(basic, at.STACK_POINTER, wordAt(basic.memory, at.HIMEM));
  at.pokeWord(basic, at.DATA_POINTER, at.pageOf(basic));
  at.pokeBytes(basic, at.REPEAT_DEPTH, [0, 0, 0]);
}

export function stopAssembling(basic: Basic): void {
  basic.state.isAssembling = false;
  basic.poke(at.ASSEMBLY_OPTIONS, NOT_ASSEMBLING);
}

/** Gives up whatever was being worked out or called. */
export function abandonWork(basic: Basic): void {
  Object.assign(basic.state, { values: [], returns: [], frames: [] });
  stopAssembling(basic);
}

export function moveHeap(basic: Basic, address: number): void {
  at.pokeWord(basic, at.LOMEM, address);
  at.pokeWord(basic, at.HEAP_TOP, address);
  forgetNames(basic);
}

export function clearVariables(basic: Basic): void {
  moveHeap(basic, wordAt(basic.memory, at.TOP));
  emptyStacks(basic);
}

export const stopTrapping = (basic: Basic): void => at.pokeWord(basic, at.ERROR_HANDLER, DEFAULT_HANDLER);

export function runProgram(basic: Basic): void {
  clearVariables(basic);
  abandonWork(basic);
  stopTrapping(basic);
  jump(basic, at.pageOf(basic));
}

/** Sets TOP, and says whether it could. If not, BASIC goes to its prompt: "Bad program" is no error, and has no number. */
export function findTop(basic: Basic): boolean {
  const top = lines.topOf(basic.memory, at.pageOf(basic));
  if (top !== undefined) {
    at.pokeWord(basic, at.TOP, top);
    return true;
  }
  basic.state.failure = "Bad program";
  newLine(basic);
  print(basic, basic.state.failure);
  newLine(basic);
  basic.begin("prompt");
  return false;
}

export function newProgram(basic: Basic): void {
  at.pokeBytes(basic, at.pageOf(basic), [lines.END_OF_LINE, lines.END_OF_PROGRAM]);
  basic.poke(at.TRACING, 0);
  findTop(basic);
  clearVariables(basic);
}

/** Puts some bytes in the place of the lines from one number to another. */
export function replaceLines(basic: Basic, first: number, last: number, bytes: readonly number[]): void {
  if (!findTop(basic)) return;
  const { memory } = basic;
  const start = lineFrom(basic, first);
  const rest = memory.slice(Math.max(start, lineFrom(basic, last + 1)), wordAt(memory, at.TOP));
  if (start + bytes.length + rest.length > wordAt(memory, at.HIMEM)) fail("LINE space");
  at.pokeBytes(basic, start, bytes);
  at.pokeBytes(basic, start + bytes.length, rest);
  findTop(basic);
  clearVariables(basic);
}
