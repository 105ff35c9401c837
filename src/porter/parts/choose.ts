// Which optional parts of the library a program may use. Anything that cannot be ruled out is kept.
import { type Bbc, createBbc, cursorIsShown, osbyte, osword } from "../../machines/bbc/index.ts";
import { TELETEXT } from "../../machines/bbc/video/registers.ts";
import type { Trial } from "../boot/trial.ts";
import type { Instruction } from "../cpu/decode.ts";
import { STACK, wordAt } from "../cpu/registers.ts";
import { type Survey, survey } from "../cpu/survey.ts";
import { valuesAt } from "../cpu/trace-back.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "../os/addresses.ts";
import { ENTRY_INSTRUCTIONS, ENTRY_POINTS } from "../os/rom.ts";
import { hasLoadedEnvelopes, isWorkspace } from "../os/workspace.ts";
import { isCall, isInDoubt, isStore, mayUseChips } from "./doubt.ts";
import { codesSent, type Sent } from "./vdu-codes.ts";
import { searchForCodes } from "./vdu-search.ts";

/** A feature, an instruction such as "ROR", or a call such as "OSBYTE 19" or "VDU 24". */
export type Part = string;

/** Where a program came from. It may since have gone a little further. */
export interface Origin {
  /** Where BASIC entered it. */
  readonly entry: number;
  /** Memory as it was after the last load or change of mode. */
  readonly loaded: Uint8Array;
}

const [JSR, JMP_INDIRECT] = [0x20, 0x6c];
const [READ_LINE, SOUND, INKEY] = [0, 7, 129];
const [MODE, PLOT, DELETE] = [22, 25, 127];

/** The OSBYTEs that reach the chips, or the workspace that their interrupts keep. */
const CHIP_CALLS = [14, 146, 147, 148, 149, 150, 151, 176, 178, 184, 233];
/** Those that raise an error or leave the program. */
const ENDING_CALLS = [0, 142];
/** A line that is being read is echoed, with a bell, TAB, DELETE and a new line. Other typed codes may do nothing. */
const ECHOES = [7, 9, 10, 13, DELETE];

/** Features, each with whether it is in use now, and the other parts that could bring it into use. */
const FEATURES: readonly (readonly [Part, (bbc: Bbc) => unknown, ...Part[]])[] = [
  ["cursor", ({ screen }) => cursorIsShown(screen), "VDU 4", "VDU 22", "VDU 23"],
  [
    "flashing",
    ({ screen }) => screen.video.palette.some((colour) => colour > 7),
    "VDU 19",
    "VDU 20",
    "VDU 22",
    "OSWORD 12",
    "OSBYTE 155",
    "OSBYTE 193",
    "workspace",
  ],
  // The bell can be made part of a chord.
  ["chords", ({ sound }) => sound.settings[2] & 7, "OSBYTE 212"],
  ["function keys", ({ keyboard }) => keyboard.functionKeys.length || keyboard.expansion.length],
  ["OSBYTE 20", ({ screen }) => screen.fontExplosion],
];

const partsInUse = (bbc: Bbc, parts: readonly Part[]): Part[] =>
  FEATURES.filter(([, isInUse, ...causes]) => isInUse(bbc) || causes.some((cause) => parts.includes(cause))).map(
    ([part]) => part,
  );

const isFilingCall = (entry: number): boolean => entry < os.OSRDCH || entry === os.OSCLI;

/** Whether every SOUND that a call makes has a block of its own, with no sync or hold in it and none stored there. */
function soundsAlone({ address }: Instruction, memory: Uint8Array, found: Survey): boolean {
  const isStored = (at: number): boolean =>
    [...found.code.values()].some((store) => {
      const reach = at - Number(store.operand);
      return isStore(store) && reach >= 0 && reach <= (store.mode.includes(",") ? 8 : 0);
    });
  const blocks = valuesAt(address, "XY", found)?.map(([x, y]) => x + 256 * y);
  return blocks?.every((block) => block > 255 && !memory[block + 1] && !isStored(block + 1)) ?? false;
}

