// Setting a video mode, as the BIOS does.
import { BIOS_DATA, GRAPHICS_MEMORY, romFontAddress, TEXT_BYTES, TEXT_MEMORY } from "../bios/memory-map.ts";
import { writeWord } from "../bios/words.ts";
import { mouseScreenOf, setMouseRange } from "../input/mouse.ts";
import { cellHeightOf, type Pc, resetWindow, startGraph, surfaceOf, textBoxOf } from "../pc.ts";
import type { Page } from "../surface.ts";
import { egaLevels, greysAndHues } from "./dac.ts";
import {
  BLINKING,
  CRTC,
  DEFAULT_PALETTE,
  EIGHT_BIT_COLOUR,
  GLYPH_BYTES,
  PLANE_BYTES,
  scanLinesOf,
  setDac,
  type Vga,
} from "./vga.ts";

type Size = readonly [width: number, height: number, colours: number];

/** The EGA's and VGA's graphics modes, then VESA's. Modes 08h and 40h stand for the Hercules and AT&T cards. */
export const GRAPHICS_MODES: Readonly<Record<number, Size>> = {
  8: [720, 348, 2],
  13: [320, 200, 16],
  14: [640, 200, 16],
  15: [640, 350, 2],
  16: [640, 350, 16],
  17: [640, 480, 2],
  18: [640, 480, 16],
  19: [320, 200, 256],
  64: [640, 400, 2],
  256: [640, 400, 256],
  257: [640, 480, 256],
  258: [800, 600, 16],
  259: [800, 600, 256],
  260: [1024, 768, 16],
  261: [1024, 768, 256],
};

const MODE_13H = 0x13;
const MONO_TEXT = 7;
const BLANK_CELL = 0x0720;

const bitsOf = ([, , colours]: Size): number => (colours === 256 ? 8 : 4);
const bytesOf = (size: Size): number => (size[0] * size[1] * bitsOf(size)) / 8;

/** A page of a mode, if it has one. Pages are a power of two apart. */
export function pageOf({ memory }: Vga, mode: number, number: number): Page | undefined {
  const size = GRAPHICS_MODES[mode];
  if (!size) return undefined;
  const [width, height, colours] = size;
  const start = number * 2 ** Math.ceil(Math.log2(bytesOf(size)));
  if (number < 0 || (number && start + bytesOf(size) > memory.length)) return undefined;
  return {
    memory: memory.subarray(start, start + bytesOf(size)),
    bitsPerPixel: bitsOf(size),
    width,
    height,
    maxColour: colours - 1,
    cellHeight: height === 200 ? 8 : height < 400 ? 14 : 16,
  };
}

function resetRegisters(vga: Vga, [width, height, colours]: Size, isText: boolean): void {
  const is256 = colours === 256;
  const doubled = height === 200;
  const lastLine = (doubled ? 400 : height) - 1;
  vga.sequencer = [3, 1, isText ? 3 : 15, 0, is256 ? 0x0e : 6];
  vga.graphics = [0, 0, 0, 0, 0, is256 ? 0x40 : 0, isText ? 0x0e : 5, 15, 255];
  vga.attribute = [...DEFAULT_PALETTE, isText ? 4 | BLINKING : 1 | (is256 ? EIGHT_BIT_COLOUR : 0), 0, 15, 0, 0];
  if (colours === 2) vga.attribute[1] = 63;
  vga.crtc = Array(CRTC.splitLine + 1).fill(0);
  vga.crtc[CRTC.lastColumn] = width / (is256 ? 4 : 8) - 1;
  vga.crtc[CRTC.offset] = width / (is256 ? 8 : 16);
  vga.crtc[CRTC.lastLine] = lastLine & 255;
  vga.crtc[CRTC.overflow] = 0x1d | ((lastLine >> 7) & 2) | ((lastLine >> 3) & 0x40);
  vga.crtc[CRTC.lastScanLine] = 0x40 | (doubled ? (is256 ? 1 : 0x80) : 0);
  vga.crtc[CRTC.splitLine] = 255;
  vga.miscellaneous = height > 400 ? 0xe3 : 0x63;
  vga.dacMask = 255;
  vga.dac.fill(0);
  const levels = is256
    ? [...DEFAULT_PALETTE.map(egaLevels), ...greysAndHues()]
    : Array.from({ length: 64 }, (_, colour) => egaLevels(colour));
  for (const [register, colour] of levels.entries()) setDac(vga, register, colour);
}

