import { createPicture, type Picture, rgb } from "../../core/picture.ts";
import {
  attributeOffset,
  BITMAP_BYTES,
  BORDER_LINES,
  BRIGHT,
  bitmapOffset,
  createScreen,
  FLASH,
  HEIGHT,
  SCREEN_BYTES,
  type Screen,
  WIDTH,
} from "./screen.ts";

const BORDER_LEFT = 16;
const BORDER_TOP = (BORDER_LINES - HEIGHT) / 2;
const LINE_PIXELS = WIDTH + 2 * BORDER_LEFT;
const FLASH_FRAMES = 16;
/** How strong a colour is without BRIGHT. */
const DIM = 0xd0;
const EACH_BYTE = 0x0101_0101;

/** A screen, for comparing four bytes at a time. */
type Words = Record<keyof Screen, DataView>;

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);
const wordsOf = ({ memory, border }: Screen): Words => ({ memory: viewOf(memory), border: viewOf(border) });

/** Shows a screen as it looks on the given frame, which matters only to flashing cells. */
export type Display = (screen: Screen, frame: number) => Picture;

/** A television. It remembers what it last showed, and converts only the cells that differ. */
export function createDisplay(): Display {
  const picture = { ...createPicture(LINE_PIXELS, BORDER_LINES, 4 / 3), changedLeft: 0, changedRight: LINE_PIXELS };
  const { pixels } = picture;
  // A colour's bits are green, red and blue, and BRIGHT makes a fourth.
  const palette = Uint32Array.from({ length: 16 }, (_, colour) => {
    const gun = (bit: number): number => (colour & bit ? (colour & 8 ? 0xff : DIM) : 0);
    return rgb(gun(2), gun(4), gun(1));
  });
  /** The screen as it was last shown. */
  const shown = wordsOf(createScreen());
  let last: { screen: Screen; words: Words } | undefined;
  let isSwapped = false;

  function touch(line: number, left: number, right: number): void {
    picture.changedLeft = Math.min(picture.changedLeft, left);
    picture.changedRight = Math.max(picture.changedRight, right);
    picture.changedTop = Math.min(picture.changedTop, line);
    picture.changedBottom = Math.max(picture.changedBottom, line + 1);
  }

  function showBorder(line: number, colour: number): void {
    const [start, end] = [line * LINE_PIXELS, (line + 1) * LINE_PIXELS];
    const side = line < BORDER_TOP || line >= BORDER_TOP + HEIGHT ? LINE_PIXELS : BORDER_LEFT;
    pixels.fill(palette[colour & 7], start, start + side).fill(palette[colour & 7], end - side, end);
    touch(line, 0, LINE_PIXELS);
  }

  function showByte(memory: Uint8Array, offset: number): void {
    const column = offset & 31;
    const y = ((offset >> 5) & 0xc0) | ((offset >> 2) & 0x38) | ((offset >> 8) & 0x07);
    const colours = memory[attributeOffset(column, y >> 3)];
    const bright = colours & BRIGHT ? 8 : 0;
    const ink = palette[bright | (colours & 7)];
    const paper = palette[bright | ((colours >> 3) & 7)];
    const bits = colours & FLASH && isSwapped ? ~memory[offset] : memory[offset];
    const left = BORDER_LEFT + column * 8;
    const start = (BORDER_TOP + y) * LINE_PIXELS + left;
    for (let x = 0; x < 8; x++) pixels[start + x] = bits & (0x80 >> x) ? ink : paper;
    touch(BORDER_TOP + y, left, left + 8);
  }

  function showCell(memory: Uint8Array, cell: number): void {
    for (let y = 0; y < 8; y++) showByte(memory, bitmapOffset(cell & 31, (cell >> 5) * 8 + y));
  }

  /** `forced` has a bit set in each byte of a word that is to be shown even if it is as it was. */
  function followBorder({ border }: Screen, words: DataView, forced: number): void {
    for (let at = 0; at < BORDER_LINES; at += 4) {
      const word = words.getInt32(at, true);
      let changed = (word ^ shown.border.getInt32(at, true)) | forced;
      if (changed) shown.border.setInt32(at, word, true);
      for (let line = at; changed; line++, changed >>>= 8) if (changed & 0xff) showBorder(line, border[line]);
    }
  }

  function followMemory({ memory }: Screen, words: DataView, forced: number, flashed: number): void {
    for (let at = 0; at < SCREEN_BYTES; at += 4) {
      const word = words.getInt32(at, true);
      let changed = word ^ shown.memory.getInt32(at, true);
      if (at >= BITMAP_BYTES) changed |= forced | (word & flashed);
      if (changed) shown.memory.setInt32(at, word, true);
      for (let offset = at; changed; offset++, changed >>>= 8) {
        if (!(changed & 0xff)) continue;
        if (offset < BITMAP_BYTES) showByte(memory, offset);
        else showCell(memory, offset - BITMAP_BYTES);
      }
    }
  }

  return (screen, frame) => {
    // The picture starts blank, not black.
    const forced = last ? 0 : EACH_BYTE;
    if (last?.screen !== screen) last = { screen, words: wordsOf(screen) };
    const wasSwapped = isSwapped;
    isSwapped = (frame & FLASH_FRAMES) !== 0;
    picture.changedTop = BORDER_LINES;
    picture.changedLeft = LINE_PIXELS;
    picture.changedBottom = picture.changedRight = 0;
    followBorder(screen, last.words.border, forced);
    followMemory(screen, last.words.memory, forced, isSwapped === wasSwapped ? 0 : (FLASH * EACH_BYTE) | 0);
    picture.changedTop = Math.min(picture.changedTop, picture.changedBottom);
    picture.changedLeft = Math.min(picture.changedLeft, picture.changedRight);
    return picture;
  };
}
