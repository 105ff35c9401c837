// Expressions, by recursive descent. The steps of each leave its value on the stack.
import type { Compiler, Grammar, Rule } from "../compiler.ts";
import { CYCLES, KEYWORD_CYCLES } from "../cycles.ts";
import { fail } from "../errors.ts";
import { readNumber } from "../numbers/decimal.ts";
import { pop, push } from "../state.ts";
import { constant, quotedText } from "./expression.ts";
import { FUNCTIONS } from "./functions.ts";
import { negative, OPERATORS } from "./operators.ts";
import { valueOfPlace } from "./places.ts";

/** Operands parted by operators that bind equally, which are applied from the left. */
function chain(code: Compiler, operators: readonly string[], tighter: Rule): void {
  tighter(code);
  for (let symbol = code.peek(); operators.includes(symbol); symbol = code.peek()) {
    code.skip();
    tighter(code);
    code.emit(OPERATORS[symbol]);
  }
}

const powers: Rule = (code) => chain(code, ["^"], operand);
const product: Rule = (code) => chain(code, ["*", "/", "DIV", "MOD"], powers);
const sum: Rule = (code) => chain(code, ["+", "-"], product);

/** Comparisons do not chain: 1<2<3 is a mistake. */
function comparison(code: Compiler): void {
  sum(code);
  const first = code.peek();
  if (!["=", "<", ">"].includes(first)) return;
  const pair = first + code.adjacent(1);
  const symbol = pair in OPERATORS ? pair : first;
  code.skip(symbol.length);
  sum(code);
  code.emit(OPERATORS[symbol]);
}

const conjunction: Rule = (code) => chain(code, ["AND"], comparison);

function expression(code: Compiler): void {
  code.cycles += CYCLES.expression;
  chain(code, ["OR", "EOR"], conjunction);
}

function decimalConstant(code: Compiler): void {
  const { value, length, scalings } = readNumber(code.text, code.taken);
  code.skip(length);
  code.cycles += CYCLES.firstDigit + (length - 1) * CYCLES.furtherDigit + scalings * CYCLES.scaling;
  if (typeof value !== "number") code.cycles += CYCLES.realConstant - CYCLES.furtherDigit;
  constant(code, value);
}

function hexConstant(code: Compiler): void {
  const digits = code.takeWhile(/[\dA-F]/) || fail("Bad HEX");
  code.cycles += (digits.length + 1) * CYCLES.hexDigit;
  constant(code, Number.parseInt(digits.slice(-8), 16) | 0);
}

function unsignedOperand(code: Compiler): void {
  const symbol = code.peek();
  const rule = FUNCTIONS[symbol];
  if (rule) {
    code.skip();
    code.cycles += KEYWORD_CYCLES[symbol] ?? 0;
    rule(code);
  } else if (code.accept("(")) {
    code.cycles += CYCLES.brackets;
    expression(code);
    code.expect(")", "Missing )");
  } else if (symbol === '"') constant(code, quotedText(code));
  else if (code.accept("&")) hexConstant(code);
  else if (/^[\d.]/.test(symbol)) decimalConstant(code);
  else valueOfPlace(code);
}

/** What a function with no brackets takes. A sign binds tighter than any operator, so -2^2 is 4. */
function operand(code: Compiler): void {
  const isNegative = code.accept("-");
  if (!isNegative) code.accept("+");
  unsignedOperand(code);
  if (!isNegative) return;
  code.cycles += CYCLES.sign;
  code.emit((basic) => push(basic, negative(pop(basic))));
}

export const GRAMMAR: Grammar = { expression, operand };
