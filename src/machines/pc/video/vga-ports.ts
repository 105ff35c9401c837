// The video card's ports, 3C0h to 3DAh, and the beam's timing.
import { nowMs, type Pc, spend } from "../pc.ts";
import { setChained } from "./planes.ts";
import { CRTC, GRAPHICS, SEQUENCER } from "./vga.ts";

const LINE_MS = 0.031_778;
const RETRACE_LINES = 2;
/** From the start of vertical retrace to the first line of the picture. */
const BLANK_LINES = 37;
/** Longer than a real read takes, which keeps a loop that waits for the beam cheap. It still sees every line's end. */
const STATUS_READ_MS = 0.005;
const CURSOR_OFF = 0x20;

/** 70 frames a second, or 60 with 480 lines or on a CGA. */
const frameMs = ({ vga, card }: Pc): number => LINE_MS * (vga.miscellaneous >= 0xc0 || card === "cga" ? 525 : 449);

/** The time from the start of this tick to a vertical retrace, about a frame away. */
export function msToRetrace(pc: Pc): number {
  const ms = frameMs(pc) - (pc.clockMs % frameMs(pc));
  return ms < frameMs(pc) / 2 ? ms + frameMs(pc) : ms;
}

/** Bit 3 is vertical retrace, and bit 0 any blanking. */
function readStatus(pc: Pc): number {
  pc.vga.expectsAttribute = false;
  const line = (nowMs(pc) % frameMs(pc)) / LINE_MS;
  spend(pc, STATUS_READ_MS);
  if (line < RETRACE_LINES) return 9;
  return Number(line < BLANK_LINES || line % 1 > 0.7);
}

function readCrtc({ vga, cga: { text } }: Pc): number {
  const register = vga.selected.crtc;
  if (text && register === CRTC.cursorHigh) return text.cursor >> 9;
  if (text && register === CRTC.cursorLow) return (text.cursor >> 1) & 255;
  return vga.crtc[register] ?? 0;
}

function writeCrtc({ vga, cga: { text } }: Pc, byte: number): void {
  const register = vga.selected.crtc;
  vga.crtc[register] = byte;
  if (!text) return;
  if (register === CRTC.cursorTop) text.showsCursor = !(byte & CURSOR_OFF);
  if (register === CRTC.cursorHigh) text.cursor = (byte << 9) | (text.cursor & 0x1ff);
  if (register === CRTC.cursorLow) text.cursor = (text.cursor & ~0x1ff) | (byte << 1);
}

export function readVideoPort(pc: Pc, port: number): number {
  const { vga } = pc;
  const { selected } = vga;
  switch (port) {
    case 0x3c0:
      return selected.attribute;
    case 0x3c1:
      return vga.attribute[selected.attribute] ?? 0;
    case 0x3c4:
      return selected.sequencer;
    case 0x3c5:
      return vga.sequencer[selected.sequencer] ?? 0;
    case 0x3c6:
      return vga.dacMask;
    case 0x3c8:
      return Math.floor(vga.dacWriteAt / 3);
    case 0x3c9: {
      const level = vga.dac[vga.dacReadAt];
      vga.dacReadAt = (vga.dacReadAt + 1) % vga.dac.length;
      return level;
    }
    case 0x3cc:
      return vga.miscellaneous;
    case 0x3ce:
      return selected.graphics;
    case 0x3cf:
      return vga.graphics[selected.graphics] ?? 0;
    case 0x3d4:
      return selected.crtc;
    case 0x3d5:
      return readCrtc(pc);
    case 0x3da:
      return readStatus(pc);
    default:
      return 0xff;
  }
}

export function writeVideoPort(pc: Pc, port: number, byte: number): void {
  const { vga } = pc;
  const { selected } = vga;
  switch (port) {
    case 0x3c0:
      if (vga.expectsAttribute) vga.attribute[selected.attribute] = byte;
      else selected.attribute = byte & 31;
      vga.expectsAttribute = !vga.expectsAttribute;
      break;
    case 0x3c2:
      vga.miscellaneous = byte;
      break;
    case 0x3c4:
      selected.sequencer = byte & 7;
      break;
    case 0x3c5:
      vga.sequencer[selected.sequencer] = byte;
      if (selected.sequencer === SEQUENCER.memoryMode) setChained(pc, (byte & 8) !== 0);
      break;
    case 0x3c6:
      vga.dacMask = byte;
      break;
    case 0x3c7:
      vga.dacReadAt = 3 * byte;
      break;
    case 0x3c8:
      vga.dacWriteAt = 3 * byte;
      break;
    case 0x3c9:
      vga.dac[vga.dacWriteAt] = byte & 63;
      vga.dacWriteAt = (vga.dacWriteAt + 1) % vga.dac.length;
      break;
    case 0x3ce:
      selected.graphics = byte & 15;
      break;
    case 0x3cf:
      vga.graphics[selected.graphics] = byte;
      // A text mode's font is reached by moving the card's window from B800h to A000h.
      if (pc.cga.text && selected.graphics === GRAPHICS.miscellaneous) vga.planar = !(byte & 8);
      break;
    case 0x3d4:
      selected.crtc = byte & 31;
      break;
    case 0x3d5:
      writeCrtc(pc, byte);
      break;
    case 0x3d9:
      pc.cga.colourRegister = byte & 63;
  }
}
