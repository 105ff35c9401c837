import { decode, fallsThrough, type Instruction, targetOf } from "./decode.ts";

/** What can be told of a program without running it. */
export interface Survey {
  /** Every instruction that can be reached by branches, jumps and calls, by address. */
  readonly code: ReadonlyMap<number, Instruction>;
  /** The entries, and the targets of calls. */
  readonly subroutines: ReadonlySet<number>;
  /** Where it started. What leads to these is not known. */
  readonly entries: ReadonlySet<number>;
}

/** Follows the flow from some entries through RAM. */
export function survey(memory: Uint8Array, entries: readonly number[], ramEnd: number): Survey {
  const code = new Map<number, Instruction>();
  const subroutines = new Set(entries);
  const reached = new Set(subroutines);
  for (const address of reached) {
    const instruction = address < ramEnd ? decode(memory, address) : undefined;
    if (!instruction) continue;
    code.set(address, instruction);
    if (fallsThrough(instruction)) reached.add(instruction.next);
    const target = instruction.name === "JSR" ? Number(instruction.operand) : targetOf(instruction);
    if (target === undefined) continue;
    reached.add(target);
    if (instruction.name === "JSR") subroutines.add(target);
  }
  return { code, subroutines, entries: new Set(entries) };
}
