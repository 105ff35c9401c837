// What the operating system does with an interrupt: the routines behind IRQ1V and IRQ2V, and the calling of events.
import { centisecond, verticalSync } from "../../machines/bbc/index.ts";
import type { Chips } from "../chips/state.ts";
import { CA1, CA2, isInterrupting, TIMER_1 } from "../chips/via.ts";
import {
  enterSubroutine,
  pullByte,
  pushByte,
  returnFromSubroutine,
  setStatus,
  statusOf,
  wordAt,
} from "../cpu/registers.ts";
import type { Machine } from "../machine.ts";
import * as os from "./addresses.ts";
import { keepingWorkspace } from "./workspace.ts";

const SAVED_A = 0xfc;
const BREAK_FLAG = 0x10;

// Typical times of the real routines.
const ENTRY_CYCLES = 29;
const SEARCH_CYCLES = 90;
const SYNC_CYCLES = 60;
const CENTISECOND_CYCLES = 560;
const EXIT_CYCLES = 30;

const LONGEST_DELAY_CYCLES = 10_000;

/** The processor takes an interrupt, and the operating system passes it to IRQ1V. */
export function enterInterrupt({ bbc: { memory }, cpu }: Machine): void {
  for (const byte of [cpu.pc >> 8, cpu.pc, statusOf(cpu) & ~BREAK_FLAG]) pushByte(cpu, memory, byte);
  memory[SAVED_A] = cpu.a;
  cpu.a = cpu.n = cpu.z = 0;
  cpu.i = cpu.stored = 1;
  cpu.cycles -= ENTRY_CYCLES;
  cpu.pc = wordAt(memory, os.IRQ1V);
}

function leaveInterrupt({ bbc: { memory }, cpu }: Machine): void {
  cpu.a = memory[SAVED_A];
  setStatus(cpu, pullByte(cpu, memory));
  cpu.pc = pullByte(cpu, memory) | (pullByte(cpu, memory) << 8);
  cpu.cycles -= EXIT_CYCLES;
}

/** Calls the program's routine for the next event, which comes back here, or else ends the interrupt. */
function callNextEvent(machine: Machine): void {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  const event = bbc.events.shift();
  if (event) {
    [cpu.a, cpu.x, cpu.y] = [event.number, event.x, event.y];
    cpu.d = 0;
    enterSubroutine(cpu, memory, wordAt(memory, os.EVNTV), os.DEFAULT_ROUTINES + os.AFTER_EVENT);
  } else {
    cpu.y = pullByte(cpu, memory);
    cpu.x = pullByte(cpu, memory);
    memory[SAVED_A] = pullByte(cpu, memory);
    leaveInterrupt(machine);
  }
}

/** Deals with one of the system VIA's sources. Any other is passed to IRQ2V. */
function serveInterrupt(machine: Machine, { systemVia, userVia }: Chips): void {
  const { bbc, cpu } = machine;
  const { memory, variables, keyboard } = bbc;
  const sources = systemVia.flags & systemVia.enabled & variables[os.SYSTEM_VIA_MASK];
  cpu.cycles -= SEARCH_CYCLES;
  if (!sources) {
    cpu.a = memory[SAVED_A];
    cpu.pc = wordAt(memory, os.IRQ2V);
    return;
  }
  const source = sources & CA1 || sources & TIMER_1 || sources;
  systemVia.flags &= ~source;
  cpu.irq = +(isInterrupting(systemVia) || isInterrupting(userVia));
  if (source === CA1) {
    keepingWorkspace(bbc, () => verticalSync(bbc));
    cpu.cycles -= SYNC_CYCLES;
  } else if (source === TIMER_1) {
    // A key types only if it is allowed to interrupt.
    if (!(systemVia.enabled & CA2 && variables[os.KEYBOARD_SEMAPHORE])) keyboard.repeating = null;
    keepingWorkspace(bbc, () => centisecond(bbc));
    cpu.cycles -= CENTISECOND_CYCLES;
  }
  for (const byte of [memory[SAVED_A], cpu.x, cpu.y]) pushByte(cpu, memory, byte);
  callNextEvent(machine);
}

/** A call that has overrun its slice by much spends that time at a trap, where it can be interrupted. */
export function spreadDelay({ bbc, cpu, chips }: Machine): void {
  if (!chips || cpu.cycles > -LONGEST_DELAY_CYCLES) return;
  chips.busyCycles -= cpu.cycles;
  cpu.cycles = 0;
  enterSubroutine(cpu, bbc.memory, os.DEFAULT_ROUTINES + os.BUSY, cpu.pc);
}

function stayBusy({ bbc, cpu }: Machine, chips: Chips): void {
  const spent = Math.min(chips.busyCycles, Math.max(1, cpu.cycles));
  chips.busyCycles -= spent;
  cpu.cycles -= spent;
  cpu.stored = 1;
  if (!chips.busyCycles) returnFromSubroutine(cpu, bbc.memory);
}

/** Does the work of the trap that the processor has reached, if it is one of these, and says whether it was. */
export function runInterruptTrap(machine: Machine): boolean {
  const vector = machine.cpu.pc - os.DEFAULT_ROUTINES;
  if (vector === os.IRQ1V && machine.chips) serveInterrupt(machine, machine.chips);
  else if (vector === os.BUSY && machine.chips) stayBusy(machine, machine.chips);
  else if (vector === os.IRQ2V) leaveInterrupt(machine);
  else if (vector === os.AFTER_EVENT) callNextEvent(machine);
  else return false;
  return true;
}
