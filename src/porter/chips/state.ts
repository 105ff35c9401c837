import { createVideo, type Video } from "../../machines/bbc/video/registers.ts";
import { CA1, CA2, CB1, TIMER_1, type Via } from "./via.ts";

/** A frame as the television was sent it: each row of memory as the beam passed, and the registers as it began. */
interface Frame {
  readonly memory: Uint8Array;
  video: Video;
  /** How far the picture is from the left, in strips, and from the top, in lines. */
  leftMargin: number;
  topMargin: number;
}

/** The hardware besides the processor and the display's registers. Times are in cycles since vertical sync. */
export interface Chips {
  /** The time at which the processor's cycles will run out. */
  sliceEnd: number;
  /** True between the two centiseconds of a frame. */
  isHalfway: boolean;
  /** True while a call of the operating system is waiting, which it does with interrupts allowed. */
  isBlocked: boolean;
  /** Cycles that a slow call has yet to spend. */
  busyCycles: number;
  readonly systemVia: Via;
  readonly userVia: Via;
  /** The eight bits that the system VIA's port B sets one at a time. */
  latch: number;
  crtcRegister: number;
  /** The analogue converter's last command, and when it will have an answer. */
  conversion: number;
  conversionDue: number | null;
  /** The sideways socket that is paged in, and what is in the RAM sockets that have been paged out. */
  socket: number;
  readonly sidewaysRam: Record<number, Uint8Array>;
  readonly frame: Frame;
  /** How many rows of this frame the beam has passed, or -1 above the first. */
  rowsShown: number;
  /** When the display's registers were changed in this frame, a time for each burst of changes. */
  displayChanges: number[];
  /** How many frames in a row would have needed those changes to be shown part-way down. */
  splitFrames: number;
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
const FIRST_TIMEOUT = 10_000;

/** As the operating system leaves them. */
export const createChips = (): Chips => ({
  sliceEnd: 0,
  isHalfway: false,
  isBlocked: false,
  busyCycles: 0,
  systemVia: {
    registers: [...SYSTEM_REGISTERS],
    flags: 0,
    enabled: TIMER_1 | CB1 | CA1 | CA2,
    due: [FIRST_TIMEOUT, 0],
    armed: TIMER_1,
    pulse: 0,
  },
  userVia: { registers: [...USER_REGISTERS], flags: 0, enabled: 0, due: [0, 0], armed: TIMER_1, pulse: 0 },
  latch: 0xff,
  crtcRegister: 0,
  conversion: 0,
  conversionDue: null,
  socket: BASIC_SOCKET,
  sidewaysRam: {},
  frame: { memory: new Uint8Array(0x8000), video: createVideo(), leftMargin: 0, topMargin: 0 },
  rowsShown: -1,
  displayChanges: [],
  splitFrames: 0,
  isTouched: false,
  keyReads: 0,
});
