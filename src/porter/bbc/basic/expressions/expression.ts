// The ways in which statements and functions read their arguments. The steps of each leave its value on the stack.
import type { Compiler, Rule } from "../compiler.ts";
import { CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { push } from "../state.ts";
import type { Value } from "../values.ts";

export const expression: Rule = (code) => code.grammar.expression(code);

export const operand: Rule = (code) => code.grammar.operand(code);

/** So many expressions, parted by commas. */
export function expressions(code: Compiler, count: number): void {
  for (let done = 0; done < count; done++) {
    if (done) code.expect(",", "Missing ,");
    expression(code);
  }
}

export const constant = (code: Compiler, value: Value): void => code.emit((basic) => push(basic, value));

/** The text between quotation marks, in which two together stand for one. */
export function quotedText(code: Compiler): string {
  const parts: string[] = [];
  while (code.acceptAdjacent('"')) {
    parts.push(code.takeWhile(/[^"]/));
    if (!code.acceptAdjacent('"')) fail('Missing "');
  }
  const text = parts.join('"');
  code.cycles += CYCLES.stringConstant + text.length * 2 * CYCLES.byteCopied;
  return text;
}

/** A file's handle, after its "#". */
export function fileHandle(code: Compiler): void {
  code.expect("#", "Missing #");
  operand(code);
}
