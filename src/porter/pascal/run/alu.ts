// The processor's arithmetic and its flags. Operands are unsigned, and `bits` wide.
import { runError } from "./errors.ts";
import type { Cpu } from "./state.ts";

const cut = (value: number, bits: number): number => (value << (32 - bits)) >>> (32 - bits);
const signed = (value: number, bits: number): number => (value << (32 - bits)) >> (32 - bits);
const topBit = (value: number, bits: number): number => (value >>> (bits - 1)) & 1;

export function createAlu(cpu: Cpu) {
  function flagged(value: number, bits: number): number {
    const result = cut(value, bits);
    cpu.zero = result === 0 ? 1 : 0;
    cpu.sign = topBit(result, bits);
    cpu.lastByte = result & 255;
    return result;
  }

  function add(left: number, right: number, bits: number, carry = 0): number {
    const result = flagged(left + right + carry, bits);
    cpu.carry = result === left + right + carry ? 0 : 1;
    cpu.overflow = topBit((left ^ result) & (right ^ result), bits);
    cpu.halfCarry = ((left ^ right ^ result) >> 4) & 1;
    return result;
  }

  function sub(left: number, right: number, bits: number, borrow = 0): number {
    const result = flagged(left - right - borrow, bits);
    cpu.carry = left < right + borrow ? 1 : 0;
    cpu.overflow = topBit((left ^ right) & (left ^ result), bits);
    cpu.halfCarry = ((left ^ right ^ result) >> 4) & 1;
    return result;
  }

  function logical(value: number, bits: number): number {
    cpu.carry = cpu.overflow = 0;
    return flagged(value, bits);
  }

  const keepingCarry = (step: typeof add) => (value: number, by: number, bits: number) => {
    const { carry } = cpu;
    const result = step(value, by, bits);
    cpu.carry = carry;
    return result;
  };

  function shift(name: string, value: number, places: number, bits: number): number {
    if (!(places & 31)) return value;
    const isLeft = name[2] === "l";
    let result = value;
    for (let count = places & 31; count > 0; count--) {
      const out = isLeft ? topBit(result, bits) : result & 1;
      const entering = name[1] === "o" ? out : name[1] === "c" ? cpu.carry : name === "sar" ? topBit(result, bits) : 0;
      const next = cut(isLeft ? (result << 1) | entering : (result >>> 1) | (entering << (bits - 1)), bits);
      cpu.overflow = topBit(result ^ next, bits);
      cpu.carry = out;
      result = next;
    }
    return name[0] === "s" ? flagged(result, bits) : result;
  }

  /** The halves of a product or a dividend: AL and AH, AX and DX, or EAX and EDX. */
  const low = (bits: number): number => (bits === 32 ? cpu.upper[0] * 0x10000 + cpu.ax : cut(cpu.ax, bits));
  const high = (bits: number): number =>
    bits === 8 ? cpu.ax >> 8 : (bits === 32 ? cpu.upper[2] * 0x10000 : 0) + cpu.dx;

  function setHalves(lower: number, higher: number, bits: number): void {
    cpu.ax = bits === 8 ? (lower & 255) | ((higher & 255) << 8) : lower & 0xffff;
    if (bits > 8) cpu.dx = higher & 0xffff;
    if (bits < 32) return;
    cpu.upper[0] = lower >>> 16;
    cpu.upper[2] = higher >>> 16;
  }

  const decimalAdjust = (step: number) => () => {
    const al = cpu.ax & 255;
    cpu.halfCarry = (al & 15) > 9 ? 1 : cpu.halfCarry;
    cpu.carry = al > 0x99 ? 1 : cpu.carry;
    cpu.ax = (cpu.ax & 0xff00) | flagged(al + step * (cpu.halfCarry * 6 + cpu.carry * 0x60), 8);
  };

  const asciiAdjust = (step: number) => () => {
    cpu.carry = cpu.halfCarry = (cpu.ax & 15) > 9 ? 1 : cpu.halfCarry;
    cpu.ax = (cpu.ax + step * cpu.carry * 0x106) & 0xff0f;
  };

  return {
    add,
    sub,
    shift,
    adc: (left: number, right: number, bits: number) => add(left, right, bits, cpu.carry),
    sbb: (left: number, right: number, bits: number) => sub(left, right, bits, cpu.carry),
    and: (left: number, right: number, bits: number) => logical(left & right, bits),
    or: (left: number, right: number, bits: number) => logical(left | right, bits),
    xor: (left: number, right: number, bits: number) => logical(left ^ right, bits),
    inc: keepingCarry(add),
    dec: keepingCarry(sub),
    product(left: number, right: number, bits: number): number {
      const result = Math.imul(left, right);
      cpu.carry = cpu.overflow = Number(signed(result, bits) !== signed(left, bits) * signed(right, bits));
      return result;
    },
    mul(operand: number, bits: number, isSigned: number): void {
      const widen = isSigned ? signed : cut;
      const left = widen(low(bits), bits);
      const right = widen(operand, bits);
      const lower = Math.imul(left, right);
      setHalves(lower, bits < 32 ? lower >> bits : Number((BigInt(left) * BigInt(right)) >> 32n), bits);
      cpu.carry = cpu.overflow = Number(widen(lower, bits) !== left * right);
    },
    div(operand: number, bits: number, isSigned: number): void {
      const widen = isSigned ? signed : cut;
      const divisor = BigInt(widen(operand, bits) || runError(200));
      const dividend = (BigInt(widen(high(bits), bits)) << BigInt(bits)) + BigInt(low(bits));
      const quotient = Number(dividend / divisor);
      if (widen(quotient, bits) !== quotient) runError(200);
      setHalves(quotient, Number(dividend % divisor), bits);
    },
    cbw(bits: number): void {
      if (bits === 32) cpu.upper[0] = cpu.ax >> 15 ? 0xffff : 0;
      else cpu.ax = signed(cpu.ax, 8) & 0xffff;
    },
    cwd: (bits: number) => setHalves(low(bits), -topBit(low(bits), bits), bits),
    aam: (base: number) => setHalves(flagged(low(8) % (base || runError(200)), 8), low(8) / base, 8),
    aad: (base: number) => setHalves(flagged(high(8) * base + low(8), 8), 0, 8),
    daa: decimalAdjust(1),
    das: decimalAdjust(-1),
    aaa: asciiAdjust(1),
    aas: asciiAdjust(-1),
    accumulator: low,
    setAccumulator: (value: number, bits: number) => setHalves(value, high(bits), bits),
  };
}
