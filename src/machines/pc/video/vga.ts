// The VGA's memory and registers.
import type { TextState } from "../cga.ts";

export interface Vga {
  /** The BIOS's number for the mode. */
  mode: number;
  /**
   * What is shown. In graphics it holds pixels in order, two to a byte with 16 colours, so that each of the processor's
   * addresses stands for four bytes here, one for each plane. In text it is the memory at B800h.
   */
  memory: Uint8Array<ArrayBuffer>;
  /** True while the memory at A000h is reached through the planes, with `readByte` and `writeByte`. */
  planar: boolean;
  /** Which 64 KiB of a Super VGA mode with 256 colours is at A000h. */
  bank?: number;
  /** The four planes' bytes from the last read, as they lay in `memory`. */
  latches: number;
  sequencer: number[];
  graphics: number[];
  crtc: number[];
  /** The palette's sixteen entries, then the mode, border, plane, panning and colour-select registers. */
  attribute: number[];
  /** The register that each of those four has selected. */
  selected: { sequencer: number; graphics: number; crtc: number; attribute: number };
  /** Port 3C0h takes an index and a value in turn. */
  expectsAttribute: boolean;
  miscellaneous: number;
  /** How many scan lines the next text mode will have. */
  textLines: number;
  /** Red, green and blue from 0 to 63, for each of 256 registers. */
  readonly dac: Uint8Array;
  dacReadAt: number;
  dacWriteAt: number;
  dacMask: number;
  /** The text modes' characters, 32 bytes each. */
  readonly font: Uint8Array;
  /** Set only in what `withPointer` gives. */
  text?: TextState;
}

export const SEQUENCER = { clocking: 1, mapMask: 2, memoryMode: 4 } as const;

export const GRAPHICS = {
  setReset: 0,
  enableSetReset: 1,
  compare: 2,
  rotate: 3,
  readMap: 4,
  mode: 5,
  miscellaneous: 6,
  care: 7,
  bitMask: 8,
} as const;

export const CRTC = {
  lastColumn: 0x01,
  overflow: 0x07,
  firstScanLine: 0x08,
  lastScanLine: 0x09,
  cursorTop: 0x0a,
  cursorBottom: 0x0b,
  startHigh: 0x0c,
  startLow: 0x0d,
  cursorHigh: 0x0e,
  cursorLow: 0x0f,
  lastLine: 0x12,
  offset: 0x13,
  splitLine: 0x18,
} as const;

export const ATTRIBUTE = { mode: 0x10, border: 0x11, planes: 0x12, panning: 0x13, colourSelect: 0x14 } as const;

/** Bits of the attribute controller's mode. */
export const BLINKING = 0x08;
export const EIGHT_BIT_COLOUR = 0x40;

export const GLYPH_BYTES = 32;
export const PLANE_BYTES = 0x1_0000;

export const DEFAULT_PALETTE: readonly number[] = [0, 1, 2, 3, 4, 5, 20, 7, 56, 57, 58, 59, 60, 61, 62, 63];

export const createVga = (): Vga => ({
  mode: 4,
  memory: new Uint8Array(0),
  planar: false,
  latches: 0,
  sequencer: [],
  graphics: [],
  crtc: [],
  attribute: [],
  selected: { sequencer: 0, graphics: 0, crtc: 0, attribute: 0 },
  expectsAttribute: false,
  miscellaneous: 0x63,
  textLines: 400,
  dac: new Uint8Array(768),
  dacReadAt: 0,
  dacWriteAt: 0,
  dacMask: 0xff,
  font: new Uint8Array(256 * GLYPH_BYTES),
});

export const has256Colours = (vga: Vga): boolean => (vga.attribute[ATTRIBUTE.mode] & EIGHT_BIT_COLOUR) !== 0;

export const startAddressOf = ({ crtc }: Vga): number => (crtc[CRTC.startHigh] << 8) | crtc[CRTC.startLow];

export function setStartAddress({ crtc }: Vga, address: number): void {
  crtc[CRTC.startHigh] = address >> 8;
  crtc[CRTC.startLow] = address & 255;
}

/** How many scan lines are shown. The count's top bits are scattered in the overflow register. */
export const scanLinesOf = ({ crtc }: Vga): number =>
  1 + (crtc[CRTC.lastLine] | ((crtc[CRTC.overflow] & 2) << 7) | ((crtc[CRTC.overflow] & 0x40) << 3));

/** The scan line after which the card shows memory from address 0 again. */
export const splitLineOf = ({ crtc }: Vga): number =>
  crtc[CRTC.splitLine] | ((crtc[CRTC.overflow] & 0x10) << 4) | ((crtc[CRTC.lastScanLine] & 0x40) << 3);

export function setDac({ dac }: Vga, register: number, levels: readonly number[]): void {
  dac.set(
    levels.map((level) => level & 63),
    3 * (register & 255),
  );
}
