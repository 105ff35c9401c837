// What follows a name: `.field`, `[index]` and `^`.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { isOn, type Token } from "../scan/token.ts";
import { constant, fallible, integer, numberOf, partOf, pointedAt, pure } from "./build.ts";
import { type Context, mismatch } from "./context.ts";
import { checkRange, reinterpret } from "./conversions.ts";
import { isValue, type Meaning, memberOf } from "./scope.ts";
import { type Expression, isPlace, type Place } from "./tree.ts";
import { areSameKind, BYTE, CHAR, describe, isOrdinal, isPChar, isRecord, POINTER, type Type, WORD } from "./types.ts";

export function checkWord(context: Context, syntax: Syntax.Expression): Expression {
  const value = context.value(syntax);
  return value.type.kind === "integer" ? reinterpret(value, WORD) : mismatch(syntax.at, "an integer", value.type);
}

export function makePointer(segment: Expression, offset: Expression): Expression {
  const high = numberOf(segment);
  const low = numberOf(offset);
  if (high !== undefined && low !== undefined) return constant((high << 16) | low, POINTER);
  return pure("farPointer", POINTER, segment, offset);
}

/** What is at `segment:offset`. */
export function atAddress(context: Context, syntax: Syntax.Expression, type: Type): Place {
  if (syntax.kind !== "colons" || syntax.parts.length !== 2) return fail(syntax.at, "Expected segment:offset.");
  const pointer = makePointer(checkWord(context, syntax.parts[0]), checkWord(context, syntax.parts[1]));
  const segment = (numberOf(pointer) ?? 0xa000_0000) >>> 16;
  return { kind: "dereference", type, pointer, mayBeScreen: segment >> 12 === 0xa };
}

/** A method of an ancestor, named with its type or after `inherited`. */
export function methodOf(context: Context, type: Type | undefined, name: Token): Meaning {
  const self = context.routines[0]?.owner && context.scope.find("self");
  const place = self && isValue(self) && isPlace(self) ? self : undefined;
  const member = type && memberOf(partOf(place ?? pointedAt(integer(0), type), 0, type), name.text);
  if (member?.kind !== "callable") return member ?? fail(name, `There is no method "${name.spelling}" to use here.`);
  return { ...member, self: place, isDirect: true };
}

export function selectField(context: Context, base: Meaning, name: Token): Meaning {
  if (base.kind === "unit")
    return base.scope.own.get(name.text) ?? fail(name, `Unknown identifier "${name.spelling}".`);
  if (base.kind === "type" && isRecord(base.type)) return methodOf(context, base.type, name);
  if (!isValue(base) || !isPlace(base) || !isRecord(base.type)) {
    return fail(name, `Only a record or an object can have a field such as "${name.spelling}".`);
  }
  return memberOf(base, name.text) ?? fail(name, `There is no field "${name.spelling}".`);
}

export function selectElement(context: Context, base: Expression, syntax: Syntax.Expression): Expression {
  const { type } = base;
  const { at } = syntax;
  if (isPChar(type)) return pointedAt(pure("advance", type, base, checkWord(context, syntax)), CHAR);
  if (type.kind !== "array" && type.kind !== "string") return mismatch(at, "an array or a string before [", type);
  const range = type.kind === "array" ? type.index : { ...BYTE, high: type.size - 1 };
  const element = type.kind === "array" ? type.element : CHAR;
  const given = context.value(syntax);
  if (!isOrdinal(given.type) || !areSameKind(given.type, range)) mismatch(at, describe(range), given.type);
  if (!isPlace(base)) return pure("codeAt", CHAR, base, given);
  const isOpenChecked = type.last && isOn(at, "R");
  const index = isOpenChecked ? fallible("inRange", WORD, given, integer(0), type.last) : checkRange(given, range, at);
  const known = numberOf(index);
  if (known !== undefined) return partOf(base, (known - range.low) * element.size, element);
  return { kind: "part", type: element, base, offset: -range.low * element.size, index, stride: element.size };
}

export function dereference(pointer: Expression, at: Token): Place {
  if (pointer.type.kind !== "pointer") return mismatch(at, "a pointer before ^", pointer.type);
  const { target } = pointer.type;
  return { kind: "dereference", type: target, pointer, mayBeScreen: !isRecord(target) };
}
