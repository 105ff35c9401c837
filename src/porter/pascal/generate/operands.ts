// Reads and writes the operands of one machine instruction.
import { BYTE_REGISTERS, type Instruction, type Operand, WORD_REGISTERS } from "../check/instructions.ts";
import type { Writer } from "./writer.ts";

export interface Operands {
  /** The width of the instruction: 8, 16 or 32. */
  readonly bits: number;
  segment(name: string): string;
  offset(operand: Operand): string;
  address(operand: Operand, skip?: number): string;
  read(operand: Operand, bits?: number): string;
  write(operand: Operand, value: string, bits?: number): string;
}

/** A register decides the width, or else the type of a variable. The count of a shift does not. */
function bitsOf({ name, operands, isWide }: Instruction): number {
  const telling = /^(sh|sa|ro|rc|in$)/.test(name)
    ? operands.slice(0, 1)
    : name === "out"
      ? operands.slice(1)
      : operands;
  const sized = telling.find(({ kind }) => kind === "register") ?? telling.find(({ size }) => size);
  const isByte = operands.length ? sized?.size === 1 && !/^(push|pop)$/.test(name) : /^\w+sb$/.test(name);
  return isByte ? 8 : isWide ? 32 : 16;
}

export function operandsOf(writer: Writer, instruction: Instruction): Operands {
  const usual = bitsOf(instruction);
  const segment = (name: string): string => (name === "cs" ? `${instruction.codeSegment}` : `cpu.${name}`);

  const numberOf = (operand: Operand): number => writer.linker.numberOf(operand, instruction.at);

  function offset(operand: Operand, skip = 0): string {
    const number = (numberOf(operand) + skip) & 0xffff;
    if (!operand.registers.length) return `${number}`;
    return `(${[...operand.registers.map((name) => `cpu.${name}`), ...(number ? [number] : [])].join("+")}&65535)`;
  }

  function address(operand: Operand, skip = 0): string {
    const name = operand.segment ?? instruction.segment ?? (operand.registers.includes("bp") ? "ss" : "ds");
    return `${segment(name)}*16+${offset(operand, skip)}`;
  }

  function read(operand: Operand, bits = usual): string {
    const [name] = operand.registers;
    if (operand.kind === "memory") return writer.native(`peek${bits}`, address(operand));
    if (operand.kind === "immediate") return `${(numberOf(operand) << (32 - bits)) >>> (32 - bits)}`;
    if (BYTE_REGISTERS.includes(name)) return `(cpu.${name[0]}x${name[1] === "l" ? "&255" : ">>8"})`;
    const number = WORD_REGISTERS.indexOf(name);
    return bits === 32 && number >= 0 ? `(cpu.upper[${number}]*65536+cpu.${name})` : segment(name);
  }

  function write(operand: Operand, value: string, bits = usual): string {
    const [name] = operand.registers;
    if (operand.kind === "memory") return writer.native(`poke${bits}`, address(operand), value);
    if (operand.kind === "immediate" || name === "cs") return value;
    const whole = `cpu.${name[0]}x`;
    if (name[1] === "l") return `${whole}=${value}&255|${whole}&65280`;
    if (name[1] === "h") return `${whole}=(${value}&255)<<8|${whole}&255`;
    const number = WORD_REGISTERS.indexOf(name);
    return bits === 32 && number >= 0
      ? `t=${value};cpu.upper[${number}]=t>>>16;cpu.${name}=t&65535`
      : `cpu.${name}=${value}&65535`;
  }

  return { bits: usual, segment, offset, address, read, write };
}
