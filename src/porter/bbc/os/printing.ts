// Text that a call prints goes through OSWRCH, where a program may be watching, and takes its time.
import { enterSubroutine, pullByte, pushByte, returnFromSubroutine, setStatus, statusOf } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import { DEFAULT_ROUTINES, OSWRCH, PRINTING } from "./addresses.ts";
import type { Filing } from "./filing.ts";

export function printText(filing: Filing, text: string): void {
  filing.printing = Array.from(text, (letter) => letter.charCodeAt(0) & 255).reverse();
}

export const printLines = (filing: Filing, lines: readonly string[]): void =>
  printText(filing, lines.map((line) => `${line}\n\r`).join(""));

/** Breaks off to print whatever is waiting, and then goes on with the registers as they are. */
export function startPrinting({ bbc: { memory }, cpu }: Machine): void {
  enterSubroutine(cpu, memory, DEFAULT_ROUTINES + PRINTING, cpu.pc);
  for (const byte of [statusOf(cpu), cpu.a, cpu.x, cpu.y]) pushByte(cpu, memory, byte);
}

export function printNext({ bbc: { memory }, cpu, filing }: Machine): void {
  const byte = filing.printing.pop();
  if (byte === undefined) {
    cpu.y = pullByte(cpu, memory);
    cpu.x = pullByte(cpu, memory);
    cpu.a = pullByte(cpu, memory);
    setStatus(cpu, pullByte(cpu, memory));
    returnFromSubroutine(cpu, memory);
  } else {
    cpu.a = byte;
    enterSubroutine(cpu, memory, OSWRCH, cpu.pc);
  }
}
