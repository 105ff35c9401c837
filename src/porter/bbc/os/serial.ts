// The operating system's side of the serial port. Some loaders switch it to the cassette and read the tape as input.
import { bytesIn, removeByte, roomIn } from "../../../machines/bbc/os/buffers.ts";
import { EVENT_FLAGS, raiseEvent } from "../../../machines/bbc/os/events.ts";
import { insertCharacter } from "../../../machines/bbc/os/keyboard.ts";
import {
  BYTE_READY,
  hurryTape,
  INTERRUPT_ON_RECEIVING,
  isTapeInterrupting,
  MOTOR_ON,
  TONE,
} from "../chips/cassette.ts";
import type { Processor } from "../cpu/processor.ts";
import type { Machine } from "../machine.ts";
import { ACIA_COPY, SERIAL_COPY } from "./addresses.ts";

const ACIA = 0xfe08;
const SERIAL_ULA = 0xfe10;
export const SERIAL_BUFFER = 1;
const SERIAL_ERROR = 7;

// By OSBYTE number.
const INPUT_STREAM = 177;
const INPUT_IGNORED = 204;
const SERIAL_MASK = 232;

/** OSBYTE 156. */
export function changeControl({ bbc: { variables } }: Machine, processor: Processor, xor: number, and: number): void {
  variables[ACIA_COPY] = (variables[ACIA_COPY] & and) ^ xor;
  processor.write(ACIA, variables[ACIA_COPY]);
}

/** OSBYTE 2. */
export function allowInput(machine: Machine, processor: Processor): void {
  changeControl(machine, processor, machine.cpu.x ? INTERRUPT_ON_RECEIVING : 0, ~INTERRUPT_ON_RECEIVING);
}

/** OSBYTE 137. */
export function switchMotor({ bbc: { variables }, cpu }: Machine, processor: Processor): void {
  variables[SERIAL_COPY] = (variables[SERIAL_COPY] & ~MOTOR_ON) | (cpu.x ? MOTOR_ON : 0);
  processor.write(SERIAL_ULA, variables[SERIAL_COPY]);
}

/** Says whether the port was interrupting. With the buffer full, it is shut off until the program next reads. */
export function serveSerial({ bbc, filing }: Machine, processor: Processor): boolean {
  if (!isTapeInterrupting(filing.tape) || !bbc.variables[SERIAL_MASK]) return false;
  if (!roomIn(bbc, SERIAL_BUFFER)) processor.write(ACIA, bbc.variables[ACIA_COPY] & ~INTERRUPT_ON_RECEIVING);
  else {
    const status = processor.read(ACIA);
    const byte = processor.read(ACIA + 1);
    if (!(status & BYTE_READY)) raiseEvent(bbc, SERIAL_ERROR, status >> 1, byte);
    else if (!bbc.variables[INPUT_IGNORED]) insertCharacter(bbc, byte, SERIAL_BUFFER);
  }
  return true;
}

/** The program is asking for a byte. */
export function resumeInput(machine: Machine, processor: Processor): void {
  if (!machine.filing.tape) return;
  if (!bytesIn(machine.bbc, SERIAL_BUFFER)) hurryTape(machine.filing.tape);
  changeControl(machine, processor, 0, 255);
}

/** The 100 Hz routine looks at the port too, and so finds a tone even while the port cannot interrupt. */
export function listenForTone({ bbc, filing }: Machine, processor: Processor): void {
  if (!filing.tape || !bbc.memory[EVENT_FLAGS + SERIAL_ERROR] || filing.tape.control & INTERRUPT_ON_RECEIVING) return;
  const status = processor.read(ACIA);
  if (status & (TONE | BYTE_READY)) processor.read(ACIA + 1);
  if (status & TONE) raiseEvent(bbc, SERIAL_ERROR, status >> 1);
}

export const isReadingSerial = ({ bbc, filing }: Machine): boolean =>
  filing.tape !== null && bbc.variables[INPUT_STREAM] === SERIAL_BUFFER;

export function readSerialInput(machine: Machine, processor: Processor): number | undefined {
  resumeInput(machine, processor);
  return removeByte(machine.bbc, SERIAL_BUFFER);
}
