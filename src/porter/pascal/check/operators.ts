// The types of operations, which follow from the declared ranges of their operands, and the folding of constants.
import { fail } from "../mistake.ts";
import { isOn, type Token } from "../scan/token.ts";
import { addressOf, boolean, constant, integer, numberOf, operation, pure } from "./build.ts";
import { mismatch } from "./context.ts";
import { reinterpret, toText } from "./conversions.ts";
import { type Constant, type Expression, isPlace } from "./tree.ts";
import {
  areSameKind,
  BOOLEAN,
  BYTE,
  COUNTING,
  describe,
  fits,
  INTEGER,
  isCharArray,
  isNumber,
  isOrdinal,
  isPChar,
  isText,
  LONGINT,
  type Ordinal,
  PCHAR,
  REAL,
  SHORTINT,
  STRING,
  storedRange,
  WORD,
  wholeSet,
} from "./types.ts";

type Table<Operand, Result> = Readonly<Record<string, (left: Operand, right: Operand) => Result>>;

const COMPARISONS: Table<Constant["value"], boolean> = {
  "=": (left, right) => left === right,
  "<>": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

const ON_REALS: Table<number, number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
};

const ON_BITS: Table<number, number> = {
  and: (left, right) => left & right,
  or: (left, right) => left | right,
  xor: (left, right) => left ^ right,
};

const ON_INTEGERS: Table<number, number> = {
  ...ON_REALS,
  ...ON_BITS,
  "*": Math.imul,
  div: ON_REALS["/"],
  mod: (left, right) => left % right,
  shl: (left, right) => left << right,
  shr: (left, right) => left >>> right,
};

const ON_SETS: Table<bigint, bigint> = {
  "+": (left, right) => left | right,
  "-": (left, right) => left & ~right,
  "*": (left, right) => left & right,
};

function commonType(left: Ordinal, right: Ordinal): Ordinal {
  return [COUNTING, INTEGER, WORD].find((type) => fits(left, type) && fits(right, type)) ?? LONGINT;
}

function compare(operator: string, left: Expression, right: Expression): Expression {
  if (left.kind === "constant" && right.kind === "constant")
    return boolean(COMPARISONS[operator](left.value, right.value));
  return operation(operator, left, right, BOOLEAN);
}

function onIntegers(operator: string, left: Expression, right: Expression, at: Token): Expression {
  const first = numberOf(left);
  const second = numberOf(right);
  if (second === 0 && (operator === "div" || operator === "mod")) fail(at, "Division by zero.");
  if (first !== undefined && second !== undefined && !(operator in COMPARISONS)) {
    return integer(ON_INTEGERS[operator](first, second));
  }
  const types = [left.type, right.type] as [Ordinal, Ordinal];
  const staysByte = operator in ON_BITS && [BYTE, SHORTINT].find((type) => types.every((each) => fits(each, type)));
  const type = staysByte || commonType(...types);
  if (operator in COMPARISONS) return compare(operator, reinterpret(left, type), reinterpret(right, type));
  // Borland shifts here, which shows when an Integer that counts as not negative is so after all.
  if (operator === "div" && type === COUNTING && second && second > 1 && (second & (second - 1)) === 0) {
    return operation("shr", reinterpret(left, type), integer(Math.log2(second)), type);
  }
  const operands = { left: reinterpret(left, type), right: reinterpret(right, type) };
  return { kind: "operation", type, operator, ...operands, isChecked: isOn(at, "Q") && operator in ON_REALS };
}

function onReals(operator: string, left: Expression, right: Expression, at: Token): Expression {
  if (operator in COMPARISONS) return compare(operator, left, right);
  const first = numberOf(left);
  const second = numberOf(right);
  if (first === undefined || second === undefined) return operation(operator, left, right, REAL);
  if (operator === "/" && second === 0) fail(at, "Division by zero.");
  return constant(ON_REALS[operator](first, second), REAL);
}

function onBooleans(operator: string, left: Expression, right: Expression, at: Token): Expression {
  const first = numberOf(left);
  const second = numberOf(right);
  if (first !== undefined && second !== undefined) return boolean(ON_BITS[operator](first, second) !== 0);
  return { kind: "operation", type: BOOLEAN, operator, left, right, isLazy: operator !== "xor" && !isOn(at, "B") };
}

function onStrings(operator: string, left: Expression, right: Expression): Expression {
  if (operator in COMPARISONS) return compare(operator, left, right);
  if (left.kind === "constant" && right.kind === "constant") return constant(`${left.value}${right.value}`, STRING);
  return pure("concat", STRING, left, right);
}

