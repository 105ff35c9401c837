import type { Bbc, Display } from "../../machines/bbc/index.ts";
import type { BasicState } from "./basic/state.ts";
import type { Chips } from "./chips/state.ts";
import type { Cpu } from "./cpu/registers.ts";
import type { Filing } from "./os/filing.ts";

/** What starts a medium: a command for the filing system, and then what a user would type. Either may be empty. */
export interface Boot {
  readonly command: string;
  readonly typed: string;
}

/** A Model B with a program in it. It is plain data, which `structuredClone` can copy. */
export interface Machine {
  readonly bbc: Bbc;
  readonly cpu: Cpu;
  readonly filing: Filing;
  /** A program that only calls the operating system does without them. */
  readonly chips: Chips | null;
  /** A program that has left BASIC for good can do without it. */
  readonly basic: BasicState | null;
  /** What SHIFT+BREAK does. */
  boot: Boot;
  /** True from then until it has been done. */
  isBooting: boolean;
}

export const RAM_END = 0x8000;

/** Where the variable of OSBYTE 0 would be, if the first were not that of OSBYTE 166. */
export const OS_VARIABLES = 0x190;

/** There is no ROM, but programs read its bytes for random numbers. */
export const romByte = (address: number): number => ((address * address * address) / 99) & 255;

export const blankMemory = (): Uint8Array => new Uint8Array(0x10000).map((_, at) => (at < RAM_END ? 0 : romByte(at)));

/** What the television shows. */
export const shownBy = ({ bbc, chips }: Machine): Parameters<Display>[0] => chips?.frame ?? bbc.screen;

export const copyMachine = (machine: Machine): Machine => structuredClone(machine);
