// Arithmetic coding: the whole file is one number, in a base whose digits are the bytes that HTML leaves alone.
import type { Follow } from "./clues.ts";
import { predict } from "./model.ts";

/** Every byte but NUL and CR. */
const BASE = 254;
const CR = 13;

/** The range is kept above this, so that even the slimmest chance gets a part of it. */
const NARROWEST = 2 ** 32;

/**
 * Gives the digits for `bytes`, of which the first `known` only teach the model. They are in reverse, so that a reader
 * needs no way to find where they begin.
 */
export function squeeze(bytes: Uint8Array, known: number, followData?: Follow): number[] {
  const digits: number[] = [];
  let range = 1;
  const write = (chance: number, bit: number): number => {
    for (; range < NARROWEST; range *= BASE) digits.push(0);
    const ones = Math.floor(range * chance);
    range = bit ? ones : range - ones;
    for (let carry = bit ? 0 : ones, at = digits.length - 1; carry; at--) {
      carry += digits[at];
      digits[at] = carry % BASE;
      carry = Math.floor(carry / BASE);
    }
    return bit;
  };
  predict(bytes, known, write, followData);
  return digits.map((digit) => digit + (digit + 1 < CR ? 1 : 2)).reverse();
}

/** Undoes `squeeze`, filling in the rest of `bytes`. It takes `digits` from their end. */
export function expand(bytes: Uint8Array, known: number, digits: number[], followData?: Follow): void {
  let number = 0;
  let range = 1;
  const read = (chance: number): number => {
    for (; range < NARROWEST; range *= BASE) {
      const byte = digits.pop() as number;
      number = number * BASE + byte - (byte < CR ? 1 : 2);
    }
    const ones = Math.floor(range * chance);
    if (number < ones) {
      range = ones;
      return 1;
    }
    number -= ones;
    range -= ones;
    return 0;
  };
  predict(bytes, known, read, followData);
}
