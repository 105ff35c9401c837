// The DAC's colours: those that the BIOS loads, and those that pixel values come to.
import { rgb } from "../../../core/picture.ts";
import { ATTRIBUTE, has256Colours, type Vga } from "./vga.ts";

const GREYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** The five levels of each ring of hues: strong, pale and paler, at three brightnesses. */
const RINGS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];

/** Red's level round a ring, from blue. Green and blue do the same, a third of a turn apart. */
const RED_ROUND_RING = "012344444444432100000000";

/** One of the EGA's 64 colours, whose bits are rgbRGB. */
export const egaLevels = (colour: number): number[] =>
  [2, 1, 0].map((bit) => 42 * ((colour >> bit) & 1) + 21 * ((colour >> (bit + 3)) & 1));

/** Mode 13h's registers from 16 on. */
export function greysAndHues(): number[][] {
  const hue = (levels: number[], at: number): number[] =>
    [0, 16, 8].map((lead) => levels[Number(RED_ROUND_RING[(at + lead) % 24])]);
  return [
    ...GREYS.map((level) => [level, level, level]),
    ...RINGS.flatMap((levels) => Array.from({ length: 24 }, (_, at) => hue(levels, at))),
  ];
}

function registerFor({ attribute }: Vga, value: number): number {
  const entry = attribute[value & attribute[ATTRIBUTE.planes]] & 63;
  const select = attribute[ATTRIBUTE.colourSelect];
  const low = attribute[ATTRIBUTE.mode] & 0x80 ? (entry & 15) | ((select & 3) << 4) : entry;
  return low | ((select & 12) << 4);
}

/** What each of the 16 or 256 pixel values looks like. */
export function vgaColours(vga: Vga): number[] {
  const level = (at: number): number => (vga.dac[at] << 2) | (vga.dac[at] >> 4);
  const direct = has256Colours(vga);
  return Array.from({ length: direct ? 256 : 16 }, (_, value) => {
    const at = 3 * ((direct ? value : registerFor(vga, value)) & vga.dacMask);
    return rgb(level(at), level(at + 1), level(at + 2));
  });
}
