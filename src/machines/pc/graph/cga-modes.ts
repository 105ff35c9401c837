import { type CgaPc, resetWindow, startGraph } from "../pc.ts";
import { CGA_HI } from "./constants.ts";

const COLOUR_REGISTERS = [0x10, 0x30, 0x00, 0x20, 0x3f];

/** `setGraphMode` for the CGA alone: `CGA_C0` to `CGA_HI`. */
export function setCgaMode(pc: CgaPc, mode: number): void {
  pc.cga.bitsPerPixel = mode === CGA_HI ? 1 : 2;
  pc.cga.colourRegister = COLOUR_REGISTERS[mode];
  delete pc.cga.text;
  pc.cga.memory.fill(0);
  pc.graph = startGraph(pc.cga);
  pc.crt.attribute = 7;
  resetWindow(pc);
}
