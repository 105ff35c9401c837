import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import type { Token } from "../scan/token.ts";
import { addressOf, constant, effect, integer, numberOf, partOf } from "./build.ts";
import { callRoutine, callValue, checkCount } from "./calls.ts";
import { type Context, mismatch, ordinalType } from "./context.ts";
import { cast } from "./conversions.ts";
import { binary, negate, not } from "./operators.ts";
import { isValue, type Meaning } from "./scope.ts";
import { atAddress, checkWord, dereference, methodOf, selectElement, selectField } from "./selectors.ts";
import { STANDARD } from "./standard/all.ts";
import { type Expression, isPlace, type Routine, type SetRange } from "./tree.ts";
import { areSameKind, CHAR, describe, type Ordinal, POINTER, REAL, STRING, type Type, wholeSet } from "./types.ts";

function checkName({ scope, module }: Context, at: Token): Meaning {
  const meaning = scope.find(at.text) ?? fail(at, `Unknown identifier "${at.spelling}".`);
  if (meaning.kind === "type" && meaning.type.kind === "real" && meaning.type !== REAL) {
    module.storage.usesCoprocessor = true;
  }
  return meaning;
}

function checkSet(context: Context, given: readonly Syntax.Range[]): Expression {
  let element: Ordinal | undefined;
  function checkMember(syntax: Syntax.Expression): Expression {
    const member = context.value(syntax);
    const type = ordinalType(member.type, syntax.at);
    element ??= type;
    return areSameKind(type, element) ? member : mismatch(syntax.at, describe(element), type);
  }
  const ranges: SetRange[] = given.map(({ low, high }) => ({ low: checkMember(low), high: high && checkMember(high) }));
  let bits = 0n;
  for (const { low, high = low } of ranges) {
    const first = numberOf(low);
    const last = numberOf(high);
    if (first === undefined || last === undefined) return { kind: "set", type: wholeSet(element), ranges };
    for (let member = first & 255; member <= (last & 255); member++) bits |= 1n << BigInt(member);
  }
  return constant(bits, wholeSet(element));
}

function addressOfRoutine(context: Context, routine: Routine, type: Type, at: Token): Expression {
  // Graph's drivers and fonts are built in, so those that were linked are not needed.
  const isGraphs = context.ignoresLinkedData || /driver|font/i.test(routine.name);
  if (routine.style === "linked" && routine.data === undefined && isGraphs) return constant(0, type);
  if (routine.style === "native" || routine.style === "inline") fail(at, `"${at.spelling}" has no address.`);
  return { kind: "code", type, routine };
}

/** `@x`. Of a procedural variable it is the address that the variable holds, and may be assigned to. */
function checkAddress(context: Context, syntax: Syntax.Expression): Expression {
  // A procedure gives nothing to dereference, so `@Picture^` is what lies at the procedure's address.
  const base = syntax.kind === "dereference" && syntax.base.kind === "name" ? context.meaning(syntax.base) : undefined;
  if (base?.kind === "callable" && !base.routine.signature.result) {
    return dereference(addressOfRoutine(context, base.routine, POINTER, syntax.at), syntax.at);
  }
  const meaning = context.meaning(syntax);
  if (meaning.kind === "callable") return addressOfRoutine(context, meaning.routine, POINTER, syntax.at);
  if (!isValue(meaning) || !isPlace(meaning)) return fail(syntax.at, 'Expected a variable or a routine after "@".');
  return meaning.type.kind === "procedure" ? partOf(meaning, 0, POINTER) : addressOf(meaning);
}

function checkUnary(context: Context, operator: Token, syntax: Syntax.Expression): Expression {
  if (operator.text === "@") return checkAddress(context, syntax);
  const operand = context.value(syntax);
  if (operator.text === "+") return operand;
  return operator.text === "-" ? negate(operand, operator) : not(operand, operator);
}

export function checkCall(
  context: Context,
  callee: Meaning,
  given: readonly Syntax.Expression[],
  at: Token,
): Expression {
  if (callee.kind === "standard") {
    const { least, most = least, check } = STANDARD[callee.name];
    checkCount(given, least, most, at);
    return check(context, given, at);
  }
  if (callee.kind === "callable") return callRoutine(context, callee, given, at);
  if (callee.kind !== "type") {
    return isValue(callee) ? callValue(context, callee, given, at) : fail(at, `"${at.spelling}" cannot be called.`);
  }
  checkCount(given, 1, 1, at);
  return cast(context, context.value(given[0], callee.type), callee.type, at);
}

function checkIndex(context: Context, { base, index }: Syntax.Expression & { kind: "index" }): Meaning {
  const meaning = context.meaning(base);
  if (meaning.kind === "memory") return atAddress(context, index, meaning.element);
  if (meaning.kind === "ports") return { kind: "port", element: meaning.element, number: checkWord(context, index) };
  return selectElement(context, toValue(context, meaning, base.at), index);
}

export function checkMeaning(this: Context, syntax: Syntax.Expression): Meaning {
  const { at } = syntax;
  switch (syntax.kind) {
    case "integer":
      return integer(syntax.value);
    case "real":
      return constant(syntax.value, REAL);
    case "string":
      return syntax.value.length === 1 ? constant(syntax.value.charCodeAt(0), CHAR) : constant(syntax.value, STRING);
    case "nil":
      return constant(0, POINTER);
    case "name":
      return checkName(this, at);
    case "inherited": {
      const owner = this.routines[0]?.owner;
      return methodOf(this, owner?.kind === "object" ? owner.parent : undefined, at);
    }
    case "set":
      return checkSet(this, syntax.ranges);
    case "unary":
      return checkUnary(this, at, syntax.operand);
    case "binary":
      return binary(at.text, this.value(syntax.left), this.value(syntax.right), at);
    case "brackets":
      return this.value(syntax.inner);
    case "field":
      return selectField(this, this.meaning(syntax.base), at);
    case "index":
      return checkIndex(this, syntax);
    case "dereference":
      return dereference(this.value(syntax.base), at);
    case "call":
      return checkCall(this, this.meaning(syntax.base), syntax.parameters, at);
    case "colons":
      return fail(at, 'A ":" is allowed here only in Write, WriteLn and Str.');
  }
}

function toValue(context: Context, meaning: Meaning, at: Token, wanted?: Type): Expression {
  if (meaning.kind === "port") return effect("portIn", meaning.element, meaning.number, integer(meaning.element.size));
  if (meaning.kind === "callable" && wanted?.kind === "procedure" && meaning.routine.signature.result !== wanted) {
    const { routine } = meaning;
    return addressOfRoutine(context, routine, { kind: "procedure", size: 4, signature: routine.signature }, at);
  }
  if (meaning.kind === "callable" || meaning.kind === "standard") return checkCall(context, meaning, [], at);
  if (!isValue(meaning)) return fail(at, `"${at.spelling}" has no value.`);
  const isFunction = meaning.type.kind === "procedure" && meaning.type.signature.result;
  return isFunction && wanted?.kind !== "procedure" ? callValue(context, meaning, [], at) : meaning;
}

export function checkValue(this: Context, syntax: Syntax.Expression, wanted?: Type): Expression {
  const value = toValue(this, this.meaning(syntax), syntax.at, wanted);
  if (value.type.kind === "untyped" && !isPlace(value)) fail(syntax.at, `"${syntax.at.spelling}" gives no value.`);
  return value;
}
