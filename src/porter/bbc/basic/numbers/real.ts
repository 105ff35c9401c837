// Five-byte reals: an exponent and a 32-bit mantissa. A JavaScript number holds one exactly, and also the 40 bits that
// BASIC works in. Only the dropping of bits has to be imitated, and it decides about one result in twenty.
import { fail } from "../errors.ts";

const BIAS = 1100;
const POWERS_OF_TWO = Float64Array.from({ length: 2 * BIAS }, (_, at) => 2 ** (at - BIAS));
export const twoTo = (power: number): number => POWERS_OF_TWO[power + BIAS];

const view = new DataView(new ArrayBuffer(8));

/** The power of two that multiplies a mantissa of at least a half and less than one. */
export function exponentOf(x: number): number {
  view.setFloat64(0, x);
  return ((view.getUint16(0) >> 4) & 0x7ff) - 1022;
}

/** The top bits of a number's size, as a whole number. */
const mantissaOf = (x: number, bits: number): number => Math.floor(Math.abs(x) * twoTo(bits - exponentOf(x)));

const SMALLEST = 2 ** -128;
const TOO_BIG = 2 ** 127;

/** From 40 bits to 32. Exactly half way, BASIC sets the lowest bit. */
export function round(x: number): number {
  if (Math.abs(x) < SMALLEST) return 0;
  const wide = mantissaOf(x, 40);
  let mantissa = Math.floor(wide / 256);
  const guard = wide - mantissa * 256;
  if (guard > 128 || (guard === 128 && !(mantissa & 1))) mantissa++;
  const size = mantissa * twoTo(exponentOf(x) - 32);
  if (!(size < TOO_BIG)) fail("Too big");
  return x < 0 ? -size : size;
}

/** Drops the bits of `x` that are below the 40 of a number with this exponent. */
const cut = (x: number, exponent: number): number => Math.trunc(x * twoTo(40 - exponent)) * twoTo(exponent - 40);

export function addUnrounded(a: number, b: number): number {
  if (a === 0 || b === 0) return a + b;
  const first = exponentOf(a);
  const second = exponentOf(b);
  if (Math.abs(first - second) >= 37) return first > second ? a : b;
  const sum = first > second ? a + cut(b, first) : cut(a, second) + b;
  return sum && cut(sum, exponentOf(sum));
}

/** Long multiplication, in which each shifted copy of `a` is cut to 40 bits. */
export function multiplyUnrounded(a: number, b: number): number {
  if (a === 0 || b === 0) return 0;
  let product = 0;
  let copy = mantissaOf(a, 40);
  for (let bits = mantissaOf(b, 32) | 0; bits !== 0; bits <<= 1) {
    copy = Math.floor(copy / 2);
    if (bits < 0) product += copy;
  }
  return Math.sign(a) * Math.sign(b) * product * twoTo(exponentOf(a) + exponentOf(b) - 40);
}

export const add = (a: number, b: number): number => round(addUnrounded(a, b));

export const multiply = (a: number, b: number): number => round(multiplyUnrounded(a, b));

/** The quotient has 38 binary places, found in two halves so that no figure passes 53 bits. */
export function divide(a: number, b: number): number {
  if (b === 0) fail("Division by zero");
  if (a === 0) return 0;
  const dividend = mantissaOf(a, 32) * 2 ** 19;
  const divisor = mantissaOf(b, 32);
  const high = Math.floor(dividend / divisor);
  const low = Math.floor(((dividend - high * divisor) * 2 ** 19) / divisor);
  return round(Math.sign(a) * Math.sign(b) * (high * 2 ** 19 + low) * twoTo(exponentOf(a) - exponentOf(b) - 38));
}

/** Adds a shifted copy to a positive number. The copy gains the last bit that was shifted out. */
function addShifted(x: number, places: number): number {
  const mantissa = mantissaOf(x, 40);
  const sum = (mantissa + Math.floor(mantissa * twoTo(-places) + 0.5)) * twoTo(exponentOf(x) - 40);
  return cut(sum, exponentOf(sum));
}

// These two serve the conversions to and from decimal, and keep all 40 bits.
export const timesTen = (x: number): number => addShifted(x, 2) * 8;
export const tenth = (x: number): number => [1, 4, 8, 16, 32].reduce(addShifted, x / 16);

/** A stored real is its exponent plus 128, then its mantissa, high byte first, with the sign in place of the top bit. */
export function realAt(bytes: ArrayLike<number>, at: number): number {
  const word = (bytes[at + 1] << 24) | (bytes[at + 2] << 16) | (bytes[at + 3] << 8) | bytes[at + 4];
  if (!word && !bytes[at]) return 0;
  const size = ((word | 0x80000000) >>> 0) * twoTo(bytes[at] - 160);
  return word < 0 ? -size : size;
}

export function bytesOfReal(x: number): number[] {
  if (x === 0) return [0, 0, 0, 0, 0];
  const word = (mantissaOf(x, 32) & 0x7fffffff) | (x < 0 ? 0x80000000 : 0);
  return [exponentOf(x) + 128, word >>> 24, (word >> 16) & 255, (word >> 8) & 255, word & 255];
}
