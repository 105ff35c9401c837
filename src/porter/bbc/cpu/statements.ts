// What a known instruction does, in pieces from which both the translator and the writer of source make statements.
import type { Instruction } from "./decode.ts";
import { FIRST_CHIP } from "./step.ts";
import { CHANGES, cyclesToOperand, READS, STORES } from "./table.ts";
import { withUndocumented } from "./undocumented.ts";

const { reads, stores, changes } = withUndocumented({ opcodes: [], reads: READS, stores: STORES, changes: CHANGES });

/** Those that are plain assignments, and the ones that move control. The processor runs the rest itself. */
export const hasStatements = ({ name }: Instruction): boolean => !/BRK|ARR|SH.|TAS/.test(name);

/** What it does to `value` and the registers, with the decimal flag clear. */
export function actionOf({ name, mode }: Instruction): string {
  if (mode === "none" && changes[name]) return changes[name].replaceAll("value", "a");
  return reads[name === "RTI" ? "PLP" : name] ?? stores[name] ?? changes[name] ?? "";
}

/** How an instruction uses memory for its operand. */
export interface Access {
  readonly reads: boolean;
  readonly writes: boolean;
  /** The address is their sum, which may be past the top of memory. */
  readonly base: number | string;
  readonly index?: string;
  /** The most that the address can be. */
  readonly highest: number;
}

/** A pointer in the zero page. */
const pointerAt = (address: number | string): string =>
  `(memory[${address}] | memory[${typeof address === "number" ? (address + 1) & 255 : `(${address}) + 1 & 255`}] << 8)`;

export function accessOf({ name, mode, operand }: Instruction): Access | undefined {
  if (!/zp|abs/.test(mode) || name.startsWith("J")) return undefined;
  const use = { reads: !stores[name], writes: !(name in reads) };
  const index = /[XY]/.exec(mode)?.[0].toLowerCase();
  if (mode.startsWith("zp")) return { ...use, base: index ? `${operand} + ${index} & 255` : operand, highest: 255 };
  if (mode === "(zp,X)") return { ...use, base: pointerAt(`${operand} + x & 255`), highest: Infinity };
  if (mode === "(zp),Y") return { ...use, base: pointerAt(operand), index, highest: Infinity };
  const highest = typeof operand === "number" ? operand + (index ? 255 : 0) : Infinity;
  return { ...use, base: operand, index, highest };
}

/** The address that it always stores to, if there is one. */
export function storedBy(instruction: Instruction): number | undefined {
  const access = accessOf(instruction);
  return access?.writes && !access.index && typeof access.base === "number" ? access.base : undefined;
}

export const namesChip = ({ name, mode, operand }: Instruction): boolean =>
  mode.includes("abs") && typeof operand === "number" && operand >= FIRST_CHIP && (mode === "(abs)" || name[0] !== "J");

/** Its cycles, less those of a branch that is taken and of a read whose index carries. */
export function cyclesOf(instruction: Instruction): number {
  const { name, mode } = instruction;
  if (name === "JMP") return mode === "abs" ? 3 : 5;
  if (/JSR|RT/.test(name)) return 6;
  const access = accessOf(instruction);
  return cyclesToOperand(name, mode) + (access?.writes ? (access.index ? 1 : 0) + (access.reads ? 2 : 0) : 0);
}

/** The cycles that a branch adds when it is taken. */
export const branchCyclesOf = ({ operand, next }: Instruction): number => ((Number(operand) ^ next) >> 8 ? 2 : 1);

/** Where a JMP goes. Its pointer never carries into the high byte's page. */
export function destinationOf({ mode, operand }: Instruction): number | string {
  if (mode === "abs") return operand;
  const high =
    typeof operand === "number"
      ? (operand & 0xff00) | ((operand + 1) & 255)
      : `${operand} & 65280 | ${operand} + 1 & 255`;
  return `memory[${operand}] | memory[${high}] << 8`;
}
