// Stand-ins for what programs expect to find in ROM and in the operating system's workspace.
import { createBbc, keyLegend } from "../../machines/bbc/index.ts";
import { BASIC_SOCKET } from "../chips/state.ts";
import { type Machine, OS_VARIABLES } from "../machine.ts";
import * as os from "./addresses.ts";
import { showScreenVariables } from "./workspace.ts";

/** Each entry point that jumps through a vector. */
export const ENTRY_POINTS: readonly (readonly [name: string, entry: number, vector: number])[] = [
  ["OSFIND", os.OSFIND, os.FINDV],
  ["OSGBPB", os.OSGBPB, os.GBPBV],
  ["OSBPUT", os.OSBPUT, os.BPUTV],
  ["OSBGET", os.OSBGET, os.BGETV],
  ["OSARGS", os.OSARGS, os.ARGSV],
  ["OSFILE", os.OSFILE, os.FILEV],
  ["OSRDCH", os.OSRDCH, os.RDCHV],
  ["OSWRCH", os.OSWRCH, os.WRCHV],
  ["OSWORD", os.OSWORD, os.WORDV],
  ["OSBYTE", os.OSBYTE, os.BYTEV],
  ["OSCLI", os.OSCLI, os.CLIV],
];

const [JMP, JMP_INDIRECT, JSR, LDA, CMP, BNE] = [0x4c, 0x6c, 0x20, 0xa9, 0xc9, 0xd0];

/** What the entry points are made of. */
export const ENTRY_INSTRUCTIONS = ["JMP", "JSR", "LDA", "CMP", "BNE"];

const VECTOR_TABLE = 0xd000;
const VECTOR_TABLE_POINTER = 0xffb6;
const RESET_VECTOR = 0xfffc;
const PAGED_SOCKET = 0xf4;
const SOCKET_TYPES = 0x2a1;
const LANGUAGE = 0x60;
const KEY_TABLE = 0xf000;

// By OSBYTE number.
const VARIABLES_POINTER = 166;
const KEY_TABLE_POINTER = 172;
const VIDEO_CONTROL = 184;
const OTHER_VARIABLES = [
  [os.KEYBOARD_SEMAPHORE, 255],
  [187, BASIC_SOCKET],
  // The interrupts of the user VIA, the serial port and the system VIA that the operating system may take.
  [231, 255, 255, 255],
  // The language's socket, and the kind of the last BREAK.
  [252, BASIC_SOCKET, 1],
];

/** The table holds what a key types with no shift or lock. Keys that type nothing have small numbers of their own. */
const KEY_CODES: Readonly<Record<string, number>> = {
  TAB: 0,
  CAPSLOCK: 1,
  SHIFTLOCK: 2,
  RETURN: 13,
  ESCAPE: 27,
  SPACE: 32,
  DELETE: 127,
  COPY: 0x8b,
  LEFT: 0x8c,
  RIGHT: 0x8d,
  DOWN: 0x8e,
  UP: 0x8f,
};

function keyCode(key: number): number {
  const legend = key < 16 ? undefined : keyLegend(key);
  if (!legend) return 0;
  return KEY_CODES[legend] ?? (legend.length > 1 ? 0x80 + Number(legend[1]) : legend.toLowerCase().charCodeAt(0));
}

export const wordBytes = (word: number): number[] => [word & 255, (word >> 8) & 255];

export function installRom({ bbc }: Machine): void {
  const { memory, variables } = bbc;
  const routine = (vector: number): number[] => wordBytes(os.DEFAULT_ROUTINES + vector);
  for (let vector = os.FIRST_VECTOR; vector < os.VECTORS_END; vector += 2) memory.set(routine(vector), vector);
  memory.copyWithin(VECTOR_TABLE, os.FIRST_VECTOR, os.VECTORS_END);
  memory.set([os.VECTORS_END - os.FIRST_VECTOR, ...wordBytes(VECTOR_TABLE)], VECTOR_TABLE_POINTER);

  // The first two entries read and write characters without their vectors.
  memory.set([JMP, ...routine(os.RDCHV), JMP, ...routine(os.WRCHV)], os.FIRST_ENTRY);
  for (const [, entry, vector] of ENTRY_POINTS) memory.set([JMP_INDIRECT, ...wordBytes(vector)], entry);
  memory.set([CMP, 13, BNE, os.OSWRCH - os.OSNEWL], os.OSASCI);
  memory.set([LDA, 10, JSR, ...wordBytes(os.OSWRCH), LDA, 13], os.OSNEWL);
  memory.set([...routine(os.RESTART_BASIC), ...routine(os.BREAK_HANDLER)], RESET_VECTOR);

  for (let key = 0; key < 128; key++) memory[KEY_TABLE + key] = keyCode(key);
  variables.set(createBbc().variables.subarray(VARIABLES_POINTER), VARIABLES_POINTER);
  variables.set(wordBytes(OS_VARIABLES), VARIABLES_POINTER);
  variables.set(wordBytes(KEY_TABLE), KEY_TABLE_POINTER);
  for (const [number, ...values] of OTHER_VARIABLES) variables.set(values, number);
  variables[VIDEO_CONTROL] = bbc.screen.video.control;
  memory[PAGED_SOCKET] = BASIC_SOCKET;
  memory[SOCKET_TYPES + BASIC_SOCKET] = LANGUAGE;
  showScreenVariables(bbc);
}