/** Gives `undefined` for a call that could be any. */
function partsOf(instruction: Instruction, memory: Uint8Array, found: Survey): (Part | undefined)[] {
  const { address, name, mode, operand } = instruction;
  const target = Number(operand);
  if (name === "SED") return ["decimal"];
  if (name === "BRK") return [undefined];
  if (!isCall(instruction)) return /^(zp|abs)/.test(mode) && isWorkspace(target) ? ["workspace"] : [];
  if (target === os.OSRDCH) return ["OSRDCH"];
  if (target >= RAM_END && isFilingCall(target)) return [undefined];
  if (target !== os.OSBYTE && target !== os.OSWORD) return [];

  return (valuesAt(address, "A", found) ?? [[]]).flatMap(([call]) => {
    if (call === undefined || (target === os.OSWORD ? osword : osbyte)(createBbc(), call, 1)?.known === false)
      return [undefined];
    if (target === os.OSWORD) {
      return [`OSWORD ${call}`, ...(call === SOUND && !soundsAlone(instruction, memory, found) ? ["chords"] : [])];
    }
    if ([...CHIP_CALLS, ...ENDING_CALLS].includes(call)) return [undefined];
    const mayWait = call === INKEY && !valuesAt(address, "Y", found)?.every(([y]) => y > 127);
    return [`OSBYTE ${call}`, ...(mayWait ? ["INKEY"] : [])];
  });
}

function vduParts(machine: Machine, found: Survey, sent: Sent | undefined, readsLines: boolean): Part[] {
  const { video } = machine.bbc.screen;
  const codes = sent ? [...sent.map(([code]) => code), ...(readsLines ? ECHOES : [])] : [...Array(32).keys(), DELETE];
  const [mayMode, mayPlot] = searchForCodes(machine, found);
  const sends = (code: number, test: (parameter: number) => boolean, otherwise: boolean): boolean =>
    sent?.some(([first, parameter]) => first === code && (parameter === undefined ? otherwise : test(parameter))) ??
    otherwise;
  const teletext = video.control & TELETEXT || sends(MODE, (mode) => mode % 8 === 7, mayMode);
  const shapes = sends(PLOT, (kind) => kind > 7 || (kind & 3) > 0, mayPlot);
  return [
    ...codes.filter((code) => code < 32 || code === DELETE).map((code) => `VDU ${code}`),
    ...(teletext ? ["teletext"] : []),
    ...(shapes ? ["shapes"] : []),
  ];
}

/** The parts that a program may use from now on, or "all". */
export function partsFor(machine: Machine, { entry, loaded }: Origin, trial: Trial): readonly Part[] | "all" {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  // The program may be inside subroutines, whose return addresses are on the stack.
  const returns = Array.from({ length: 254 - cpu.s }, (_, depth) => wordAt(memory, STACK + cpu.s + 1 + depth) + 1);
  const starts = [cpu.pc, ...returns.filter((back) => memory[back - 3] === JSR)];
  const whole = survey(memory, [entry, ...starts], RAM_END);
  if (mayUseChips(machine, whole, trial) || isInDoubt(machine, whole, trial)) return "all";

  const ahead = survey(memory, starts, RAM_END);
  const found = [...trial.entries].every((address) => ahead.code.has(address)) ? ahead : whole;
  const needs = [...found.code.values()].flatMap((instruction) => [
    instruction.name,
    ...partsOf(instruction, memory, whole),
  ]);
  if (!needs.every((part) => part !== undefined)) return "all";
  const readsLines = needs.includes(`OSWORD ${READ_LINE}`);
  // A program that is part-way through a string is accounted for only by the code that started it.
  const sent = codesSent(machine, loaded, found, trial) ?? codesSent(machine, loaded, whole, trial);
  const isShared = [memory, trial.memory].some((then) => hasLoadedEnvelopes({ ...bbc, memory: then }));
  const parts = [
    ...ENTRY_INSTRUCTIONS,
    ...(isShared ? ["workspace"] : []),
    ...needs,
    ...vduParts(machine, found, sent, readsLines),
  ];
  return [...new Set([...parts, ...partsInUse(bbc, parts)])].sort();
}

/** Whether the address of a filing call, or of its vector, is anywhere in RAM. */
export const mayUseFiles = (memory: Uint8Array): boolean =>
  memory.subarray(os.VECTORS_END, RAM_END).some((_, offset) => {
    const word = wordAt(memory, os.VECTORS_END + offset);
    const isIndirect = memory[os.VECTORS_END + offset - 1] === JMP_INDIRECT;
    return ENTRY_POINTS.some(([, entry, vector]) => isFilingCall(entry) && word === (isIndirect ? vector : entry));
  });
