import { type Bbc, createBbc, type Display } from "../machines/bbc/index.ts";
import { type Chips, createChips } from "./chips/state.ts";
import { type Cpu, createCpu } from "./cpu/registers.ts";
import type { BbcFile } from "./media/medium.ts";

/** An open file. */
export interface Channel {
  /** Its place in `files`. */
  readonly file: number;
  pointer: number;
}

export interface Filing {
  files: BbcFile[];
  /** On tape, the place in `files` that is next under the head. On disc, -1. */
  tapePosition: number;
  drive: number;
  directory: string;
  channels: (Channel | null)[];
  /** What *EXEC has yet to type. */
  typing: number[];
  /** The places in `files` of those that the program has written, for whoever keeps them to take. */
  changed: number[];
}

/** A Model B with a program in it. It is plain data, which `structuredClone` can copy. */
export interface Machine {
  readonly bbc: Bbc;
  readonly cpu: Cpu;
  readonly filing: Filing;
  /** A program that only calls the operating system does without them. */
  readonly chips: Chips | null;
}

export const RAM_END = 0x8000;

const ROM_FONT = 0xc000;

/** Where the variable of OSBYTE 0 would be, if the first were not that of OSBYTE 166. */
export const OS_VARIABLES = 0x190;

/** There is no ROM, but programs read its bytes for random numbers. */
export const romByte = (address: number): number => ((address * address * address) / 99) & 255;

export const blankMemory = (): Uint8Array => new Uint8Array(0x10000).map((_, at) => (at < RAM_END ? 0 : romByte(at)));

/** A machine with nothing in it: no files, and no entry points until `installRom`. */
export function createMachine(): Machine {
  const memory = blankMemory();
  const bbc = createBbc(memory);
  memory.set(bbc.screen.font.subarray(32 * 8, 128 * 8), ROM_FONT);
  return {
    bbc: { ...bbc, variables: memory.subarray(OS_VARIABLES, OS_VARIABLES + 256) },
    cpu: createCpu(),
    filing: { files: [], tapePosition: -1, drive: 0, directory: "$", channels: [], typing: [], changed: [] },
    chips: createChips(),
  };
}

/** What the television shows. */
export const shownBy = ({ bbc, chips }: Machine): Parameters<Display>[0] => chips?.frame ?? bbc.screen;

/** Every host has it, though it is not part of the language. */
declare function structuredClone<Data>(data: Data): Data;

export const copyMachine = (machine: Machine): Machine => structuredClone(machine);
