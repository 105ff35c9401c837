// Software interrupts, and the hardware's on their way to a handler.
import { COSTS, chargeFor } from "../costs.ts";
import { handleKey } from "../input/keyboard.ts";
import { nowMs, type Pc } from "../pc.ts";
import { takeTick } from "../timer.ts";
import { dosService } from "./dos-services.ts";
import { BIOS_DATA } from "./memory-map.ts";
import { mouseService, takeMouseCall } from "./mouse-services.ts";
import type { Registers } from "./registers.ts";
import { clockService, keyboardService, systemService } from "./system-services.ts";
import { videoService } from "./video-services.ts";
import { biosVectorAt, getIntVec, readLong, readWord, writeLong } from "./words.ts";

const TIMER = 0x08;
const KEYBOARD = 0x09;
const USER_TICK = 0x1c;
const TICKS_A_DAY = 0x18_00b0;

/** A handler of the program's that is due. The mouse driver's is called with registers. */
export interface HandlerCall {
  readonly address: number;
  readonly registers?: Registers;
}

/** Whether the processor would hear this vector, 8 or 9. */
export const isHeard = ({ interrupts }: Pc, vector: number): boolean =>
  interrupts.enabled && !(interrupts.mask & (1 << (vector - TIMER)));

function handleHardware(pc: Pc, vector: number): void {
  if (vector === KEYBOARD) handleKey(pc, pc.keyboard.last);
  if (vector !== TIMER) return;
  writeLong(pc, BIOS_DATA.ticks, (readLong(pc, BIOS_DATA.ticks) + 1) % TICKS_A_DAY);
  pc.interrupts.raised.push(USER_TICK);
}

function nextVector(pc: Pc): number | undefined {
  if (pc.interrupts.raised.length) return pc.interrupts.raised.shift();
  if (isHeard(pc, TIMER) && takeTick(pc)) return TIMER;
  const event = isHeard(pc, KEYBOARD) && pc.keyboard.waiting.shift();
  if (!event) return undefined;
  pc.keyboard.last = event;
  return KEYBOARD;
}

/** Serves the timer and the keyboard with the BIOS's handlers, up to the first that the program has taken over. */
export function takeInterrupt(pc: Pc): HandlerCall | undefined {
  if (!pc.interrupts.enabled) return undefined;
  for (let vector = nextVector(pc); vector !== undefined; vector = nextVector(pc)) {
    const address = getIntVec(pc, vector);
    const builtIn = address ? biosVectorAt(address) : vector;
    if (builtIn === undefined) return { address };
    handleHardware(pc, builtIn);
  }
  return takeMouseCall(pc);
}

/** How long until `takeInterrupt` has something to do, unless there is new input first. */
export function msToInterrupt(pc: Pc): number {
  const { interrupts, keyboard, mouse, timer } = pc;
  if (interrupts.enabled && (interrupts.raised.length || mouse.handler?.events)) return 0;
  if (isHeard(pc, KEYBOARD) && keyboard.waiting.length) return 0;
  return isHeard(pc, TIMER) ? Math.max(0, timer.nextTickMs - nowMs(pc)) : Infinity;
}

/**
 * The Dos unit's `Intr`. It gives false if the service is waiting for a key, and must be called again. What has no
 * service leaves the registers alone, which is how a PC with no XMS or EMS answers.
 */
export function intr(pc: Pc, vector: number, registers: Registers): boolean {
  chargeFor(pc, COSTS.service);
  if (vector === 0x16) return keyboardService(pc, registers);
  if (vector === 0x21) return dosService(pc, registers);
  if (vector === 0x10) videoService(pc, registers);
  else if (vector === 0x11) registers.ax = readWord(pc, BIOS_DATA.equipment);
  else if (vector === 0x12) registers.ax = readWord(pc, BIOS_DATA.kilobytes);
  else if (vector === 0x15) systemService(pc, registers);
  else if (vector === 0x1a) clockService(pc, registers);
  else if (vector === 0x33) mouseService(pc, registers);
  else handleHardware(pc, vector);
  return true;
}
