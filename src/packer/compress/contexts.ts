// What the model knows of the bytes so far. A page is a script, a mark, and then perhaps a 6502 program.
import { SCRIPT_END } from "../contents.ts";

const SCRAMBLE = 0x2f0b4c47;

/**
 * The contexts that predict a bit, as masks of clues. Bits 0 to 7 are the last eight bytes; bit 8 is the word so far
 * and bit 9 the word before; bits 10 and 11 are the last two and four bytes that were not letters; in text art, bit 12
 * is the character above; bit 14 is the open bracket, and bit 15 adds the byte before it.
 */
const SCRIPT_CONTEXTS = [1, 3, 7, 25, 168, 256, 257, 1036, 2048, 2303, 4098, 16384, 16641, 17424, 17665, 33792, 49153];

/**
 * Here bit 8 is the last byte's top half, bit 10 the last opcode's addressing mode, bit 14 how much of an instruction is
 * still to come, and bits 15 to 17 the last three opcodes.
 */
const PROGRAM_CONTEXTS = [0, 2, 3, 6, 7, 136, 256, 257, 268, 16384, 17408, 49152, 49316, 98319, 114688, 131072, 245888];

export const CONTEXT_COUNT = 17;

const BACKSLASH = 92;
const LETTER_N = 110;
const JSR = 0x20;
const RTS = 0x60;

/** Gives a function that takes in the byte at a place, and returns a hash of each context for the next. */
export function followContexts(bytes: Uint8Array): (at: number) => number[] {
  const contexts = new Int32Array(18);
  const brackets: number[] = [];
  let isProgram = false;
  let lineStart = -1;
  // Never 0, so that the clue above is not a byte that an unpacker has yet to read.
  let lineLength = 2;

  return (at) => {
    const byte = bytes[at];
    isProgram ||= byte === SCRIPT_END;
    if (!isProgram) {
      // Text art's lines end in a backslash and an n.
      if (byte === LETTER_N && contexts[0] === BACKSLASH) {
        lineLength = at - lineStart;
        lineStart = at;
      }
      contexts[12] = bytes[at + 1 - lineLength];
      // Square and curly brackets differ only in one bit.
      if (byte === 40 || (byte | 32) === 123) brackets.unshift((contexts[0] << 8) + byte);
      if (byte === 41 || (byte | 32) === 125) brackets.shift();
      contexts[15] = brackets[0];
      contexts[14] = brackets[0] & 255;
      if (byte > 64 && (byte & 31) < 27) contexts[8] = Math.imul(contexts[8] + byte, SCRAMBLE);
      else {
        contexts[9] = contexts[8] || contexts[9];
        contexts[8] = 0;
        contexts[11] = (contexts[11] << 8) + byte;
        contexts[10] = contexts[11] << 16;
      }
    } else if (--contexts[14] < 0) {
      contexts.copyWithin(16, 15)[15] = byte;
      const hasAddress = (byte & 12) === 12 || (byte & 31) === 25 || byte === JSR;
      contexts[14] = hasAddress ? 2 : (byte & 13) === 8 || byte === RTS ? 0 : 1;
    }
    if (isProgram) [contexts[8], contexts[10]] = [byte >> 4, contexts[15] & 31];
    contexts.copyWithin(1, 0, 7)[0] = byte;

    return (isProgram ? PROGRAM_CONTEXTS : SCRIPT_CONTEXTS).map((mask) => {
      let hash = mask;
      for (let clue = 0; mask >> clue; clue++)
        if ((mask >> clue) & 1) hash = Math.imul(hash + contexts[clue], SCRAMBLE);
      // A byte's bits share a stretch of the table, which the processor's cache likes.
      return hash >>> 8;
    });
  };
}
