import { createPicture, type Picture, rgb } from "../../core/picture.ts";
import {
  BITMAP_BYTES,
  BORDER_LINES,
  BRIGHT,
  bitmapOffset,
  COLUMNS,
  FLASH,
  HEIGHT,
  ROWS,
  type Screen,
  WIDTH,
} from "./screen.ts";

const BORDER_LEFT = 16;
const BORDER_TOP = (BORDER_LINES - HEIGHT) / 2;
const LINE_PIXELS = WIDTH + 2 * BORDER_LEFT;
const FLASH_FRAMES = 16;
/** How strong a colour is without BRIGHT. */
const DIM = 0xd0;

/** Shows a screen as it looks on the given frame, which matters only to flashing cells. */
export type Display = (screen: Screen, frame: number) => Picture;

/** A television. It remembers what it last showed, and converts only the cells that differ. */
export function createDisplay(): Display {
  const picture = createPicture(LINE_PIXELS, BORDER_LINES, 4 / 3);
  const { pixels } = picture;
  // A colour's bits are green, red and blue, and BRIGHT makes a fourth.
  const palette = Uint32Array.from({ length: 16 }, (_, colour) => {
    const gun = (bit: number): number => (colour & bit ? (colour & 8 ? 0xff : DIM) : 0);
    return rgb(gun(2), gun(4), gun(1));
  });
  // No attribute or colour is -1, so the first frame is drawn in full.
  const shownColours = new Int16Array(COLUMNS * ROWS).fill(-1);
  const shownBorder = new Int16Array(BORDER_LINES).fill(-1);
  const bitmap = new Uint8Array(BITMAP_BYTES);
  // The bitmap is compared four bytes at a time.
  const words = new Int32Array(bitmap.buffer);
  const shownWords = words.slice();

  function touch(line: number): void {
    picture.changedTop = Math.min(picture.changedTop, line);
    picture.changedBottom = Math.max(picture.changedBottom, line + 1);
  }

  function showBorder(line: number, colour: number): void {
    const [start, end] = [line * LINE_PIXELS, (line + 1) * LINE_PIXELS];
    const side = line < BORDER_TOP || line >= BORDER_TOP + HEIGHT ? LINE_PIXELS : BORDER_LEFT;
    pixels.fill(palette[colour & 7], start, start + side).fill(palette[colour & 7], end - side, end);
    shownBorder[line] = colour;
    touch(line);
  }

  function showByte(offset: number): void {
    const column = offset & 31;
    const y = ((offset >> 5) & 0xc0) | ((offset >> 2) & 0x38) | ((offset >> 8) & 0x07);
    const colours = shownColours[(y >> 3) * COLUMNS + column];
    const byte = bitmap[offset];
    const bright = colours & BRIGHT ? 8 : 0;
    const ink = palette[bright | (colours & 7)];
    const paper = palette[bright | ((colours >> 3) & 7)];
    const bits = colours & FLASH ? ~byte : byte;
    const start = (BORDER_TOP + y) * LINE_PIXELS + BORDER_LEFT + column * 8;
    for (let x = 0; x < 8; x++) pixels[start + x] = bits & (0x80 >> x) ? ink : paper;
    touch(BORDER_TOP + y);
  }

  return ({ memory, border }, frame) => {
    picture.changedTop = BORDER_LINES;
    picture.changedBottom = 0;
    for (let line = 0; line < BORDER_LINES; line++) {
      if (border[line] !== shownBorder[line]) showBorder(line, border[line]);
    }
    bitmap.set(memory.subarray(0, BITMAP_BYTES));
    // From here on FLASH stays set only while it is swapping the colours.
    const kept = frame & FLASH_FRAMES ? 0xff : ~FLASH;
    for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
      const colours = memory[BITMAP_BYTES + cell] & kept;
      if (colours === shownColours[cell]) continue;
      shownColours[cell] = colours;
      for (let y = 0; y < 8; y++) showByte(bitmapOffset(cell & 31, (cell >> 5) * 8 + y));
    }
    for (let word = 0; word < words.length; word++) {
      if (words[word] === shownWords[word]) continue;
      shownWords[word] = words[word];
      for (let byte = 0; byte < 4; byte++) showByte(word * 4 + byte);
    }
    picture.changedTop = Math.min(picture.changedTop, picture.changedBottom);
    return picture;
  };
}
