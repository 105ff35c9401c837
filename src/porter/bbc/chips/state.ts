import type { Frame } from "../../../machines/bbc/video/bands.ts";
import { type Beam, createBeam, createFrame } from "./beam.ts";
import { CA1, CA2, CB1, createVia, TIMER_1, type Via } from "./via.ts";

/** The hardware besides the processor and the display's registers. Times are in cycles since the tick began. */
export interface Chips {
  /** The time at which the processor's cycles will run out. */
  sliceEnd: number;
  /** True between the two centiseconds of a frame. */
  isHalfway: boolean;
  /** Cycles that a slow call has yet to spend. */
  busyCycles: number;
  /** Cycles that the system's 100 Hz routine has yet to spend with interrupts allowed. */
  housekeepingCycles: number;
  readonly systemVia: Via;
  readonly userVia: Via;
  /** The eight bits that the system VIA's port B sets one at a time. */
  latch: number;
  crtcRegister: number;
  /** The first byte of a colour for the palette board, while it waits for the second. */
  halfColour: number | null;
  /** The analogue converter's last command, and when it will have an answer. */
  conversion: number;
  conversionDue: number | null;
  /** The last command that the disc controller was given. */
  discCommand: number;
  /** The sideways socket that is paged in, and what is in those that have been paged out. */
  socket: number;
  readonly sidewaysRam: Record<number, Uint8Array>;
  readonly beam: Beam;
  /** The last whole frame that the television was sent. */
  frame: Frame;
  /** Set by any read or write of the hardware. */
  isTouched: boolean;
  /** How often the keyboard has been read directly. */
  keyReads: number;
}

// Bits of the latch.
export const SOUND_IDLE = 0x01;
export const KEYBOARD_SCANS = 0x08;

export const BASIC_SOCKET = 15;

/** Timer 1 repeats every 10,000 microseconds, and the first comes a quarter of the way down the frame. */
const SYSTEM_REGISTERS = [0, 0, 0x0f, 0x7f, 0, 0, 0x0e, 0x27, 0xff, 0xff, 0, 0x60, 0x04, 0, 0, 0];
const USER_REGISTERS = [0, 0, 0, 0xff, 0, 0, 0xff, 0xff, 0xff, 0xff, 0, 0, 0x0e, 0, 0, 0];
const FIRST_TIMEOUT = 10_001;

/** As the operating system leaves them. */
export const createChips = (): Chips => ({
  sliceEnd: 0,
  isHalfway: false,
  busyCycles: 0,
  housekeepingCycles: 0,
  systemVia: createVia(SYSTEM_REGISTERS, TIMER_1 | CB1 | CA1 | CA2, FIRST_TIMEOUT),
  userVia: createVia(USER_REGISTERS, 0, 1),
  latch: 0xff,
  crtcRegister: 0,
  halfColour: null,
  conversion: 0,
  conversionDue: null,
  discCommand: 0,
  socket: BASIC_SOCKET,
  sidewaysRam: {},
  beam: createBeam(),
  frame: createFrame(),
  isTouched: false,
  keyReads: 0,
});
