// Numbers: the checks on integers, the functions of reals, and Random.
import { round, roundToEven } from "../../../machines/pc/index.ts";
import { DATA, SHARED, STACK } from "../layout.ts";
import { runError } from "./errors.ts";
import type { Machine, Natives } from "./machine.ts";
import { REAL_LIMIT, roundToReal } from "./values.ts";

/** Borland takes whole half turns off an angle with its own pi, so that Sin(Pi) is exactly 0. */
const REAL_PI = roundToReal(Math.PI);

function softwareSin(angle: number): number {
  const halfTurns = Math.round(angle / REAL_PI);
  return Math.sin(angle - halfTurns * REAL_PI) * (halfTurns % 2 ? -1 : 1);
}

const softwareReal = (value: number): number => (Math.abs(value) < REAL_LIMIT ? roundToReal(value) : runError(205));

const coprocessorReal = (value: number): number =>
  Number.isFinite(value) ? value : runError(Number.isNaN(value) ? 207 : 205);

const toLongInt = (value: number): number => (value >= -(2 ** 31) && value < 2 ** 31 ? value | 0 : runError(207));

export function createArithmetic({ program: { usesCoprocessor }, view, cpu, values }: Machine): Natives {
  const real = usesCoprocessor ? coprocessorReal : softwareReal;
  const nearest = usesCoprocessor ? roundToEven : round;

  function nextSeed(): number {
    const seed = Math.imul(view.getInt32(DATA + SHARED.randSeed, true), 134_775_813) + 1;
    view.setInt32(DATA + SHARED.randSeed, seed, true);
    return seed >>> 0;
  }

  return {
    real,
    multiply: Math.imul,
    abs: Math.abs,
    divisor: (value: number) => value || runError(200),
    inRange: (value: number, low: number, high: number) => (value >= low && value <= high ? value : runError(201)),
    noOverflow: (value: number, low: number, high: number) =>
      value >= low && value <= high ? value | 0 : runError(215),
    swap: (value: number) => ((value & 255) << 8) | ((value >> 8) & 255),
    squareOfInteger: (value: number) => Math.imul(value, value),
    square: (value: number) => real(value * value),
    round: (value: number) => toLongInt(nearest(value)),
    trunc: (value: number) => toLongInt(Math.trunc(value)),
    int: Math.trunc,
    frac: (value: number) => value - Math.trunc(value),
    sqrt: (value: number) => (value < 0 ? runError(207) : real(Math.sqrt(value))),
    ln: (value: number) => (value <= 0 ? runError(207) : real(Math.log(value))),
    exp: (value: number) => real(Math.exp(value)),
    arctan: (value: number) => real(Math.atan(value)),
    sin: (angle: number) => real(usesCoprocessor ? Math.sin(angle) : softwareSin(angle)),
    cos: (angle: number) => real(usesCoprocessor ? Math.cos(angle) : softwareSin(angle + REAL_PI / 2)),
    random: (range: number) => ((nextSeed() * range) / 2 ** 32) | 0,
    randomReal: () => (usesCoprocessor ? (nextSeed() | 0) / 2 ** 32 + 0.5 : nextSeed() / 2 ** 32),
    /** An assembler function leaves a Real in DX, BX and AX. */
    realInRegisters(): number {
      const at = STACK + ((cpu.sp - 6) & 0xffff);
      for (const [index, word] of [cpu.ax, cpu.bx, cpu.dx].entries()) view.setUint16(at + index * 2, word, true);
      return values.loadReal(at);
    },
    setOf(first: number, last = first): bigint {
      const count = (last & 255) - (first & 255) + 1;
      return count > 0 ? ((1n << BigInt(count)) - 1n) << BigInt(first & 255) : 0n;
    },
    isMember: (member: number, set: bigint) => Number((set >> BigInt(+member)) & 1n),
  };
}
