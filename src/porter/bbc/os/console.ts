// Characters in and out, with *EXEC, *SPOOL and the vectors that they pass through.
import { osrdch, oswrch, readLine } from "../../../machines/bbc/index.ts";
import { PARAMETER_BYTES } from "../../../machines/bbc/vdu/driver.ts";
import type { Processor } from "../cpu/processor.ts";
import { enterSubroutine, pullByte, pushByte, wordAt } from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import * as os from "./addresses.ts";
import { FIRST_HANDLE, putByte } from "./channels.ts";
import { keepingScreen, letBeamCatchUp, positionsOf } from "./screen-variables.ts";
import { isReadingSerial, readSerialInput } from "./serial.ts";
import { isHooked, passToVector } from "./vectors.ts";

const ESCAPE = 27;
const RETURN = 13;
const LONGEST_LINE = 256;
const TEXT_COLOUR = 17;
const PALETTE = 19;
const DEFINE = 23;
const PLOT = 25;

/** Where the driver's last parameter goes. */
const VDU_QUEUE_END = 0x324;

/** *EXEC stands in for the keyboard. It gives only what each call will read, so that no flush can lose any. */
export function typeFromFile({ bbc: { keyboard }, filing: { typing } }: Machine, wanted: "key" | "line"): void {
  if (!typing.length || keyboard.expansion.length) return;
  const lineLength = Math.min(LONGEST_LINE, typing.indexOf(RETURN) + 1 || typing.length);
  keyboard.expansion = typing.splice(0, wanted === "key" ? 1 : lineLength);
}

/** OSRDCH. Returns false to wait. */
export function readCharacter(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  typeFromFile(machine, "key");
  const key = isReadingSerial(machine) ? readSerialInput(machine, processor) : osrdch(bbc);
  if (key === undefined) return false;
  cpu.c = +(key === "escape");
  cpu.n = cpu.z = cpu.a = key === "escape" ? ESCAPE : key;
  return true;
}

/** The PLOT and VDU 23 codes that the driver leaves for a program to add. */
const isSpare = (code: number, kind: number): boolean =>
  code === PLOT ? (kind >= 32 && kind < 64) || kind >= 96 : code === DEFINE && kind > 1 && kind < 32;

/** OSWRCH. Returns false to wait. */
export function writeCharacter(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu, filing } = machine;
  const { a } = cpu;
  const { pending } = bbc.screen;
  const code = pending.length ? pending[0] : a;
  const acts = code >= 32 || pending.length === (PARAMETER_BYTES[code] ?? 0);
  const passedOn = acts && pending.length > 1 && isSpare(code, pending[1]) ? [...pending.slice(1), a] : undefined;
  const encode = code >= TEXT_COLOUR && code <= DEFINE ? undefined : positionsOf;
  cpu.n = cpu.z = a;
  cpu.c = 0;
  if (acts && (code === PALETTE || code === DEFINE)) letBeamCatchUp(machine, processor);
  if (!(acts ? keepingScreen(bbc, () => oswrch(bbc, a), encode) : oswrch(bbc, a))) return false;

  const spool = bbc.variables[os.SPOOL_HANDLE];
  if (spool && filing.channels[spool - FIRST_HANDLE]?.isReadOnly === false) putByte(filing, spool, a);
  if (passedOn && isHooked(machine, os.VDUV)) {
    bbc.memory.set(passedOn, VDU_QUEUE_END - passedOn.length);
    cpu.c = +(code === DEFINE);
    passToVector(machine, os.VDUV, [passedOn[0], cpu.x, cpu.y]);
  }
  return true;
}

/** OSWORD 0. Returns false to wait. */
export function inputLine(machine: Machine, block: number): boolean {
  const { bbc, cpu, filing } = machine;
  const [longest, lowestCode, highestCode] = bbc.memory.subarray(block + 2, block + 5);
  typeFromFile(machine, "line");
  const limits = { address: wordAt(bbc.memory, block), longest, lowestCode, highestCode };
  const line = readLine(bbc, limits, (byte) => filing.printing.unshift(byte));
  if (line) Object.assign(cpu, { y: line.length, c: +line.escaped, v: 0 });
  return line !== undefined;
}

/** A line is read through RDCHV, and loaders hook that to type commands. */
export function askForCharacter({ bbc: { memory }, cpu }: Machine): void {
  pushByte(cpu, memory, cpu.x);
  pushByte(cpu, memory, cpu.y);
  enterSubroutine(cpu, memory, wordAt(memory, os.RDCHV), os.DEFAULT_ROUTINES + os.AFTER_CHARACTER);
}

export function resumeLine({ bbc, cpu }: Machine): void {
  if (!cpu.c || cpu.a !== ESCAPE) bbc.keyboard.expansion.unshift(cpu.a);
  cpu.y = pullByte(cpu, bbc.memory);
  cpu.x = pullByte(cpu, bbc.memory);
  cpu.a = 0;
  cpu.pc = os.DEFAULT_ROUTINES + os.WORDV;
}
