import { createBbc } from "../../../machines/bbc/index.ts";
import { installBasicRom } from "../basic/rom.ts";
import { createBasicState } from "../basic/state.ts";
import { createChips } from "../chips/state.ts";
import { createCpu } from "../cpu/registers.ts";
import { type Boot, blankMemory, copyMachine, type Machine, OS_VARIABLES } from "../machine.ts";
import type { Medium } from "../media/medium.ts";
import { AFTER_INTERCEPT, DEFAULT_ROUTINES } from "../os/addresses.ts";
import { createFiling, insertMedium } from "../os/filing.ts";
import { installRom } from "../os/rom.ts";
import { restoreFiles, type SavedFile } from "../saves.ts";
import { startingCommands } from "./first-file.ts";

export interface BootOptions {
  /** The file to start with, in place of !BOOT or the first on the tape. */
  readonly first?: string;
  /** Files that the program saved on earlier visits. */
  readonly saved?: readonly SavedFile[];
}

const ROM_FONT = 0xc000;

/** A machine with nothing in it: no files, and no entry points until `installRom`. */
export function createMachine(): Machine {
  const memory = blankMemory();
  const bbc = createBbc(memory);
  memory.set(bbc.screen.font.subarray(32 * 8, 128 * 8), ROM_FONT);
  // A copy's objects are laid out unlike these, and code that only ever meets one layout is much faster.
  return copyMachine({
    bbc: { ...bbc, variables: memory.subarray(OS_VARIABLES, OS_VARIABLES + 256) },
    cpu: createCpu(),
    filing: createFiling(),
    chips: createChips(),
    basic: null,
    boot: { command: "", typed: "" },
    isBooting: false,
  });
}

/** A Model B that has just been switched on with SHIFT held and a medium in it. Nothing has run yet. */
export function switchOn(medium: Medium, boot: Boot, saved: readonly SavedFile[]): Machine {
  const machine = { ...createMachine(), basic: createBasicState(), boot, isBooting: true };
  insertMedium(machine, medium);
  installRom(machine);
  installBasicRom(machine.bbc.memory);
  restoreFiles(machine.filing, saved);
  machine.cpu.pc = DEFAULT_ROUTINES + AFTER_INTERCEPT;
  return machine;
}

/** What SHIFT+BREAK is to do. A page is told, and so need not carry the means of working it out. */
export const bootOf = (medium: Medium, first?: string): Boot =>
  startingCommands(medium, { ...createFiling(), files: [...medium.files] }, first);

export const powerOn = (medium: Medium, { first, saved = [] }: BootOptions = {}): Machine =>
  switchOn(medium, bootOf(medium, first), saved);
