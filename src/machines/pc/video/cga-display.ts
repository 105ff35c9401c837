import { createPicture, type Picture } from "../../../core/picture.ts";
import { type Cga, columnsOf, ROW_BYTES, ROWS, rowAddress } from "../cga.ts";
import { asciiRow } from "../fonts/bitmap-font.ts";
import { maxColourOf, widthOf } from "../surface.ts";
import { cgaColour, coloursOf } from "./colours.ts";
import { createTextDisplay } from "./text-display.ts";

const ROW_WORDS = ROW_BYTES / 4;

/** The pixels of each of the 256 bytes, in pairs, so that one load and one store move two. */
function buildTable(cga: Cga): BigUint64Array {
  const colours = coloursOf(cga);
  const perByte = 8 / cga.bitsPerPixel;
  const pixels = new Uint32Array(256 * perByte).map((_, at) => {
    const shift = 8 - cga.bitsPerPixel * ((at % perByte) + 1);
    return colours[((at / perByte) >> shift) & maxColourOf(cga)];
  });
  return new BigUint64Array(pixels.buffer);
}

type RowConverter = (words: Int32Array, from: number, table: BigUint64Array, pairs: BigUint64Array, y: number) => void;

// Written out four bytes at a time, because an inner loop costs more than the copying does.
const convertColourRow: RowConverter = (words, from, table, pairs, y) => {
  for (let at = from, to = y * 160; at < from + ROW_WORDS; at++, to += 8) {
    const word = words[at];
    const first = (word << 1) & 510;
    const second = (word >> 7) & 510;
    const third = (word >> 15) & 510;
    const fourth = (word >> 23) & 510;
    pairs[to] = table[first];
    pairs[to + 1] = table[first + 1];
    pairs[to + 2] = table[second];
    pairs[to + 3] = table[second + 1];
    pairs[to + 4] = table[third];
    pairs[to + 5] = table[third + 1];
    pairs[to + 6] = table[fourth];
    pairs[to + 7] = table[fourth + 1];
  }
};

const convertFineRow: RowConverter = (words, from, table, pairs, y) => {
  for (let pair = 0; pair < 320; pair++) {
    const byte = (words[from + (pair >> 4)] >> (2 * (pair & 12))) & 255;
    pairs[y * 320 + pair] = table[byte * 4 + (pair & 3)];
  }
};

/** A monitor for the CGA alone. Its text modes have only ASCII, unless it is given a font's rows. */
export function createCgaDisplay(glyphRow = asciiRow): (cga: Cga, frame?: number) => Picture {
  const graphics = createGraphicsDisplay();
  const text = createTextDisplay();
  const colours = Array.from({ length: 16 }, (_, colour) => cgaColour(colour));
  const style = { cellHeight: 8, cursorRows: [6, 7], blinks: true, colours, glyphRow };
  return (cga, frame = 0) =>
    cga.text ? text(cga.memory, { ...cga.text, ...style, columns: columnsOf(cga) }, frame) : graphics(cga);
}

function createGraphicsDisplay(): (cga: Cga) => Picture {
  const tables = new Map<number, BigUint64Array>();
  const shown = new Int32Array(rowAddress(ROWS + 1) / 4);
  let picture = createPicture(320, ROWS, 4 / 3);
  let pairs = new BigUint64Array(picture.pixels.buffer);
  let shownScheme = -1;

  return (cga) => {
    if (picture.width !== widthOf(cga)) {
      picture = createPicture(widthOf(cga), ROWS, 4 / 3);
      pairs = new BigUint64Array(picture.pixels.buffer);
    }
    const scheme = (cga.colourRegister & 63) + 64 * cga.bitsPerPixel;
    const table = tables.get(scheme) ?? buildTable(cga);
    const recoloured = scheme !== shownScheme;
    if (recoloured) tables.set(scheme, table);
    shownScheme = scheme;

    const words = new Int32Array(cga.memory.buffer, cga.memory.byteOffset, shown.length);
    let top = 0;
    let bottom = 0;
    for (let y = 0; y < ROWS; y++) {
      const from = rowAddress(y) >> 2;
      if (!recoloured && isSameRow(words, shown, from)) continue;
      if (cga.bitsPerPixel === 2) convertColourRow(words, from, table, pairs, y);
      else convertFineRow(words, from, table, pairs, y);
      if (!bottom) top = y;
      bottom = y + 1;
    }
    if (bottom) shown.set(words);
    picture.changedTop = top;
    picture.changedBottom = bottom;
    return picture;
  };
}

function isSameRow(now: Int32Array, before: Int32Array, from: number): boolean {
  for (let at = from; at < from + ROW_WORDS; at += 4) {
    const left = (now[at] ^ before[at]) | (now[at + 1] ^ before[at + 1]);
    if (left | (now[at + 2] ^ before[at + 2]) | (now[at + 3] ^ before[at + 3])) return false;
  }
  return true;
}
