// Even with this code to carry, a page is a quarter smaller than deflate makes it. The figures were tuned on our games.
// It uses only arithmetic that every JavaScript engine rounds alike, so a page unpacks the same everywhere.
import { CLUE_COUNT, CONTEXT_COUNT, FOLLOWER, type Follow } from "./clues.ts";
import { followContexts } from "./contexts.ts";

const BIASES = 0x1fffff;

/** A quarter of all bits are predicted better than this, and learning from them would only take time. */
const SLIGHT_ERROR = 0.001;

/**
 * Walks through `bytes` bit by bit, learning as it goes. For each bit after the first `known` bytes, `code` is given
 * the chance that it is 1 and the bit that is there now, and returns the true bit: a packer returns the one given, and
 * an unpacker what it has read.
 */
export function predict(
  bytes: Uint8Array,
  known: number,
  code: (chance: number, bit: number) => number,
  followData?: Follow,
): void {
  // For each context, the last seven bits seen in it, behind a leading 1, or 0 if it is new.
  const histories = new Uint8Array(1 << 25);
  // What each context has added to the verdict, beyond what its history says.
  const biases = new Float32Array(BIASES + 1);
  // How strongly each history has come to favour a 1. At first, the newest bits count the most.
  const leanings = new Float32Array(CONTEXT_COUNT << 8);
  for (let at = 0; at < CONTEXT_COUNT << 8; at++) {
    if (at & 254) leanings[at] = leanings[(at & 255) >> 1] * 0.65 + (at & 1) * 1.4 - 0.7;
  }
  // Five tables of 256 rows, which say how far to trust each context. A row of each is chosen, and they are added up.
  const trust = new Float32Array(CONTEXT_COUNT * 5 * 256).fill(0.018);
  // At the place where each row starts, its squared errors so far.
  const experience = trust.map(() => 5);
  // For each context, the place in `leanings` of its history for this bit, and what is there.
  const slots = new Int32Array(CONTEXT_COUNT);
  const opinions = new Float32Array(CONTEXT_COUNT);
  const weights = new Float32Array(CONTEXT_COUNT);
  const clues = new Int32Array(CLUE_COUNT);
  const hashesAfter = followContexts(clues, bytes, followData);

  /** A row moves quickly at first, and then settles. */
  function teach(row: number, error: number): void {
    experience[row] += error * error;
    const step = error * (0.0003 + 0.014 / Math.sqrt(experience[row]));
    for (let context = 0; context < CONTEXT_COUNT; context++) trust[row + context] += step * opinions[context];
  }

  for (let at = 0; at < bytes.length; at++) {
    const hashes = hashesAfter(at - 1);
    const byLast = (clues[0] + 256) * CONTEXT_COUNT;
    const bySecondLast = (clues[1] + 512) * CONTEXT_COUNT;
    const byFollower = (clues[FOLLOWER] + 768) * CONTEXT_COUNT;
    let byte = 1;
    // It stands for the bits so far too, but keeps each half of the byte to 16 places, which suits the processor's cache.
    let spot = 1;
    for (let place = 8; place--; ) {
      const byBits = (byte + 1024) * CONTEXT_COUNT;
      // This row is chosen by how many of the contexts have been seen before.
      let bySeen = 0;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        slots[context] = (context << 8) + (histories[hashes[context] ^ spot] || 1);
        if (slots[context] & 254) bySeen += CONTEXT_COUNT;
      }
      let sum = 0;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        opinions[context] = leanings[slots[context]];
        weights[context] =
          trust[bySeen + context] +
          trust[byBits + context] +
          trust[byLast + context] +
          trust[bySecondLast + context] +
          trust[byFollower + context];
        sum += opinions[context] * weights[context] + biases[(hashes[context] ^ spot) & BIASES];
      }
      // Near enough to e to the power of the sum, without `Math.exp`, which engines round differently.
      let odds = 1 + Math.max(-11, Math.min(11, sum)) / 64;
      for (let squarings = 6; squarings--; ) odds *= odds;
      const chance = odds / (odds + 1);

      let bit = (bytes[at] >> place) & 1;
      if (at >= known) bit = code(chance, bit);
      const error = bit - chance;
      if (Math.abs(error) > SLIGHT_ERROR) {
        for (const row of [bySeen, byBits, byLast, bySecondLast, byFollower]) teach(row, error);
        for (let context = 0; context < CONTEXT_COUNT; context++) {
          leanings[slots[context]] += error * (weights[context] * 0.25 + 0.01);
          // A bias learns faster until its history is full. At a rate below 0 it would run away.
          const pace = slots[context] & 128 ? 1 : 2.4;
          biases[(hashes[context] ^ spot) & BIASES] += error * (Math.max(0, weights[context]) * 0.14 + 0.014) * pace;
        }
      }
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        histories[hashes[context] ^ spot] = (slots[context] & 128) | (slots[context] << 1) | bit;
      }
      byte = 2 * byte + bit;
      spot = place === 4 ? 16 * byte + 1 : spot + (spot & 15) + bit;
    }
    bytes[at] = byte;
  }
}
