export type { Cga } from "./cga.ts";
export * from "./colours.ts";
export * from "./crt.ts";
export * from "./curves.ts";
export type { Disk } from "./disk.ts";
export * from "./display.ts";
export { bar, bar3D, fillPoly, floodFill, setFillPattern, setFillStyle } from "./fills.ts";
export {
  CGA_C0,
  CGA_C1,
  CGA_C2,
  CGA_C3,
  CGA_HI,
  clearDevice,
  clearViewPort,
  getAspectRatio,
  getMaxColor,
  getMaxX,
  getMaxY,
  getPixel,
  getX,
  getY,
  graphResult,
  moveRel,
  moveTo,
  putPixel,
  setBkColor,
  setColor,
  setGraphMode,
  setViewPort,
} from "./graph.ts";
export * from "./graph3.ts";
export * from "./images.ts";
export * from "./keyboard.ts";
export { type Corner, drawPoly, line, lineRel, lineTo, rectangle, setLineStyle, setWriteMode } from "./lines.ts";
export * from "./mouse.ts";
export { type Box, createPc, finishTick, type Pc, type Point, spend } from "./pc.ts";
export * from "./pointer.ts";
export * from "./program.ts";
export * from "./speaker.ts";
export * from "./system.ts";
export * from "./text.ts";
