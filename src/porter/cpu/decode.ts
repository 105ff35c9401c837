import { OPCODES, UNDOCUMENTED } from "./table.ts";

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

/** Says whether a byte of code is one that the program changes as it runs. */
export type IsRewritten = (address: number) => unknown;

const LINES = `${OPCODES}\n${UNDOCUMENTED}`.split("\n").map((line) => line.split(" "));

function rewrittenOperand(
  address: number,
  length: number,
  mode: string,
  isRewritten?: IsRewritten,
): string | undefined {
  const [low, high] = [(address + 1) & 0xffff, (address + 2) & 0xffff];
  if (!isRewritten?.(low) && !(length > 2 && isRewritten?.(high))) return undefined;
  if (mode === "rel") return `(${high} + (memory[${low}] << 24 >> 24) & 65535)`;
  return length > 2 ? `(memory[${low}] | memory[${high}] << 8)` : `memory[${low}]`;
}

export function decode(memory: Uint8Array, address: number, isRewritten?: IsRewritten): Instruction | undefined {
  const opcode = memory[address];
  const group = (opcode >> 2) & 7;
  const line = LINES[~opcode & 3 ? group * 3 + (opcode & 3) : group + 24];
  const [name, mode = line[0]] = line[(opcode >> 5) + 1].split(":");
  if (name === "-") return undefined;
  const length = mode === "none" ? 1 : mode.includes("abs") ? 3 : 2;
  const next = (address + length) & 0xffff;
  const fixed = memory[(address + 1) & 0xffff] | (length > 2 ? memory[(address + 2) & 0xffff] << 8 : 0);
  const operand =
    rewrittenOperand(address, length, mode, isRewritten) ??
    (mode === "rel" ? (next + ((fixed << 24) >> 24)) & 0xffff : fixed);
  return { address, next, name, mode, operand };
}

export const fallsThrough = ({ name }: Instruction): boolean => !/JMP|RT|BRK/.test(name);

/** Where a branch or a plain jump goes, if that is fixed. */
export const targetOf = ({ name, mode, operand }: Instruction): number | undefined =>
  (mode === "rel" || (name === "JMP" && mode === "abs")) && typeof operand === "number" ? operand : undefined;

/** JavaScript engines do not optimise very long functions. */
const LONGEST_ROUTINE = 300;

/** The code that can be reached from `entry` without entering a subroutine, in order of address. */
export function followRoutine(entry: number, read: (address: number) => Instruction | undefined): Instruction[] {
  const found: Instruction[] = [];
  const reached = new Set([entry]);
  for (const address of reached) {
    const instruction = found.length < LONGEST_ROUTINE && read(address);
    if (!instruction) continue;
    found.push(instruction);
    if (fallsThrough(instruction)) reached.add(instruction.next);
    reached.add(targetOf(instruction) ?? entry);
  }
  return found.sort((first, second) => first.address - second.address);
}

/** The addresses at which a routine can be entered: its start, its targets, and wherever a subroutine returns to. */
export function labelsOf(entry: number, routine: readonly Instruction[]): number[] {
  const targets = new Set(routine.map((other) => (other.name === "JSR" ? other.next : targetOf(other)))).add(entry);
  return routine.map(({ address }) => address).filter((address) => targets.has(address));
}
