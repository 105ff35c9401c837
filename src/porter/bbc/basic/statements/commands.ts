// The commands that edit a program. They can only start a line that is typed at the prompt, and they all end there.
import type { Compiler, Rules } from "../compiler.ts";
import { fail } from "../errors.ts";
import { constant, expression } from "../expressions/expression.ts";
import { clearVariables, findTop, lineFrom, newProgram, replaceLines } from "../memory/program.ts";
import { ESCAPE_FLAG, LIST_OPTIONS, pageOf, pokeBytes } from "../memory/workspace.ts";
import { type Basic, popInteger, popIntegers, repeatSteps, type Step } from "../state.ts";
import { newLine, print } from "../system.ts";
import { decodeLineNumber, encodeLineNumber, LINE_NUMBER, tokenOf } from "../text/keywords.ts";
import { isLine, LINE_HEADER, lineAfter, lineNumberAt, linesFrom, textOfLine } from "../text/lines.ts";
import { codesOf, expandTokens, LAST_LINE } from "../text/tokenise.ts";
import { storedLineNumber } from "./control.ts";
import { loadProgram, saveProgram } from "./files.ts";

const toPrompt: Step = (basic) => basic.begin("prompt");

// The bits of LISTO.
const SPACE_AFTER_NUMBER = 1;
const INDENT_FOR = 2;
const INDENT_REPEAT = 4;

function depthAfter(text: string, depth: number, opening: string, closing: string): number {
  const codes = codesOf(text.replace(/"[^"]*"/g, ""));
  const count = (keyword: string): number => codes.filter((code) => code === tokenOf(keyword)).length;
  return Math.max(0, depth + count(opening) - count(closing));
}

/** Lists one line, and leaves on the stack what it needs for the next. */
function listLine(basic: Basic): void {
  const { memory } = basic;
  const [line, last, fors, repeats] = popIntegers(basic, 4);
  if (memory[ESCAPE_FLAG] >= 128) fail("Escape");
  if (!isLine(memory, line) || lineNumberAt(memory, line) > last) return;
  const options = memory[LIST_OPTIONS];
  const indent = (options & INDENT_FOR ? fors : 0) + (options & INDENT_REPEAT ? repeats : 0);
  const text = textOfLine(memory, line);
  print(basic, `${lineNumberAt(memory, line)}`.padStart(5) + " ".repeat((options & SPACE_AFTER_NUMBER) + 2 * indent));
  print(basic, expandTokens(text));
  newLine(basic);
  const depths = [depthAfter(text, fors, "FOR", "NEXT"), depthAfter(text, repeats, "REPEAT", "UNTIL")];
  basic.state.values.push(lineAfter(memory, line), last, ...depths);
  repeatSteps(basic);
}

function list(code: Compiler): void {
  if (code.acceptAdjacent("O")) {
    expression(code);
    code.finish((basic) => basic.poke(LIST_OPTIONS, popInteger(basic) & 255), toPrompt);
    return;
  }
  const first = storedLineNumber(code);
  const last = (code.accept(",") ? storedLineNumber(code) : first) ?? LAST_LINE;
  code.finish(findTop, (basic) => basic.state.values.push(lineFrom(basic, first ?? 0), last, 0, 0), listLine, toPrompt);
}

/** Leaves a first number and a step on the stack. Each is 10 unless it is given. */
function numbering(code: Compiler): void {
  constant(code, storedLineNumber(code) ?? 10);
  const step = code.accept(",") ? (storedLineNumber(code) ?? 0) : 10;
  if (step < 1 || step > 255) fail("Silly");
  constant(code, step);
}

function renumber(basic: Basic): void {
  const { memory } = basic;
  const [first, step] = popIntegers(basic, 2);
  const lines = linesFrom(memory, pageOf(basic));
  const oldNumbers = lines.map((line) => lineNumberAt(memory, line));
  const numberFor = (place: number): number => (first + place * step) & LAST_LINE;
  for (const [place, line] of lines.entries()) {
    pokeBytes(basic, line + 1, [numberFor(place) >> 8, numberFor(place)]);
    for (const { 0: found, index } of textOfLine(memory, line).matchAll(/"[^"]*"|\x8d.../gs)) {
      const [token, topBits, low, high] = codesOf(found);
      if (token !== LINE_NUMBER) continue;
      const target = oldNumbers.indexOf(decodeLineNumber(topBits, low, high));
      if (target >= 0) pokeBytes(basic, line + LINE_HEADER + index + 1, encodeLineNumber(numberFor(target)));
      else {
        print(basic, `Failed at ${numberFor(place)}`);
        newLine(basic);
      }
    }
  }
}

/** NEW only marked the first line as the end, by spoiling the high byte of its number. */
export function oldProgram(basic: Basic): void {
  basic.poke(pageOf(basic) + 1, 0);
  if (findTop(basic)) clearVariables(basic);
}

export const COMMANDS: Rules = {
  LIST: list,
  NEW: (code) => code.finish(newProgram, toPrompt),
  OLD: (code) => code.finish(oldProgram, toPrompt),
  AUTO(code) {
    numbering(code);
    code.finish((basic) => basic.begin("auto"));
  },
  RENUMBER(code) {
    numbering(code);
    code.finish(findTop, renumber, toPrompt);
  },
  DELETE(code) {
    const first = storedLineNumber(code) ?? fail("Syntax error");
    code.expect(",", "Syntax error");
    const last = storedLineNumber(code) ?? fail("Syntax error");
    code.finish((basic) => replaceLines(basic, first, Math.max(first, last), []), toPrompt);
  },
  LOAD(code) {
    expression(code);
    code.finish(loadProgram, findTop, clearVariables, toPrompt);
  },
  SAVE(code) {
    expression(code);
    code.finish(findTop, saveProgram, toPrompt);
  },
};
