// Whether a program may select teletext or draw shapes. Where its strings cannot be followed, memory is searched.
import type { Instruction } from "../cpu/decode.ts";
import type { Survey } from "../cpu/survey.ts";
import { type Machine, RAM_END } from "../machine.ts";

const [JSR, JMP, LDA] = [0x20, 0x4c, 0xa9];
const [COLOUR, MODE, PLOT] = [17, 22, 25];

/** Codes that have no business just after a change of mode: the printer's, disabling, and another change. */
const OUT_OF_PLACE = [1, 2, 3, 21, MODE];

/** The operating system's vectors and variables. */
const SYSTEM_PAGE = 2;

/** How far into a string its change of mode may be. */
const STRING_REACH = 64;

/** Addresses that the code names as it would a string: with an index, in X and Y, or in a pointer that it sets up. */
function namedAddresses({ code }: Survey): number[] {
  const after = (instruction?: Instruction): Instruction | undefined => instruction && code.get(instruction.next);
  return [...code.values()].flatMap((first) => {
    if (first.mode.startsWith("abs,")) return [Number(first.operand)];
    const isStored = after(first)?.name.startsWith("ST");
    const second = isStored ? after(after(first)) : after(first);
    if (first.mode !== "#" || second?.mode !== "#") return [];
    const step = isStored
      ? Number(after(second)?.operand) - Number(after(first)?.operand)
      : ["LDYLDX", "", "LDXLDY"].indexOf(first.name + second.name) - 1;
    const [low, high] = (step > 0 ? [first, second] : [second, first]).map(({ operand }) => Number(operand));
    return Math.abs(step) === 1 ? [low + 256 * high] : [];
  });
}

export function searchForCodes({ bbc: { memory } }: Machine, found: Survey): [teletext: boolean, shapes: boolean] {
  /** Programs send a code either from A, or from a string, which `isString` tells from a chance pair of bytes. */
  const maySend = (code: number, test: (parameter: number) => boolean, isString: (at: number) => boolean): boolean =>
    memory.subarray(0, RAM_END).some((byte, at) => {
      if (byte !== code || at >> 8 === SYSTEM_PAGE) return false;
      if (memory[at - 1] !== LDA || !found.code.has(at - 1)) return test(memory[at + 1]) && isString(at);
      const isSent = memory[at + 1] === JSR || memory[at + 1] === JMP;
      return isSent && (memory[at + 4] !== LDA || test(memory[at + 5]));
    });

  const named = namedAddresses(found);
  const readsOn = (at: number): boolean => !OUT_OF_PLACE.includes(memory[at + (memory[at + 2] === COLOUR ? 4 : 2)]);
  const isModeString = (at: number): boolean =>
    readsOn(at) || named.some((start) => at >= start && at < start + STRING_REACH);
  const isOnScreen = (at: number): boolean => [at + 3, at + 5].every((high) => ((memory[high] + 5) & 255) < 11);

  const teletext = maySend(MODE, (mode) => mode % 128 === 7, isModeString);
  const shapes = maySend(PLOT, (kind) => kind < 96 && (kind & 3) > 0, isOnScreen);
  return [teletext, shapes];
}
