// Shows the VGA as its registers say, converting only what differs from last time.
import { createPicture, type Picture } from "../../../core/picture.ts";
import type { TextState } from "../cga.ts";
import { vgaColours } from "./dac.ts";
import { createTextDisplay } from "./text-display.ts";
import {
  ATTRIBUTE,
  BLINKING,
  CRTC,
  GLYPH_BYTES,
  has256Colours,
  SEQUENCER,
  scanLinesOf,
  splitLineOf,
  startAddressOf,
  type Vga,
} from "./vga.ts";

const SCREEN_OFF = 0x20;
const SPLIT_IS_NOT_PANNED = 0x20;

function isSame(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return one.length === other.length;
}

/** How many words of a run are as they were, from its start. A run that passes the end of memory counts as changed. */
function sameWords(now: Int32Array, from: number, before: Int32Array, beforeFrom: number, count: number): number {
  if (from + count > now.length) return 0;
  let same = 0;
  while (same < count && now[from + same] === before[beforeFrom + same]) same++;
  return same;
}

/** Where each row of the picture starts in memory, in words of four bytes, and how many pixels of it are skipped. */
function layoutOf(vga: Vga): { width: number; height: number; rowAt(y: number): { word: number; pan: number } } {
  const { crtc, attribute } = vga;
  const direct = has256Colours(vga);
  const linesPerRow = ((crtc[CRTC.lastScanLine] & 31) + 1) * (crtc[CRTC.lastScanLine] & 0x80 ? 2 : 1);
  const splitRow = Math.ceil((splitLineOf(vga) + 1) / linesPerRow);
  const pan = (attribute[ATTRIBUTE.panning] & 7) >> Number(direct);
  const splitPan = attribute[ATTRIBUTE.mode] & SPLIT_IS_NOT_PANNED ? 0 : pan;
  const pitch = 2 * crtc[CRTC.offset];
  return {
    width: (crtc[CRTC.lastColumn] + 1) * (direct ? 4 : 8),
    height: Math.ceil(scanLinesOf(vga) / linesPerRow),
    rowAt: (y) =>
      y < splitRow ? { word: startAddressOf(vga) + y * pitch, pan } : { word: (y - splitRow) * pitch, pan: splitPan },
  };
}

function createGraphicsDisplay(): (vga: Vga, colours: readonly number[]) => Picture {
  let picture = createPicture(0, 0, 4 / 3);
  let shown = new Int32Array(0);
  let shownPans: number[] = [];
  let shownColours: readonly number[] = [];
  const table = new Uint32Array(256);

  return (vga, colours) => {
    const { width, height, rowAt } = layoutOf(vga);
    const direct = has256Colours(vga);
    const wordPixels = direct ? 4 : 8;
    // One more than the width, for the pixels that panning brings in.
    const rowWords = width / wordPixels + 1;
    if (picture.width !== width || picture.height !== height || shown.length !== rowWords * height) {
      picture = createPicture(width, height, 4 / 3);
      shown = new Int32Array(rowWords * height);
      shownPans = [];
    }
    if (colours !== shownColours) shownPans = [];
    shownColours = colours;
    table.set(colours);
    const words = new Int32Array(vga.memory.buffer, vga.memory.byteOffset, vga.memory.length / 4);
    const bytes = new Uint8Array(shown.buffer);
    const { pixels } = picture;
    picture.changedTop = picture.changedBottom = picture.changedRight = 0;
    picture.changedLeft = width;
    for (let y = 0; y < height; y++) {
      const { word, pan } = rowAt(y);
      const from = word % words.length;
      const isInPlace = pan === shownPans[y];
      const count = rowWords - Number(!pan);
      const first = isInPlace ? sameWords(words, from, shown, y * rowWords, count) : 0;
      if (first === count) continue;
      let last = first;
      for (let at = first; at < count; at++) {
        const value = words[from + at < words.length ? from + at : from + at - words.length];
        if (!isInPlace || value !== shown[y * rowWords + at]) last = at;
        shown[y * rowWords + at] = value;
      }
      shownPans[y] = pan;
      const left = Math.max(0, first * wordPixels - pan);
      const right = Math.min(width, (last + 1) * wordPixels - pan);
      const start = 4 * y * rowWords;
      for (let x = left + pan, to = y * width + left; x < right + pan; x++, to++) {
        pixels[to] = table[direct ? bytes[start + x] : (bytes[start + (x >> 1)] >> (x & 1 ? 0 : 4)) & 15];
      }
      if (!picture.changedBottom) picture.changedTop = y;
      picture.changedBottom = y + 1;
      picture.changedLeft = Math.min(picture.changedLeft, left);
      picture.changedRight = Math.max(picture.changedRight, right);
    }
    return picture;
  };
}

function createVgaTextDisplay(): (vga: Vga, text: TextState, colours: readonly number[], frame: number) => Picture {
  const display = createTextDisplay();
  let font = new Int32Array(0);
  let glyphRow = (_code: number, _y: number): number => 0;

  return (vga, text, colours, frame) => {
    const { crtc } = vga;
    if (!isSame(new Int32Array(vga.font.buffer), font)) {
      const copy = vga.font.slice();
      font = new Int32Array(copy.buffer);
      glyphRow = (code, y) => copy[code * GLYPH_BYTES + y];
    }
    const start = 2 * startAddressOf(vga);
    const cellHeight = (crtc[CRTC.lastScanLine] & 31) + 1;
    const screen = {
      showsCursor: text.showsCursor,
      cursor: text.cursor - start,
      columns: crtc[CRTC.lastColumn] + 1,
      rows: Math.max(1, Math.floor(scanLinesOf(vga) / cellHeight)),
      cellHeight,
      cursorRows: [crtc[CRTC.cursorTop] & 31, crtc[CRTC.cursorBottom] & 31],
      blinks: (vga.attribute[ATTRIBUTE.mode] & BLINKING) !== 0,
      colours,
      glyphRow,
    };
    return display(vga.memory.subarray(start), screen, frame);
  };
}

export function createVgaDisplay(): (vga: Vga, frame: number) => Picture {
  const graphics = createGraphicsDisplay();
  const text = createVgaTextDisplay();
  let colours: readonly number[] = [];
  return (vga, frame) => {
    const now = vgaColours(vga.sequencer[SEQUENCER.clocking] & SCREEN_OFF ? { ...vga, dac: new Uint8Array(768) } : vga);
    if (!isSame(now, colours)) colours = now;
    return vga.text ? text(vga, vga.text, colours, frame) : graphics(vga, colours);
  };
}
