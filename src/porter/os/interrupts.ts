import type { SoundWrite } from "../../core/index.ts";
import { type Bbc, passTime } from "../../machines/bbc/index.ts";
import { wordAt } from "../cpu/registers.ts";
import { type Machine, RAM_END } from "../machine.ts";
import { lacking } from "../problems.ts";
import { EVNTV, IRQ1V } from "./addresses.ts";

// Workspace that programs read for themselves. The clocks have five bytes each, the lowest last.
const LAST_KEY = 0xec;
const FRAME_COUNTDOWN = 0x240;
const CLOCK = 0x296;
const SECOND_CLOCK = 0x29b;
const INTERVAL_TIMER = 0x2a0;

/** A program's own handlers would be called here. So far they are only reported. */
function callHandlers({ memory, events }: Bbc): void {
  if (wordAt(memory, IRQ1V) < RAM_END) throw lacking("its own interrupt handler (IRQ1V)");
  if (events.splice(0).length && wordAt(memory, EVNTV) < RAM_END) throw lacking("its own event handler (EVNTV)");
}

/** The operating system's interrupts for one centisecond. Returns what they wrote to the sound chip. */
export function interrupt({ bbc, cpu }: Machine): SoundWrite[] {
  const { memory, keyboard } = bbc;
  const sound = passTime(bbc, 1);
  // A program that keeps interrupts off may be using the workspace as its own.
  if (cpu.i) return sound;
  callHandlers(bbc);

  memory[LAST_KEY] = keyboard.repeating === null ? 0 : keyboard.repeating | 128;
  memory[FRAME_COUNTDOWN] = -bbc.screen.video.frames;
  for (let byte = 0; byte < 4; byte++) {
    memory[CLOCK - byte] = memory[SECOND_CLOCK - byte] = bbc.clock >> (8 * byte);
    memory[INTERVAL_TIMER - byte] = bbc.intervalTimer >> (8 * byte);
  }
  return sound;
}
