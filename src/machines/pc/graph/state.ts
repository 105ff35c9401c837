// The Graph unit's colours, viewport and pixels.
import { COSTS, chargeFor } from "../costs.ts";
import { type Box, type CgaPc, surfaceOf } from "../pc.ts";
import { fillSpan, heightOf, maxColourOf, readPixel, widthOf, writePixel } from "../surface.ts";
import { GR_ERROR } from "./constants.ts";

/** The last error, or 0. Reading clears it. */
export function graphResult({ graph }: CgaPc): number {
  const { error } = graph;
  graph.error = 0;
  return error;
}

export const getMaxX = (pc: CgaPc): number => widthOf(surfaceOf(pc)) - 1;
export const getMaxY = (pc: CgaPc): number => heightOf(surfaceOf(pc)) - 1;
export const getMaxColor = (pc: CgaPc): number => maxColourOf(surfaceOf(pc));
export const getColor = (pc: CgaPc): number => pc.graph.colour;
export const getBkColor = (pc: CgaPc): number => pc.graph.background;
export const getX = (pc: CgaPc): number => pc.graph.at.x;
export const getY = (pc: CgaPc): number => pc.graph.at.y;

/** A pixel's width to its height. */
export const getAspectRatio = ({ graph, cga }: CgaPc): [x: number, y: number] => [
  graph.aspect ?? (cga.bitsPerPixel === 2 ? 8333 : 4167),
  10_000,
];

export function setAspectRatio({ graph }: CgaPc, x: number, y: number): void {
  if (y) graph.aspect = Math.trunc((x * 10_000) / y);
}

export function setColor(pc: CgaPc, colour: number): void {
  pc.graph.colour = colour & getMaxColor(pc);
  chargeFor(pc, COSTS.setColour);
}

/** Changes what pixels of value 0 look like. With 16 colours, it copies that entry of the palette, or black for 0. */
export function setBkColor({ cga, graph, page, vga }: CgaPc, colour: number): void {
  graph.background = colour & 15;
  if (page && vga) vga.attribute[0] = graph.background && vga.attribute[graph.background];
  else cga.colourRegister = (cga.colourRegister & 0x30) | graph.background;
}

export function moveTo(pc: CgaPc, x: number, y: number): void {
  pc.graph.at = { x, y };
}

export const moveRel = (pc: CgaPc, dx: number, dy: number): void => moveTo(pc, getX(pc) + dx, getY(pc) + dy);

export function setViewPort(pc: CgaPc, left: number, top: number, right: number, bottom: number, clip: boolean): void {
  if (left < 0 || top < 0 || right > getMaxX(pc) || bottom > getMaxY(pc) || left > right || top > bottom) {
    pc.graph.error = GR_ERROR;
    return;
  }
  pc.graph.viewport = { left, top, right, bottom };
  pc.graph.clip = clip;
  moveTo(pc, 0, 0);
}

export const getViewSettings = ({ graph }: CgaPc): Box & { clip: boolean } => ({ ...graph.viewport, clip: graph.clip });

export function clearDevice(pc: CgaPc): void {
  surfaceOf(pc).memory.fill(0);
  chargeFor(pc, COSTS.filledPixel, getMaxX(pc) * getMaxY(pc));
  moveTo(pc, 0, 0);
}

export function clearViewPort(pc: CgaPc): void {
  const { left, top, right, bottom } = pc.graph.viewport;
  for (let y = top; y <= bottom; y++) fillSpan(surfaceOf(pc), left, right, y, 0);
  chargeFor(pc, COSTS.fillRow, bottom - top + 1);
  moveTo(pc, 0, 0);
}

/** Whether a point, counted from the viewport's corner, lies within it. */
export const isInViewport = ({ graph: { viewport } }: CgaPc, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x <= viewport.right - viewport.left && y <= viewport.bottom - viewport.top;

/** One pixel of a larger shape, which pays for it. */
export function paintPixel(pc: CgaPc, x: number, y: number, colour: number): void {
  const { viewport, clip } = pc.graph;
  if (!clip || isInViewport(pc, x, y)) writePixel(surfaceOf(pc), x + viewport.left, y + viewport.top, colour);
}

export const pixelAt = (pc: CgaPc, x: number, y: number): number =>
  readPixel(surfaceOf(pc), x + pc.graph.viewport.left, y + pc.graph.viewport.top);

export function putPixel(pc: CgaPc, x: number, y: number, colour: number): void {
  paintPixel(pc, x, y, colour);
  chargeFor(pc, COSTS.pixel);
}

/** Like Borland's, this checks no bounds. */
export function getPixel(pc: CgaPc, x: number, y: number): number {
  chargeFor(pc, COSTS.pixel);
  return pixelAt(pc, x, y);
}
