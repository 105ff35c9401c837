// The code that a function in a source stands for. The writer and the linker must agree on it.
import { decode, fallsThrough, type Instruction, readingAfresh, targetOf } from "../cpu/decode.ts";
import { hasStatements } from "../cpu/statements.ts";
import { RAM_END } from "../machine.ts";

/** Sources store to the zero page and the stack without looking for code there, so they have none from there. */
export const STACK_END = 0x200;

/** In instructions. A longer subroutine goes on in another function. */
const LONGEST_ROUTINE = 300;

function instructionAt(memory: Uint8Array, address: number, rewritten: ReadonlySet<number>): Instruction | undefined {
  const instruction = address >= STACK_END && address < RAM_END && !rewritten.has(address) && decode(memory, address);
  if (!instruction || (instruction.mode === "rel" && rewritten.has(address + 1))) return undefined;
  return hasStatements(instruction) || instruction.name === "BRK"
    ? readingAfresh(instruction, (at) => rewritten.has(at))
    : undefined;
}

/** The code that can be reached from `entry` without entering a subroutine, in order of address. */
export function followRoutine(memory: Uint8Array, entry: number, rewritten: ReadonlySet<number>): Instruction[] {
  const found: Instruction[] = [];
  const reached = new Set([entry]);
  for (const address of reached) {
    const instruction = found.length < LONGEST_ROUTINE && instructionAt(memory, address, rewritten);
    if (!instruction) continue;
    found.push(instruction);
    if (fallsThrough(instruction)) reached.add(instruction.next);
    reached.add(targetOf(instruction) ?? entry);
  }
  return found.sort((first, second) => first.address - second.address);
}

export function checksumOf(code: readonly Instruction[]): number {
  const text = JSON.stringify(code);
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x1000193);
  return sum >>> 0;
}
