// Shorthand for making nodes of the checked tree.
import type { Action, Constant, Expression, Place } from "./tree.ts";
import { BOOLEAN, integerRange, LONGINT, POINTER, type Type, UNTYPED } from "./types.ts";

export const constant = (value: Constant["value"], type: Type): Constant => ({ kind: "constant", type, value });

/** A constant's range is its value. */
export const integer = (value: number): Constant => constant(value | 0, integerRange(value | 0, value | 0));

export const boolean = (value: boolean): Constant => constant(Number(value), BOOLEAN);

export const numberOf = (value: Expression): number | undefined =>
  value.kind === "constant" && typeof value.value === "number" ? value.value : undefined;

export const partOf = (base: Place, offset: number, type: Type): Place => ({ kind: "part", type, base, offset });

export const pointedAt = (pointer: Expression, type: Type): Place => ({ kind: "dereference", type, pointer });

export const addressOf = (place: Place, type: Type = POINTER): Expression => ({ kind: "address", type, place });

export const linearOf = (place: Place): Expression => ({ kind: "linear", type: LONGINT, place });

export const operation = (operator: string, left: Expression, right: Expression, type: Type): Expression => ({
  kind: "operation",
  type,
  operator,
  left,
  right,
});

/** A function of the run time that depends only on its parameters and on memory. */
export const pure = (name: string, type: Type, ...parameters: Expression[]): Expression => ({
  kind: "native",
  type,
  name,
  parameters,
});

/** The same, for one that may stop the program with an error. */
export const fallible = (name: string, type: Type, ...parameters: Expression[]): Expression => ({
  kind: "native",
  type,
  name,
  parameters,
  mayFail: true,
});

export const effect = (name: string, type: Type, ...parameters: Expression[]): Expression => ({
  kind: "native",
  type,
  name,
  parameters,
  hasEffect: true,
});

export const assign = (target: Place, value: Expression): Action => ({ kind: "assign", target, value });

export const evaluate = (value: Expression): Action => ({ kind: "evaluate", value });

export const perform = (name: string, ...parameters: Expression[]): Action =>
  evaluate(effect(name, UNTYPED, ...parameters));

export const sequence = (steps: readonly Action[], value: Expression): Expression => ({
  kind: "sequence",
  type: value.type,
  steps,
  value,
});

/** What a standard procedure gives: steps, and no value. */
export const steps = (...actions: Action[]): Expression => sequence(actions, constant(0, UNTYPED));
