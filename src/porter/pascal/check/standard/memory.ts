// The standard routines for addresses, sizes and the heap.
import { DATA_SEGMENT, STACK_SEGMENT } from "../../layout.ts";
import { fail } from "../../mistake.ts";
import type * as Syntax from "../../parse/syntax.ts";
import {
  addressOf,
  assign,
  constant,
  effect,
  evaluate,
  integer,
  linearOf,
  operation,
  partOf,
  perform,
  pointedAt,
  pure,
  sequence,
  steps,
} from "../build.ts";
import { callRoutine, callSystem } from "../calls.ts";
import { type Context, checkPlace, mismatch, ordinalType } from "../context.ts";
import { reinterpret } from "../conversions.ts";
import { isValue, memberOf } from "../scope.ts";
import { checkWord, makePointer } from "../selectors.ts";
import { type Action, type Expression, isPlace, type Place } from "../tree.ts";
import { BOOLEAN, LONGINT, POINTER, type PointerType, type Type, UNTYPED, WORD } from "../types.ts";
import { checkPlaceOf, type Given, type Standard, type Standards } from "./standard.ts";

function checkAddress(context: Context, operand: Syntax.Expression): Expression {
  const meaning = context.meaning(operand);
  if (isValue(meaning) && isPlace(meaning)) return addressOf(meaning);
  return context.value({ kind: "unary", at: { ...operand.at, text: "@" }, operand });
}

/** The address of an object's method table, whose first word is the object's size. */
function tableOf(subject: Expression | { kind: "type"; type: Type }): Expression | undefined {
  const table = subject.type.kind === "object" && subject.type.table;
  if (!table) return undefined;
  const isVariable = subject.kind !== "type" && isPlace(subject);
  return makePointer(integer(DATA_SEGMENT), isVariable ? partOf(subject, table.field, WORD) : integer(table.offset));
}

function sizeOf(subject: Expression | { kind: "type"; type: Type }): Expression {
  const { type } = subject;
  if ("last" in type && type.last) {
    const count = operation("+", type.last, integer(1), WORD);
    return operation("*", count, integer(type.kind === "array" ? type.element.size : 1), WORD);
  }
  const table = subject.kind !== "type" && tableOf(subject);
  return table ? pure("objectSize", WORD, table, integer(type.size)) : integer(type.size);
}

function checkSubject(context: Context, syntax: Syntax.Expression) {
  const meaning = context.meaning(syntax);
  return meaning.kind === "type" || isValue(meaning) ? meaning : context.value(syntax);
}

/** The constructor or destructor that `New` or `Dispose` is given. */
function callMethod(context: Context, self: Place, syntax: Syntax.Expression): Expression {
  const method = memberOf(self, syntax.at.text);
  if (method?.kind !== "callable") return fail(syntax.at, `There is no method "${syntax.at.spelling}".`);
  return callRoutine(context, method, syntax.kind === "call" ? syntax.parameters : [], syntax.at);
}

function create(context: Context, type: PointerType, construction?: Syntax.Expression): Expression {
  const size = constant(type.target.size, WORD);
  const block = reinterpret(callSystem(context, "allocate", size), type);
  if (!construction) return block;
  const pointer = context.frame.allocate(type);
  const succeeded = callMethod(context, pointedAt(pointer, type.target), construction);
  return sequence([assign(pointer, block)], effect("keepIf", type, succeeded, pointer, size));
}

function checkPointer(context: Context, syntax: Syntax.Expression): Expression & { type: PointerType } {
  const value = context.value(syntax);
  return value.type.kind === "pointer" ? { ...value, type: value.type } : mismatch(syntax.at, "a pointer", value.type);
}

function dispose(context: Context, [syntax, destruction]: Given): Expression {
  const value = checkPointer(context, syntax);
  const pointer = context.frame.allocate(value.type);
  const target = pointedAt(pointer, value.type.target);
  const actions: Action[] = [assign(pointer, value)];
  if (destruction) actions.push(evaluate(callMethod(context, target, destruction)));
  return steps(...actions, perform("freeMem", pointer, destruction ? sizeOf(target) : integer(target.type.size)));
}

const word = (value: number): Standard => ({ least: 0, check: () => constant(value, WORD) });

export const MEMORY: Standards = {
  sizeof: { least: 1, check: (context, [syntax]) => sizeOf(checkSubject(context, syntax)) },
  typeof: {
    least: 1,
    check: (context, [syntax]) =>
      tableOf(checkSubject(context, syntax)) ?? fail(syntax.at, "Expected an object that has virtual methods."),
  },
  addr: { least: 1, check: (context, [syntax]) => checkAddress(context, syntax) },
  ofs: { least: 1, check: (context, [syntax]) => reinterpret(checkAddress(context, syntax), WORD) },
  seg: { least: 1, check: (context, [syntax]) => pure("segmentOf", WORD, checkAddress(context, syntax)) },
  ptr: {
    least: 2,
    check: (context, [segment, offset]) => makePointer(checkWord(context, segment), checkWord(context, offset)),
  },
  dseg: word(DATA_SEGMENT),
  sseg: word(STACK_SEGMENT),
  cseg: { least: 0, check: ({ module }) => constant(module.codeSegment, WORD) },
  assigned: {
    least: 1,
    check: (context, [syntax]) => operation("<>", partOf(checkPlace(context, syntax), 0, LONGINT), integer(0), BOOLEAN),
  },
  fillchar: {
    least: 3,
    check(context, [variable, count, filler]) {
      const value = context.value(filler);
      ordinalType(value.type, filler.at);
      return effect("fillChar", UNTYPED, linearOf(checkPlace(context, variable)), checkWord(context, count), value);
    },
  },
  new: {
    least: 1,
    most: 2,
    check(context, [syntax, construction]) {
      const meaning = context.meaning(syntax);
      if (meaning.kind === "type" && meaning.type.kind === "pointer")
        return create(context, meaning.type, construction);
      const place = checkPlaceOf(context, syntax, "pointer");
      if (!construction) return steps(assign(place, create(context, place.type)));
      // The variable is set first, since a constructor may use it.
      const size = constant(place.type.target.size, WORD);
      const succeeded = callMethod(context, pointedAt(place, place.type.target), construction);
      return steps(
        assign(place, create(context, place.type)),
        assign(place, effect("keepIf", POINTER, succeeded, place, size)),
      );
    },
  },
  dispose: { least: 1, most: 2, check: dispose },
};
