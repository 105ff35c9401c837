// The standard routines for numbers and other ordinal values.
import { round } from "../../../../machines/pc/index.ts";
import type { Token } from "../../scan/token.ts";
import {
  addressOf,
  assign,
  constant,
  effect,
  fallible,
  integer,
  numberOf,
  operation,
  pointedAt,
  pure,
  steps,
} from "../build.ts";
import { type Context, checkPlace, mismatch, ordinalType } from "../context.ts";
import { reinterpret } from "../conversions.ts";
import { binary } from "../operators.ts";
import { isValue } from "../scope.ts";
import { checkWord } from "../selectors.ts";
import type { Action, Expression, Place } from "../tree.ts";
import {
  BYTE,
  CHAR,
  fits,
  INTEGER,
  isNumber,
  isOrdinal,
  LONGINT,
  type Ordinal,
  POINTER,
  REAL,
  storedRange,
  type Type,
  WORD,
  wrap,
} from "../types.ts";
import { type Given, ofValue, type Standard, type Standards } from "./standard.ts";

const asNumber = (value: Expression, at: Token): Expression =>
  isNumber(value.type) ? value : mismatch(at, "a number", value.type);

const asInteger = (value: Expression, at: Token): Expression =>
  value.type.kind === "integer" ? value : mismatch(at, "an integer", value.type);

const ordinal = (value: number, type: Ordinal): Expression =>
  type.kind === "integer" ? integer(value) : constant(value, type);

/** Integers are worked on as Integers if they fit, and otherwise as LongInts. */
const signedTypeOf = ({ type }: Expression): Ordinal => (fits(type as Ordinal, INTEGER) ? INTEGER : LONGINT);

const toWhole = (name: string, fold: (value: number) => number): Standard =>
  ofValue((value, at) => {
    const known = numberOf(asNumber(value, at));
    return known !== undefined && Math.abs(known) < 2 ** 31 ? integer(fold(known)) : fallible(name, LONGINT, value);
  });

const ofReal = (name: string): Standard => ofValue((value, at) => fallible(name, REAL, asNumber(value, at)));

const neighbour = (step: number): Standard =>
  ofValue((value, at) => {
    const type = ordinalType(value.type, at);
    const known = numberOf(value);
    if (known !== undefined) return ordinal(known + step, type);
    return operation("+", value, integer(step), type.kind === "integer" ? { ...type, ...storedRange(type) } : type);
  });

const bound = (end: "low" | "high"): Standard => ({
  least: 1,
  check(context, [syntax]) {
    const meaning = context.meaning(syntax);
    const { type } = meaning.kind === "type" || isValue(meaning) ? meaning : context.value(syntax);
    if ("last" in type && type.last) return end === "low" ? integer(0) : type.last;
    if (type.kind === "string") return integer(end === "low" ? 0 : type.size - 1);
    const range = ordinalType(type.kind === "array" ? type.index : type, syntax.at);
    return ordinal(range[end], range);
  },
});

/** True if naming the place a second time could do something, or name another. */
function mayChange(value: Expression): boolean {
  if (value.kind === "part") return mayChange(value.base) || (value.index !== undefined && mayChange(value.index));
  if (value.kind === "dereference") return mayChange(value.pointer);
  if (value.kind === "operation") return mayChange(value.left) || mayChange(value.right);
  if (value.kind === "convert") return mayChange(value.operand);
  return value.kind !== "variable" && value.kind !== "constant";
}

/** Gives a variable a new value that is made from its old one. */
export function update(context: Context, place: Place, change: (old: Place) => Expression): Expression {
  const actions: Action[] = [];
  let target = place;
  if (mayChange(place)) {
    const pointer = context.frame.allocate(POINTER);
    actions.push(assign(pointer, addressOf(place)));
    target = pointedAt(pointer, place.type);
  }
  return steps(...actions, assign(target, change(target)));
}

const count = (operator: "+" | "-"): Standard => ({
  least: 1,
  most: 2,
  check(context, [variable, by]: Given) {
    const place = checkPlace(context, variable);
    const amount = by ? asInteger(context.value(by), by.at) : integer(1);
    const type: Type = place.type;
    return update(context, place, (old) => {
      if (type.kind !== "pointer") return operation(operator, old, amount, ordinalType(type, variable.at));
      const stride = integer((operator === "+" ? 1 : -1) * (type.target.size || 1));
      return pure("advance", type, old, operation("*", amount, stride, LONGINT));
    });
  },
});

export const NUMBERS: Standards = {
  abs: ofValue((value, at) => {
    const known = numberOf(asNumber(value, at));
    if (!isOrdinal(value.type)) return known === undefined ? pure("abs", REAL, value) : constant(Math.abs(known), REAL);
    if (known !== undefined) return integer(Math.abs(known));
    return reinterpret(pure("abs", LONGINT, value), signedTypeOf(value));
  }),
  sqr: ofValue((value, at) => {
    if (!isOrdinal(asNumber(value, at).type)) return fallible("square", REAL, value);
    const known = numberOf(value);
    const type = signedTypeOf(value);
    if (known !== undefined) return integer(wrap(Math.imul(known, known), type));
    return reinterpret(pure("squareOfInteger", LONGINT, value), type);
  }),
  round: toWhole("round", round),
  trunc: toWhole("trunc", Math.trunc),
  ...Object.fromEntries(
    ["sqrt", "sin", "cos", "arctan", "ln", "exp", "int", "frac"].map((name) => [name, ofReal(name)]),
  ),
  pi: { least: 0, check: () => constant(Math.PI, REAL) },
  random: {
    least: 0,
    most: 1,
    check: (context, [range]) =>
      range ? effect("random", WORD, checkWord(context, range)) : effect("randomReal", REAL),
  },
  ord: ofValue((value, at) => {
    const known = numberOf(value);
    const type = ordinalType(value.type, at);
    return known === undefined ? reinterpret(value, { ...type, kind: "integer", family: undefined }) : integer(known);
  }),
  chr: ofValue((value, at) => reinterpret(asInteger(value, at), CHAR)),
  odd: ofValue((value, at) => binary("<>", binary("and", asInteger(value, at), integer(1), at), integer(0), at)),
  lo: ofValue((value, at) => reinterpret(asInteger(value, at), BYTE)),
  hi: ofValue((value, at) => reinterpret(binary("shr", reinterpret(asInteger(value, at), WORD), integer(8), at), BYTE)),
  swap: ofValue((value, at) => {
    const known = numberOf(asInteger(value, at));
    return known === undefined ? pure("swap", WORD, value) : integer(((known & 255) << 8) | ((known >> 8) & 255));
  }),
  succ: neighbour(1),
  pred: neighbour(-1),
  low: bound("low"),
  high: bound("high"),
  inc: count("+"),
  dec: count("-"),
};
