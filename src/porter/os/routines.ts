// The operating system's routines: from the processor's registers to the library, and back.
import { type CallResult, osbyte, osrdch, osword, oswrch } from "../../machines/bbc/index.ts";
import type { Processor } from "../cpu/processor.ts";
import { type Cpu, returnFromSubroutine } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import { hex, lacking, PortError } from "../problems.ts";
import * as os from "./addresses.ts";
import { starCommand } from "./commands.ts";
import { handleBreak, lastError } from "./errors.ts";
import { fileCall } from "./file-calls.ts";

/** The program has finished, or has handed back to BASIC, which only runs while it is being ported. */
export class BackInBasic extends PortError {}

// Typical times of the real routines. Programs that pause by counting calls depend on them.
const CALL_CYCLES = 260;
const CHARACTER_CYCLES = 900;
const GRAPHICS_CHARACTER_CYCLES = 6000;

const ESCAPE = 27;
const SELECT_LANGUAGE = 142;

function answer(cpu: Cpu, name: string, result?: CallResult): boolean {
  if (!result) return false;
  // Programs try the calls of later machines, which a Model B passes over. Those from 117 to 160 are its own.
  if (!result.known && cpu.a > 116 && cpu.a < 161) throw lacking(`${name} ${cpu.a}`);
  cpu.n = cpu.z = cpu.x = result.x;
  cpu.y = result.y;
  cpu.c = +result.carry;
  cpu.v = +!result.known;
  return true;
}

function readCharacter({ bbc, cpu }: Machine): boolean {
  const key = osrdch(bbc);
  if (key === undefined) return false;
  cpu.c = +(key === "escape");
  cpu.n = cpu.z = cpu.a = key === "escape" ? ESCAPE : key;
  return true;
}

/** Returns false to wait. */
function perform(machine: Machine, vector: number, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const { a, x, y } = cpu;
  // Only calls that ask can be part of a loop that does nothing but wait.
  if (vector !== os.BYTEV && (vector !== os.WORDV || (a | 2) !== 3)) cpu.stored = 1;

  if (vector === os.BYTEV) return answer(cpu, "OSBYTE", osbyte(bbc, a, x, y));
  if (vector === os.WORDV) return answer(cpu, "OSWORD", osword(bbc, a, x | (y << 8)));
  if (vector === os.WRCHV) {
    const { pending, textAtGraphics, mode } = bbc.screen;
    if (!pending.length && a >= 32 && mode.bitsPerPixel) {
      cpu.cycles -= textAtGraphics ? GRAPHICS_CHARACTER_CYCLES : CHARACTER_CYCLES;
    }
    cpu.n = cpu.z = a;
    return oswrch(bbc, a);
  }
  if (vector === os.RDCHV) return readCharacter(machine);
  if (vector === os.CLIV) return starCommand(machine, processor);
  // The vectors that are left lead to routines that just return.
  if (vector >= os.FILEV && vector <= os.FINDV) fileCall(machine, vector, processor);
  return true;
}

/** Does the work of the trap that the processor has reached. Returns false if it must wait, and be called again. */
export function runTrap(machine: Machine, processor: Processor): boolean {
  const { bbc, cpu } = machine;
  const { pc } = cpu;
  const vector = pc - os.DEFAULT_ROUTINES;
  if (vector === os.BRKV) throw lastError(machine);
  if (vector === os.BREAK_HANDLER) handleBreak(machine);
  else if (
    vector === os.BACK_TO_BASIC ||
    vector === os.RESTART_BASIC ||
    (vector === os.BYTEV && cpu.a === SELECT_LANGUAGE)
  ) {
    throw new BackInBasic("The program has ended, or gone back to BASIC.");
  } else if (vector < os.FIRST_VECTOR || vector >= os.VECTORS_END) {
    throw lacking(`${pc < RAM_END ? `the opcode ${hex(bbc.memory[pc], 2)}` : "the ROM's own code"} at ${hex(pc)}`);
  } else {
    if (!perform(machine, vector, processor)) return false;
    cpu.cycles -= CALL_CYCLES;
    returnFromSubroutine(cpu, bbc.memory);
  }
  return true;
}
