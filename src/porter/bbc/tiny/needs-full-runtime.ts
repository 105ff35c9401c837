import { isHardware } from "../chips/wiring.ts";
import type { Instruction } from "../cpu/decode.ts";
import { wordAt } from "../cpu/registers.ts";
import type { Survey } from "../cpu/survey.ts";
import { CHANGES, STORES } from "../cpu/table.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "../os/addresses.ts";
import type { ProbeRun } from "./probe-run.ts";

const JSR = 0x20;
const JMP = 0x4c;

export const isCall = ({ name, mode }: Instruction): boolean => (name === "JSR" || name === "JMP") && mode === "abs";

const isStore = ({ name, mode }: Instruction): boolean => name in STORES || (name in CHANGES && mode !== "none");

/** Whether the program has, or might have, any dealings with the hardware or with interrupts. */
export function mayUseChips({ bbc, cpu }: Machine, { code }: Survey, probe: ProbeRun): boolean {
  const reachesChip = ({ name, mode, operand }: Instruction): boolean =>
    /SEI|CLI|RTI/.test(name) ||
    (mode.startsWith("abs") && [0, mode === "abs" ? 0 : 255].some((index) => isHardware(Number(operand) + index)));
  const pointers = new Set([...code.values()].filter(({ mode }) => mode === "(zp),Y").map(({ operand }) => operand));
  const pointsAtChip = ({ mode, operand, next }: Instruction): boolean => {
    const store = code.get(next);
    const isHighByte = store !== undefined && isStore(store) && pointers.has(Number(store.operand) - 1);
    return mode === "#" && isHardware(Number(operand) << 8) && isHighByte;
  };
  return (
    probe.usesChips ||
    cpu.i > 0 ||
    bbc.memory.subarray(0x2bf, 0x2c9).some(Boolean) ||
    [...code.values()].some((instruction) => reachesChip(instruction) || pointsAtChip(instruction))
  );
}

/** Whether the program might run code that the survey has not seen, or that is not as the survey saw it. */
export function needsFullRuntime({ bbc: { memory }, cpu }: Machine, { code }: Survey, probe: ProbeRun): boolean {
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
    return mode === "(abs)" || address < 0x200 || isUndocumented || touchesVector || leavesRam || rewrites;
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
    [...probe.entries].some((entry) => !code.has(entry)) ||
    [...bytes].some((at) => memory[at] !== probe.memory[at])
  );
}
