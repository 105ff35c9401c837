import { BbcError } from "../machines/bbc/index.ts";

/** A number as the BBC writes it in hexadecimal. */
export const hex = (value: number, digits = 4): string => `&${value.toString(16).toUpperCase().padStart(digits, "0")}`;

/** Something wrong with an image, or with what was asked of it. The message is one line for the user. */
export class PortError extends Error {}

/** The error for something that a real machine has and the porter has not. */
export const lacking = (need: string): PortError =>
  new PortError(`The program needs ${need}, which the porter lacks.`, { cause: need });

/** Says why a running program has stopped. Any other error is our own fault, and is thrown on. */
export function describeFault(error: unknown): string {
  if (error instanceof BbcError) return `The program stopped with: ${error.message}.`;
  if (error instanceof PortError) return error.message;
  throw error;
}
