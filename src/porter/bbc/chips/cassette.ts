// The 6850 and the serial ULA, for loaders that read the tape themselves. So that loading is quick and nothing is lost,
// the tape waits for each byte to be taken, and brings the next one early to a program that has nothing else to do.
import type { Recording } from "../media/medium.ts";

/** Times are in the cycles of `Chips`. */
export interface Tape extends Recording {
  /** The place in `bytes` that is next under the head, and the last at which a tone was noticed. */
  position: number;
  lastTone: number;
  /** When the next byte or tone will come, or `null` while the tape is stopped or waiting. */
  due: number | null;
  /** How much sooner it may come. */
  slack: number;
  isMotorOn: boolean;
  /** How long its loader has gone without an interrupt, a call of the system or a look at a chip. */
  silentCs?: number;
  /** The 6850's registers. */
  control: number;
  status: number;
  received: number;
}

// Bits of the status register.
export const BYTE_READY = 0x01;
const READY_TO_SEND = 0x02;
export const TONE = 0x04;
const INTERRUPT = 0x80;

// Of the control register.
const RESET = 0x03;
export const INTERRUPT_ON_RECEIVING = 0x80;

/** Of the serial ULA. */
export const MOTOR_ON = 0x80;

/** At 1200 baud. A loader that is interrupted for each byte may count on this time for its main loop. */
const BYTE_CYCLES = 16_667;
const POLLED_BYTE_CYCLES = 120;
const HURRIED_BYTE_CYCLES = 1500;
const TONE_CYCLES = 60_000;

export const createTape = (recording: Recording): Tape => ({
  ...recording,
  position: 0,
  lastTone: -1,
  due: null,
  slack: 0,
  isMotorOn: false,
  control: 0,
  status: 0,
  received: 0,
});

export const isTapeInterrupting = (tape: Tape | null): boolean =>
  tape !== null && tape.status !== 0 && (tape.control & INTERRUPT_ON_RECEIVING) !== 0;

const isAtTone = ({ tones, position, lastTone }: Tape): boolean => position !== lastTone && tones.includes(position);

function moveOn(tape: Tape, now: number): void {
  if (!tape.isMotorOn || tape.due !== null || tape.status & BYTE_READY) return;
  const byteCycles = tape.control & INTERRUPT_ON_RECEIVING ? BYTE_CYCLES : POLLED_BYTE_CYCLES;
  tape.due = now + (tape.position === tape.lastTone || isAtTone(tape) ? TONE_CYCLES : byteCycles);
  tape.slack = Math.max(0, byteCycles - HURRIED_BYTE_CYCLES);
}

/** The program is only waiting. */
export function hurryTape(tape: Tape | null): void {
  if (!tape || tape.due === null) return;
  tape.due -= tape.slack;
  tape.slack = 0;
}

export function runTape(tape: Tape | null, now: number): void {
  if (!tape || tape.due === null || now < tape.due) return;
  tape.due = null;
  if (isAtTone(tape)) {
    tape.lastTone = tape.position;
    tape.status |= TONE;
  } else if (tape.position < tape.bytes.length) {
    tape.received = tape.bytes[tape.position++];
    tape.status |= BYTE_READY;
  }
}

/** With no tape, the serial port is always ready to send, and never receives. */
export function readSerial(tape: Tape | null, isData: boolean, now: number): number {
  if (!tape) return isData ? 0 : READY_TO_SEND;
  const status = tape.status | READY_TO_SEND | (isTapeInterrupting(tape) ? INTERRUPT : 0);
  if (isData) tape.status = 0;
  moveOn(tape, now);
  return isData ? tape.received : status;
}

export function controlSerial(tape: Tape, value: number, now: number): void {
  tape.control = value;
  if ((value & RESET) === RESET) tape.status = 0;
  else if (value & INTERRUPT_ON_RECEIVING) moveOn(tape, now);
}

export function controlMotor(tape: Tape, value: number, now: number): void {
  tape.isMotorOn = (value & MOTOR_ON) !== 0;
  if (!tape.isMotorOn) tape.due = null;
  else if (tape.control & INTERRUPT_ON_RECEIVING) moveOn(tape, now);
}
