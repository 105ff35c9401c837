// What is in memory when a program starts.
import { setBiosTicks } from "../clock.ts";
import { fontOf } from "../fonts/glyphs.ts";
import { setCgaMode } from "../graph/cga-modes.ts";
import { CGA_C2 } from "../graph/constants.ts";
import { RING_END, RING_START } from "../input/key-ring.ts";
import type { Pc } from "../pc.ts";
import { setVideoMode } from "../video/modes.ts";
import { BIOS_DATA, LOWER_FONT, romFontAddress, UPPER_FONT_VECTOR } from "./memory-map.ts";
import { BIOS_SEGMENT, farPointer, setIntVec, writeLong, writeWord } from "./words.ts";

/** A floppy drive, a coprocessor, a mouse and a colour screen. */
const EQUIPMENT = 0x0027;
const HAS_101_KEYS = 0x10;
const MODEL_BYTE = 0xf_fffe;
const MODEL_AT = 0xfc;

export function installBios(pc: Pc): void {
  const { memory, characters } = pc;
  for (let vector = 0; vector < 256; vector++) setIntVec(pc, vector, farPointer(BIOS_SEGMENT, vector));
  for (const height of [8, 14, 16]) memory.set(fontOf(characters, height), romFontAddress(height));
  memory.set(fontOf(characters, 8).subarray(0, 8 * 128), LOWER_FONT);
  writeLong(pc, UPPER_FONT_VECTOR, farPointer(romFontAddress(8) >> 4, 8 * 128));
  memory[MODEL_BYTE] = MODEL_AT;
  memory[BIOS_DATA.keyboardKind] = HAS_101_KEYS;
  writeWord(pc, BIOS_DATA.equipment, EQUIPMENT);
  writeWord(pc, BIOS_DATA.kilobytes, 640);
  writeWord(pc, BIOS_DATA.crtcPort, 0x3d4);
  for (const address of [BIOS_DATA.keyHead, BIOS_DATA.keyTail, BIOS_DATA.ringStart]) writeWord(pc, address, RING_START);
  writeWord(pc, BIOS_DATA.ringEnd, RING_END);
  setBiosTicks(pc);
  setVideoMode(pc, 4);
  setCgaMode(pc, CGA_C2);
}
