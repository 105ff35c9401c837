// How one of the operating system's routines ends by entering another, which may be the program's own.
import { enterSubroutine, wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";

/** The call that is being made will return to `address`, and that routine to wherever the call would have. */
export function goOnTo({ bbc, cpu }: Machine, address: number): void {
  enterSubroutine(cpu, bbc.memory, cpu.pc, address);
}

export function passToVector(machine: Machine, vector: number, [a, x, y]: readonly number[]): void {
  Object.assign(machine.cpu, { a, x, y });
  goOnTo(machine, wordAt(machine.bbc.memory, vector));
}

export const isHooked = ({ bbc }: Pick<Machine, "bbc">, vector: number): boolean =>
  wordAt(bbc.memory, vector) < RAM_END;
