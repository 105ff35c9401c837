// BASIC's own routines: starting, the prompt, AUTO, and what follows an error.

import { ensureSeed } from "../../../machines/bbc/program/random.ts";
import { wordAt } from "../cpu/registers.ts";
import { BRKV, ERROR_POINTER } from "../os/addresses.ts";
import type { Compiler } from "./compiler.ts";
import { fail } from "./errors.ts";
import * as program from "./memory/program.ts";
import * as at from "./memory/workspace.ts";
import { DEFAULT_HANDLER, ERROR_ENTRY, NO_ERROR_YET } from "./rom.ts";
import { type Basic, popIntegers } from "./state.ts";
import { lastErrorMessage } from "./statements/print.ts";
import { setHimem } from "./statements/variables.ts";
import { osbyte, print, readLine, resultWord } from "./system.ts";
import { decodeLineNumber, LINE_NUMBER } from "./text/keywords.ts";
import { LONGEST_LINE, restOfLine, storedLine } from "./text/lines.ts";
import { codesOf, LAST_LINE, tokenise } from "./text/tokenise.ts";

const USUAL_FORMAT = 0x90a;

// OSBYTE calls.
const ACKNOWLEDGE_ESCAPE = 126;
const READ_LOWEST_ADDRESS = 131;
const READ_SCREEN_BASE = 132;
const VDU_QUEUE = 218;

function initialise(basic: Basic): void {
  basic.poke(at.PAGE, basic.cpu.y);
  basic.poke(at.LIST_OPTIONS, 0);
  basic.poke(at.LAST_COLUMN, 255);
  at.pokeLong(basic, at.PRINT_FORMAT, USUAL_FORMAT);
  at.pokeWord(basic, BRKV, ERROR_ENTRY);
  at.pokeWord(basic, ERROR_POINTER, NO_ERROR_YET);
  ensureSeed(basic.memory);
  program.newProgram(basic);
  basic.state.failure = null;
  basic.cpu.i = 0;
  basic.begin("prompt");
}

export function start(code: Compiler): void {
  code.emit(
    (basic) => osbyte(basic, READ_SCREEN_BASE),
    (basic) => setHimem(basic, resultWord(basic)),
    (basic) => osbyte(basic, READ_LOWEST_ADDRESS),
    initialise,
  );
}

const readTypedLine = (basic: Basic): void => readLine(basic, at.LINE_BUFFER);

const typedLine = ({ cpu, memory }: Basic): string => (cpu.c ? fail("Escape") : restOfLine(memory, at.LINE_BUFFER));

/** A number with no text takes its line out. */
function storeLine(basic: Basic, number: number, text: string): void {
  if (text.length > LONGEST_LINE) fail("LINE space");
  program.replaceLines(basic, number, number, text ? storedLine(number, text) : []);
}

/** Stores the line in the buffer if it has a number, and otherwise runs it. */
export function obeyLine(basic: Basic, typed: string): void {
  const line = tokenise(typed).replace(/^ +/, "");
  if (line) basic.state.failure = null;
  const [first, topBits, low, high] = codesOf(line);
  if (first === LINE_NUMBER) {
    basic.begin("prompt");
    storeLine(basic, decodeLineNumber(topBits, low, high) & LAST_LINE, line.slice(4));
  } else {
    at.pokeText(basic, at.LINE_BUFFER, `${line.slice(0, 255)}\r`);
    program.emptyStacks(basic);
    basic.begin("command", at.LINE_BUFFER);
  }
}

export function prompt(code: Compiler): void {
  code.emit(
    (basic) => {
      program.abandonWork(basic);
      program.stopTrapping(basic);
      at.pokeWord(basic, at.TEXT_POINTER, at.LINE_BUFFER);
      print(basic, ">");
    },
    readTypedLine,
    (basic) => obeyLine(basic, typedLine(basic)),
  );
}

/** The next line's number and the step are on the stack. */
export function auto(code: Compiler): void {
  code.emit(
    (basic) => print(basic, `${basic.state.values[0]} `.padStart(6)),
    readTypedLine,
    (basic) => {
      const [number, step] = popIntegers(basic, 2);
      basic.state.values.push(number + step, step);
      basic.begin(number + step > LAST_LINE ? "prompt" : "auto");
      storeLine(basic, number, tokenise(typedLine(basic)));
    },
  );
}

function noteError(basic: Basic): void {
  const { memory, state } = basic;
  const line = program.currentLine(basic);
  at.pokeWord(basic, at.ERROR_LINE, line);
  basic.poke(at.TRACING, 0);
  if (memory[wordAt(memory, ERROR_POINTER)] === 0) program.stopTrapping(basic);
  if (wordAt(memory, at.ERROR_HANDLER) !== DEFAULT_HANDLER) return;
  state.failure = (lastErrorMessage(basic) || "BRK") + (line ? ` at line ${line}` : "");
}

/** An error forgets every loop and call, and leaves local variables as they are. */
export function recover(code: Compiler): void {
  code.emit(
    noteError,
    (basic) => osbyte(basic, VDU_QUEUE),
    (basic) => osbyte(basic, ACKNOWLEDGE_ESCAPE),
    (basic) => {
      program.abandonWork(basic);
      program.emptyStacks(basic);
      program.jump(basic, wordAt(basic.memory, at.ERROR_HANDLER));
    },
  );
}
