import { withDecimal } from "./decimal.ts";
import { type InstructionSet, lengthOf, lookUp } from "./table.ts";
import { withUndocumented } from "./undocumented.ts";

export const EVERY_INSTRUCTION: InstructionSet = /* @__PURE__ */ withUndocumented(/* @__PURE__ */ withDecimal());

export interface Instruction {
  readonly address: number;
  /** The address after its last byte. */
  readonly next: number;
  readonly name: string;
  /** As in the table of opcodes. */
  readonly mode: string;
  /** A branch's is its target. An operand that the program rewrites is an expression that reads it afresh. */
  readonly operand: number | string;
}

/** Gives nothing for an opcode that jams the processor. */
export function decode(memory: Uint8Array, address: number): Instruction | undefined {
  const [name, mode] = lookUp(EVERY_INSTRUCTION, memory[address]);
  if (name === "-") return undefined;
  const length = lengthOf(mode);
  const next = (address + length) & 0xffff;
  const bytes = memory[(address + 1) & 0xffff] | (length > 2 ? memory[(address + 2) & 0xffff] << 8 : 0);
  return { address, next, name, mode, operand: mode === "rel" ? (next + ((bytes << 24) >> 24)) & 0xffff : bytes };
}

/** The instruction, with the bytes of its operand that the program rewrites read afresh. A branch's stays fixed. */
export function readingAfresh(instruction: Instruction, isRewritten: (address: number) => unknown): Instruction {
  const { address, next, mode, operand } = instruction;
  const low = address + 1;
  const high = address + 2;
  if (mode === "rel" || !((low < next && isRewritten(low)) || (high < next && isRewritten(high)))) return instruction;
  if (high === next) return { ...instruction, operand: `memory[${low}]` };
  const page = isRewritten(high) ? `memory[${high}] << 8` : Number(operand) & 0xff00;
  return { ...instruction, operand: `(memory[${low}] | ${page})` };
}

export const fallsThrough = ({ name }: Instruction): boolean => !/JMP|RT|BRK/.test(name);

/** Where a branch or a plain jump goes, if that is fixed. */
export const targetOf = ({ name, mode, operand }: Instruction): number | undefined =>
  (mode === "rel" || (name === "JMP" && mode === "abs")) && typeof operand === "number" ? operand : undefined;

/** Where a call goes, if that is fixed. */
export const calleeOf = ({ name, operand }: Instruction): number | undefined =>
  name === "JSR" && typeof operand === "number" ? operand : undefined;

/** Where some code, in order of address, can be entered: at `starts`, where it jumps to, and where nothing runs on to. */
export function labelsOf(code: readonly Instruction[], starts: Iterable<number>): number[] {
  const targets = new Set([...starts, ...code.map((instruction) => targetOf(instruction) ?? calleeOf(instruction))]);
  const isRunInto = (address: number, before?: Instruction): boolean =>
    before?.next === address && fallsThrough(before) && before.name !== "JSR";
  return code.map(({ address }) => address).filter((at, place) => targets.has(at) || !isRunInto(at, code[place - 1]));
}
