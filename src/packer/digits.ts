// Arithmetic coding: the whole file is one number, in a base whose digits are the bytes that HTML leaves alone.
import { predict } from "./model.ts";

/** Every byte but NUL and CR. */
const BASE = 254;
const CR = 13;

/** The range is kept above this, so that even the slimmest chance gets a part of it. */
const NARROWEST = 2 ** 32;
const LENGTH_DIGITS = 4;

/** Gives the bytes of a page's tail. They are in reverse, so that a reader needs no way to find where they begin. */
export function squeeze(bytes: Uint8Array): number[] {
  const digits = Array.from(
    { length: LENGTH_DIGITS },
    (_, at) => Math.floor(bytes.length / BASE ** (LENGTH_DIGITS - 1 - at)) % BASE,
  );
  let range = 1;
  predict(bytes, (chance, bit) => {
    for (; range < NARROWEST; range *= BASE) digits.push(0);
    const ones = Math.floor(range * chance);
    range = bit ? ones : range - ones;
    for (let carry = bit ? 0 : ones, at = digits.length - 1; carry; at--) {
      carry += digits[at];
      digits[at] = carry % BASE;
      carry = Math.floor(carry / BASE);
    }
    return bit;
  });
  return digits.map((digit) => digit + (digit + 1 < CR ? 1 : 2)).reverse();
}

/** Undoes `squeeze`. `previous` gives the page's bytes one at a time, from its end. */
export function expand(previous: () => number): Uint8Array {
  const extend = (number: number, byte = previous()): number => number * BASE + byte - (byte < CR ? 1 : 2);
  const bytes = new Uint8Array(extend(extend(extend(extend(0)))));
  let number = 0;
  let range = 1;
  predict(bytes, (chance) => {
    for (; range < NARROWEST; range *= BASE) number = extend(number);
    const ones = Math.floor(range * chance);
    if (number < ones) {
      range = ones;
      return 1;
    }
    number -= ones;
    range -= ones;
    return 0;
  });
  return bytes;
}
