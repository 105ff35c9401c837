// Small parts that take the place of large ones, for as far as they can give the same result.
import type { Action } from "../../../../machines/bbc/vdu/driver.ts";
import { plotMove } from "../../../../machines/bbc/vdu/plot.ts";
import type { InstructionSet } from "../../cpu/table.ts";
import { leftOut } from "../left-out.ts";
import type { LightParts } from "./machine.ts";

const MOVE = 4;
const TYPICAL_CALL_CYCLES = 300;

/** VDU 25, for a program that only moves the graphics cursor. */
export const moveOnly: Action = (screen, [code, xLow, xHigh, yLow, yHigh]) => {
  if (code & ~MOVE) throw leftOut(`PLOT ${code}`);
  plotMove(screen, code, xLow | (xHigh << 8), yLow | (yHigh << 8));
};

/** For a program that takes its pace from a clock, and not from how long its calls last. */
export const chargeAlike: LightParts["charge"] = ({ cpu }, _, call) => {
  cpu.cycles -= TYPICAL_CALL_CYCLES;
  return call();
};

/** Addresses from the first up to the second. */
export type Span = readonly [start: number, end: number];

/** Instructions that stop the program before it can use any of these addresses. */
export function keepingOut(spans: readonly Span[], set: InstructionSet): InstructionSet {
  const isInside = spans.map(([start, end]) => `address >= ${start} && address < ${end}`).join(" || ");
  const check = `if (${isInside}) throw lacking("the memory at &" + address.toString(16));`;
  const checked = (table: InstructionSet["reads"]): InstructionSet["reads"] =>
    Object.fromEntries(Object.entries(table).map(([name, statements]) => [name, check + statements]));
  return { ...set, reads: checked(set.reads), stores: checked(set.stores), changes: checked(set.changes) };
}
