// Even with this code to carry, a page is a fifth smaller than deflate makes it. The figures were tuned on our games.
// It uses only arithmetic that every JavaScript engine rounds alike, so a page unpacks the same everywhere.
import { CONTEXT_COUNT, followContexts } from "./contexts.ts";

const BIASES = 0xfffff;

/**
 * Walks through `bytes` bit by bit, learning as it goes. For each bit after the first `known` bytes, `code` is given
 * the chance that it is 1 and the bit that is there now, and returns the true bit: a packer returns the one given, and
 * an unpacker what it has read.
 */
export function predict(bytes: Uint8Array, known: number, code: (chance: number, bit: number) => number): void {
  // For each context, the last seven bits seen in it, behind a leading 1.
  const histories = new Uint8Array(1 << 24).fill(1);
  // What each context has added to the verdict, beyond what its history says.
  const biases = new Float32Array(BIASES + 1);
  // How strongly each history has come to favour a 1. At first, the newest bits count the most.
  const leanings = new Float32Array(CONTEXT_COUNT << 8);
  for (let at = 0; at < CONTEXT_COUNT << 8; at++) {
    if (at & 254) leanings[at] = leanings[(at & 255) >> 1] * 0.65 + (at & 1) * 1.5 - 0.75;
  }
  // How far to trust each context, by how many of them have been seen before, by the last byte and by this one's bits.
  const trust = new Float32Array(CONTEXT_COUNT << 10).fill(0.04);
  // For each context, the place in `leanings` of its history for this bit.
  const slots = new Int32Array(CONTEXT_COUNT);
  const weights = new Float32Array(CONTEXT_COUNT);
  const hashesAfter = followContexts(bytes);

  for (let at = 0; at < bytes.length; at++) {
    const hashes = hashesAfter(at - 1);
    // Trust moves quickly at first, and then settles.
    const rate = 0.001 + 30 / (at + 5000);
    let byte = 1;
    for (let place = 8; place--; ) {
      let seen = 0;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        slots[context] = (context << 8) + histories[hashes[context] ^ byte];
        if (slots[context] & 254) seen += CONTEXT_COUNT;
      }
      const byLast = (bytes[at - 1] | 256) * CONTEXT_COUNT;
      const byBits = (byte | 512) * CONTEXT_COUNT;
      let sum = 0;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        weights[context] = trust[seen + context] + trust[byLast + context] + trust[byBits + context];
        sum += leanings[slots[context]] * weights[context] + biases[(hashes[context] ^ byte) & BIASES];
      }
      // Near enough to e to the power of the sum, without `Math.exp`, which engines round differently.
      let odds = 1 + Math.max(-11, Math.min(11, sum)) / 64;
      for (let squarings = 6; squarings--; ) odds *= odds;
      const chance = odds / (odds + 1);

      let bit = (bytes[at] >> place) & 1;
      if (at >= known) bit = code(chance, bit);
      const error = bit - chance;
      for (let context = 0; context < CONTEXT_COUNT; context++) {
        histories[hashes[context] ^ byte] = (slots[context] & 128) | (slots[context] << 1) | bit;
        const step = error * leanings[slots[context]] * rate;
        trust[seen + context] += step;
        trust[byLast + context] += step;
        trust[byBits + context] += step;
        leanings[slots[context]] += error * (weights[context] * 0.25 + 0.01);
        biases[(hashes[context] ^ byte) & BIASES] += error * (weights[context] * 0.1 + 0.02);
      }
      byte = 2 * byte + bit;
    }
    bytes[at] = byte;
  }
}
