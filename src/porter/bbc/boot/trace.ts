import { hex } from "../../problems.ts";
import { RESUME } from "../basic/rom.ts";
import { stackedWord, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import * as os from "../os/addresses.ts";
import { lineAt } from "../os/files.ts";
import { ENTRY_POINTS } from "../os/rom.ts";

/** The vector whose routine the processor has reached. */
export const vectorOf = ({ cpu }: Machine): number => os.vectorAt(cpu.pc);

/** Whether the call that has been reached looks at the keyboard. */
export function readsKeyboard(machine: Machine): boolean {
  const { a } = machine.cpu;
  const vector = vectorOf(machine);
  return (
    vector === os.RDCHV || (vector === os.WORDV ? a === 0 : vector === os.BYTEV && [121, 122, 129, 145].includes(a))
  );
}

/** Where the program is: in a call, the JSR that made it. */
export function whereabouts(machine: Machine): string {
  const { cpu, bbc } = machine;
  if (vectorOf(machine) === os.BRKV) return hex(wordAt(bbc.memory, os.ERROR_POINTER) - 1);
  if (cpu.pc < 0x8000) return hex(cpu.pc);
  const back = stackedWord(cpu, bbc.memory) + 1;
  return back === RESUME ? "BASIC" : hex((back - 3) & 0xffff);
}

/** One line about the call that has been reached, if it is a call. */
export function describeCall(machine: Machine, centiseconds: number): string | undefined {
  const { cpu, bbc } = machine;
  const vector = vectorOf(machine);
  const name = ENTRY_POINTS.find((entry) => entry[2] === vector)?.[0];
  if (!name) return undefined;
  const block = cpu.x | (cpu.y << 8);
  const textAt =
    vector === os.FILEV ? wordAt(bbc.memory, block) : (vector === os.CLIV || (vector === os.FINDV && cpu.a)) && block;
  const text = textAt ? ` ${JSON.stringify(lineAt(bbc.memory, textAt))}` : "";
  const registers = `A=${hex(cpu.a, 2)} X=${hex(cpu.x, 2)} Y=${hex(cpu.y, 2)}`;
  return `${(centiseconds / 100).toFixed(2).padStart(7)}s ${whereabouts(machine)} ${name.padEnd(6)} ${registers}${text}`;
}
