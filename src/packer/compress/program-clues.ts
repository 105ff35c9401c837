// The clues to 6502 code, which is most of a ported program's data.
import { FOLLOWER, type TakeByte } from "./clues.ts";

const TOP_HALF = 8;
const ADDRESSING_MODE = 10;
const BYTES_TO_COME = 14;
const OPCODE = 15;
const SECOND_OPCODE = 16;

const CONTEXTS = [
  [],
  [0],
  [1],
  [0, 1],
  [1, 2],
  [0, 1, 2],
  [3, 7],
  [TOP_HALF],
  [0, TOP_HALF],
  [2, 3, TOP_HALF],
  [FOLLOWER],
  [BYTES_TO_COME],
  [1, BYTES_TO_COME],
  [ADDRESSING_MODE, BYTES_TO_COME],
  [BYTES_TO_COME, OPCODE],
  [2, 5, 7, BYTES_TO_COME, OPCODE],
  [BYTES_TO_COME, OPCODE, SECOND_OPCODE],
];

const JSR = 0x20;
const RTS = 0x60;

export const followProgram =
  (clues: Int32Array): TakeByte =>
  (byte) => {
    if (--clues[BYTES_TO_COME] < 0) {
      clues[SECOND_OPCODE] = clues[OPCODE];
      clues[OPCODE] = byte;
      const hasAddress = (byte & 12) === 12 || (byte & 31) === 25 || byte === JSR;
      clues[BYTES_TO_COME] = hasAddress ? 2 : (byte & 13) === 8 || byte === RTS ? 0 : 1;
    }
    clues[TOP_HALF] = byte >> 4;
    clues[ADDRESSING_MODE] = clues[OPCODE] & 31;
    return CONTEXTS;
  };
