// Errors, which reach a program as a BRK instruction followed by a number and a message.
import { BbcError } from "../../../machines/bbc/index.ts";
import { STACK, stackedWord, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { BRKV, ERROR_POINTER, vectorAt } from "./addresses.ts";

/** What follows a BRK: it notes where the error is, and goes through the vector. */
export function handleBreak({ bbc: { memory }, cpu }: Machine): void {
  const address = stackedWord(cpu, memory, 1) - 1;
  memory.set([address, address >> 8], ERROR_POINTER);
  cpu.i = 0;
  cpu.pc = wordAt(memory, BRKV);
}

/** Raises an error of the operating system's own, from a copy at the bottom of the stack. */
function raiseError({ bbc: { memory }, cpu }: Machine, { number, message }: BbcError): void {
  memory.set([0, number, ...[...message.slice(0, 60)].map((letter) => letter.charCodeAt(0)), 0], STACK);
  cpu.pc = STACK;
}

/** Makes a call, and turns any error of the operating system's into one that the program can catch. */
export function raisingErrors(machine: Machine, call: () => boolean): boolean {
  try {
    return call();
  } catch (error) {
    if (!(error instanceof BbcError) || vectorAt(machine.cpu.pc) === BRKV) throw error;
    raiseError(machine, error);
    return true;
  }
}

/** The error that no handler of the program's own has taken. */
export function lastError({ bbc: { memory } }: Machine): BbcError {
  const address = wordAt(memory, ERROR_POINTER);
  const message = String.fromCharCode(...memory.subarray(address + 1, address + 61)).replace(/[^ -~].*/s, "");
  return new BbcError(memory[address], message || "BRK");
}
