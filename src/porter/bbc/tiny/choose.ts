// Which parts of the light machine a program may use. Anything that cannot be ruled out is kept.
import { OUTPUT_STREAMS } from "../../../machines/bbc/os/machine.ts";
import { TELETEXT } from "../../../machines/bbc/video/registers.ts";
import type { Instruction } from "../cpu/decode.ts";
import { STACK, wordAt } from "../cpu/registers.ts";
import { type Survey, survey } from "../cpu/survey.ts";
import { pathsTo, valuesAt } from "../cpu/trace-back.ts";
import { type Machine, RAM_END } from "../machine.ts";
import * as os from "../os/addresses.ts";
import { type Part, WORKSPACE } from "./light/compose.ts";
import { isCall, mayUseChips, needsFullRuntime } from "./needs-full-runtime.ts";
import type { ProbeRun } from "./probe-run.ts";
import { codesSent, type Sent } from "./vdu-codes.ts";
import { searchForCodes } from "./vdu-search.ts";

/** Where a program came from. It may since have gone a little further. */
export interface Origin {
  /** Where BASIC entered it. */
  readonly entry: number;
  /** Memory as it was after the last load or change of mode. */
  readonly loaded: Uint8Array;
}

const JSR = 0x20;
const READ_LINE = 0;
const AT_TEXT_CURSOR = 4;
const AT_GRAPHICS_CURSOR = 5;
const PAGED_MODE = 14;
const MODE = 22;
const PLOT = 25;
/** It stands for every character. */
const SPACE = 32;
const DELETE = 127;

/** The calls that need no chips, no files and none of the workspace that the light machine lacks. */
const LIGHT_OSBYTES = [
  [4, 9, 10, 11, 12, 15, 19, 21, 117, 118, 121, 122, 124, 125, 126, 128, 129, 130, 131, 132, 133, 134, 135, 138, 145],
  [152, 153, 160, 172, 173, 194, 195, 196, 197, 200, 201, 202, 210, 211, 212, 213, 214, 219, 220, 225, 226, 227, 229],
  [230, 237],
].flat();
const LIGHT_OSWORDS = [0, 1, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13];

/** A program that makes one of these has a clock to take its pace from. */
const CLOCK_CALLS = ["OSBYTE 19", "OSWORD 1", "OSWORD 3"];

/** A line that is being read is echoed, with a bell, TAB, DELETE and a new line. */
const ECHOES = [7, 9, 10, 13, DELETE];

/** Gives `undefined` for what the light machine cannot do, or for a call that could be any. */
function partsOf(instruction: Instruction, found: Survey): (Part | undefined)[] {
  const { address, name, mode, operand } = instruction;
  const target = Number(operand);
  if (name === "SED") return ["decimal"];
  // Flags that did not come from PHP may have the decimal flag among them.
  if (name === "PLP") return pullsOwnFlags(instruction, found) ? [] : ["decimal"];
  if (name === "BRK") return [undefined];
  if (!isCall(instruction)) {
    return /zp|abs/.test(mode) && WORKSPACE.some(([start, end]) => target >= start && target < end) ? [undefined] : [];
  }
  if (target < RAM_END || [os.OSRDCH, os.OSASCI, os.OSNEWL, os.OSWRCH].includes(target)) return [];
  if (target !== os.OSBYTE && target !== os.OSWORD) return [undefined];
  const table = target === os.OSBYTE ? "OSBYTE" : "OSWORD";
  const light = target === os.OSBYTE ? LIGHT_OSBYTES : LIGHT_OSWORDS;
  return (valuesAt(address, "A", found) ?? [[]]).map(([call]) =>
    light.includes(call) ? `${table} ${call}` : undefined,
  );
}

/** Whether the last push on every way to a PLP is a PHP. */
function pullsOwnFlags({ address }: Instruction, found: Survey): boolean {
  const usesStack = ({ name }: Instruction): boolean => /^(PH|PL|TXS)/.test(name);
  const paths = pathsTo(address, found, (path) => path.some(usesStack));
  return paths?.every((path) => path.find(usesStack)?.name === "PHP") ?? false;
}

function vduParts(machine: Machine, found: Survey, sent: Sent | undefined, readsLines: boolean): Part[] {
  const { video, textAtGraphics } = machine.bbc.screen;
  const codes = sent ? [...sent.map(([code]) => code), ...(readsLines ? ECHOES : [])] : [...Array(32).keys(), DELETE];
  const [mayMode, mayPlot] = searchForCodes(machine, found);
  const sends = (code: number, test: (parameter: number) => boolean, otherwise: boolean): boolean =>
    sent?.some(([first, parameter]) => first === code && (parameter === undefined ? otherwise : test(parameter))) ??
    otherwise;
  const teletext = video.control & TELETEXT || sends(MODE, (mode) => mode % 8 === 7, mayMode);
  const shapes = sends(PLOT, (kind) => kind > 7 || (kind & 3) > 0, mayPlot);
  const atText = !textAtGraphics || codes.includes(AT_TEXT_CURSOR) || codes.includes(MODE);
  const atGraphics = textAtGraphics || codes.includes(AT_GRAPHICS_CURSOR);
  return [
    ...[...codes, SPACE]
      .filter((code) => (code <= SPACE || code === DELETE) && (sent || code !== PAGED_MODE))
      .map((code) => `VDU ${code}`),
    ...(atText ? ["text cursor"] : []),
    ...(atGraphics ? ["graphics cursor"] : []),
    ...(teletext ? ["teletext"] : []),
    ...(shapes ? ["shapes"] : []),
  ];
}

/** The parts that a program may use from now on, unless the light machine may not be enough for it. */
export function partsFor(machine: Machine, { entry, loaded }: Origin, probe: ProbeRun): readonly Part[] | undefined {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  // The program may be inside subroutines, whose return addresses are on the stack.
  const returns = Array.from({ length: 254 - cpu.s }, (_, depth) => wordAt(memory, STACK + cpu.s + 1 + depth) + 1);
  const starts = [cpu.pc, ...returns.filter((back) => memory[back - 3] === JSR)];
  const whole = survey(memory, [entry, ...starts], RAM_END);
  if (mayUseChips(machine, whole, probe) || needsFullRuntime(machine, whole, probe)) return undefined;

  const ahead = survey(memory, starts, RAM_END);
  const found = [...probe.entries].every((address) => ahead.code.has(address)) ? ahead : whole;
  const needs = [...found.code.values()].flatMap((instruction) => partsOf(instruction, whole));
  if (!needs.every((part) => part !== undefined)) return undefined;
  // A program that is part-way through a string is accounted for only by the code that started it.
  const sent = codesSent(machine, loaded, found, probe) ?? codesSent(machine, loaded, whole, probe);
  const timing = needs.some((part) => CLOCK_CALLS.includes(part)) ? [] : ["timing"];
  const parts = [...needs, ...timing, ...vduParts(machine, found, sent, needs.includes(`OSWORD ${READ_LINE}`))];
  const mayPause = bbc.screen.paged || parts.includes(`VDU ${PAGED_MODE}`);
  return mayPause || bbc.variables[OUTPUT_STREAMS] ? undefined : [...new Set(parts)].sort();
}