/** Copies glyphs of `height` rows from memory into the text modes' font. */
export function loadGlyphs({ memory, vga }: Pc, address: number, height: number, first = 0, count = 256): void {
  for (let at = 0; at < Math.min(count, 256 - first); at++) {
    const from = address + at * height;
    vga.font.set(memory.subarray(from, from + Math.min(height, GLYPH_BYTES)), (first + at) * GLYPH_BYTES);
  }
}

function recordMode(pc: Pc, cellHeight: number): void {
  const { right, bottom } = textBoxOf(pc);
  pc.memory[BIOS_DATA.mode] = pc.vga.mode;
  pc.memory[BIOS_DATA.lastRow] = bottom - 1;
  pc.memory[BIOS_DATA.page] = 0;
  writeWord(pc, BIOS_DATA.columns, right);
  writeWord(pc, BIOS_DATA.pageBytes, 2 ** Math.ceil(Math.log2(2 * right * bottom)));
  writeWord(pc, BIOS_DATA.cellHeight, cellHeight);
  writeWord(pc, BIOS_DATA.cursor, 0);
  resetWindow(pc);
  const screen = mouseScreenOf(pc);
  setMouseRange(pc, { left: 0, top: 0, right: screen.x - 1, bottom: screen.y - 1 });
}

/** In a text mode, fits as many rows of this height as there is room for. */
export function setCellHeight(pc: Pc, height: number): void {
  const { crtc } = pc.vga;
  if (!pc.cga.text || height < 1 || height > GLYPH_BYTES) return;
  crtc[CRTC.lastScanLine] = 0x40 | (height - 1);
  crtc[CRTC.cursorTop] = height - (height > 8 ? 3 : 2);
  crtc[CRTC.cursorBottom] = crtc[CRTC.cursorTop] + 1;
  pc.cga.text.rows = Math.min(Math.floor(scanLinesOf(pc.vga) / height), 100);
  recordMode(pc, height);
}

/** The BIOS has fonts 8, 14 and 16 high. */
export function useRomFont(pc: Pc, height: number): void {
  loadGlyphs(pc, romFontAddress(height), height);
  setCellHeight(pc, height);
}

function enterGraphics(pc: Pc, size: Size, clear: boolean): void {
  const { vga } = pc;
  const bytes = Math.max(4 * PLANE_BYTES, bytesOf(size));
  if (vga.mode === MODE_13H) vga.memory = pc.memory.subarray(GRAPHICS_MEMORY, GRAPHICS_MEMORY + PLANE_BYTES);
  else if (vga.memory.length !== bytes) vga.memory = new Uint8Array(bytes);
  if (clear) vga.memory.fill(0);
  vga.planar = vga.mode !== MODE_13H;
  if (vga.planar && size[2] === 256) vga.bank = 0;
  resetRegisters(vga, size, false);
  pc.page = pageOf(vga, vga.mode, 0);
}

/** The text modes and the CGA's graphics, which share the memory at B800h. */
function enterCgaMode(pc: Pc, isText: boolean, clear: boolean): void {
  const { vga, cga } = pc;
  cga.bitsPerPixel = [0, 1, 4, 5].includes(vga.mode) ? 2 : 1;
  cga.colourRegister = vga.mode === 6 ? 0x3f : 0x30;
  vga.memory = pc.memory.subarray(TEXT_MEMORY, TEXT_MEMORY + TEXT_BYTES);
  vga.planar = false;
  if (clear) new Uint16Array(pc.memory.buffer, TEXT_MEMORY, TEXT_BYTES / 2).fill(isText ? BLANK_CELL : 0);
  resetRegisters(vga, [640 / cga.bitsPerPixel, vga.textLines, 16], isText);
  if (!isText) return;
  cga.text = { rows: 25, cursor: 0, showsCursor: true };
  useRomFont(pc, vga.textLines / 25);
}

/** Takes a mode by its number in the BIOS, such as 0x13. One that the card lacks is ignored. */
export function setVideoMode(pc: Pc, mode: number, clear = true): void {
  const size = GRAPHICS_MODES[mode];
  if (!size && mode > MONO_TEXT) return;
  pc.vga.mode = mode;
  delete pc.vga.bank;
  delete pc.cga.text;
  delete pc.page;
  if (size) enterGraphics(pc, size, clear);
  else enterCgaMode(pc, mode < 4 || mode === MONO_TEXT, clear);
  if (!pc.cga.text) recordMode(pc, cellHeightOf(pc));
  pc.graph = startGraph(surfaceOf(pc));
}
