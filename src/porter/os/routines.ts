// The operating system's routines: from the processor's registers to the library, and back.

import { type CallResult, isKeyDown, osbyte, osrdch, osword, oswrch } from "../../machines/bbc/index.ts";
import { isSidewaysRam } from "../chips/sideways.ts";
import type { Processor } from "../cpu/processor.ts";
import { type Cpu, enterSubroutine, pullByte, pushByte, returnFromSubroutine, wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import { hex, lacking, PortError } from "../problems.ts";
import * as os from "./addresses.ts";
import { filingControl, starCommand } from "./commands.ts";
import { handleBreak, lastError } from "./errors.ts";
import { fileCall } from "./file-calls.ts";
import { keepingWorkspace, shareEnvelopes } from "./workspace.ts";

/** The program has finished, or has handed back to BASIC, which only runs while it is being ported. */
export class BackInBasic extends PortError {}

// Typical times of the real routines. Programs count on them for pauses, and for a key to be let go.
const CALL_CYCLES = 260;
const CHARACTER_CYCLES = 900;
const GRAPHICS_CHARACTER_CYCLES = 6000;
const CYCLES_TO_CLEAR_A_BIT = 6;

const CLEAR_GRAPHICS = 16;
const ESCAPE = 27;
const READ_LINE = 0;
const LANGUAGE_ENTRY = 0x8000;
const SELECT_LANGUAGE = 142;
const FIRST_CHIP_CALL = 146;
const FIRST_CHIP_PAGE = 0xfc00;

/** Programs try the calls of later machines, which a Model B passes over. Those from 117 to 160 are its own. */
function refuseUnknown(cpu: Cpu, isOsbyte: boolean, { known }: CallResult): void {
  if (!known && cpu.a > 116 && cpu.a < 161) throw lacking(`${isOsbyte ? "OSBYTE" : "OSWORD"} ${cpu.a}`);
  cpu.v = +!known;
}

function answer(cpu: Cpu, isOsbyte: boolean, result?: CallResult): boolean {
  if (!result) return false;
  refuseUnknown(cpu, isOsbyte, result);
  cpu.n = cpu.z = cpu.x = result.x;
  cpu.y = result.y;
  cpu.c = +result.carry;
  return true;
}

function readCharacter({ bbc, cpu }: Machine): boolean {
  const key = osrdch(bbc);
  if (key === undefined) return false;
  cpu.c = +(key === "escape");
  cpu.n = cpu.z = cpu.a = key === "escape" ? ESCAPE : key;
  return true;
}

/** OSBYTE 146 to 151 read and write the three pages of hardware. Says whether it was one of them. */
function reachChip({ cpu, chips }: Machine, processor: Processor): boolean {
  const call = cpu.a - FIRST_CHIP_CALL;
  if (!chips || call < 0 || call > 5) return false;
  const address = FIRST_CHIP_PAGE + (call >> 1) * 256 + cpu.x;
  if (call & 1) processor.write(address, cpu.y);
  else cpu.y = processor.read(address);
  return true;
}

/** With carry set this is OSBYTE 121. Otherwise it gives CTRL in the negative flag and SHIFT in overflow. */
function keyboardControl({ bbc, cpu }: Machine): void {
  if (cpu.v) return;
  if (cpu.c) cpu.n = cpu.z = cpu.a = cpu.x = osbyte(bbc, 121, cpu.x)?.x ?? 0;
  else [cpu.n, cpu.v] = [+isKeyDown(bbc, 1) << 7, +isKeyDown(bbc, 0)];
}

/** The routines of the remaining vectors. Those that are not here just return. */
function otherCall(machine: Machine, vector: number, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  if (vector === os.CLIV) return starCommand(machine, processor);
  if (vector >= os.FILEV && vector <= os.FINDV) fileCall(machine, vector, processor);
  else if (vector === os.FSCV) filingControl(machine, processor);
  else if (vector === os.KEYV) keyboardControl(machine);
  else if (vector === os.INSV) cpu.c = +(osbyte(bbc, 138, cpu.x, cpu.a)?.carry ?? 0);
  return true;
}

/** Returns false to wait. */
function perform(machine: Machine, vector: number, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const { a, x, y } = cpu;
  const block = x | (y << 8);
  // Only calls that ask can be part of a loop that does nothing but wait.
  if (vector !== os.BYTEV && (vector !== os.WORDV || (a | 2) !== 3)) cpu.stored = 1;

  if (vector === os.BYTEV) return reachChip(machine, processor) || answer(cpu, true, osbyte(bbc, a, x, y));
  if (vector === os.WORDV) {
    shareEnvelopes(bbc, a, block);
    return answer(cpu, false, osword(bbc, a, block));
  }
  if (vector === os.WRCHV) {
    const { pending, textAtGraphics, mode } = bbc.screen;
    if (!pending.length && a >= 32 && mode.bitsPerPixel) {
      cpu.cycles -= textAtGraphics ? GRAPHICS_CHARACTER_CYCLES : CHARACTER_CYCLES;
    }
    if (!pending.length && a === CLEAR_GRAPHICS) {
      const { left, bottom, right, top } = bbc.screen.graphicsWindow;
      cpu.cycles -= (right - left) * (top - bottom) * mode.bitsPerPixel * CYCLES_TO_CLEAR_A_BIT;
    }
    cpu.n = cpu.z = a;
    return oswrch(bbc, a);
  }
  return vector === os.RDCHV ? readCharacter(machine) : otherCall(machine, vector, processor);
}

/** The vector whose work is done at an address. */
export const vectorAt = (address: number): number =>
  address >= os.EXTENDED_VECTORS && (address - os.EXTENDED_VECTORS) % 3 === 0 && address < os.EXTENDED_VECTORS + 81
    ? os.FIRST_VECTOR + ((address - os.EXTENDED_VECTORS) / 3) * 2
    : address - os.DEFAULT_ROUTINES;

/** A line is read through RDCHV, and loaders hook that to type commands. Says whether such a routine was called. */
function askHook({ bbc: { memory }, cpu }: Machine, vector: number): boolean {
  const hook = wordAt(memory, os.RDCHV);
  if (vector !== os.WORDV || cpu.a !== READ_LINE || hook >= RAM_END) return false;
  pushByte(cpu, memory, cpu.x);
  pushByte(cpu, memory, cpu.y);
  enterSubroutine(cpu, memory, hook, os.DEFAULT_ROUTINES + os.AFTER_CHARACTER);
  return true;
}

function resumeLine({ bbc, cpu }: Machine): void {
  bbc.keyboard.expansion.push(cpu.a);
  cpu.y = pullByte(cpu, bbc.memory);
  cpu.x = pullByte(cpu, bbc.memory);
  cpu.a = READ_LINE;
  cpu.pc = os.DEFAULT_ROUTINES + os.WORDV;
}

/** A trap that is no routine to return from: the way back from a hook, an error, the program's end, or something that the porter lacks. */
function leaveProgram(machine: Machine, vector: number): true {
  const { bbc, cpu, chips } = machine;
  const { pc } = cpu;
  if (vector === os.BREAK_HANDLER || vector === os.AFTER_CHARACTER) {
    (vector === os.BREAK_HANDLER ? handleBreak : resumeLine)(machine);
    return true;
  }
  if (vector === os.BRKV) throw lastError(machine);
  if ([os.BACK_TO_BASIC, os.RESTART_BASIC, os.BYTEV].includes(vector) || pc === LANGUAGE_ENTRY) {
    throw new BackInBasic("The program has ended, or gone back to BASIC.");
  }
  const isRam = pc < RAM_END || isSidewaysRam(chips, pc);
  throw lacking(`${isRam ? `the opcode ${hex(bbc.memory[pc], 2)}` : "the ROM's own code"} at ${hex(pc)}`);
}

const isRoutine = (vector: number, { a }: Cpu): boolean =>
  vector >= os.FIRST_VECTOR &&
  vector < os.VECTORS_END &&
  vector !== os.BRKV &&
  (vector !== os.BYTEV || a !== SELECT_LANGUAGE);

/** Does the work of the trap that the processor has reached. Returns false if it must wait, and be called again. */
export function runTrap(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const vector = vectorAt(cpu.pc);
  if (!isRoutine(vector, cpu)) return leaveProgram(machine, vector);
  if (!keepingWorkspace(bbc, () => perform(machine, vector, processor))) return askHook(machine, vector);
  cpu.cycles -= CALL_CYCLES;
  returnFromSubroutine(cpu, bbc.memory);
  return true;
}
