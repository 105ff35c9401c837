import { rgb } from "../../../core/picture.ts";
import type { Cga } from "../cga.ts";

const BROWN = 6;

/** One of the 16 colours as the monitor shows it. Its bits are intensity, red, green and blue. */
export function cgaColour(colour: number): number {
  const gun = (bit: number): number => (colour & bit ? 0xaa : 0) + (colour & 8 ? 0x55 : 0);
  // The monitor halves the green of dark yellow.
  return rgb(gun(4), colour === BROWN ? 0x55 : gun(2), gun(1));
}

/** What each pixel value looks like under the card's colour scheme. */
export function coloursOf({ bitsPerPixel, colourRegister }: Cga): number[] {
  const chosen = colourRegister & 15;
  const brightAndBlue = ((colourRegister >> 1) & 8) | ((colourRegister >> 5) & 1);
  const colours = bitsPerPixel === 1 ? [0, chosen] : [chosen, ...[2, 4, 6].map((colour) => colour | brightAndBlue)];
  return colours.map(cgaColour);
}
