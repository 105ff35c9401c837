import { fail } from "./errors.ts";

/** A real is wrapped, since 1 and 1.0 behave differently: an integer wraps round, and a real grows. */
export interface Real {
  readonly real: number;
}

/** A bare number is a 32-bit integer. */
export type Numeric = number | Real;

/** A string has a character for each byte. */
export type Value = Numeric | string;

export const real = (x: number): Real => ({ real: x });

export const truth = (holds: boolean): number => (holds ? -1 : 0);

export function asReal(value: Value): number {
  if (typeof value === "number") return value;
  return typeof value === "string" ? fail("Type mismatch") : value.real;
}

/** A real is cut towards zero. */
export function asInteger(value: Value): number {
  if (typeof value === "number") return value;
  const x = asReal(value);
  return Math.abs(x) < 2 ** 31 || x === -(2 ** 31) ? x | 0 : fail("Too big");
}

export const asString = (value: Value): string => (typeof value === "string" ? value : fail("Type mismatch"));

export const withinLength = (text: string): string => (text.length > 255 ? fail("String too long") : text);
