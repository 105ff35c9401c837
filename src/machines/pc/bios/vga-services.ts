// What the EGA and the VGA added to interrupt 10h: palettes, fonts, and ways to recognise the card.
import type { Pc } from "../pc.ts";
import { loadGlyphs, setCellHeight } from "../video/modes.ts";
import { ATTRIBUTE, BLINKING, setDac } from "../video/vga.ts";
import { BIOS_DATA, romFontAddress } from "./memory-map.ts";
import { high, low, type Registers, setAl, wordOf } from "./registers.ts";
import { vesaService } from "./vesa-services.ts";
import { linear } from "./words.ts";

/** The heights of the fonts that functions 1101h, 1102h and 1104h load. */
const LOADED_HEIGHTS: Readonly<Record<number, number>> = { 1: 14, 2: 8, 4: 16 };
/** The same for those that function 1130h points to. Numbers 0 and 4 are the 8 x 8 font's upper half. */
const LISTED_HEIGHTS = [8, 8, 14, 8, 8, 14, 16, 16];
const SCAN_LINES = [200, 350, 400];

function paletteService({ vga, memory }: Pc, registers: Registers): void {
  const { ax, bx, cx, dx, es } = registers;
  const { attribute, dac } = vga;
  const table = linear(es, dx);
  const first = 3 * low(bx);
  const levels = Math.min(3 * cx, dac.length - first);
  switch (low(ax)) {
    case 0x00:
      if (low(bx) < attribute.length) attribute[low(bx)] = high(bx);
      break;
    case 0x01:
      attribute[ATTRIBUTE.border] = high(bx);
      break;
    case 0x02:
      attribute.splice(0, 16, ...memory.subarray(table, table + 16));
      break;
    case 0x03:
      attribute[ATTRIBUTE.mode] = (attribute[ATTRIBUTE.mode] & ~BLINKING) | (bx & 1 ? BLINKING : 0);
      break;
    case 0x07:
      registers.bx = wordOf(attribute[low(bx)], bx);
      break;
    case 0x09:
      memory.subarray(table).set([...attribute.slice(0, 16), attribute[ATTRIBUTE.border]]);
      break;
    case 0x10:
      setDac(vga, bx, [high(dx), high(cx), low(cx)]);
      break;
    case 0x12:
      for (let at = 0; at < levels; at++) dac[first + at] = memory[table + at] & 63;
      break;
    case 0x15:
      Object.assign(registers, { dx: wordOf(dac[first], dx), cx: wordOf(dac[first + 1], dac[first + 2]) });
      break;
    case 0x17:
      for (let at = 0; at < levels; at++) memory[table + at] = dac[first + at];
  }
}

function fontService(pc: Pc, registers: Registers): void {
  const { ax, bx, cx, dx, es, bp } = registers;
  if (low(ax) === 0x30) {
    registers.es = romFontAddress(LISTED_HEIGHTS[high(bx) & 7]) >> 4;
    registers.bp = high(bx) & 3 ? 0 : 8 * 128;
    registers.cx = pc.memory[BIOS_DATA.cellHeight];
    registers.dx = wordOf(high(dx), pc.memory[BIOS_DATA.lastRow]);
    return;
  }
  const height = ax & 15 ? LOADED_HEIGHTS[ax & 15] : high(bx);
  if (low(ax) >= 0x20 || !height) return;
  if (ax & 15) loadGlyphs(pc, romFontAddress(height), height);
  else loadGlyphs(pc, linear(es, bp), height, dx, cx);
  if (ax & 0x10) setCellHeight(pc, height);
}

export function vgaService(pc: Pc, registers: Registers): void {
  const { ax, bx } = registers;
  switch (high(ax)) {
    case 0x10:
      paletteService(pc, registers);
      break;
    case 0x11:
      fontService(pc, registers);
      break;
    case 0x12:
      // A colour card with 256 KiB.
      if (low(bx) === 0x10) Object.assign(registers, { bx: 3, cx: 9 });
      else setAl(registers, 0x12);
      if (low(bx) === 0x30) pc.vga.textLines = SCAN_LINES[low(ax)] ?? pc.vga.textLines;
      break;
    case 0x1a:
      // A VGA with a colour monitor.
      Object.assign(registers, { ax: 0x1a, bx: 8 });
      break;
    case 0x4f:
      vesaService(pc, registers);
  }
}
