// Whether a program may select teletext or draw shapes. VDU codes are data, so they have to be looked for in memory.
import { TELETEXT } from "../machines/bbc/video/registers.ts";
import type { Survey } from "./cpu/survey.ts";
import { type Machine, RAM_END } from "./machine.ts";

const [JSR, JMP, LDA] = [0x20, 0x4c, 0xa9];
const [COLOUR, MODE, PLOT] = [17, 22, 25];

/** Codes that have no business just after a change of mode: the printer's, disabling, and another change. */
const OUT_OF_PLACE = [1, 2, 3, 21, MODE];

/** How far into a string its change of mode may be. */
const STRING_REACH = 64;

/** Addresses that the code names as it would a string: with an index, or as two bytes loaded one after the other. */
function namedAddresses({ code }: Survey): number[] {
  return [...code.values()].flatMap(({ mode, operand, next }) => {
    if (mode.startsWith("abs,")) return [Number(operand)];
    const following = code.get(next);
    const other = following?.name.startsWith("ST") ? code.get(following.next) : following;
    if (mode !== "#" || other?.mode !== "#") return [];
    return [Number(operand) + 256 * Number(other.operand), Number(other.operand) + 256 * Number(operand)];
  });
}

export function vduParts({ bbc: { memory, screen } }: Machine, found: Survey): string[] {
  /** Programs send a code either from A, or from a string, which `isString` tells from a chance pair of bytes. */
  const maySend = (code: number, test: (parameter: number) => boolean, isString: (at: number) => boolean): boolean =>
    memory.subarray(0, RAM_END).some((byte, at) => {
      if (byte !== code) return false;
      if (memory[at - 1] !== LDA || !found.code.has(at - 1)) return test(memory[at + 1]) && isString(at);
      const isSent = memory[at + 1] === JSR || memory[at + 1] === JMP;
      return isSent && (memory[at + 4] !== LDA || test(memory[at + 5]));
    });

  const named = namedAddresses(found);
  const readsOn = (at: number): boolean => !OUT_OF_PLACE.includes(memory[at + (memory[at + 2] === COLOUR ? 4 : 2)]);
  const isModeString = (at: number): boolean =>
    readsOn(at) || named.some((start) => at >= start && at < start + STRING_REACH);
  const isOnScreen = (at: number): boolean => [at + 3, at + 5].every((high) => ((memory[high] + 5) & 255) < 11);

  const teletext = screen.video.control & TELETEXT || maySend(MODE, (mode) => mode % 128 === 7, isModeString);
  const shapes = maySend(PLOT, (kind) => kind < 96 && (kind & 3) > 0, isOnScreen);
  return [...(teletext ? ["teletext"] : []), ...(shapes ? ["shapes"] : [])];
}
