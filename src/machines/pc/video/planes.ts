// The processor's view of memory. At A000h it may pass through the VGA's four planes, their latches and write modes.
import { GRAPHICS_MEMORY } from "../bios/memory-map.ts";
import type { Pc } from "../pc.ts";
import { GLYPH_BYTES, GRAPHICS, has256Colours, PLANE_BYTES, SEQUENCER, type Vga } from "./vga.ts";

// The four planes' bytes at an address are 32 bits of `Vga.memory`, taken as one word. With 256 colours a plane is a
// byte of it. With 16 a plane is one bit of each of eight pixels, which are half a byte each.

/** Where the pixel that a plane's bit stands for lies in the word. */
const pixelShift = (bit: number): number => 4 * ((7 - bit) ^ 1);

/** For each byte, a word with all four bits set in the pixels whose bits are set in the byte. */
const PIXELS = Int32Array.from({ length: 256 }, (_, byte) =>
  [0, 1, 2, 3, 4, 5, 6, 7].reduce((word, bit) => word | (((byte >> bit) & 1 ? 15 : 0) << pixelShift(bit)), 0),
);

/** The word in which every plane holds this byte. */
const inEveryPlane = (vga: Vga, byte: number): number =>
  has256Colours(vga) ? Math.imul(byte, 0x0101_0101) : PIXELS[byte];

/** The word in which the planes whose bits are set hold ones. */
const planesOf = (vga: Vga, bits: number): number =>
  has256Colours(vga) ? Math.imul(((bits & 15) * 0x20_4081) & 0x0101_0101, 255) : Math.imul(bits & 15, 0x1111_1111);

function byteInPlane(vga: Vga, word: number, plane: number): number {
  if (has256Colours(vga)) return (word >> (8 * plane)) & 255;
  let byte = 0;
  for (let bit = 0; bit < 8; bit++) byte |= ((word >> (pixelShift(bit) + plane)) & 1) << bit;
  return byte;
}

const load = ({ memory }: Vga, at: number): number =>
  memory[4 * at] | (memory[4 * at + 1] << 8) | (memory[4 * at + 2] << 16) | (memory[4 * at + 3] << 24);

function store({ memory }: Vga, at: number, word: number): void {
  for (let byte = 0; byte < 4; byte++) memory[4 * at + byte] = word >> (8 * byte);
}

function readPlanes(vga: Vga, address: number): number {
  const { graphics } = vga;
  vga.latches = load(vga, address);
  if (!(graphics[GRAPHICS.mode] & 8)) return byteInPlane(vga, vga.latches, graphics[GRAPHICS.readMap] & 3);
  // Read mode 1 gives a bit for each pixel that has the colour asked for.
  const differs = (vga.latches ^ planesOf(vga, graphics[GRAPHICS.compare])) & planesOf(vga, graphics[GRAPHICS.care]);
  return [0, 1, 2, 3].reduce((same, plane) => same & ~byteInPlane(vga, differs, plane), 255);
}

function planesWritten(vga: Vga, byte: number): number {
  const { graphics, latches } = vga;
  const mode = graphics[GRAPHICS.mode] & 3;
  if (mode === 1) return latches;
  const turn = graphics[GRAPHICS.rotate] & 7;
  const rotated = inEveryPlane(vga, ((byte >> turn) | (byte << (8 - turn))) & 255);
  const forced = mode === 3 ? -1 : planesOf(vga, graphics[GRAPHICS.enableSetReset]);
  let data =
    mode === 2 ? planesOf(vga, byte) : (rotated & ~forced) | (planesOf(vga, graphics[GRAPHICS.setReset]) & forced);
  const operation = (graphics[GRAPHICS.rotate] >> 3) & 3;
  if (operation === 1) data &= latches;
  if (operation === 2) data |= latches;
  if (operation === 3) data ^= latches;
  const mask = inEveryPlane(vga, graphics[GRAPHICS.bitMask]) & (mode === 3 ? rotated : -1);
  return (data & mask) | (latches & ~mask);
}

const isInPlanes = ({ vga }: Pc, address: number, count = 1): boolean =>
  vga.planar && address < GRAPHICS_MEMORY + PLANE_BYTES && address + count > GRAPHICS_MEMORY;

/** A byte at a linear address, which is 16 times the segment plus the offset. */
export function readByte(pc: Pc, address: number): number {
  if (!isInPlanes(pc, address)) return pc.memory[address] ?? 0;
  const { vga } = pc;
  const offset = address - GRAPHICS_MEMORY;
  if (pc.cga.text) return vga.font[offset] ?? 0;
  return vga.bank === undefined ? readPlanes(vga, offset) : (vga.memory[vga.bank * PLANE_BYTES + offset] ?? 0);
}

export function writeByte(pc: Pc, address: number, byte: number): void {
  const { vga } = pc;
  const offset = address - GRAPHICS_MEMORY;
  if (!isInPlanes(pc, address)) pc.memory[address] = byte;
  else if (pc.cga.text) {
    // A text mode keeps its font in plane 2.
    if (vga.sequencer[SEQUENCER.mapMask] & 4 && offset < 256 * GLYPH_BYTES) vga.font[offset] = byte;
  } else if (vga.bank !== undefined) vga.memory[vga.bank * PLANE_BYTES + offset] = byte;
  else {
    const enabled = planesOf(vga, vga.sequencer[SEQUENCER.mapMask]);
    store(vga, offset, (planesWritten(vga, byte & 255) & enabled) | (load(vga, offset) & ~enabled));
  }
}

/** Pascal's `Move`. The two ranges may overlap. */
export function moveBytes(pc: Pc, from: number, to: number, count: number): void {
  if (!isInPlanes(pc, from, count) && !isInPlanes(pc, to, count)) pc.memory.copyWithin(to, from, from + count);
  else if (from < to) for (let at = count - 1; at >= 0; at--) writeByte(pc, to + at, readByte(pc, from + at));
  else for (let at = 0; at < count; at++) writeByte(pc, to + at, readByte(pc, from + at));
}

/** Pascal's `FillChar`. */
export function fillBytes(pc: Pc, to: number, count: number, byte: number): void {
  if (isInPlanes(pc, to, count)) for (let at = 0; at < count; at++) writeByte(pc, to + at, byte);
  else pc.memory.fill(byte, to, to + count);
}

/** Mode 13h chains the planes, so that each byte is the next pixel. Unchained, all 256 KiB can be reached. */
export function setChained(pc: Pc, chained: boolean): void {
  const { vga, page } = pc;
  if (!page || vga.mode !== 0x13 || chained !== vga.planar) return;
  const before = vga.memory.subarray(0, PLANE_BYTES);
  vga.memory = chained
    ? pc.memory.subarray(GRAPHICS_MEMORY, GRAPHICS_MEMORY + PLANE_BYTES)
    : new Uint8Array(4 * PLANE_BYTES);
  vga.memory.set(before);
  vga.planar = !chained;
  pc.page = { ...page, memory: vga.memory.subarray(0, page.memory.length) };
}
