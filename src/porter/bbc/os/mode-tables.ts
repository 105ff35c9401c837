// The facts of each screen mode, where programs that set up or draw on screens of their own look them up.
import { putVduVariables } from "../../../machines/bbc/os/vdu-variables.ts";
import { modeOf } from "../../../machines/bbc/vdu/modes.ts";
import { pixelMask, solidByte } from "../../../machines/bbc/vdu/pixels.ts";
import { createScreen } from "../../../machines/bbc/vdu/screen.ts";
import { SYNC_ROW } from "../../../machines/bbc/video/registers.ts";
import { ROW_TABLE, TELETEXT_ROW_TABLE } from "./screen-variables.ts";

/** Each holds one of the VDU variables, by mode: the last row and column, and so on. Later ones overlap earlier ones. */
const BY_MODE = [
  [0xc3e7, 0x09],
  [0xc3ef, 0x0a],
  [0xc3ff, 0x4f],
  [0xc414, 0x60],
  [0xc43a, 0x61],
  [0xc440, 0x56],
];
const CONTROLS = 0xc3f7;
const PIXEL_MASKS = 0xc405;
const SOLID_BYTES = 0xc424;

// By the five sizes of screen.
const LATCH_BITS = 0xc44b;
const SIZES = 0xc459;
const BASES = 0xc45e;
const LAST_REGISTERS = 0xc469;
const CRTC_REGISTERS = 0xc46e;
const MEMORY_MAP = 0x56;

/** The low bytes of the three lengths of row, and of the address of each one's table of rows. */
const ROWS = 0xc463;

export function installModeTables(memory: Uint8Array): void {
  for (let number = 7; number >= 0; number--) {
    const screen = createScreen(number);
    const { mode, video } = screen;
    const variables = putVduVariables(new Uint8Array(128), screen);
    const size = variables[MEMORY_MAP];
    for (const [table, variable] of BY_MODE) memory[table + number] = variables[variable];
    memory[CONTROLS + number] = mode.control;
    memory[BASES + size] = mode.base >> 8;
    memory[SIZES + size] = 128 - (mode.base >> 8);
    memory[LAST_REGISTERS + size] = 12 * size + 11;
    video.crtc[SYNC_ROW]--;
    memory.set(video.crtc.subarray(0, 12), CRTC_REGISTERS + 12 * size);
  }
  for (const mode of [0, 1, 2].map(modeOf)) {
    const pixels = 8 / mode.bitsPerPixel;
    const colours = 1 << mode.bitsPerPixel;
    for (let x = 0; x < pixels; x++) memory[PIXEL_MASKS + pixels + x] = pixelMask(mode, x);
    for (let colour = 0; colour < colours; colour++) {
      memory[SOLID_BYTES + (colours === 16 ? 6 : colours - 2) + colour] = solidByte(mode, colour);
    }
  }
  memory.set([40, 320, 640, TELETEXT_ROW_TABLE, ROW_TABLE, ROW_TABLE], ROWS);
  // What the system VIA's latch is sent: bit 5 for each size, and then bit 4.
  memory.set([13, 5, 13, 5, 4, 4, 12, 12, 4], LATCH_BITS);
}
