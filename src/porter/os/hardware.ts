// The memory-mapped chips. So far only the display's can be reached; the others are reported by name.
import { writePaletteRegister } from "../../machines/bbc/index.ts";
import type { Machine } from "../machine.ts";
import { hex, lacking } from "../problems.ts";

const CRTC = 0xfe00;
const SERIAL = 0xfe08;
const VIDEO_ULA = 0xfe20;
const ROM_SELECT = 0xfe30;
const SYSTEM_VIA = 0xfe40;

/** Each with the address that follows it. */
const CHIPS: readonly (readonly [end: number, name: string])[] = [
  [CRTC, "the 1 MHz bus"],
  [SERIAL, "to read the CRTC"],
  [VIDEO_ULA, "the serial and cassette hardware"],
  [SYSTEM_VIA, "to read a video or paging latch"],
  [0xfe60, "the system VIA"],
  [0xfe80, "the user VIA"],
  [0xfec0, "the disc or network controller"],
  [0xfee0, "the analogue converter"],
  [0xff00, "the Tube"],
];

export const isHardware = (address: number): boolean => address >= 0xfc00 && address < 0xff00;

const chipAt = (address: number): string => `${CHIPS.find(([end]) => address < end)?.[1]} (${hex(address)})`;

export function readChip(_: Machine, address: number): number {
  throw lacking(chipAt(address));
}

export function writeChip({ bbc }: Machine, address: number, value: number): void {
  const { memory, screen } = bbc;
  if (address >= CRTC && address < SERIAL) {
    // The byte under the chip remembers which register was chosen.
    if (address & 1) screen.video.crtc[memory[CRTC] & 31] = value;
    else memory[CRTC] = value;
  } else if (address >= VIDEO_ULA && address < ROM_SELECT) {
    if (address & 1) writePaletteRegister(screen.video, value);
    else screen.video.control = value;
  } else if (address < ROM_SELECT || address >= SYSTEM_VIA) throw lacking(chipAt(address));
}
