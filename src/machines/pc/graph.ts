// The Graph unit's modes, colours, viewport and pixels.
import { maxColourOf, ROWS, readPixel, widthOf, writePixel } from "./cga.ts";
import { type Pc, startCrt, startGraph } from "./pc.ts";

/** Light green, light red and yellow. */
export const CGA_C0 = 0;
/** Light cyan, light magenta and white. */
export const CGA_C1 = 1;
/** Green, red and brown. */
export const CGA_C2 = 2;
/** Cyan, magenta and light grey. */
export const CGA_C3 = 3;
/** 640 x 200. */
export const CGA_HI = 4;

const COLOUR_REGISTERS = [0x10, 0x30, 0x00, 0x20, 0x3f];
const INVALID_MODE = -10;
const GRAPHICS_ERROR = -11;

/** `InitGraph` and `SetGraphMode`: clears the screen and resets every style. */
export function setGraphMode(pc: Pc, mode: number): void {
  if (!(mode in COLOUR_REGISTERS)) {
    pc.graph.error = INVALID_MODE;
    return;
  }
  pc.cga.bitsPerPixel = mode === CGA_HI ? 1 : 2;
  pc.cga.colourRegister = COLOUR_REGISTERS[mode];
  delete pc.cga.text;
  pc.cga.memory.fill(0);
  pc.graph = startGraph(pc.cga);
  pc.crt = startCrt(pc.cga);
}

/** The last error, or 0. Reading clears it. */
export function graphResult({ graph }: Pc): number {
  const { error } = graph;
  graph.error = 0;
  return error;
}

export const getMaxX = (pc: Pc): number => widthOf(pc.cga) - 1;
export const getMaxY = (_pc: Pc): number => ROWS - 1;
export const getMaxColor = (pc: Pc): number => maxColourOf(pc.cga);
export const getX = (pc: Pc): number => pc.graph.at.x;
export const getY = (pc: Pc): number => pc.graph.at.y;

/** A pixel's width to its height. */
export const getAspectRatio = (pc: Pc): [x: number, y: number] => [pc.cga.bitsPerPixel === 2 ? 8333 : 4167, 10_000];

export function setColor(pc: Pc, colour: number): void {
  pc.graph.colour = colour;
}

export function setBkColor({ cga }: Pc, colour: number): void {
  cga.colourRegister = (cga.colourRegister & 0x30) | (colour & 15);
}

export function moveTo(pc: Pc, x: number, y: number): void {
  pc.graph.at = { x, y };
}

export const moveRel = (pc: Pc, dx: number, dy: number): void => moveTo(pc, getX(pc) + dx, getY(pc) + dy);

export function setViewPort(pc: Pc, left: number, top: number, right: number, bottom: number, clip: boolean): void {
  if (left < 0 || top < 0 || right > getMaxX(pc) || bottom >= ROWS || left > right || top > bottom) {
    pc.graph.error = GRAPHICS_ERROR;
    return;
  }
  pc.graph.viewport = { left, top, right, bottom };
  pc.graph.clip = clip;
  moveTo(pc, 0, 0);
}

export function clearDevice(pc: Pc): void {
  pc.cga.memory.fill(0);
  moveTo(pc, 0, 0);
}

export function clearViewPort(pc: Pc): void {
  const { left, top, right, bottom } = pc.graph.viewport;
  for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) writePixel(pc.cga, x, y, 0);
  moveTo(pc, 0, 0);
}

/** Whether a point, counted from the viewport's corner, lies within it. */
export const isInViewport = ({ graph: { viewport } }: Pc, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x <= viewport.right - viewport.left && y <= viewport.bottom - viewport.top;

export function putPixel(pc: Pc, x: number, y: number, colour: number): void {
  const { viewport, clip } = pc.graph;
  if (!clip || isInViewport(pc, x, y)) writePixel(pc.cga, x + viewport.left, y + viewport.top, colour);
}

/** Like Borland's, this checks no bounds. */
export const getPixel = ({ cga, graph: { viewport } }: Pc, x: number, y: number): number =>
  readPixel(cga, x + viewport.left, y + viewport.top);
