// PRINT, REPORT and WIDTH.
import { wordAt } from "../../cpu/registers.ts";
import { ERROR_POINTER } from "../../os/addresses.ts";
import type { Compiler, Rules } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { expression, operand } from "../expressions/expression.ts";
import { COUNT, LAST_COLUMN, longAt, PRINT_FORMAT } from "../memory/workspace.ts";
import { decimal, hexadecimal } from "../numbers/decimal.ts";
import { type Basic, pop, popInteger, spend } from "../state.ts";
import { newLine, print, send } from "../system.ts";
import { textAt } from "../text/lines.ts";
import { expandTokens } from "../text/tokenise.ts";
import { asInteger, asReal, type Value } from "../values.ts";
import { printToFile } from "./files.ts";

const MOVE_CURSOR = 31;

export function numberAsText(basic: Basic, value: Value, inHex: boolean, format: number): string {
  const text = inHex ? hexadecimal(asInteger(value)) : decimal(asReal(value), format);
  if (inHex || text === "0") spend(basic, CYCLES.hexPrinted);
  else spend(basic, CYCLES.numberPrinted + text.length * CYCLES.digitPrinted);
  return text;
}

const printSpaces = (basic: Basic, count: number): void => print(basic, " ".repeat(count));

function tabToColumn(basic: Basic): void {
  const column = popInteger(basic) & 255;
  if (basic.memory[COUNT] > column) newLine(basic);
  printSpaces(basic, column - basic.memory[COUNT]);
}

function tabToCell(basic: Basic): void {
  const y = popInteger(basic);
  const x = popInteger(basic);
  send(basic, MOVE_CURSOR);
  send(basic, x);
  send(basic, y);
}

function tab(code: Compiler): void {
  expression(code);
  if (code.accept(")")) {
    code.emit(tabToColumn);
    return;
  }
  code.expect(",", "Missing ,");
  expression(code);
  code.expect(")", "Missing )");
  code.emit(tabToCell);
}

/** Reads ', TAB or SPC if one comes next, and says whether it did. INPUT has them too. */
export function layout(code: Compiler): boolean {
  if (code.accept("'")) code.emit(newLine);
  else if (code.accept("TAB(")) tab(code);
  else if (code.accept("SPC")) {
    operand(code);
    code.emit((basic) => printSpaces(basic, popInteger(basic) & 255));
  } else return false;
  return true;
}

function nextField(basic: Basic): void {
  const width = basic.memory[PRINT_FORMAT];
  if (width) printSpaces(basic, (width - (basic.memory[COUNT] % width)) % width);
}

function item(code: Compiler, pads: boolean, inHex: boolean): void {
  expression(code);
  code.emit((basic) => {
    const value = pop(basic);
    const format = longAt(basic.memory, PRINT_FORMAT);
    if (typeof value === "string") print(basic, value);
    else print(basic, numberAsText(basic, value, inHex, format).padStart(pads ? format & 255 : 0));
  });
}

/** A semicolon stops numbers being padded until the next comma, and "~" lasts until either. */
function printToScreen(code: Compiler): void {
  let pads = true;
  let inHex = false;
  let endsLine = true;
  while (!code.atEnd()) {
    code.cycles += CYCLES.printItem;
    endsLine = !code.accept(";");
    if (!endsLine) pads = inHex = false;
    else if (code.accept("~")) inHex = true;
    else if (code.accept(",")) {
      pads = true;
      inHex = false;
      code.emit(nextField);
    } else if (!layout(code)) item(code, pads, inHex);
  }
  if (endsLine) code.emit(newLine);
}

/** The message follows the error's number, and ends with a zero. */
export const lastErrorMessage = ({ memory }: Basic): string =>
  expandTokens(textAt(memory, wordAt(memory, ERROR_POINTER) + 1, 255).split("\0")[0]);

export const PRINT_STATEMENTS: Rules = {
  PRINT: (code) => (code.peek() === "#" ? printToFile(code) : printToScreen(code)),
  REPORT: (code) => code.finish(newLine, (basic) => print(basic, lastErrorMessage(basic))),
  WIDTH(code) {
    expression(code);
    code.finish((basic) => basic.poke(LAST_COLUMN, (popInteger(basic) - 1) & 255));
  },
};
