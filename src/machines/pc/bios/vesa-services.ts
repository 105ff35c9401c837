// VESA's functions of interrupt 10h, in version 1.2: the card and its modes, setting one, and moving the window.
import type { Pc } from "../pc.ts";
import { GRAPHICS_MODES, setVideoMode } from "../video/modes.ts";
import { high, low, type Registers } from "./registers.ts";
import { linear, writeWord } from "./words.ts";

const DONE = 0x004f;
const FAILED = 0x014f;
const VESA_MODES = [0x100, 0x101, 0x102, 0x103, 0x104, 0x105];

/** "VESA", the version, an empty name, the place of the list of modes, 1 MiB of memory, and that list. */
const describeCard = ({ es, di }: Registers): number[] =>
  [0x4556, 0x4153, 0x0102, di + 10, es, 0, 0, di + 20, es, 16].concat(VESA_MODES, 0xffff);

/** Colour graphics through one window of 64 KiB at A000h; then the row's bytes, the size, the cell and the pixels. */
function describeMode([width, height, colours]: readonly number[]): number[] {
  const pixels = colours === 256 ? [0x0801, 0x0401] : [0x0404, 0x0301];
  return [0x1b, 7, 64, 64, 0xa000, 0, 0, 0, colours === 256 ? width : width / 8, width, height, 0x1008, ...pixels];
}

/** Gives false for a function or a mode that the card lacks. */
function serve(pc: Pc, registers: Registers): boolean {
  const { ax, bx, cx, dx, es, di } = registers;
  const { vga } = pc;
  function report(words: readonly number[]): void {
    for (const [index, word] of words.entries()) writeWord(pc, linear(es, di + 2 * index), word);
  }
  const mode = (low(ax) === 1 ? cx : bx) & 0x1ff;
  if (low(ax) === 0) report(describeCard(registers));
  else if (low(ax) === 1 && GRAPHICS_MODES[mode]) report(describeMode(GRAPHICS_MODES[mode]));
  else if (low(ax) === 2 && (mode < 8 || GRAPHICS_MODES[mode])) setVideoMode(pc, mode, !(bx & 0x8000));
  else if (low(ax) === 3) registers.bx = vga.mode;
  else if (low(ax) !== 5 || vga.bank === undefined) return false;
  else if (high(bx)) registers.dx = vga.bank;
  else vga.bank = dx;
  return true;
}

export function vesaService(pc: Pc, registers: Registers): void {
  registers.ax = serve(pc, registers) ? DONE : FAILED;
}
