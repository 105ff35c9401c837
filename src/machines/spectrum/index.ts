// All that users may import from bedroom-arcade/spectrum. docs/programmers/spectrum.md describes it.

export { beep, createBeeper, edges, silence, tone } from "./beeper.ts";
export { createDisplay, type Display } from "./display.ts";
export { line, type Pen, plot, point } from "./plot.ts";
export { rnd } from "./random.ts";
export { decodeScr, encodeScr } from "./scr.ts";
export {
  attribute,
  attributeOffset,
  BITMAP_BYTES,
  BLACK,
  BLUE,
  BORDER_LINES,
  BRIGHT,
  bitmapOffset,
  COLUMNS,
  CYAN,
  clear,
  colourCells,
  createScreen,
  FLASH,
  FRAME_MS,
  GREEN,
  HEIGHT,
  MAGENTA,
  RED,
  ROWS,
  SCREEN_BYTES,
  type Screen,
  setBorder,
  WHITE,
  WIDTH,
  YELLOW,
} from "./screen.ts";
export { createSprite, type Dot, dotOf, drawSprite, enlarged, mirrored, parseSprites, type Sprite } from "./sprite.ts";
export { glyph, print } from "./text.ts";
