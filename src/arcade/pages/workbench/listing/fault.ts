import { describeFailure } from "../../../../porter/pascal/run/errors.ts";
import type { PascalState } from "../../../../porter/pascal/run/state.ts";

/** A mistake in a listing, or an error that stopped it. */
export interface Fault {
  /** Of the text, from 1, whatever number BASIC knows it by. */
  readonly line: number;
  readonly column?: number;
  readonly message: string;
  /** Whether none of the program can run. */
  readonly isFatal?: boolean;
}

/** A later line takes the place of one with the same number. A listing with no numbers is numbered by its rows. */
export const rowNumbered = (text: string, number: number): number =>
  text.split("\n").findLastIndex((row) => Number(/^[\s>]*(\d+)/.exec(row)?.[1]) === number) + 1 || number;

/** `failure` is the report with which BASIC went back to its prompt. Escape and STOP are meant. */
export function basicFault(failure: string | null | undefined, text: string): Fault | undefined {
  const [, error, number] = /^(.*) at line (\d+)$/s.exec(failure ?? "") ?? [];
  if (!error || error === "Escape" || error === "STOP") return undefined;
  return { line: rowNumbered(text, Number(number)), message: `${failure}.` };
}

export const pascalFault = ({ hasEnded, failure }: PascalState): Fault | undefined =>
  hasEnded && failure
    ? { line: failure.line, message: describeFailure(failure).replace(/ at [^:]*:\d+/, "") }
    : undefined;

/** The text with these faults' lines left blank. */
export const withoutLines = (text: string, faults: readonly Fault[]): string =>
  text
    .split("\n")
    .map((row, at) => (faults.some(({ line }) => line === at + 1) ? "" : row))
    .join("\n");
