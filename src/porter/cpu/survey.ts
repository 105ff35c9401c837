import { decode, fallsThrough, type Instruction, targetOf } from "./decode.ts";

/** What can be told of a program without running it. */
export interface Survey {
  /** Every instruction that can be reached by branches, jumps and calls, by address. */
  readonly code: ReadonlyMap<number, Instruction>;
  /** The entries, and the targets of calls. */
  readonly subroutines: ReadonlySet<number>;
  /** Addresses that are reached other than from the instruction before. */
  readonly targets: ReadonlySet<number>;
}

/** Follows the flow from some entries through RAM. */
export function survey(memory: Uint8Array, entries: Iterable<number>, ramEnd: number): Survey {
  const code = new Map<number, Instruction>();
  const subroutines = new Set(entries);
  const targets = new Set(subroutines);
  const reached = new Set(subroutines);
  for (const address of reached) {
    const instruction = address < ramEnd ? decode(memory, address) : undefined;
    if (!instruction) continue;
    code.set(address, instruction);
    if (fallsThrough(instruction)) reached.add(instruction.next);
    const target = instruction.name === "JSR" ? Number(instruction.operand) : targetOf(instruction);
    if (target === undefined) continue;
    for (const set of instruction.name === "JSR" ? [reached, targets, subroutines] : [reached, targets])
      set.add(target);
  }
  return { code, subroutines, targets };
}
