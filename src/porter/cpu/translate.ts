import { fallsThrough, type Instruction } from "./decode.ts";
import type { Cpu } from "./registers.ts";
import { type Flow, pushWord, statementFor } from "./statements.ts";

/** Runs from the label with this number. Returns true if it has left at a place where the processor may not stop. */
export type Routine = (cpu: Cpu, label: number) => unknown;

/** What translated code uses. */
export interface Surroundings {
  readonly memory: Uint8Array;
  /** Not 0 for addresses that must be stored to through `write`: translated code, ROM and hardware. */
  readonly guarded: Uint8Array;
  read(address: number): number;
  write(address: number, value: number): void;
}

export const REGISTERS = "a, x, y, s, n, z, c, v, d, i, cycles, stored";

/** The statements for each instruction of a routine. Where the next one is missing or out of line, it leaves. */
export const statementsFor = (routine: readonly Instruction[], flow: Flow, ramEnd: number): string[] =>
  routine.map((instruction, at) => {
    const leaves = fallsThrough(instruction) && routine[at + 1]?.address !== instruction.next;
    return statementFor(instruction, flow, ramEnd) + (leaves ? flow.goOn(instruction.next) : "");
  });

/** Makes one function of a routine. It keeps the registers in local variables, and leaves at each JSR and RTS. */
export function translate(
  routine: readonly Instruction[],
  labels: readonly number[],
  { memory, guarded, read, write }: Surroundings,
  ramEnd: number,
): Routine {
  const flow: Flow = {
    jump(target) {
      const label = labels.indexOf(target as number);
      return `${label < 0 ? "" : `if (cycles > 0) { label = ${label}; continue; }`} pc = ${target}; break run;`;
    },
    // The processor fetches the target's high byte only after it has pushed.
    call: ({ operand, next }) =>
      `low = ${operand} & 255; ${pushWord(next - 1)} ${flow.jump(`${operand} & 65280 | low`)}`,
    goOn: (next) => `goesOn = 1; pc = ${next}; break run;`,
  };
  const cases = statementsFor(routine, flow, ramEnd).map((statement, at) => {
    const label = labels.indexOf(routine[at].address);
    return label < 0 ? statement : `case ${label}: ${statement}`;
  });
  const source = `return (cpu, label) => { let { ${REGISTERS} } = cpu, pc, address, value, sum, low, goesOn;
run: for (;;) switch (label) { ${cases.join("\n")} }
${REGISTERS.replace(/\w+/g, "cpu.$& = $&")}, cpu.pc = pc; return goesOn; }`;
  return Function("memory, guarded, read, write", source)(memory, guarded, read, write);
}
