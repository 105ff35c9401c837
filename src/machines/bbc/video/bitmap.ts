// Modes 0 to 6, in which each byte is some pixels of one line. A byte is painted only if it or its colours have changed.
import type { Picture } from "../../../core/picture.ts";
import {
  type Band,
  type BandPainter,
  BYTE_STRIPS,
  byteAddress,
  cursorColumnOf,
  cursorLinesIn,
  haveSameColours,
  type Look,
  type Place,
  stripUnits,
  unbrokenStrips,
} from "./bands.ts";
import { BLACK, INVERSE, pixelOf } from "./colours.ts";

const STRIP_LINES = 8;
const MOST_COLUMNS = 256;
const EVERY_BYTE_OF_WORD = 0x0101_0101;

/** Across the usual picture. */
export const pixelsAcross = (control: number): number => 80 << ((control >> 2) & 3);

const pixelsPerByte = (control: number): number => (pixelsAcross(control) * stripUnits(control)) / 80;

/** For each byte, the palette entry of each of its dots, and a bit for each entry that it uses. */
interface Shapes {
  readonly entries: Uint8Array;
  readonly uses: Uint16Array;
}

/** The ULA takes an entry from bits 7, 5, 3 and 1, and then shifts in a 1. */
function createShapes(pixels: number, dots: number): Shapes {
  const uses = new Uint16Array(256);
  const entries = new Uint8Array(256 * dots).map((_, at) => {
    const byte = Math.floor(at / dots);
    const bits = ((byte + 1) << Math.floor(((at % dots) * pixels) / dots)) - 1;
    const entry = ((bits >> 4) & 8) | ((bits >> 3) & 4) | ((bits >> 2) & 2) | ((bits >> 1) & 1);
    uses[byte] |= 1 << entry;
    return entry;
  });
  return { entries, uses };
}

const SHAPES: Shapes[] = [];

function shapesFor(pixels: number, dots: number): Shapes {
  SHAPES[32 * dots + pixels] ??= createShapes(pixels, dots);
  return SHAPES[32 * dots + pixels];
}

/** A band as it was last painted. */
interface Row {
  /** Two for each strip. */
  readonly words: Int32Array;
  /** The pixel for each palette entry, and the look that those came from. */
  readonly palette: Int32Array;
  look: Look;
  /** A bit for each entry that it has used since it was stale. A change to any other cannot show. */
  usedEntries: number;
}

/** Gives a bit for each palette entry that has changed. A stale band has been made black. */
function takeColours(row: Row, look: Look, isStale: boolean): number {
  let changed = 0;
  for (let entry = 0; entry < 16; entry++) {
    const colour = ((entry < 8 ? look.lowColours : look.highColours) >> (4 * (entry & 7))) & 15;
    const pixel = (look.boardColours?.[colour] ?? pixelOf(colour)) | 0;
    if (pixel !== (isStale ? pixelOf(BLACK) | 0 : row.palette[entry])) changed |= 1 << entry;
    row.palette[entry] = pixel;
  }
  row.look = look;
  return changed;
}

/** The next strip that has changed, or at which memory wraps. Most of a frame's work is to find that there is none. */
function nextChange(band: Band, column: number, words: Int32Array, shown: Int32Array): number {
  const end = 2 * (column + unbrokenStrips(band, column));
  let from = byteAddress(band, column, 0) >> 2;
  let at = 2 * column;
  for (; at < end && words[from] === shown[at] && words[from + 1] === shown[at + 1]; at += 2) from += 2;
  return at >> 1;
}

const byteOf = (upper: number, lower: number, line: number): number =>
  ((line & 4 ? lower : upper) >> (8 * (line & 3))) & 255;

function paintRow({ pixels, width }: Picture, words: Int32Array, band: Band, place: Place, row: Row): boolean {
  const { look, firstLine, lines } = band;
  const { columns, control } = look;
  const { x, y, stripWidth, isStale } = place;
  const { words: shown, palette } = row;
  const isRecoloured = isStale || !haveSameColours(row.look, look);
  const repeatsBytes = (band.address & BYTE_STRIPS) !== 0;
  const changedEntries = isRecoloured ? takeColours(row, look, isStale) : 0;
  const looksAtAll = isStale || repeatsBytes || (changedEntries & row.usedEntries) !== 0;
  let column = looksAtAll ? 0 : nextChange(band, 0, words, shown);
  if (column >= columns) return false;

  const { entries, uses } = shapesFor(pixelsPerByte(control), stripWidth);
  const cursorColumn = cursorColumnOf(band);
  const cursorEnd = cursorColumn + 8 / pixelsPerByte(control);
  let hasPainted = false;
  let usedEntries = isStale ? 0 : row.usedEntries;
  if (isStale) shown.fill(0);
  while (column < columns) {
    const address = byteAddress(band, column, 0);
    const word = words[address >> 2];
    const upper = repeatsBytes ? Math.imul(byteOf(word, word, address), EVERY_BYTE_OF_WORD) : word;
    const lower = repeatsBytes ? upper : words[(address >> 2) + 1];
    const upperChanges = upper ^ shown[2 * column];
    const lowerChanges = lower ^ shown[2 * column + 1];
    const cursorLines = column >= cursorColumn && column < cursorEnd ? cursorLinesIn(band) : 0;
    shown[2 * column] = upper;
    shown[2 * column + 1] = lower;
    for (let line = 0, to = y * width + x + column * stripWidth; line < lines; line++, to += width) {
      const byte = byteOf(upper, lower, firstLine + line);
      const invert = (cursorLines >> line) & 1 ? INVERSE : 0;
      const hasChanged = byteOf(upperChanges, lowerChanges, firstLine + line) | (uses[byte] & changedEntries) | invert;
      usedEntries |= uses[byte];
      // Lines past the eighth of a row have no memory and stay black.
      if (!hasChanged || (firstLine + line) & STRIP_LINES) continue;
      hasPainted = true;
      for (let dot = 0; dot < stripWidth; dot++) pixels[to + dot] = palette[entries[byte * stripWidth + dot]] ^ invert;
    }
    column++;
    if (!looksAtAll) column = nextChange(band, column, words, shown);
  }
  row.usedEntries = usedEntries;
  return hasPainted;
}

export function createBitmapPainter(): BandPainter {
  /** By each band's first line in the picture. */
  const rows: Row[] = [];
  let viewed: Uint8Array;
  let words: Int32Array;

  return (picture, memory, band, place) => {
    if (memory !== viewed) words = new Int32Array(memory.buffer, memory.byteOffset, 0x2000);
    viewed = memory;
    rows[place.y] ??= {
      words: new Int32Array(2 * MOST_COLUMNS),
      palette: new Int32Array(16),
      look: band.look,
      usedEntries: 0,
    };
    return paintRow(picture, words, band, place, rows[place.y]);
  };
}