function onSets(operator: string, left: Expression, right: Expression): Expression | undefined {
  if (left.type.kind !== "set" || right.type.kind !== "set") return undefined;
  const type = wholeSet(left.type.element ?? right.type.element);
  if (operator === "=" || operator === "<>") return compare(operator, left, right);
  if (operator === "<=") return compare("=", operation("-", left, right, type), constant(0n, type));
  if (operator === ">=") return compare("=", operation("-", right, left, type), constant(0n, type));
  if (!(operator in ON_SETS)) return undefined;
  if (left.kind !== "constant" || right.kind !== "constant") return operation(operator, left, right, type);
  return constant(ON_SETS[operator](BigInt(left.value), BigInt(right.value)), type);
}

/** Any two pointers can be tested for equality. A PChar can also be moved, and compared by its offset. */
function onPointers(operator: string, left: Expression, right: Expression): Expression | undefined {
  const isAddress = ({ type }: Expression): boolean => type.kind === "pointer" || type.kind === "procedure";
  if ((operator === "=" || operator === "<>") && isAddress(left) && isAddress(right))
    return compare(operator, left, right);
  if (operator === "+" && isPChar(right.type) && left.type.kind === "integer")
    return pure("advance", PCHAR, right, left);
  if (!isPChar(left.type)) return undefined;
  if (right.type.kind === "integer" && (operator === "+" || operator === "-")) {
    return pure("advance", PCHAR, left, operation(operator, integer(0), right, LONGINT));
  }
  if (!isPChar(right.type)) return undefined;
  const offsets = [reinterpret(left, WORD), reinterpret(right, WORD)] as const;
  if (operator in COMPARISONS) return compare(operator, ...offsets);
  return operator === "-" ? operation("-", ...offsets, WORD) : undefined;
}

const asPointer = (value: Expression): Expression =>
  isCharArray(value.type) && isPlace(value) ? addressOf(value, PCHAR) : value;

function tryBinary(operator: string, left: Expression, right: Expression, at: Token): Expression | undefined {
  const types = [left.type, right.type];
  const isComparison = operator in COMPARISONS;
  if (operator === "in") {
    if (!isOrdinal(left.type) || right.type.kind !== "set") return undefined;
    const member = numberOf(left);
    if (member !== undefined && right.kind === "constant")
      return boolean(((BigInt(right.value) >> BigInt(member & 255)) & 1n) === 1n);
    return operation("in", reinterpret(left, BYTE), right, BOOLEAN);
  }
  if (types.every(({ kind }) => kind === "integer") && operator !== "/") return onIntegers(operator, left, right, at);
  if (types.every(isNumber) && (isComparison || operator in ON_REALS)) return onReals(operator, left, right, at);
  if (isOrdinal(left.type) && isOrdinal(right.type) && areSameKind(left.type, right.type)) {
    if (isComparison) return compare(operator, left, right);
    if (left.type.kind === "boolean" && operator in ON_BITS) return onBooleans(operator, left, right, at);
  }
  if (types.every(isText) && (isComparison || operator === "+"))
    return onStrings(operator, toText(left, at), toText(right, at));
  return onSets(operator, left, right) ?? onPointers(operator, asPointer(left), asPointer(right));
}

export function binary(operator: string, left: Expression, right: Expression, at: Token): Expression {
  return (
    tryBinary(operator, left, right, at) ??
    fail(at, `Type mismatch: "${operator}" cannot be used on ${describe(left.type)} and ${describe(right.type)}.`)
  );
}

export function negate(operand: Expression, at: Token): Expression {
  const { type } = operand;
  if (!isNumber(type)) mismatch(at, "a number", type);
  if (!isOrdinal(type) || operand.kind === "constant") return binary("-", integer(0), operand, at);
  return operation("-", integer(0), operand, fits(type, INTEGER) ? INTEGER : LONGINT);
}

export function not(operand: Expression, at: Token): Expression {
  const { type } = operand;
  const number = numberOf(operand);
  if (type.kind === "boolean") return compare("=", operand, boolean(false));
  if (type.kind !== "integer") return mismatch(at, "a Boolean or an integer", type);
  if (number !== undefined) return integer(~number);
  const whole = { ...type, ...storedRange(type) };
  return operation("xor", operand, reinterpret(integer(-1), whole), whole);
}
