// A routine's heading, and its parameters as they lie on the stack.
import { fail } from "../mistake.ts";
import type * as Syntax from "../parse/syntax.ts";
import { isOn, type Token } from "../scan/token.ts";
import { addressOf, assign, boolean, effect, integer, operation, pointedAt } from "./build.ts";
import { bytesOnStack, isPassedByAddress } from "./calls.ts";
import type { Context } from "./context.ts";
import { membersOf, Scope } from "./scope.ts";
import { Frame } from "./storage.ts";
import type { Action, Place, Routine, Variable } from "./tree.ts";
import { checkSignature } from "./type-definitions.ts";
import { BOOLEAN, isOpen, type Parameter, POINTER, type Type, WORD } from "./types.ts";

export const blankRoutine = (at: Token, isLibrary: boolean): Routine => ({
  kind: "routine",
  name: at.spelling,
  at,
  keyword: "procedure",
  signature: { parameters: [] },
  level: 1,
  isFar: false,
  isLibrary,
  exit: {},
  style: "pascal",
  parameterBytes: 0,
  localBytes: 0,
});

export function createRoutine(
  context: Context,
  heading: Syntax.Heading,
  traits: { owner?: Type; isFar: boolean },
): Routine {
  const { name, keyword, directives } = heading;
  const signature = checkSignature(context, heading);
  if (keyword === "function" && !signature.result) fail(name, `The function "${name.spelling}" needs a result type.`);
  const level = context.routines.length + 1;
  return {
    ...blankRoutine(name, context.module.isLibrary),
    keyword,
    // A constructor tells whether it has failed.
    signature: keyword === "constructor" ? { ...signature, result: BOOLEAN } : signature,
    level,
    owner: traits.owner,
    isFar:
      level === 1 && (traits.isFar || directives.includes("far") || (isOn(name, "F") && !directives.includes("near"))),
  };
}

/** Bytes from BP up to the last thing that the caller pushed: the old BP, then the return address. */
const linkageBytes = ({ isFar, style }: Routine): number => (style === "interrupt" ? 0 : isFar ? 6 : 4);

/** Where a parameter is, and what must be done on entry to make the routine's own copy of it. */
function placeParameter(
  frame: Frame,
  parameter: Parameter,
  slot: (skip: number, type: Type) => Variable,
  entry: Action[],
): Place {
  const { type, mode } = parameter;
  if (!isPassedByAddress(parameter)) return slot(0, type);
  const needsCopy = mode === "value" && frame.routine.style !== "assembler";
  if (isOpen(type)) {
    const last = slot(0, WORD);
    const pointer = slot(2, POINTER);
    const count = operation("+", last, integer(1), WORD);
    const size = operation("*", count, integer(type.kind === "array" ? type.element.size : 1), WORD);
    if (needsCopy) entry.push(assign(pointer, effect("copyToStack", POINTER, pointer, size)));
    return pointedAt(pointer, { ...type, last });
  }
  const original = pointedAt(slot(0, POINTER), type);
  if (!needsCopy) return original;
  const copy = frame.allocate(type);
  entry.push(assign(copy, original));
  return copy;
}

/** The context inside a routine, with its parameters and result declared, and the steps that it starts with. */
export function enterRoutine(outer: Context, routine: Routine): { context: Context; entry: Action[] } {
  const { signature, level, owner } = routine;
  const frame = new Frame(routine);
  const scope = new Scope(outer.scope);
  const entry: Action[] = [];
  const slotAt = (offset: number, type: Type): Variable => ({ kind: "variable", type, area: "frame", offset, level });

  // A method is given its object last, and a nested routine the frame of the one around it.
  const hiddenBytes = owner ? 4 : level > 1 ? 2 : 0;
  if (owner) {
    const self = pointedAt(slotAt(linkageBytes(routine), POINTER), owner);
    scope.own.set("self", self);
    scope.outer = [membersOf(self), outer.scope];
  }
  routine.result = signature.result && frame.allocate(signature.result);
  if (routine.result) {
    if (routine.keyword === "constructor") entry.push(assign(routine.result, boolean(true)));
    // Assembler reaches a string result through a pointer.
    const shown = routine.result.type.kind === "string" ? frame.allocate(POINTER) : routine.result;
    if (shown !== routine.result) entry.push(assign(shown, addressOf(routine.result)));
    scope.own.set("@result", shown);
  }

  routine.parameterBytes = signature.parameters.reduce((sum, parameter) => sum + bytesOnStack(parameter), hiddenBytes);
  let offset = linkageBytes(routine) + routine.parameterBytes;
  for (const parameter of signature.parameters) {
    offset -= bytesOnStack(parameter);
    scope.own.set(
      parameter.name,
      placeParameter(frame, parameter, (skip, type) => slotAt(offset + skip, type), entry),
    );
  }
  return { context: { ...outer, scope, frame, routines: [...outer.routines, routine] }, entry };
}
