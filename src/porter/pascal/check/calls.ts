// Turns the parameters of a call into what goes on the stack.
import { CO80 } from "../../../machines/pc/index.ts";
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import type { Token } from "../scan/token.ts";
import { addressOf, assign, constant, effect, integer, linearOf, partOf, sequence } from "./build.ts";
import { type Context, checkPlace, mismatch } from "./context.ts";
import { checkAs, haveSameLayout, reinterpret } from "./conversions.ts";
import type { Callable } from "./scope.ts";
import { even } from "./storage.ts";
import { type Expression, isPlace, type Place, type Routine } from "./tree.ts";
import {
  BYTE,
  descendsFrom,
  describe,
  isOpen,
  isScalar,
  LONGINT,
  type Parameter,
  POINTER,
  type Signature,
  type Type,
  UNTYPED,
  WORD,
} from "./types.ts";

/** Arrays and records of one, two or four bytes are pushed as if they were numbers. */
const SMALL: Readonly<Record<number, Type>> = { 1: BYTE, 2: WORD, 4: LONGINT };

export const isPassedByAddress = ({ mode, type }: Parameter): boolean =>
  mode === "var" ||
  isOpen(type) ||
  type.kind === "string" ||
  type.kind === "set" ||
  !(isScalar(type) || SMALL[type.size]);

export const bytesOnStack = (parameter: Parameter): number =>
  isOpen(parameter.type) ? 6 : isPassedByAddress(parameter) ? 4 : even(parameter.type.size);

function checkVariable(context: Context, syntax: Syntax.Expression, type: Type): Place {
  const place = checkPlace(context, syntax);
  const found = place.type;
  const isLoose = type.kind === "untyped" || (type.kind === "string" && found.kind === "string");
  if (isLoose || descendsFrom(found, type) || haveSameLayout(found, type)) return place;
  return mismatch(syntax.at, `a variable of the parameter's own type, ${describe(type)}`, found);
}

/** The address of a value, which is first put in a hidden variable if need be. */
function addressOfValue({ frame }: Context, value: Expression, type: Type): Expression {
  if (isPlace(value) && type.kind !== "set") return addressOf(value);
  const isLiteral = value.kind === "constant" && type.kind === "string";
  const copy = frame.allocate(isLiteral ? { ...type, size: Math.min(String(value.value).length + 1, 256) } : type);
  return sequence([assign(copy, value)], addressOf(copy));
}

/** An open array or string goes with its last index. One element may stand for an array. */
function pushOpen(context: Context, syntax: Syntax.Expression, { type }: Parameter): Expression[] {
  const value = context.value(syntax);
  const found = value.type;
  if (value.kind === "constant" && typeof value.value === "string") {
    const copy = context.frame.allocate({ kind: "string", size: value.value.length + 1 });
    const first = partOf(copy, Number(type.kind === "array"), BYTE);
    return [
      sequence([assign(copy, value)], addressOf(first)),
      constant(value.value.length - Number(type.kind === "array"), WORD),
    ];
  }
  if (!isPlace(value)) return fail(syntax.at, "Expected a variable.");
  if (isOpen(found) && found.last) return [addressOf(value), found.last];
  const element = type.kind === "array" ? type.element : BYTE;
  const isRight =
    type.kind === "string"
      ? found.kind === "string"
      : haveSameLayout(found.kind === "array" ? found.element : found, element);
  if (!isRight && !haveSameLayout(found, element)) mismatch(syntax.at, describe(type), found);
  return [addressOf(value), constant(found.size / element.size - 1, WORD)];
}

function push(context: Context, syntax: Syntax.Expression, parameter: Parameter): Expression[] {
  const { type, mode } = parameter;
  if (isOpen(type)) return pushOpen(context, syntax, parameter);
  if (mode === "var" || type.kind === "untyped") return [addressOf(checkVariable(context, syntax, type))];
  const value = checkAs(context, syntax, type);
  if (isPassedByAddress(parameter)) return [addressOfValue(context, value, type)];
  if (isScalar(type)) return [reinterpret(value, type)];
  return [{ kind: "dereference", type: SMALL[type.size], pointer: addressOfValue(context, value, type) }];
}

export function checkCount(given: readonly unknown[], least: number, most: number, at: Token): void {
  if (given.length >= least && given.length <= most) return;
  const wanted = least === most ? least : given.length < least ? `at least ${least}` : `at most ${most}`;
  fail(
    at,
    `"${at.spelling}" takes ${wanted} parameter${/\b1$/.test(`${wanted}`) ? "" : "s"}, but is given ${given.length}.`,
  );
}

function pushAll(context: Context, { parameters }: Signature, given: readonly Syntax.Expression[], at: Token) {
  checkCount(given, parameters.length, parameters.length, at);
  return parameters.flatMap((parameter, index) => push(context, given[index], parameter));
}

/** The run time takes values as they are, and variables as indexes into memory. */
function callNative(
  context: Context,
  { name, signature }: Routine,
  given: readonly Syntax.Expression[],
  at: Token,
): Expression {
  const { parameters, result = UNTYPED } = signature;
  checkCount(given, parameters.length, parameters.length, at);
  const inner = /^RegisterBGI/.test(name) ? { ...context, ignoresLinkedData: true } : context;
  const values = parameters.map(({ mode, type }, index) =>
    mode === "var" ? linearOf(checkVariable(inner, given[index], type)) : checkAs(inner, given[index], type),
  );
  const nativeName = name[0].toLowerCase() + name.slice(1);
  return {
    kind: "native",
    type: result,
    name: nativeName,
    parameters: values,
    hasEffect: true,
    mayFail: !signature.result,
  };
}

function addressOfSelf({ routine, self, isDirect }: Callable, at: Token): Expression {
  if (!self) return fail(at, `"${at.spelling}" is a method, and needs an object.`);
  const table = self.type.kind === "object" && self.type.table;
  if (!table || routine.keyword !== "constructor" || isDirect) return addressOf(self);
  return effect("construct", POINTER, addressOf(self), integer(table.field), integer(table.offset));
}

export function callRoutine(
  context: Context,
  callable: Callable,
  given: readonly Syntax.Expression[],
  at: Token,
): Expression {
  const { routine, isDirect } = callable;
  const { signature, owner, slot } = routine;
  if (routine.style === "native") {
    // Version 3 went back to text with TextMode alone.
    const isBare = routine.name === "TextMode" && !given.length;
    return callNative(context, routine, isBare ? [{ kind: "integer", at, value: CO80 }] : given, at);
  }
  const pushed = pushAll(context, signature, given, at);
  if (owner) pushed.push(addressOfSelf(callable, at));
  const table = owner?.kind === "object" && !isDirect && slot !== undefined && owner.table;
  const callee = table ? ({ kind: "virtual", field: table.field, slot } as const) : routine;
  return { kind: "call", type: signature.result ?? UNTYPED, callee, pushed };
}

export function callValue(
  context: Context,
  callee: Expression,
  given: readonly Syntax.Expression[],
  at: Token,
): Expression {
  if (callee.type.kind !== "procedure") return fail(at, `"${at.spelling}" is not a procedure or a function.`);
  const { signature } = callee.type;
  return { kind: "call", type: signature.result ?? UNTYPED, callee, pushed: pushAll(context, signature, given, at) };
}

/** Calls one of System's own routines with values that are ready for the stack. */
export function callSystem({ module }: Context, name: string, ...pushed: Expression[]): Expression {
  const { routine } = module.system(name) as Callable;
  return { kind: "call", type: routine.signature.result ?? UNTYPED, callee: routine, pushed };
}
