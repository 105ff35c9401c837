// Stand-ins for what programs expect to find in ROM and in the operating system's workspace.
import { createSound, keyLegend } from "../../../machines/bbc/index.ts";
import { clearFunctionKeys } from "../../../machines/bbc/os/function-keys.ts";
import { FIRST_FONT_PAGE, LOWEST_FREE_PAGE, powerOnVariables } from "../../../machines/bbc/os/machine.ts";
import { BASIC_SOCKET } from "../chips/state.ts";
import type { Machine } from "../machine.ts";
import * as os from "./addresses.ts";
import { installModeTables } from "./mode-tables.ts";
import { ROW_TABLE, showScreenVariables, TELETEXT_ROW_TABLE } from "./screen-variables.ts";
import { showSoundSettings } from "./workspace.ts";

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

const VECTOR_TABLE = 0xd940;
const VECTOR_TABLE_POINTER = 0xffb6;
const PROCESSOR_VECTORS = 0xfffa;
const NMI_ROUTINE = 0xd00;
const RTI = 0x40;
const KEY_TABLE = 0xf02b;
const FIRST_VARIABLE = 166;
const TAPE_PAGE = 0x0e;

const DISC_SOCKET = 14;

/** Values at power-on that only the porter has a use for, each with the OSBYTE number of its first. */
const OTHER_VARIABLES = [
  // Where these variables, the extended vectors, the sockets' types, the keys' codes and the VDU's variables are.
  [FIRST_VARIABLE, 0x90, 0x01, 0x9f, 0x0d, 0xa1, 0x02, 0x2b, 0xf0, 0x00, 0x03],
  [os.KEYBOARD_SEMAPHORE, 255],
  [181, 1],
  [187, BASIC_SOCKET, 1],
  [191, 0xff, 0x56],
  [203, 9],
  [209, 0x50],
  [215, 0x81],
  // The interrupts of the user VIA, the serial port and the system VIA that the operating system may take.
  [231, 255, 255, 255],
  // The serial ULA's register, which of the two clocks is current, and the printer's type and the code that it ignores.
  [os.SERIAL_COPY, 0x64, 5, 0, 1, 10],
  // The language's socket, the kind of the last BREAK, the size of RAM and the keyboard's links.
  [252, BASIC_SOCKET, 1, 0x80, 0xff],
];

/** Which buffers are empty, and where each is next read and written. */
const BUFFER_STATES = 0x2cf;
const BUFFER_STATES_END = 0x2ea;
const VARIABLES_END = 0x28d;
const WORKSPACE_END = 0x300;
const ZERO_PAGE_WORKSPACE = 0xe2;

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

/** *TAPE and *DISC. A machine with a tape in it has no disc interface. */
export function selectFilingSystem({ bbc: { memory }, filing }: Machine, system: "tape" | "disc"): void {
  filing.isTapeSelected = system === "tape" || filing.tape !== null;
  for (let vector = os.FILEV; vector <= os.FSCV; vector += 2) {
    const number = (vector - os.FIRST_VECTOR) / 2;
    memory.set(
      wordBytes(filing.isTapeSelected ? os.DEFAULT_VECTORS[number] : os.EXTENDED_VECTORS + 3 * number),
      vector,
    );
    if (!filing.isTapeSelected)
      memory.set([...wordBytes(os.DEFAULT_ROUTINES + vector), DISC_SOCKET], os.EXTENDED_VECTOR_TABLE + 3 * number);
  }
}

/** Sets up page 2 as BREAK does. */
export function resetWorkspace(machine: Machine): void {
  const { bbc, filing } = machine;
  const { memory, variables } = bbc;
  memory
    .fill(0, os.FIRST_VECTOR, WORKSPACE_END)
    .fill(0xff, BUFFER_STATES, BUFFER_STATES_END)
    .fill(0, ZERO_PAGE_WORKSPACE, 0x100);
  memory.set(os.DEFAULT_VECTORS.flatMap(wordBytes), os.FIRST_VECTOR);
  variables.set(powerOnVariables().subarray(FIRST_VARIABLE), FIRST_VARIABLE);
  for (const [number, ...values] of OTHER_VARIABLES) variables.set(values, number);
  showSoundSettings({ ...bbc, sound: createSound() });
  memory[os.PAGED_SOCKET] = BASIC_SOCKET;
  memory.set([filing.tape ? 0 : 0x82, 0x60], os.SOCKET_TYPES + DISC_SOCKET);
  memory[NMI_ROUTINE] = RTI;
  if (filing.tape) variables[FIRST_FONT_PAGE] = variables[LOWEST_FREE_PAGE] = TAPE_PAGE;
  selectFilingSystem(machine, "disc");
  showScreenVariables(bbc);
}

function installTables(memory: Uint8Array): void {
  memory.set(os.DEFAULT_VECTORS.flatMap(wordBytes), VECTOR_TABLE);
  memory.set([os.VECTORS_END - os.FIRST_VECTOR, ...wordBytes(VECTOR_TABLE)], VECTOR_TABLE_POINTER);
  memory.set([NMI_ROUTINE, os.RESET_ROUTINE, os.INTERRUPT_ROUTINE].flatMap(wordBytes), PROCESSOR_VECTORS);
  for (let key = 16; key < 128; key++) if (keyLegend(key)) memory[KEY_TABLE + key] = keyCode(key);
  for (let row = 0; row < 32; row++) memory.set(wordBytes(640 * row).reverse(), ROW_TABLE + 2 * row);
  for (let row = 0; row < 25; row++) memory.set(wordBytes(40 * row).reverse(), TELETEXT_ROW_TABLE + 2 * row);
  // The bits that a character's pixels take up in a byte, with four colours and with sixteen.
  for (let pixels = 0; pixels < 16; pixels++) memory[0xc31f + pixels] = 0x11 * pixels;
  for (let pixels = 0; pixels < 4; pixels++) memory[0xc32f + pixels] = 0x55 * pixels;
  installModeTables(memory);
}

export function installRom(machine: Machine): void {
  const { memory } = machine.bbc;
  const routine = (vector: number): number[] => wordBytes(os.DEFAULT_VECTORS[(vector - os.FIRST_VECTOR) / 2]);
  // The first two entries read and write characters without their vectors.
  memory.set([JMP, ...routine(os.RDCHV), JMP, ...routine(os.WRCHV)], os.FIRST_ENTRY);
  for (const [, entry, vector] of ENTRY_POINTS) memory.set([JMP_INDIRECT, ...wordBytes(vector)], entry);
  memory.set([CMP, 13, BNE, os.OSWRCH - os.OSNEWL], os.OSASCI);
  memory.set([LDA, 10, JSR, ...wordBytes(os.OSWRCH), LDA, 13], os.OSNEWL);
  installTables(memory);
  clearFunctionKeys(machine.bbc);
  resetWorkspace(machine);
  // The table of vectors goes on with the first values of the variables that follow them.
  memory.copyWithin(VECTOR_TABLE + os.VECTORS_END - os.FIRST_VECTOR, os.VECTORS_END, VARIABLES_END);
}
