// Assignment compatibility and type casts.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { isOn, type Token } from "../scan/token.ts";
import { addressOf, constant, fallible, integer, linearOf, numberOf, partOf, pure } from "./build.ts";
import { type Context, mismatch } from "./context.ts";
import { type Expression, isPlace } from "./tree.ts";
import {
  areSameKind,
  descendsFrom,
  describe,
  fits,
  INTEGER,
  isCharArray,
  isNumber,
  isOrdinal,
  isPChar,
  isScalar,
  isText,
  LONGINT,
  type Ordinal,
  STRING,
  storedRange,
  type Type,
  WORD,
  wrap,
} from "./types.ts";

/** The same bits, or as many as fit, as another ordinal or pointer type. */
export function reinterpret(value: Expression, type: Type): Expression {
  const number = numberOf(value);
  if (number === undefined) return value.type === type ? value : { kind: "convert", type, operand: value };
  return constant(isOrdinal(type) ? wrap(number, type) : number, type);
}

export function toText(value: Expression, at: Token): Expression {
  const { type } = value;
  if (type.kind === "string") return value;
  if (isCharArray(type) && isPlace(value)) return pure("characters", STRING, linearOf(value), integer(type.size));
  if (type.kind !== "char") mismatch(at, "a string", type);
  const code = numberOf(value);
  return code === undefined ? pure("character", STRING, value) : constant(String.fromCharCode(code), STRING);
}

/** Under `{$R+}`, a value outside the range stops the program. */
export function checkRange(value: Expression, type: Ordinal, at: Token): Expression {
  if (type.kind === "boolean") return value;
  const number = numberOf(value);
  if (number !== undefined) {
    // Version 3 had only Integers, and wrote addresses such as $B800 into them.
    const high = type === INTEGER && /^\$[\da-f]{4}$/.test(at.text) ? WORD.high : type.high;
    if (number >= type.low && number <= high) return value;
    fail(at, `The constant ${number} is out of the range ${type.low} to ${type.high}.`);
  }
  if (!isOn(at, "R") || fits(storedRange(value.type as Ordinal), type)) return value;
  return fallible("inRange", value.type, value, integer(type.low), integer(type.high));
}

/** Puts text, and a zero after it, among the typed constants. */
function zeroTerminated({ module: { storage } }: Context, text: string, type: Type, at: Token): Expression {
  const place = storage.addConstant({ kind: "untyped", size: text.length + 1 }, at);
  for (let index = 0; index < text.length; index++) storage.constants[place.offset + index] = text.charCodeAt(index);
  return addressOf(place, type);
}

function toPointer(context: Context, value: Expression, type: Type & { kind: "pointer" }, at: Token) {
  const from = value.type;
  if (isPChar(type) && isCharArray(from) && isPlace(value)) return addressOf(value, type);
  const text = isPChar(type) && value.kind === "constant" && isText(from) && toText(value, at);
  if (text && text.kind === "constant") return zeroTerminated(context, String(text.value), type, at);
  if (from.kind !== "pointer") return undefined;
  const isUntyped = from.target.kind === "untyped" || type.target.kind === "untyped";
  return isUntyped || descendsFrom(from.target, type.target) || haveSameLayout(from.target, type.target)
    ? value
    : undefined;
}

/** Borland asks for the very same type. Ours accepts a twin, since the program cannot tell. */
export function haveSameLayout(first: Type, second: Type): boolean {
  if (first === second) return true;
  if (first.kind !== second.kind || first.size !== second.size || "fields" in first) return false;
  return first.kind !== "array" || haveSameLayout(first.element, (second as typeof first).element);
}

function tryToConvert(context: Context, value: Expression, type: Type, at: Token): Expression | undefined {
  const from = value.type;
  if (isOrdinal(type)) {
    return isOrdinal(from) && areSameKind(from, type) ? reinterpret(checkRange(value, type, at), type) : undefined;
  }
  switch (type.kind) {
    case "real":
      return isNumber(from) ? reinterpret(value, type) : undefined;
    case "string":
      return isText(from) ? toText(value, at) : undefined;
    case "set":
      return from.kind === "set" && (from.element ?? type.element)?.kind === type.element?.kind ? value : undefined;
    case "pointer":
      return toPointer(context, value, type, at);
    case "procedure":
      if (from.kind === "pointer") return value;
      return from.kind === "procedure" && from.signature.parameters.length === type.signature.parameters.length
        ? value
        : undefined;
    default:
      if (isCharArray(type) && value.kind === "constant" && isText(from)) return toText(value, at);
      return isPlace(value) && (descendsFrom(from, type) || haveSameLayout(from, type)) ? value : undefined;
  }
}

/** The value as it is to be stored in a variable of this type. */
function convert(context: Context, value: Expression, type: Type, at: Token): Expression {
  const wanted = type.kind === value.type.kind ? `${describe(type)} of another type` : describe(type);
  return tryToConvert(context, value, type, at) ?? mismatch(at, wanted, value.type);
}

export const checkAs = (context: Context, syntax: Syntax.Expression, type: Type): Expression =>
  convert(context, context.value(syntax, type), type, syntax.at);

/** `Type(value)`. A variable of the same size stays a variable. */
export function cast(context: Context, value: Expression, type: Type, at: Token): Expression {
  const from = value.type;
  if (isPlace(value) && (from.size === type.size || from.kind === "untyped" || from.kind === "object")) {
    return partOf(value, 0, type);
  }
  // `Inc(Word(P))` was the way to step a pointer before version 7.
  if (isPlace(value) && from.kind === "pointer" && isOrdinal(type) && type.size === 2) return partOf(value, 0, type);
  const isBits = (candidate: Type): boolean => isScalar(candidate) && candidate.kind !== "real";
  if (isBits(from) && isBits(type)) return reinterpret(isOrdinal(from) ? value : reinterpret(value, LONGINT), type);
  if (isPlace(value) && isOrdinal(from) === isOrdinal(type) && from.kind === "array") return partOf(value, 0, type);
  return (
    tryToConvert(context, value, type, at) ??
    fail(at, `Invalid type cast: ${describe(from)} of ${from.size} bytes to ${describe(type)} of ${type.size}.`)
  );
}
