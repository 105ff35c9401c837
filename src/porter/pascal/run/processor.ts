// What translated assembler calls on, besides arithmetic: the flags as a word, and the string instructions.
import { createAlu } from "./alu.ts";
import { BAD_INSTRUCTION, runError } from "./errors.ts";
import type { Machine } from "./machine.ts";
import type { Memory } from "./memory.ts";
import type { Ports } from "./ports.ts";
import type { Stack } from "./stack.ts";

const FLAG_BITS = Object.entries({ carry: 0, halfCarry: 4, zero: 6, sign: 7, down: 10, overflow: 11 }) as [
  "carry",
  number,
][];
const PARITY_BIT = 2;
const INTERRUPT_BIT = 9;
const ALL_REGISTERS = ["ax", "cx", "dx", "bx", "sp", "bp", "si", "di"] as const;

export function createProcessor({ cpu, pc }: Machine, { push, pop, dropFrame }: Stack, memory: Memory, ports: Ports) {
  const alu = createAlu(cpu);
  const peeks: Record<number, Memory["peek8"]> = { 8: memory.peek8, 16: memory.peek16, 32: memory.peek32 };
  const pokes: Record<number, Memory["poke8"]> = { 8: memory.poke8, 16: memory.poke16, 32: memory.poke32 };

  const hasEvenParity = (): number => (0x9669 >> ((cpu.lastByte ^ (cpu.lastByte >> 4)) & 15)) & 1;

  function flags(): number {
    const others = 2 | (hasEvenParity() << PARITY_BIT) | (Number(pc.interrupts.enabled) << INTERRUPT_BIT);
    return FLAG_BITS.reduce((word, [name, bit]) => word | (cpu[name] << bit), others | cpu.highFlags);
  }

  function setFlags(word: number): void {
    for (const [name, bit] of FLAG_BITS) cpu[name] = (word >> bit) & 1;
    cpu.lastByte = ~(word >> PARITY_BIT) & 1;
    cpu.highFlags = word & 0x7000;
    pc.interrupts.enabled = ((word >> INTERRUPT_BIT) & 1) === 1;
  }

  /** A copy or fill that neither wraps round a segment nor reads what it has written can be done in one go. */
  function tryWholeBlock(name: string, bits: number, source: number): boolean {
    const count = (cpu.cx * bits) / 8;
    const from = source * 16 + cpu.si;
    const to = cpu.es * 16 + cpu.di;
    if (cpu.down || cpu.di + count > 0x10000) return false;
    if (name === "stos" && (bits === 8 || (bits === 16 && cpu.ax >> 8 === (cpu.ax & 255))))
      memory.fillChar(to, count, cpu.ax);
    else if (
      name === "movs" &&
      cpu.si + count <= 0x10000 &&
      (to <= from || to >= from + count) &&
      (bits === 8 || !pc.vga.planar)
    ) {
      memory.move(from, to, count);
      cpu.si = (cpu.si + count) & 0xffff;
    } else return false;
    // Those count an instruction for each byte, and this is one for each element.
    cpu.left += count - cpu.cx;
    cpu.di = (cpu.di + count) & 0xffff;
    cpu.cx = 0;
    return true;
  }

  function stringStep(name: string, bits: number, source: number): void {
    const step = cpu.down ? -bits / 8 : bits / 8;
    const readsSource = name !== "stos" && name !== "scas" && name !== "ins";
    const to = cpu.es * 16 + cpu.di;
    let value = alu.accumulator(bits);
    if (readsSource) {
      value = peeks[bits](source * 16 + cpu.si);
      cpu.si = (cpu.si + step) & 0xffff;
    }
    if (name === "lods") alu.setAccumulator(value, bits);
    else if (name === "outs") ports.portOut(cpu.dx, bits / 8, value);
    else {
      if (name === "scas" || name === "cmps") alu.sub(value, peeks[bits](to), bits);
      else pokes[bits](to, name === "ins" ? ports.portIn(cpu.dx, bits / 8) : value);
      cpu.di = (cpu.di + step) & 0xffff;
    }
  }

  return {
    ...alu,
    hasEvenParity,
    flags,
    setFlags,
    /** `whileZero` is -1 with no prefix, and otherwise the zero flag at which a comparison goes on. */
    string(name: string, bits: number, source: number, whileZero: number): void {
      if (whileZero < 0) stringStep(name, bits, source);
      else if (!tryWholeBlock(name, bits, source)) {
        while (cpu.cx) {
          stringStep(name, bits, source);
          cpu.cx--;
          cpu.left--;
          if ((name === "scas" || name === "cmps") && cpu.zero !== whileZero) break;
        }
      }
    },
    xlat: (segment: number) => alu.setAccumulator(memory.peek8(segment * 16 + ((cpu.bx + (cpu.ax & 255)) & 0xffff)), 8),
    cli: () => setFlags(flags() & ~(1 << INTERRUPT_BIT)),
    sti: () => setFlags(flags() | (1 << INTERRUPT_BIT)),
    pushf(bits: number): void {
      if (bits === 32) push(0);
      push(flags());
    },
    popf(bits: number): void {
      setFlags(pop());
      if (bits === 32) pop();
    },
    lahf(): void {
      cpu.ax = (cpu.ax & 255) | ((flags() & 255) << 8);
    },
    sahf: () => setFlags((flags() & 0xff00) | (cpu.ax >> 8)),
    pusha(): void {
      for (const word of ALL_REGISTERS.map((name) => cpu[name])) push(word);
    },
    popa(): void {
      for (const name of ALL_REGISTERS.toReversed()) {
        const word = pop();
        if (name !== "sp") cpu[name] = word;
      }
    },
    leave: dropFrame,
    iret(): number {
      const entry = pop();
      pop();
      setFlags(pop());
      return entry;
    },
    unknown: () => runError(BAD_INSTRUCTION),
  };
}

export type Processor = ReturnType<typeof createProcessor>;
