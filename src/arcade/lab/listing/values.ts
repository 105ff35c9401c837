// Arithmetic that can both be worked out and be written as TypeScript, so that the two cannot disagree.
import { Mistake } from "./scanner.ts";

export interface Value {
  readonly code: string;
  /** How tightly the code holds together, by JavaScript's rules. */
  readonly binding: number;
  readonly isWhole: boolean;
  /** True if it has no variable or chance in it. */
  readonly isFixed: boolean;
  /** Where a plain number stands in the listing. */
  readonly span?: readonly [from: number, to: number];
  work(): number;
}

const [OR, EOR, AND, SUM, PRODUCT, POWER, SIGNED] = [1, 2, 3, 4, 5, 6, 7];
export const TIGHT = 8;

/** The code, in brackets unless it binds at least this tightly. */
const codeAt = (binding: number, value: Value): string => (value.binding < binding ? `(${value.code})` : value.code);

export const fixed = (number: number, code = `${number}`): Value => ({
  code,
  binding: TIGHT,
  isWhole: Number.isInteger(number),
  isFixed: true,
  work: () => number,
});

export const PI = fixed(Math.PI, "Math.PI");

function finite(number: number): number {
  if (Number.isFinite(number)) return number;
  throw new Mistake("This sum has no answer: it divides by zero, takes a negative root or is too big.");
}

export const negated = (value: Value): Value => ({
  ...value,
  code: `-${codeAt(TIGHT, value)}`,
  binding: SIGNED,
  work: () => -value.work(),
});

/** A function of one number. `start` is its code up to the argument, such as "Math.sin(". */
export const applied =
  (start: string, work: (number: number) => number, isWhole = false) =>
  (value: Value): Value => ({
    code: `${start}${value.code})`,
    binding: TIGHT,
    isWhole,
    isFixed: value.isFixed,
    work: () => finite(work(value.work())),
  });

export const truncated = (value: Value): Value =>
  value.isWhole ? value : applied("Math.trunc(", Math.trunc, true)(value);

type Operator = (left: Value, right: Value) => Value;

const infix =
  (sign: string, binding: number, work: (left: number, right: number) => number, isWhole?: boolean): Operator =>
  (left, right) => ({
    code: `${codeAt(binding === POWER ? TIGHT : binding, left)} ${sign} ${codeAt(binding + 1, right)}`,
    binding,
    isWhole: isWhole ?? (left.isWhole && right.isWhole),
    isFixed: left.isFixed && right.isFixed,
    work: () => finite(work(left.work(), right.work())),
  });

const divide = infix("/", PRODUCT, (left, right) => left / right, false);
const remainder = infix("%", PRODUCT, (left, right) => left % right);

export const OPERATORS: Readonly<Record<string, Operator>> = {
  OR: infix("|", OR, (left, right) => left | right, true),
  EOR: infix("^", EOR, (left, right) => left ^ right, true),
  AND: infix("&", AND, (left, right) => left & right, true),
  "+": infix("+", SUM, (left, right) => left + right),
  "-": infix("-", SUM, (left, right) => left - right),
  "*": infix("*", PRODUCT, (left, right) => left * right),
  "/": divide,
  DIV: (left, right) => truncated(divide(truncated(left), truncated(right))),
  MOD: (left, right) => remainder(truncated(left), truncated(right)),
  "^": infix("**", POWER, (left, right) => left ** right, false),
};

/** For the operand of a comparison. */
export const summand = (value: Value): string => codeAt(SUM, value);

export type Functions = Readonly<Record<string, (value: Value) => Value>>;

/** Those that BASIC and Pascal agree on. */
export const MATHS: Functions = {
  SIN: applied("Math.sin(", Math.sin),
  COS: applied("Math.cos(", Math.cos),
  ABS: (value) => applied("Math.abs(", Math.abs, value.isWhole)(value),
};
