// INPUT and READ, which take items from a typed line and from DATA.
import { wordAt } from "../../cpu/registers.ts";
import type { Compiler, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { expression, quotedText } from "../expressions/expression.ts";
import { emitAddress, readPlace, target } from "../expressions/places.ts";
import { lineNumbered } from "../memory/program.ts";
import { isString } from "../memory/storage.ts";
import { DATA_POINTER, pageOf, pokeWord, STRING_BUFFER } from "../memory/workspace.ts";
import { valueOfText } from "../numbers/decimal.ts";
import { type Basic, comeBack, popInteger, push, spend, visit } from "../state.ts";
import { print, readLine } from "../system.ts";
import { tokenOf } from "../text/keywords.ts";
import { afterSpaces, endOfLine, isLine, LINE_HEADER, lineAfter, restOfLine } from "../text/lines.ts";
import { COMMA, lineNumber } from "./control.ts";
import { inputFromFile } from "./files.ts";
import { layout } from "./print.ts";
import { assigning } from "./variables.ts";

const DATA = tokenOf("DATA");

/** An item is in quotation marks, or else runs to the next comma. Spaces before it are dropped. */
function itemAt({ memory }: Basic, address: number): { text: string; end: number } {
  const start = afterSpaces(memory, address);
  const rest = restOfLine(memory, start);
  const [item] = (rest[0] === '"' ? /^("[^"]*")+(?!")/ : /^[^,]*/).exec(rest) ?? fail('Missing "');
  return { text: rest[0] === '"' ? item.slice(1, -1).replaceAll('""', '"') : item, end: start + item.length };
}

/** The address after the line's next comma, or 0. */
function afterComma({ memory }: Basic, from: number): number {
  const comma = memory.subarray(from, endOfLine(memory, from)).indexOf(COMMA);
  return comma < 0 ? 0 : from + comma + 1;
}

function forgetAnswers({ state }: Basic): void {
  state.answerAt = 0;
}

function takeAnswer(basic: Basic, isWholeLine: boolean): string {
  const { state, cpu, memory } = basic;
  if (!state.answerAt && cpu.c) fail("Escape");
  if (isWholeLine) return restOfLine(memory, STRING_BUFFER);
  const { text, end } = itemAt(basic, state.answerAt || STRING_BUFFER);
  state.answerAt = afterComma(basic, end);
  return text;
}

function answer(code: Compiler, asks: boolean, isWholeLine: boolean): void {
  const type = target(code);
  code.emit(
    (basic) => print(basic, asks && !basic.state.answerAt ? "?" : ""),
    (basic) => {
      if (!basic.state.answerAt) readLine(basic, STRING_BUFFER);
    },
    (basic) => {
      const text = takeAnswer(basic, isWholeLine);
      push(basic, isString(type) ? text : valueOfText(text));
    },
    assigning(type),
  );
}

function prompt(code: Compiler): boolean {
  if (code.peek() !== '"') return layout(code);
  const text = quotedText(code);
  code.emit((basic) => print(basic, text));
  return true;
}

/** A prompt takes the place of the question mark, unless a comma or a semicolon follows it. */
function inputFromKeyboard(code: Compiler): void {
  const isWholeLine = code.accept("LINE");
  let asks = true;
  code.emit(forgetAnswers);
  while (!code.atEnd()) {
    if (code.accept(",") || code.accept(";")) asks = true;
    else if (prompt(code)) {
      asks = false;
      code.emit(forgetAnswers);
    } else {
      answer(code, asks, isWholeLine);
      asks = true;
    }
  }
}

/** The address of the next item. Only DATA that starts a line is seen. */
function nextDatum(basic: Basic): number {
  const { memory } = basic;
  const pointer = wordAt(memory, DATA_POINTER);
  const next = afterComma(basic, pointer);
  spend(basic, CYCLES.datum);
  if (next) return next;
  for (let line = endOfLine(memory, pointer); isLine(memory, line); line = lineAfter(memory, line)) {
    const first = afterSpaces(memory, line + LINE_HEADER);
    if (memory[first] === DATA) return first + 1;
    spend(basic, CYCLES.lineSearchedForName);
  }
  return fail("Out of DATA");
}

function readString(basic: Basic): void {
  const { text, end } = itemAt(basic, nextDatum(basic));
  pokeWord(basic, DATA_POINTER, end);
  spend(basic, 2 * text.length * CYCLES.byteCopied);
  push(basic, text);
}

/** A numeric item is an expression, though its keywords have not been tokenised. */
export function datum(code: Compiler): void {
  expression(code);
  const end = code.here;
  code.emit((basic) => pokeWord(basic, DATA_POINTER, end), comeBack);
}

function read(code: Compiler): void {
  do {
    const place = readPlace(code);
    if (!place) continue;
    const type = emitAddress(code, place);
    code.emit(isString(type) ? readString : (basic) => visit(basic, "datum", nextDatum(basic)), assigning(type));
  } while (code.accept(","));
  code.finish();
}

/** In a line that is not DATA, reading starts after the first comma. */
function restoreLine(basic: Basic): void {
  const line = lineNumbered(basic, popInteger(basic));
  const first = afterSpaces(basic.memory, line + LINE_HEADER);
  pokeWord(basic, DATA_POINTER, basic.memory[first] === DATA ? line : first);
}

function restore(code: Compiler): void {
  if (code.atEnd()) code.finish((basic) => pokeWord(basic, DATA_POINTER, pageOf(basic)));
  else {
    lineNumber(code);
    code.finish(restoreLine);
  }
}

export const INPUT_STATEMENTS: Rules = {
  INPUT: (code) => (code.peek() === "#" ? inputFromFile(code) : inputFromKeyboard(code)),
  READ: read,
  RESTORE: restore,
};
