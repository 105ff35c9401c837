// The parts of the System and Dos units whose results differ from JavaScript's.
import type { CgaPc } from "./pc.ts";

type Seeded = Pick<CgaPc, "randSeed">;

/** Halves go away from zero. */
export const round = (value: number): number => (value < 0 ? 0 - Math.round(-value) : Math.round(value));

/** `Round` when compiled for the coprocessor: halves go to the even number. */
export const roundToEven = (value: number): number =>
  Math.abs(value % 1) === 0.5 ? 2 * round(value / 2) : round(value);

/** Pascal's `div`. Its `mod` is JavaScript's `%`. */
export const div = (dividend: number, divisor: number): number => (dividend / divisor) | 0;

export const odd = (value: number): boolean => (value & 1) === 1;

/** What an `Integer` holds after being given this value. */
export const toInteger = (value: number): number => (value << 16) >> 16;

export const toWord = (value: number): number => value & 0xffff;

/** `shr` on an `Integer`, which shifts zeros in. */
export const shr = (value: number, places: number): number => toWord(value) >> places;

function nextSeed(pc: Seeded): number {
  pc.randSeed = (Math.imul(pc.randSeed, 134_775_813) + 1) >>> 0;
  return pc.randSeed;
}

/** Version 7's `Random`: a whole number below `range`, or without one, a fraction. */
export function random(pc: Seeded, range?: number): number {
  const fraction = nextSeed(pc) / 2 ** 32;
  return range === undefined ? fraction : Math.floor(fraction * range);
}

/** Version 7's `Random` when compiled for the coprocessor. */
export const coprocessorRandom = (pc: Seeded): number => (nextSeed(pc) | 0) / 2 ** 32 + 0.5;

/** Version 6's `Random(range)`. */
export const version6Random = (pc: Seeded, range: number): number => (nextSeed(pc) >>> 16) % range || 0;

/** `Str(value:width:decimals)`. The width pads on the left and never cuts. */
export const str = (value: number, width = 0, decimals = 0): string => value.toFixed(decimals).padStart(width);
