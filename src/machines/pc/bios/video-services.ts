// The BIOS's interrupt 10h: modes, the cursor, characters and pixels.
import { cellAddress } from "../cga.ts";
import { cursorOf, placeCursor, putCell, scrollCells } from "../crt/cells.ts";
import { biosPrint, recogniseCell } from "../crt/console.ts";
import { showCursor } from "../crt/crt.ts";
import { setVisualPage } from "../graph/drivers.ts";
import { type Pc, surfaceOf, textBoxOf } from "../pc.ts";
import { readPixel, writePixel } from "../surface.ts";
import { setVideoMode } from "../video/modes.ts";
import { CRTC, setStartAddress } from "../video/vga.ts";
import { BIOS_DATA } from "./memory-map.ts";
import { high, low, type Registers, setAl, wordOf } from "./registers.ts";
import { vgaService } from "./vga-services.ts";
import { linear, readWord, writeWord } from "./words.ts";

const KEEP_SCREEN = 0x80;
const XOR_PIXEL = 0x80;
const CURSOR_OFF = 0x20;

/** Programs give the cursor's rows as if a character were 8 high, and the BIOS stretches them. */
function shapeCursor(pc: Pc, first: number, last: number): void {
  const { crtc } = pc.vga;
  const height = (crtc[CRTC.lastScanLine] & 31) + 1;
  const stretch = (row: number): number => (last < 8 && row > 3 ? row + Math.max(0, height - 9) : row);
  showCursor(pc, !(first & CURSOR_OFF) && first <= last);
  crtc[CRTC.cursorTop] = stretch(first & 31);
  crtc[CRTC.cursorBottom] = stretch(last & 31);
}

const pageStart = (pc: Pc, page: number): number => (page & 7) * readWord(pc, BIOS_DATA.pageBytes);

/** A text page's cursor, as an address in text memory. */
function cursorAddress(pc: Pc, page: number): number {
  const place = readWord(pc, BIOS_DATA.cursor + 2 * (page & 7));
  return pageStart(pc, page) + cellAddress(pc.cga, low(place) + 1, high(place) + 1);
}

function moveCursor(pc: Pc, page: number, place: number): void {
  if (page && pc.cga.text) writeWord(pc, BIOS_DATA.cursor + 2 * (page & 7), place);
  else placeCursor(pc, low(place) + 1, high(place) + 1);
  if (pc.cga.text) pc.cga.text.cursor = cursorAddress(pc, pc.memory[BIOS_DATA.page]);
}

function showPage(pc: Pc, page: number): void {
  pc.memory[BIOS_DATA.page] = page;
  setVisualPage(pc, page);
  if (!pc.cga.text) return;
  setStartAddress(pc.vga, pageStart(pc, page) / 2);
  pc.cga.text.cursor = cursorAddress(pc, page);
}

/** Writes a character several times without moving the cursor. */
function repeatCharacter(pc: Pc, { ax, bx, cx }: Registers, withAttribute: boolean): void {
  const { column, row } = cursorOf(pc);
  for (let at = 0; at < cx; at++) {
    const address = cursorAddress(pc, high(bx)) + 2 * at;
    if (pc.cga.text) pc.vga.memory[address] = low(ax);
    else putCell(pc, column + at, row, low(ax), low(bx));
    if (pc.cga.text && withAttribute) pc.vga.memory[address + 1] = low(bx);
  }
}

function writeString(pc: Pc, { ax, bx, cx, dx, es, bp }: Registers): void {
  const before = cursorOf(pc);
  const step = ax & 2 ? 2 : 1;
  placeCursor(pc, low(dx) + 1, high(dx) + 1);
  for (let at = linear(es, bp), left = cx; left--; at += step) {
    const attribute = step === 2 ? pc.memory[at + 1] : low(bx);
    if (pc.cga.text && pc.memory[at] >= 32) pc.vga.memory[cursorAddress(pc, 0) + 1] = attribute;
    biosPrint(pc, pc.memory[at], attribute);
  }
  if (!(ax & 1)) placeCursor(pc, before.column, before.row);
}

function scrollWindow(pc: Pc, { ax, bx, cx, dx }: Registers): void {
  const screen = textBoxOf(pc);
  const right = Math.min(low(dx) + 1, screen.right);
  const bottom = Math.min(high(dx) + 1, screen.bottom);
  scrollCells(
    pc,
    { left: low(cx) + 1, top: high(cx) + 1, right, bottom },
    high(ax) === 6 ? low(ax) : -low(ax),
    high(bx),
  );
}

export function videoService(pc: Pc, registers: Registers): void {
  const { ax, bx, cx, dx } = registers;
  const { cga, vga } = pc;
  const surface = surfaceOf(pc);
  switch (high(ax)) {
    case 0x00:
      setVideoMode(pc, low(ax) & ~KEEP_SCREEN, !(ax & KEEP_SCREEN));
      break;
    case 0x01:
      shapeCursor(pc, high(cx), low(cx));
      break;
    case 0x02:
      moveCursor(pc, high(bx), dx);
      break;
    case 0x03:
      registers.dx = readWord(pc, BIOS_DATA.cursor + 2 * (high(bx) & 7));
      registers.cx = wordOf(cga.text?.showsCursor ? vga.crtc[CRTC.cursorTop] : CURSOR_OFF, vga.crtc[CRTC.cursorBottom]);
      break;
    case 0x05:
      showPage(pc, low(ax) & 7);
      break;
    case 0x06:
    case 0x07:
      scrollWindow(pc, registers);
      break;
    case 0x08: {
      const address = cursorAddress(pc, high(bx));
      const { column, row } = cursorOf(pc);
      registers.ax = cga.text ? wordOf(vga.memory[address + 1], vga.memory[address]) : recogniseCell(pc, column, row);
      break;
    }
    case 0x09:
    case 0x0a:
      repeatCharacter(pc, registers, high(ax) === 0x09);
      break;
    case 0x0b:
      cga.colourRegister = high(bx)
        ? (cga.colourRegister & 31) | ((bx & 1) << 5)
        : (cga.colourRegister & 32) | (bx & 31);
      break;
    case 0x0c:
      if (cga.text) break;
      writePixel(surface, cx, dx, ax & XOR_PIXEL && surface.bitsPerPixel < 8 ? ax ^ readPixel(surface, cx, dx) : ax);
      break;
    case 0x0d:
      setAl(registers, readPixel(surface, cx, dx));
      break;
    case 0x0e:
      biosPrint(pc, low(ax), low(bx));
      break;
    case 0x0f:
      registers.ax = wordOf(textBoxOf(pc).right, vga.mode);
      registers.bx = wordOf(pc.memory[BIOS_DATA.page], bx);
      break;
    case 0x13:
      writeString(pc, registers);
      break;
    default:
      if (pc.card === "vga") vgaService(pc, registers);
  }
}
