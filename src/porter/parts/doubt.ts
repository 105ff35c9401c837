import type { Trial } from "../boot/trial.ts";
import { isHardware } from "../chips/wiring.ts";
import type { Instruction } from "../cpu/decode.ts";
import { wordAt } from "../cpu/registers.ts";
import { UNGUARDED_END } from "../cpu/statements.ts";
import type { Survey } from "../cpu/survey.ts";
import { CHANGES, STORES } from "../cpu/table.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "../os/addresses.ts";

const [JSR, JMP] = [0x20, 0x4c];

export const isCall = ({ name, mode }: Instruction): boolean => (name === "JSR" || name === "JMP") && mode === "abs";

export const isStore = ({ name, mode }: Instruction): boolean => name in STORES || (name in CHANGES && mode !== "none");

/** Whether the program has, or might have, any dealings with the hardware or with interrupts. */
export function mayUseChips({ bbc, cpu }: Machine, { code }: Survey, trial: Trial): boolean {
  const reachesChip = ({ name, mode, operand }: Instruction): boolean =>
    /SEI|CLI|RTI/.test(name) ||
    (mode.startsWith("abs") && [0, mode === "abs" ? 0 : 255].some((index) => isHardware(Number(operand) + index)));
  return trial.usesChips || cpu.i > 0 || bbc.enabledEvents > 0 || [...code.values()].some(reachesChip);
}

/** Whether the program might run code that the survey has not seen, or that is not as the survey saw it. */
export function isInDoubt({ bbc: { memory }, cpu }: Machine, { code }: Survey, trial: Trial): boolean {
  const bytes = new Set(
    [...code.values()].flatMap(({ address, next }) => [address, address + 1, next - 1].filter((at) => at < next)),
  );
  const isHidden = (instruction: Instruction): boolean => {
    const { address, mode, operand } = instruction;
    const touchesVector =
      mode.includes("abs") && Number(operand) >= os.FIRST_VECTOR && Number(operand) < os.VECTORS_END;
    const leavesRam = isCall(instruction) && Number(operand) >= RAM_END && Number(operand) < os.OSFIND;
    const rewrites = isStore(instruction) && mode === "abs" && bytes.has(Number(operand));
    const isUndocumented = (memory[address] & 3) === 3;
    return mode === "(abs)" || address < UNGUARDED_END || isUndocumented || touchesVector || leavesRam || rewrites;
  };
  // Code that is reached only by a pushed address gives itself away by calling the operating system.
  const hasStrayCall = memory
    .subarray(0, RAM_END)
    .some(
      (byte, at) =>
        (byte === JSR || byte === JMP) &&
        wordAt(memory, at + 1) >= os.OSFIND &&
        wordAt(memory, at + 1) <= os.OSCLI &&
        !bytes.has(at),
    );
  const isHooked = Array.from({ length: (os.VECTORS_END - os.FIRST_VECTOR) / 2 }).some(
    (_, at) => wordAt(memory, os.FIRST_VECTOR + 2 * at) < RAM_END,
  );
  return (
    cpu.d > 0 ||
    hasStrayCall ||
    isHooked ||
    [...code.values()].some(isHidden) ||
    [...trial.entries].some((entry) => !code.has(entry)) ||
    [...bytes].some((at) => memory[at] !== trial.memory[at])
  );
}
