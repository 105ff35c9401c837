// What the operating system does with an interrupt: the routines behind IRQ1V and IRQ2V, and the calling of events.
import { type Bbc, centisecond, verticalSync } from "../../../machines/bbc/index.ts";
import { ANALOGUE_CHANNELS } from "../../../machines/bbc/os/machine.ts";
import { startConversion, TWELVE_BITS } from "../chips/converter.ts";
import type { Chips } from "../chips/state.ts";
import { CA1, CA2, CB1, isInterrupting, TIMER_1 } from "../chips/via.ts";
import type { Processor } from "../cpu/processor.ts";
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
import { scanKeys, type VectorCall } from "./keyboard-vectors.ts";
import { listenForTone, serveSerial } from "./serial.ts";
import { keepingWorkspace } from "./workspace.ts";

const SAVED_A = 0xfc;
/** The low bytes of the four channels' readings, and then the high bytes. */
const READINGS = 0x2b6;
const LAST_CHANNEL = 0x2be;
const BREAK_FLAG = 0x10;

/** Where the routine for the event of vertical sync returns to. */
const AFTER_SYNC_EVENT = os.AFTER_EVENT + 1;
const SYNC_EVENT = 4;

/** The times of the real routines, from IRQ1V unless they say otherwise, as measured on a Model B with DFS 1.20. */
const CYCLES = {
  /** From the end of the interrupted instruction to IRQ1V. */
  entry: 26,
  sync: 128,
  conversion: 198,
  key: 100,
  /** The 100 Hz routine, until it allows interrupts and from then on. */
  clocks: 244,
  housekeeping: 190,
  heldKey: 1620,
  plainNote: 65,
  envelope: 650,
  /** The sideways ROMs are asked about any other source first. */
  toSecondVector: 1005,
  secondVector: 9,
  beforeEvent: 6,
  afterEvent: 9,
  exit: 52,
} as const;

const LONGEST_DELAY_CYCLES = 10_000;

/** The processor takes an interrupt, and the operating system passes it to IRQ1V. */
export function enterInterrupt({ bbc: { memory }, cpu }: Machine): void {
  pushByte(cpu, memory, cpu.pc >> 8);
  pushByte(cpu, memory, cpu.pc);
  pushByte(cpu, memory, statusOf(cpu) & ~BREAK_FLAG);
  memory[SAVED_A] = cpu.a;
  cpu.a = cpu.n = cpu.z = cpu.interrupted = 0;
  cpu.i = 1;
  cpu.cycles -= CYCLES.entry;
  cpu.pc = wordAt(memory, os.IRQ1V);
}

function leaveInterrupt({ bbc: { memory }, cpu }: Machine, cycles: number): void {
  cpu.a = memory[SAVED_A];
  setStatus(cpu, pullByte(cpu, memory));
  cpu.pc = pullByte(cpu, memory) | (pullByte(cpu, memory) << 8);
  cpu.cycles -= cycles;
}

function clearSource({ cpu }: Machine, { systemVia, userVia }: Chips, source: number): void {
  systemVia.flags &= ~source;
  cpu.irq = +(isInterrupting(systemVia) || isInterrupting(userVia));
}

/** Calls the program's routine for the next event, which comes back here, or else goes on to the interrupt's end. */
function finishInterrupt(machine: Machine, chips: Chips): void {
  const { bbc, cpu } = machine;
  const { memory } = bbc;
  const event: VectorCall | undefined = bbc.events.shift();
  if (event) {
    cpu.a = event.number;
    cpu.x = event.x;
    cpu.y = event.y;
    cpu.c = event.carry ?? cpu.c;
    cpu.v = +(event.vector === os.KEYV);
    cpu.d = 0;
    cpu.i = 1;
    cpu.cycles -= CYCLES.beforeEvent;
    const back = event.number === SYNC_EVENT && !event.vector ? AFTER_SYNC_EVENT : os.AFTER_EVENT;
    enterSubroutine(cpu, memory, wordAt(memory, event.vector ?? os.EVNTV), os.DEFAULT_ROUTINES + back);
    return;
  }
  const spent = cpu.irq ? 0 : Math.min(chips.housekeepingCycles, Math.max(0, cpu.cycles));
  chips.housekeepingCycles -= spent;
  cpu.cycles -= spent;
  if (chips.housekeepingCycles) {
    cpu.i = 0;
    cpu.pc = os.DEFAULT_ROUTINES + os.AFTER_EVENT;
    return;
  }
  cpu.y = pullByte(cpu, memory);
  cpu.x = pullByte(cpu, memory);
  memory[SAVED_A] = pullByte(cpu, memory);
  leaveInterrupt(machine, CYCLES.exit);
}

function housekeepingCyclesOf({ keyboard, sound }: Bbc): number {
  let cycles = CYCLES.housekeeping + (keyboard.repeating === null ? 0 : CYCLES.heldKey);
  for (const { awake, envelope } of sound.channels) if (awake) cycles += envelope ? CYCLES.envelope : CYCLES.plainNote;
  return cycles;
}

