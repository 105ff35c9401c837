// BASIC's RND: a shift register of 33 bits, kept in zero page where programs can set it.
import type { Bbc } from "../os/machine.ts";

/** Four bytes, the lowest first. The lowest bit of a fifth is the thirty-third. */
const SEED = 0x0d;
const SPARE = SEED + 4;
const POWER_ON_SEED = 0x575241;

const seedIn = (memory: Uint8Array): number =>
  memory[SEED] | (memory[SEED + 1] << 8) | (memory[SEED + 2] << 16) | (memory[SEED + 3] << 24);

function setSeed(memory: Uint8Array, seed: number, spare: number): void {
  for (let byte = 0; byte < 4; byte++) memory[SEED + byte] = seed >> (8 * byte);
  memory[SPARE] = spare;
}

/** A seed of nothing but zeros would stay that way. */
export function ensureSeed(memory: Uint8Array): void {
  if (!seedIn(memory) && !(memory[SPARE] & 1)) setSeed(memory, POWER_ON_SEED, memory[SPARE]);
}

/** RND with no argument. */
export function drawRandom(memory: Uint8Array): number {
  let seed = seedIn(memory);
  let spare = memory[SPARE];
  for (let count = 0; count < 32; count++) {
    const bit = ((seed >> 19) ^ spare) & 1;
    spare = (spare << 1) | (seed >>> 31);
    seed = (seed << 1) | bit;
  }
  setSeed(memory, seed, spare);
  return seed;
}

/** The whole part of `limit` times a fraction of 32 bits. BASIC cuts each shifted copy to 40 bits, which now and then shows. */
function scale(limit: number, fraction: number): number {
  let copy = limit * 2 ** (8 + Math.clz32(limit));
  let product = 0;
  for (let bits = fraction << Math.clz32(fraction); bits !== 0; bits <<= 1) {
    copy = Math.floor(copy / 2);
    if (bits < 0) product += copy;
  }
  return Math.floor(product / 2 ** (8 + Math.clz32(limit) + Math.clz32(fraction)));
}

/** RND(limit), for a whole number. */
export function randomUpTo(memory: Uint8Array, limit: number): number {
  if (limit < 0) {
    setSeed(memory, limit, 0x40);
    return limit;
  }
  if (limit > 0) drawRandom(memory);
  // The seed's bytes, taken in reverse.
  const fraction = ((memory[SEED] << 24) | (memory[SEED + 1] << 16) | (memory[SEED + 2] << 8) | memory[SEED + 3]) >>> 0;
  return limit > 1 ? scale(limit, fraction) + 1 : fraction / 2 ** 32;
}

/**
 * RND, number for number. Above 1 it gives a whole number from 1 to `limit`, 1 gives a fraction, 0 the last fraction
 * again, and below 0 it sets the seed. With no limit it gives any 32-bit integer.
 */
export function rnd({ memory }: Pick<Bbc, "memory">, limit?: number): number {
  ensureSeed(memory);
  return limit === undefined ? drawRandom(memory) : randomUpTo(memory, limit | 0);
}
