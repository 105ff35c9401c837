// With 16 colours a pixel's value picks an entry of the palette, and the entry picks one of the DAC's registers.
import type { Pc } from "../pc.ts";
import { DEFAULT_PALETTE, setDac } from "../video/vga.ts";
import { GR_ERROR } from "./constants.ts";
import { getMaxColor, setBkColor } from "./state.ts";

export const getPaletteSize = (pc: Pc): number => Math.min(getMaxColor(pc) + 1, 16);
export const getPalette = (pc: Pc): number[] => pc.vga.attribute.slice(0, getPaletteSize(pc));
export const getDefaultPalette = (pc: Pc): number[] => DEFAULT_PALETTE.slice(0, getPaletteSize(pc));

/** The CGA can change only entry 0, its background. */
export function setPalette(pc: Pc, entry: number, colour: number): void {
  if (entry < 0 || entry >= getPaletteSize(pc)) pc.graph.error = GR_ERROR;
  else if (pc.page) pc.vga.attribute[entry] = colour & 63;
  else if (entry === 0) setBkColor(pc, colour);
}

/** -1 leaves an entry as it is. */
export function setAllPalette(pc: Pc, colours: readonly number[]): void {
  for (const [entry, colour] of colours.entries()) if (colour !== -1) setPalette(pc, entry, colour);
}

/** Sets a register of the DAC from the low six bits of each level. */
export const setRGBPalette = (pc: Pc, register: number, red: number, green: number, blue: number): void =>
  setDac(pc.vga, register, [red, green, blue]);
