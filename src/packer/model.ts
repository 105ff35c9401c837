// Even with this code to carry, a page is a sixth smaller than deflate makes it. The figures were tuned on our games.
// It uses only arithmetic that every JavaScript engine rounds alike, so a page unpacks the same everywhere.

/**
 * The contexts that predict a bit, as masks of clues. Bits 0 to 7 are the last eight bytes; bit 8 is the word so far
 * and bit 9 the word before; bits 10 and 11 are the last two and four bytes that were not letters; and in text art,
 * bit 12 is the character above and bit 13 the one after that.
 */
const CONTEXTS = [0, 1, 3, 7, 15, 28, 173, 256, 260, 769, 1024, 1281, 2048, 2303, 2305, 4098, 12289];

const SCRAMBLE = 0x2f0b4c47;
const BACKSLASH = 92;
const LETTER_N = 110;

/**
 * Walks through `bytes` bit by bit, learning as it goes. For each bit, `code` is given the chance that it is 1 and the
 * bit that is there now, and returns the true bit: a packer returns the one given, and an unpacker what it has read.
 */
export function predict(bytes: Uint8Array, code: (chance: number, bit: number) => number): void {
  const count = CONTEXTS.length;
  // For each context, the last seven bits seen in it, behind a leading 1.
  const histories = new Uint8Array(1 << 24).fill(1);
  // How strongly each history has come to favour a 1. At first, the newest bits count the most.
  const leanings = new Float64Array(count << 8);
  for (let at = 0; at < count << 8; at++) {
    if (at & 254) leanings[at] = leanings[(at & 255) >> 1] * 0.78 + (at & 1) * 1.3 - 0.65;
  }
  // How far to trust each context, by how many of them have been seen before, by the last byte and by this one's bits.
  const trust = new Float64Array(count << 10).fill(0.04);
  // For each context, the place in `leanings` of its history for this bit.
  const slots = new Int32Array(count);
  const clues = new Int32Array(14);
  let lineStart = -1;
  // Never less than 2, so that the clues above are not bytes that an unpacker has yet to read.
  let lineLength = 2;

  for (let at = 0; at < bytes.length; at++) {
    clues[12] = bytes[at - lineLength];
    clues[13] = bytes[at - lineLength + 1];
    const hashes = CONTEXTS.map((mask) => {
      let hash = mask;
      for (let clue = 0; mask >> clue; clue++) if ((mask >> clue) & 1) hash = Math.imul(hash + clues[clue], SCRAMBLE);
      // A byte's bits share a stretch of the table, which the processor's cache likes.
      return hash >>> 8;
    });

    let byte = 1;
    for (let place = 8; place--; ) {
      let seen = 0;
      for (let context = 0; context < count; context++) {
        slots[context] = (context << 8) + histories[hashes[context] ^ byte];
        if (slots[context] & 254) seen += count;
      }
      const byLast = (clues[0] + 256) * count;
      const byBits = (byte + 512) * count;
      let sum = 0;
      for (let context = 0; context < count; context++) {
        const weight = trust[seen + context] + trust[byLast + context] + trust[byBits + context];
        sum += leanings[slots[context]] * weight;
      }
      // Near enough to e to the power of the sum, without `Math.exp`, which engines round differently.
      let odds = 1 + Math.max(-11, Math.min(11, sum)) / 64;
      for (let squarings = 6; squarings--; ) odds *= odds;
      const chance = odds / (odds + 1);

      const bit = code(chance, (bytes[at] >> place) & 1);
      const error = bit - chance;
      for (let context = 0; context < count; context++) {
        histories[hashes[context] ^ byte] = (slots[context] & 128) | (slots[context] << 1) | bit;
        const step = error * leanings[slots[context]] * 0.0024;
        trust[seen + context] += step;
        trust[byLast + context] += step;
        trust[byBits + context] += step;
        leanings[slots[context]] += error * 0.03;
      }
      byte = 2 * byte + bit;
    }

    bytes[at] = byte &= 255;
    // In a script, text art's lines end in a backslash and an n.
    if (byte === LETTER_N && clues[0] === BACKSLASH) {
      lineLength = at - lineStart;
      lineStart = at;
    }
    clues.copyWithin(1, 0, 7)[0] = byte;
    if (byte > 64 && (byte & 31) < 27) clues[8] = Math.imul(clues[8] + byte, SCRAMBLE);
    else {
      clues[9] = clues[8] || clues[9];
      clues[8] = 0;
      clues[11] = (clues[11] << 8) + byte;
      clues[10] = clues[11] << 16;
    }
  }
}
