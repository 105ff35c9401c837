// The Turbo Pascal 3 routines. They share Graph's screen, ignore its viewport and take the colour as an argument.
import { COSTS, chargeFor } from "../costs.ts";
import { type Box, type CgaPc, startGraph } from "../pc.ts";
import { readPixel, widthOf, writePixel } from "../surface.ts";
import { floodFill } from "./fills.ts";
import { traceLine } from "./lines.ts";
import { setBkColor } from "./state.ts";

/** As a colour: the colour table's answer to whatever is there. */
const THROUGH_TABLE = -1;

/** The background, or at 640 x 200 the foreground. */
export const graphBackground = (pc: CgaPc, colour: number): void => setBkColor(pc, colour);
export const hiResColor = (pc: CgaPc, colour: number): void => setBkColor(pc, colour);

export const graphWindowOf = ({ graph3, cga }: CgaPc): Box =>
  graph3?.window ?? { left: 0, top: 0, right: widthOf(cga) - 1, bottom: 199 };

/** Moves the origin to the window's corner, and clips to it. */
export function graphWindow(pc: CgaPc, left: number, top: number, right: number, bottom: number): void {
  const fits = left >= 0 && top >= 0 && left <= right && top <= bottom && right < widthOf(pc.cga) && bottom < 200;
  if (fits) pc.graph3 = { ...pc.graph3, window: { left, top, right, bottom } };
}

/** What each of the four colours becomes, under colour -1 and in `putPic`. */
export function colorTable(pc: CgaPc, ...colourTable: number[]): void {
  pc.graph3 = { ...pc.graph3, colourTable };
}

/** Recolours the screen without clearing it. The numbers are not Graph's: 0 and 1 are the dim palettes. */
export function palette({ cga }: CgaPc, number: number): void {
  cga.colourRegister = (cga.colourRegister & 15) | ((number & 1) << 5) | ((number & 2) << 3);
}

/** The pixel, or -1 outside the window. */
export function getDotColor(pc: CgaPc, x: number, y: number): number {
  const { left, top, right, bottom } = graphWindowOf(pc);
  return x < 0 || y < 0 || x > right - left || y > bottom - top ? -1 : readPixel(pc.cga, left + x, top + y);
}

export function plot(pc: CgaPc, x: number, y: number, colour: number): void {
  const under = getDotColor(pc, x, y);
  if (under < 0) return;
  const { left, top } = graphWindowOf(pc);
  writePixel(pc.cga, left + x, top + y, colour === THROUGH_TABLE ? (pc.graph3?.colourTable?.[under] ?? under) : colour);
  chargeFor(pc, COSTS.linePixel, 4);
}

export const draw = (pc: CgaPc, x1: number, y1: number, x2: number, y2: number, colour: number): void =>
  traceLine(pc, x1, y1, x2, y2, (x, y) => plot(pc, x, y, colour));

/** Graph3's `Circle`: round in pixels, not on the screen. Circles of every radius together still miss some pixels. */
export function graph3Circle(pc: CgaPc, x: number, y: number, radius: number, colour: number): void {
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

/** Graph3's `Arc`. It starts at (x, y), the top of its circle, and runs clockwise, or anticlockwise if negative. */
export function graph3Arc(pc: CgaPc, x: number, y: number, degrees: number, radius: number, colour: number): void {
  const sweep = (Math.min(Math.abs(degrees), 360) * Math.PI) / 180;
  for (let angle = 0; angle <= sweep; angle += 0.7 / (Math.abs(radius) + 1)) {
    const across = Math.sign(degrees) * Math.round(radius * Math.sin(angle));
    plot(pc, x + across, y + radius - Math.round(radius * Math.cos(angle)), colour);
  }
}

export function fillShape(pc: CgaPc, x: number, y: number, fillColour: number, border: number): void {
  const { graph } = pc;
  pc.graph = { ...startGraph(pc.cga), fillColour, viewport: graphWindowOf(pc) };
  floodFill(pc, x, y, border);
  pc.graph = graph;
}

export function fillScreen(pc: CgaPc, colour: number): void {
  const { left, top, right, bottom } = graphWindowOf(pc);
  for (let y = 0; y <= bottom - top; y++) draw(pc, 0, y, right - left, y, colour);
}

/** Eight rows for `fillPattern`, the bottom one first, with the leftmost pixel in bit 0. */
export function pattern(pc: CgaPc, rows: ArrayLike<number>): void {
  pc.graph3 = { ...pc.graph3, pattern: Array.from(rows) };
}

/** The pattern's clear bits leave the screen as it was. */
export function fillPattern(pc: CgaPc, x1: number, y1: number, x2: number, y2: number, colour: number): void {
  const left = Math.min(x1, x2);
  const bottom = Math.max(y1, y2);
  for (let y = Math.max(Math.min(y1, y2), 0); y <= Math.min(bottom, 199); y++) {
    const bits = pc.graph3?.pattern?.[(bottom - y) & 7] ?? 0xff;
    for (let x = left; x <= Math.max(x1, x2); x++) if ((bits >> ((x - left) & 7)) & 1) plot(pc, x, y, colour);
  }
}
