// All that a running program is, as plain data. Its variables and its stack are in the PC's memory.
import type { Pc } from "../../../machines/pc/index.ts";
import { DATA_SEGMENT, STACK_SEGMENT } from "../layout.ts";
import type { Failure } from "./errors.ts";

export const STACK_TOP = 0xfff0;

/** Each flag is 0 or 1. */
export const createCpu = () => ({
  ax: 0,
  bx: 0,
  cx: 0,
  dx: 0,
  si: 0,
  di: 0,
  bp: 0,
  sp: STACK_TOP,
  ds: DATA_SEGMENT,
  es: DATA_SEGMENT,
  ss: STACK_SEGMENT,
  fs: 0,
  gs: 0,
  /** The upper halves of the 386's registers. */
  upper: [0, 0, 0, 0, 0, 0, 0, 0],
  carry: 0,
  zero: 0,
  sign: 0,
  overflow: 0,
  halfCarry: 0,
  down: 0,
  /** Bits 12 to 14 of the flags. Programs tell a 386 by their keeping what is put in them. */
  highFlags: 0,
  /** The low byte of the last result, from which the parity flag is worked out when it is wanted. */
  lastByte: 0,
  /** A function's result, if it is a real or a string. */
  result: "" as string | number,
  /** The place in the source to name if there is a run-time error. */
  line: 0,
  /** How many more instructions may run before the program must stop for a moment. */
  left: 0,
});

export type Cpu = ReturnType<typeof createCpu>;

/** The files that the program has written, a character for each byte, and as `null`, those that it has erased. */
export type WrittenFiles = Record<string, string | null>;

interface DiskState {
  readonly written: WrittenFiles;
  /** Those of them that have changed in this tick. */
  changed: string[];
  /** The path of each file that has been opened. A file variable's handle is an index into this. */
  readonly opened: string[];
  /** The files that are open through DOS itself. */
  readonly handles: ({ path: string; position: number } | null)[];
  folder: string;
  /** The name of the last file that was looked for in vain. */
  missing?: string;
  /** Those that the program came with, and those that it has made. */
  readonly folders: string[];
}

export interface PascalState {
  pc: Pc;
  cpu: Cpu;
  /** Where the program goes on. */
  entry: number;
  /** What an interrupt handler has broken into. */
  interrupted?: { readonly entry: number; readonly cpu: Cpu };
  /** The gaps in the heap, in order, as indexes into memory. */
  gaps: { start: number; end: number }[];
  disk: DiskState;
  /** What has been typed for `Read`, and not yet read. */
  typed: string;
  /** When the program was last in a Delay, or 0. */
  delayedAtMs: number;
  /** When the latest Delay of about a frame or more ends. */
  longDelayEndsMs: number;
  usesCrt: boolean;
  /** How many times running the program has read the video card's status in mid-frame, and when it last did. */
  retracePolls: { count: number; lastMs: number };
  ticks: number;
  hasEnded: boolean;
  failure?: Failure;
}
