// A poke cannot simply be stored, since its code is loaded, moved or decrypted later. So, as in a cheat cartridge, the
// byte is put in place whenever the processor is about to use it.
import { PortError } from "../problems.ts";
import { decode, type Instruction } from "./cpu/decode.ts";
import type { Core, CreateEngine } from "./cpu/processor.ts";
import { wordAt } from "./cpu/registers.ts";
import { RAM_END } from "./machine.ts";

export interface Poke {
  readonly address: number;
  readonly value: number;
}

/** Reads "ADDRESS=VALUE". The address is in hexadecimal. The value is in decimal, unless it looks hexadecimal. */
export function parsePoke(text: string): Poke {
  const [, place, mark, digits = ""] =
    /^\??(?:&|\$|0x)?([\da-f]+)=(&|\$|0x)?([\da-f]+)$/i.exec(text.replace(/\s/g, "")) ?? [];
  const address = Number.parseInt(place, 16);
  const value = Number.parseInt(digits, mark || /\D/.test(digits) ? 16 : 10);
  if (address < RAM_END && value < 256) return { address, value };
  throw new PortError(`"${text}" is not a poke: give an address up to 7FFF and a byte, as in 2F3A=234 or 2F3A=0xEA.`);
}

/** The address that an instruction reads or changes, if it has one. */
function addressUsedBy({ name, mode, operand }: Instruction, { cpu, memory }: Core): number | undefined {
  const base = Number(operand);
  const index = mode.includes("X") ? cpu.x : mode.includes("Y") ? cpu.y : 0;
  if (mode === "(zp),Y") return wordAt(memory, base) + index;
  if (mode === "(zp,X)") return wordAt(memory, (base + index) & 255);
  if (mode.startsWith("zp")) return (base + index) & 255;
  return mode.startsWith("abs") && !name.startsWith("ST") ? base + index : undefined;
}

/** A loader that moves or decrypts a program is reading bytes that belong somewhere else, or are not ready yet. */
function isCopying(load: Instruction, memory: Uint8Array): boolean {
  const second = decode(memory, load.next);
  const store = second?.name === "EOR" ? decode(memory, second.next) : second;
  return load.name === "LDA" && store?.name === "STA" && [load, store].every(({ mode }) => mode.includes(","));
}

/** What runs a program that has these pokes. With none, that is the usual engine. */
export function engineFor(pokes: readonly Poke[] = []): CreateEngine | undefined {
  if (!pokes.length) return undefined;
  return (core) => ({
    step() {
      const { cpu, memory } = core;
      for (const { address, value } of pokes) {
        const instruction = memory[address] !== value && cpu.pc < RAM_END && decode(memory, cpu.pc);
        if (!instruction) continue;
        const isRun = address >= cpu.pc && address < instruction.next;
        const isRead = addressUsedBy(instruction, core) === address && !isCopying(instruction, memory);
        if (isRun || isRead) core.write(address, value);
      }
      return core.step();
    },
  });
}