function noteReading({ memory, joystick }: Bbc, channel: number): void {
  memory[READINGS + channel] = joystick.axes[channel] & 0xf0;
  memory[READINGS + 4 + channel] = joystick.axes[channel] >> 8;
  memory[LAST_CHANNEL] = channel + 1;
}

/** The system converts each channel that is in use in turn, counting down. */
function convertNextChannel({ bbc, cpu }: Machine, chips: Chips): void {
  const channels = bbc.variables[ANALOGUE_CHANNELS];
  const next = (chips.conversion & 3 || channels) - 1;
  if (channels) startConversion(chips, TWELVE_BITS | (next & 3), chips.sliceEnd - cpu.cycles);
}

function serveCentisecond(machine: Machine, chips: Chips): void {
  const { bbc, cpu } = machine;
  const { enabled, flags } = chips.systemVia;
  // A key types only if it is allowed to interrupt.
  if (!(enabled & CA2 && bbc.variables[os.KEYBOARD_SEMAPHORE])) bbc.keyboard.repeating = null;
  keepingWorkspace(bbc, () => centisecond(bbc, scanKeys));
  cpu.cycles -= CYCLES.clocks;
  chips.housekeepingCycles = housekeepingCyclesOf(bbc);
  // Conversions start here, at power-on and after OSBYTE 16.
  if (chips.conversionDue === null && enabled & ~flags & CB1) convertNextChannel(machine, chips);
}

/** Deals with one of the system VIA's sources. Any other is passed to IRQ2V. */
function serveInterrupt(machine: Machine, chips: Chips, processor: Processor): void {
  const { bbc, cpu } = machine;
  const { memory, variables } = bbc;
  const sources = chips.systemVia.flags & chips.systemVia.enabled & variables[os.SYSTEM_VIA_MASK];
  const source = sources & CA1 || sources & TIMER_1 || sources & CB1 || sources & CA2 || sources;
  if (!source && !serveSerial(machine, processor)) {
    cpu.cycles -= CYCLES.toSecondVector;
    cpu.a = memory[SAVED_A];
    cpu.pc = wordAt(memory, os.IRQ2V);
    return;
  }
  clearSource(machine, chips, source);
  if (source === CA1) {
    keepingWorkspace(bbc, () => verticalSync(bbc));
    cpu.cycles -= CYCLES.sync;
  } else if (source === TIMER_1) {
    serveCentisecond(machine, chips);
    listenForTone(machine, processor);
  } else if (source === CB1) {
    cpu.cycles -= CYCLES.conversion;
    noteReading(bbc, chips.conversion & 3);
    convertNextChannel(machine, chips);
  } else cpu.cycles -= CYCLES.key;
  pushByte(cpu, memory, memory[SAVED_A]);
  pushByte(cpu, memory, cpu.x);
  pushByte(cpu, memory, cpu.y);
  finishInterrupt(machine, chips);
}

/** A call has run past a chip's next event by `overrun` cycles. It spends those at a trap, where it can be interrupted. */
export function spreadDelay({ bbc, cpu, chips }: Machine, overrun: number): void {
  if (!chips || overrun <= (cpu.i || chips.busyCycles ? LONGEST_DELAY_CYCLES : 0)) return;
  chips.busyCycles += overrun;
  cpu.cycles += overrun;
  enterSubroutine(cpu, bbc.memory, os.DEFAULT_ROUTINES + os.BUSY, cpu.pc);
}

function stayBusy({ bbc, cpu }: Machine, chips: Chips): void {
  const spent = Math.min(chips.busyCycles, Math.max(1, cpu.cycles));
  chips.busyCycles -= spent;
  cpu.cycles -= spent;
  if (!chips.busyCycles) returnFromSubroutine(cpu, bbc.memory);
}

/** Does the work of the trap that the processor has reached, if it is one of these, and says whether it was. */
export function runInterruptTrap(machine: Machine, processor: Processor): boolean {
  const { cpu, chips } = machine;
  if (!chips) return false;
  const vector = os.vectorAt(cpu.pc);
  if (vector === os.IRQ1V) serveInterrupt(machine, chips, processor);
  else if (vector === os.BUSY) stayBusy(machine, chips);
  else if (vector === os.IRQ2V) leaveInterrupt(machine, CYCLES.secondVector);
  else if (vector === AFTER_SYNC_EVENT) {
    // The real flag is cleared only now, so a routine that takes more than a frame misses the next sync.
    clearSource(machine, chips, CA1);
    cpu.cycles -= CYCLES.afterEvent;
    finishInterrupt(machine, chips);
  } else if (vector === os.AFTER_EVENT) finishInterrupt(machine, chips);
  else return false;
  cpu.stored = 1;
  return true;
}
