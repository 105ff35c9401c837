import { type Cga, cellAddress, widthOf, writePixel } from "./cga.ts";
import { readMouse } from "./mouse.ts";
import type { Pc } from "./pc.ts";

/** "#" is the brightest colour, "o" the background, and a space whatever is behind. */
const ARROW = [
  "oo",
  "o#o",
  "o##o",
  "o###o",
  "o####o",
  "o#####o",
  "o######o",
  "o###oooo",
  "o#oo#o",
  "ooo o#o",
  "     oo",
];
const INVERT_COLOURS = 0x77;

/** The card as it is seen. The pointer is drawn on a copy, so unlike a real driver's it never spoils the picture. */
export function withPointer(pc: Pc): Cga {
  if (pc.mouse.hidden) return pc.cga;
  const cga = { ...pc.cga, memory: pc.cga.memory.slice() };
  const { x, y } = readMouse(pc);
  const left = Math.floor((x * widthOf(cga)) / 640);
  if (cga.text) cga.memory[cellAddress(cga, (left >> 3) + 1, (y >> 3) + 1) + 1] ^= INVERT_COLOURS;
  else {
    for (const [down, row] of ARROW.entries()) {
      for (const [across, dot] of [...row].entries()) {
        if (dot !== " ") writePixel(cga, left + across, y + down, dot === "#" ? 3 : 0);
      }
    }
  }
  return cga;
}
