// The Turbo Pascal 3 routines. They share Graph's screen, ignore its viewport and take the colour as an argument.
import { isOnScreen, readPixel, writePixel } from "./cga.ts";
import { floodFill } from "./fills.ts";
import { CGA_C2, setGraphMode } from "./graph.ts";
import { traceLine } from "./lines.ts";
import { type Pc, startGraph } from "./pc.ts";

export const graphColorMode = (pc: Pc): void => setGraphMode(pc, CGA_C2);

/** Recolours the screen without clearing it. The numbers are not Graph's: 0 and 1 are the dim palettes. */
export function palette({ cga }: Pc, number: number): void {
  cga.colourRegister = (cga.colourRegister & 15) | ((number & 1) << 5) | ((number & 2) << 3);
}

export const plot = (pc: Pc, x: number, y: number, colour: number): void => writePixel(pc.cga, x, y, colour);

export const draw = (pc: Pc, x1: number, y1: number, x2: number, y2: number, colour: number): void =>
  traceLine(x1, y1, x2, y2, (x, y) => plot(pc, x, y, colour));

/** The pixel, or -1 off the screen. */
export const getDotColor = ({ cga }: Pc, x: number, y: number): number =>
  isOnScreen(cga, x, y) ? readPixel(cga, x, y) : -1;

/** Graph3's `Circle`: round in pixels, not on the screen. Circles of every radius together still miss some pixels. */
export function graph3Circle(pc: Pc, x: number, y: number, radius: number, colour: number): void {
  for (let near = 0, far = radius; ; near++) {
    if (near * near + far * far > radius * (radius + 0.5)) far--;
    if (near > far) return;
    for (let mirror = 0; mirror < 4; mirror++) {
      const dx = mirror & 1 ? -near : near;
      const dy = mirror & 2 ? -far : far;
      plot(pc, x + dx, y + dy, colour);
      plot(pc, x + dy, y + dx, colour);
    }
  }
}

export const fillShape = (pc: Pc, x: number, y: number, fillColour: number, border: number): void =>
  floodFill({ ...pc, graph: { ...startGraph(pc.cga), fillColour } }, x, y, border);
