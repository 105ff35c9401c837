// Which optional parts of the library a program may use. Anything that cannot be ruled out is kept.

import { isHardware } from "./chips/wiring.ts";
import { fallsThrough, type Instruction } from "./cpu/decode.ts";
import { STACK, wordAt } from "./cpu/registers.ts";
import { type Survey, survey } from "./cpu/survey.ts";
import { CHANGES, STORES } from "./cpu/table.ts";
import { type Machine, RAM_END } from "./machine.ts";
import * as os from "./os/addresses.ts";
import { ENTRY_POINTS } from "./os/rom.ts";
import { isWorkspace } from "./os/workspace.ts";
import { vduParts } from "./vdu-parts.ts";

/** A feature, an instruction such as "ROR", or a call such as "OSBYTE 19". */
export type Part = string;

/** What a trial run found: where the program went, and its memory at the end. */
export interface Trial {
  readonly entries: ReadonlySet<number>;
  readonly memory: Uint8Array;
  /** Whether it kept changing the display part-way down the frame. */
  readonly splitsPicture: boolean;
  /** Whether it has touched the hardware, by whatever address. */
  readonly usesChips: boolean;
  /** Why it could not go on, if it could not. */
  readonly fault?: string;
}

const [JSR, JMP, JMP_INDIRECT] = [0x20, 0x4c, 0x6c];

/** The OSBYTEs that reach the chips, or the workspace that their interrupts keep. */
const CHIP_CALLS = [14, 146, 147, 148, 149, 150, 151, 176, 178, 184, 233];

const isFilingCall = (entry: number): boolean => entry < os.OSRDCH || entry === os.OSCLI;

const isCall = ({ name, mode }: Instruction): boolean => (name === "JSR" || name === "JMP") && mode === "abs";

/** The value of A as an instruction starts, if the straight code before it settles that. */
function accumulatorAt(address: number, { code, targets }: Survey): number | undefined {
  for (let at = address; !targets.has(at); ) {
    const before = [1, 2, 3].map((length) => code.get(at - length)).find((other) => other?.next === at);
    if (!before || !fallsThrough(before)) break;
    if (before.name === "LDA" && before.mode === "#") return Number(before.operand);
    if (!/^(LD[XY]|ST|CP|CMP|IN|DE|TA|CL|SE|PH)/.test(before.name)) break;
    at = before.address;
  }
  return undefined;
}

/** Whether the program might run code that the survey has not seen, or that is not as the survey saw it. */
function isInDoubt({ bbc: { memory } }: Machine, { code }: Survey, trial: Trial): boolean {
  const bytes = new Set(
    [...code.values()].flatMap(({ address, next }) => [address, address + 1, next - 1].filter((at) => at < next)),
  );
  const isHidden = (instruction: Instruction): boolean => {
    const { name, mode, operand } = instruction;
    const writes = name in STORES || name in CHANGES;
    const touchesVector =
      mode.includes("abs") && Number(operand) >= os.FIRST_VECTOR && Number(operand) < os.VECTORS_END;
    const leavesRam = isCall(instruction) && Number(operand) >= RAM_END && Number(operand) < os.OSFIND;
    return (
      mode === "(abs)" ||
      name === "RTI" ||
      touchesVector ||
      leavesRam ||
      (writes && mode === "abs" && bytes.has(Number(operand)))
    );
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
    hasStrayCall ||
    isHooked ||
    [...code.values()].some(isHidden) ||
    [...trial.entries].some((entry) => !code.has(entry)) ||
    [...bytes].some((at) => memory[at] !== trial.memory[at])
  );
}

/** Gives `undefined` for a call that could be any. */
function partsOf(instruction: Instruction, found: Survey): Part[] | undefined {
  const { address, name, mode, operand } = instruction;
  const target = Number(operand);
  if (name === "SEI" || (mode.startsWith("abs") && [target, target + (mode.length > 3 ? 255 : 0)].some(isHardware)))
    return undefined;
  if (/^(zp|abs)/.test(mode) && isWorkspace(target)) return [name, "workspace"];
  if (name === "SED") return [name, "decimal"];
  if (!isCall(instruction) || target < RAM_END) return [name];
  if (isFilingCall(target)) return undefined;
  if (target !== os.OSBYTE && target !== os.OSWORD) return [target === os.OSRDCH ? "OSRDCH" : name];
  const call = accumulatorAt(address, found);
  if (call === undefined || (target === os.OSBYTE && CHIP_CALLS.includes(call))) return undefined;
  return [`${target === os.OSBYTE ? "OSBYTE" : "OSWORD"} ${call}`];
}

/** The parts that a program may use, or "all". */
export function partsFor(machine: Machine, entry: number, trial: Trial): readonly Part[] | "all" {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  // The program may be inside subroutines, whose return addresses are on the stack.
  const returns = Array.from({ length: 254 - cpu.s }, (_, depth) => wordAt(memory, STACK + cpu.s + 1 + depth) + 1);
  const found = survey(memory, [entry, cpu.pc, ...returns.filter((back) => memory[back - 3] === JSR)], RAM_END);
  const needs = [...found.code.values()].map((instruction) => partsOf(instruction, found));
  const isUndocumented = [...found.code.keys()].some((address) => (memory[address] & 3) === 3);
  if (
    cpu.d ||
    cpu.i ||
    bbc.enabledEvents ||
    trial.usesChips ||
    isUndocumented ||
    needs.includes(undefined) ||
    isInDoubt(machine, found, trial)
  )
    return "all";
  return [...new Set([...needs.flatMap((parts) => parts ?? []), ...vduParts(machine, found)])].sort();
}

/** Whether the address of a filing call, or of its vector, is anywhere in RAM. */
export const mayUseFiles = (memory: Uint8Array): boolean =>
  memory.subarray(os.VECTORS_END, RAM_END).some((_, offset) => {
    const word = wordAt(memory, os.VECTORS_END + offset);
    const isIndirect = memory[os.VECTORS_END + offset - 1] === JMP_INDIRECT;
    return ENTRY_POINTS.some(([, entry, vector]) => isFilingCall(entry) && word === (isIndirect ? vector : entry));
  });
