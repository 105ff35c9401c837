// The processor's ports. One with nothing behind it reads as all ones, so every test for a sound card fails.
import { COSTS, chargeFor } from "../costs.ts";
import type { Pc } from "../pc.ts";
import { readCounter, readSpeakerPort, writeCounter, writeSpeakerPort, writeTimerControl } from "../timer.ts";
import { readVideoPort, writeVideoPort } from "../video/vga-ports.ts";
import { isHeard } from "./interrupts.ts";

const INTERRUPT_MASK = 0x21;
const FIRST_COUNTER = 0x40;
const TIMER_CONTROL = 0x43;
const KEYBOARD_DATA = 0x60;
const SPEAKER = 0x61;
const KEYBOARD_STATUS = 0x64;

const isCounter = (port: number): boolean => port >= FIRST_COUNTER && port < TIMER_CONTROL;
const isVideo = (port: number): boolean => port >= 0x3c0 && port < 0x3e0;

/** A program that has shut off the keyboard's interrupt takes the codes itself, one for each read. */
function readKeyboard(pc: Pc): number {
  const { keyboard } = pc;
  if (pc.interrupts.mask & 2) keyboard.last = keyboard.waiting.shift() ?? keyboard.last;
  return keyboard.last.scan;
}

export function readPort(pc: Pc, port: number): number {
  chargeFor(pc, COSTS.port);
  if (isVideo(port)) return readVideoPort(pc, port);
  if (isCounter(port)) return readCounter(pc, port - FIRST_COUNTER);
  if (port === KEYBOARD_DATA) return readKeyboard(pc);
  if (port === KEYBOARD_STATUS) return 0x1c | Number(!isHeard(pc, 9) && pc.keyboard.waiting.length > 0);
  if (port === SPEAKER) return readSpeakerPort(pc);
  if (port === INTERRUPT_MASK) return pc.interrupts.mask;
  // This is also an empty joystick socket: no button is down, and its timers never run out.
  return 0xff;
}

export function writePort(pc: Pc, port: number, value: number): void {
  const byte = value & 255;
  chargeFor(pc, COSTS.port);
  if (isVideo(port)) writeVideoPort(pc, port, byte);
  else if (isCounter(port)) writeCounter(pc, port - FIRST_COUNTER, byte);
  else if (port === TIMER_CONTROL) writeTimerControl(pc, byte);
  else if (port === SPEAKER) writeSpeakerPort(pc, byte);
  else if (port === INTERRUPT_MASK) pc.interrupts.mask = byte;
}
