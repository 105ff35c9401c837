// The mouse pointer and the turtle are drawn on a copy of the screen, so unlike real ones they never spoil it.
import { type Cga, cellAddress } from "../cga.ts";
import { graphWindowOf } from "../graph/graph3.ts";
import { traceLine } from "../graph/lines.ts";
import { turtlePixel } from "../graph/turtle.ts";
import { mouseScreenOf, readMouse, setMousePosition, unitsAcross } from "../input/mouse.ts";
import { type Pc, type Point, surfaceOf, type Turtle } from "../pc.ts";
import { heightOf, readPixel, type Surface, widthOf, writePixel } from "../surface.ts";
import { CRTC, startAddressOf, type Vga } from "./vga.ts";

/** "#" is white, "o" the background, and a space whatever is behind. */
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
const WHITE = 15;
const INVERT_COLOURS = 0x7700;

/** The picture's pixels for each of the mouse driver's units. */
function scaleOf(pc: Pc): Point {
  const surface = surfaceOf(pc);
  const screen = mouseScreenOf(pc);
  const down = pc.cga.text ? ((pc.vga.crtc[CRTC.lastScanLine] & 31) + 1) / 8 : heightOf(surface) / screen.y;
  return { x: widthOf(surface) / unitsAcross(pc), y: down };
}

/** Puts the pointer on a pixel of the picture. */
export function pointMouseAt(pc: Pc, x: number, y: number): void {
  const scale = scaleOf(pc);
  setMousePosition(pc, x / scale.x, y / scale.y);
}

function drawPointer(pc: Pc, surface: Surface): void {
  const { shape } = pc.mouse;
  const { x, y } = readMouse(pc);
  const left = Math.floor(x * scaleOf(pc).x) - (shape?.hotSpot.x ?? 0);
  const top = y - (shape?.hotSpot.y ?? 0);
  for (let down = 0; down < 16; down++) {
    for (let across = 0; across < 16; across++) {
      const dot = ARROW[down]?.[across] ?? " ";
      const keeps = shape ? (shape.masks[down] << across) & 0x8000 : dot === " ";
      const inverts = shape ? (shape.masks[16 + down] << across) & 0x8000 : dot === "#";
      const under = keeps ? readPixel(surface, left + across, top + down) : 0;
      writePixel(surface, left + across, top + down, inverts ? under ^ WHITE : under);
    }
  }
}

function markCell(pc: Pc, memory: Uint8Array): void {
  const { x, y } = readMouse(pc);
  const [and, xor] = pc.mouse.textMasks ?? [0xffff, INVERT_COLOURS];
  const at = 2 * startAddressOf(pc.vga) + cellAddress(pc.cga, ((x * scaleOf(pc).x) >> 3) + 1, (y >> 3) + 1);
  for (const half of [0, 1]) memory[at + half] = (memory[at + half] & (and >> (8 * half))) ^ (xor >> (8 * half));
}

function drawTurtle(pc: Pc, turtle: Turtle, cga: Cga): void {
  const { left, top } = graphWindowOf(pc);
  const corners = [0, 140, 220].map((turn) => {
    const angle = ((turtle.heading + turn) * Math.PI) / 180;
    return turtlePixel(pc, { x: turtle.x + 5 * Math.sin(angle), y: turtle.y + 5 * Math.cos(angle) });
  });
  for (const [at, from] of corners.entries()) {
    const to = corners[(at + 1) % 3];
    traceLine(pc, from.x, from.y, to.x, to.y, (x, y) => writePixel(cga, left + x, top + y, WHITE));
  }
}

/** The card that is showing, as it is seen. */
export function withPointer(pc: Pc): Cga | Vga {
  const { page, mouse, cga, vga } = pc;
  if (page || cga.text) {
    const card = { ...vga, text: cga.text, memory: mouse.hidden ? vga.memory : vga.memory.slice() };
    if (mouse.hidden) return card;
    if (page) drawPointer(pc, { ...page, memory: card.memory.subarray(4 * startAddressOf(vga)) });
    else markCell(pc, card.memory);
    return card;
  }
  const turtle = pc.graph3?.turtle;
  if (mouse.hidden && !turtle?.shown) return cga;
  const card = { ...cga, memory: cga.memory.slice() };
  if (turtle?.shown) drawTurtle(pc, turtle, card);
  if (!mouse.hidden) drawPointer(pc, card);
  return card;
}
