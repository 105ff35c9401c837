// The clues to minified JavaScript, and to the text art in its strings.
import { FOLLOWER, SCRAMBLE, type TakeByte } from "./clues.ts";

const WORD = 8;
/** The last two bytes that were not letters, and the last four. */
const TWO_SIGNS = 10;
const FOUR_SIGNS = 11;
/** In text art. */
const ABOVE = 12;
const ABOVE_RIGHT = 13;
/** The open bracket; that with the byte before it; and the last word inside it that was given a value. */
const BRACKET = 14;
const BRACKET_AND_BYTE = 15;
const KEY = 16;
/** The last word that was not a minifier's name. */
const REAL_WORD = 17;
const IN_STRING = 18;

/** They were chosen by a search, for the least size of several pages. */
const CONTEXTS = [
  [0, 1],
  [0, 1, 2],
  [WORD],
  [0, FOLLOWER],
  [2, 3, TWO_SIGNS],
  [0, FOUR_SIGNS],
  [1, ABOVE, ABOVE_RIGHT],
  [BRACKET],
  [0, WORD, BRACKET],
  [TWO_SIGNS, BRACKET],
  [1, BRACKET_AND_BYTE],
  [0, BRACKET, BRACKET_AND_BYTE],
  [0, WORD, KEY],
  [0, WORD, REAL_WORD],
  [0, IN_STRING],
  [1, FOLLOWER, IN_STRING],
  [BRACKET, BRACKET_AND_BYTE, IN_STRING],
];

const QUOTE = 34;
const COLON = 58;
const EQUALS = 61;
const BACKSLASH = 92;
const LETTER_A = 97;
const LETTER_N = 110;

export function followScript(clues: Int32Array, bytes: Uint8Array): TakeByte {
  const outerClues: Int32Array[] = [];
  let lineStart = -1;
  // Never under 2, so that the clues above are not bytes that an unpacker has yet to read.
  let lineLength = 2;

  return (byte, at) => {
    // Text art's lines end in a backslash and an n.
    if (byte === LETTER_N && clues[0] === BACKSLASH) {
      lineLength = at - lineStart;
      lineStart = at;
    }
    clues[ABOVE] = bytes[at + 1 - lineLength];
    clues[ABOVE_RIGHT] = bytes[at + 2 - lineLength];
    // Square and curly brackets differ only in one bit.
    if (byte === 40 || (byte | 32) === 123) {
      outerClues.push(clues.slice(BRACKET, KEY + 1));
      clues.set([byte, (clues[0] << 8) + byte, 0], BRACKET);
    }
    if (byte === 41 || (byte | 32) === 125) clues.set(outerClues.pop() ?? [], BRACKET);
    if (byte === QUOTE) clues[IN_STRING] ^= 1;
    if (byte > 64 && (byte & 31) < 27) clues[WORD] = Math.imul(clues[WORD] + byte, SCRAMBLE);
    else {
      if (clues[WORD] && (byte === COLON || byte === EQUALS)) clues[KEY] = clues[WORD];
      if (clues[WORD] && clues[0] >= LETTER_A && clues[1] >= LETTER_A) clues[REAL_WORD] = clues[WORD];
      clues[WORD] = 0;
      clues[FOUR_SIGNS] = (clues[FOUR_SIGNS] << 8) + byte;
      clues[TWO_SIGNS] = clues[FOUR_SIGNS] << 16;
    }
    return CONTEXTS;
  };
}
