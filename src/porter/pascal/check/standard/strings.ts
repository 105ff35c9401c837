// The standard routines for strings and sets.
import type * as Syntax from "../../parse/syntax.ts";
import { assign, constant, effect, integer, linearOf, numberOf, operation, partOf, pure, steps } from "../build.ts";
import { type Context, mismatch, ordinalType } from "../context.ts";
import { checkAs, reinterpret, toText } from "../conversions.ts";
import { binary } from "../operators.ts";
import { checkWord } from "../selectors.ts";
import { type Expression, isPlace } from "../tree.ts";
import { BYTE, CHAR, INTEGER, isCharArray, isPChar, LONGINT, REAL, STRING, wholeSet } from "../types.ts";
import { update } from "./numbers.ts";
import { checkPlaceOf, ofValue, type Standard, type Standards } from "./standard.ts";

const checkText = (context: Context, syntax: Syntax.Expression): Expression => checkAs(context, syntax, STRING);

const checkInteger = (context: Context, syntax: Syntax.Expression): Expression =>
  reinterpret(checkWord(context, syntax), INTEGER);

/** The text that `Write` and `Str` make of `value:width:decimals`. */
export function checkFormatted(context: Context, syntax: Syntax.Expression): Expression {
  const [first, ...rest] = syntax.kind === "colons" ? syntax.parts : [syntax];
  const value = context.value(first);
  const { type } = value;
  const sizes = rest.map((part) => checkInteger(context, part));
  if (type.kind === "real") return pure("formatReal", STRING, value, ...sizes.slice(0, 2));
  if (sizes.length > 1) mismatch(first.at, "a real, since decimals are given", type);
  let text: Expression;
  if (type.kind === "integer") text = pure("formatInteger", STRING, value);
  else if (type.kind === "boolean") text = pure("formatBoolean", STRING, value);
  else if (isPChar(type)) text = pure("strPas", STRING, value);
  else if (isCharArray(type) && type.index.low === 0) text = pure("beforeZero", STRING, toText(value, first.at));
  else text = toText(value, first.at);
  return sizes.length ? pure("pad", STRING, text, sizes[0]) : text;
}

const membership = (operator: string): Standard => ({
  least: 2,
  check(context, [variable, given]) {
    const low = context.value(given);
    const type = wholeSet(ordinalType(low.type, given.at));
    const member: Expression = { kind: "set", type, ranges: [{ low }] };
    return update(context, checkPlaceOf(context, variable, "set"), (old) => operation(operator, old, member, type));
  },
});

export const STRINGS: Standards = {
  length: ofValue((value, at) => {
    const text = toText(value, at);
    if (text.kind === "constant") return integer(String(text.value).length);
    return isPlace(text) ? partOf(text, 0, BYTE) : pure("lengthOf", BYTE, text);
  }),
  concat: {
    least: 1,
    most: 255,
    check: (context, given, at) =>
      given.map((syntax) => checkText(context, syntax)).reduce((left, right) => binary("+", left, right, at)),
  },
  copy: {
    least: 3,
    check: (context, [text, index, count]) =>
      pure("copy", STRING, checkText(context, text), checkInteger(context, index), checkInteger(context, count)),
  },
  pos: {
    least: 2,
    check: (context, given) => pure("pos", INTEGER, ...given.map((syntax) => checkText(context, syntax))),
  },
  upcase: {
    least: 1,
    check(context, [syntax]) {
      const value = checkAs(context, syntax, CHAR);
      const code = numberOf(value);
      return code === undefined
        ? pure("upCase", CHAR, value)
        : constant(code >= 97 && code <= 122 ? code - 32 : code, CHAR);
    },
  },
  insert: {
    least: 3,
    check: (context, [text, variable, index]) =>
      update(context, checkPlaceOf(context, variable, "string"), (old) =>
        pure("insert", STRING, checkText(context, text), old, checkInteger(context, index)),
      ),
  },
  delete: {
    least: 3,
    check: (context, [variable, index, count]) =>
      update(context, checkPlaceOf(context, variable, "string"), (old) =>
        pure("remove", STRING, old, checkInteger(context, index), checkInteger(context, count)),
      ),
  },
  str: {
    least: 2,
    check: (context, [value, variable]) =>
      steps(assign(checkPlaceOf(context, variable, "string", "array"), checkFormatted(context, value))),
  },
  val: {
    least: 3,
    check(context, [text, variable, code]) {
      const target = checkPlaceOf(context, variable, "integer", "real");
      const position = context.frame.allocate(INTEGER);
      const [name, type] =
        target.type.kind === "real" ? (["valReal", REAL] as const) : (["valInteger", LONGINT] as const);
      const value = effect(name, type, checkText(context, text), linearOf(position));
      return steps(assign(target, value), assign(checkPlaceOf(context, code, "integer"), position));
    },
  },
  include: membership("+"),
  exclude: membership("-"),
};
