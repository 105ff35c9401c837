import type { Picture } from "../../../core/picture.ts";
import { fontBytes, systemFont } from "../font.ts";
import {
  type Band,
  type BandPainter,
  BYTE_STRIPS,
  byteAddress,
  cursorColumnOf,
  cursorLinesIn,
  TELETEXT_LINES,
  unbrokenStrips,
} from "./bands.ts";
import { BLACK, pixelOf, WHITE } from "./colours.ts";

const CELL_WIDTH = 8;
const SPACE = 32;

// Control codes, without the bit 7 that the display ignores. 1 to 7 and 17 to 23 are colours.
const FLASH = 8;
const STEADY = 9;
const SINGLE_HEIGHT = 12;
const DOUBLE_HEIGHT = 13;
const GRAPHICS = 16;
const CONCEAL = 24;
const JOINED = 25;
const SEPARATED = 26;
const BLACK_BACKGROUND = 28;
const NEW_BACKGROUND = 29;
const HOLD = 30;
const RELEASE = 31;

/** Where teletext's characters differ from the system font's. */
const NATIONAL_CODES = [35, 91, 92, 93, 94, 95, 96, 123, 124, 125, 126, 127];
const NATIONAL_SHAPES = `
..###... ........ .#...... ........ ........ .#..#... ........ .#...... .##.##.. ##...... ........ #######.
.##..#.. ..#..... .#...... ....#... ...#.... .#..#... ........ .#...... .##.##.. .##..... ...##... #######.
.##..... .##..... .#...... ....##.. ..###... ######.. ........ .#...... .##.##.. ..#..... ........ #######.
#####... #######. .#.###.. #######. .#####.. .#..#... #######. .#.#.#.. .##.##.. ##.#.#.. .######. #######.
.##..... .##..... .....#.. ....##.. ...#.... ######.. ........ ...#.#.. .##.##.. ...#.#.. ........ #######.
.##...#. ..#..... ....#... ....#... ...#.... .#..#... ........ ...####. .##.##.. ...####. ...##... #######.
######.. ........ ...####. ........ ...#.... .#..#... ........ .....#.. .##.##.. .....#.. ........ #######.
........ ........ ........ ........ ........ ........ ........ ........ ........ ........ ........ ........`;

function teletextFont(): Uint8Array {
  const font = systemFont();
  const shapes = fontBytes(NATIONAL_SHAPES);
  for (const [at, code] of NATIONAL_CODES.entries()) font.set(shapes.slice(at * 8, at * 8 + 8), code * 8);
  return font;
}

/** One line of a block character, which is two blocks wide and three (of 3, 4 and 3 lines) high. */
function blockLine(code: number, line: number, separated: boolean): number {
  if (separated && (line === 2 || line === 6 || line === 9)) return 0;
  const left = line < 3 ? 1 : line < 7 ? 4 : 16;
  const right = left === 16 ? 64 : 2 * left;
  return ((code & left ? 0xf0 : 0) | (code & right ? 0x0f : 0)) & (separated ? 0x77 : 0xff);
}

// A cell is a number, so that two are quick to compare: its code, then these, then its ink, paper and cursor lines.
const BLOCKS = 0x80;
const IS_SEPARATED = 0x100;
const UPPER_HALF = 0x200;
const LOWER_HALF = 0x400;
const INK_SHIFT = 11;
const PAPER_SHIFT = 14;
const CURSOR_SHIFT = 17;

const MOST_COLUMNS = 256;

/** Follows the control codes along a row. Some act on their own cell, the others from the next. */
function readRow(cells: Int32Array, codes: Uint8Array, columns: number, flashIsOff: boolean, isLower: boolean): void {
  let ink = WHITE;
  let paper = BLACK;
  let held = SPACE;
  let separated = 0;
  let graphics = false;
  let flashing = false;
  let double = false;
  let concealed = false;
  let holding = false;

  for (let column = 0; column < columns; column++) {
    const code = codes[column];
    if (code === SINGLE_HEIGHT && double) held = SPACE;
    if (code === STEADY) flashing = false;
    else if (code === SINGLE_HEIGHT) double = false;
    else if (code === CONCEAL) concealed = true;
    else if (code === JOINED || code === SEPARATED) separated = code === SEPARATED ? IS_SEPARATED : 0;
    else if (code === BLACK_BACKGROUND) paper = BLACK;
    else if (code === NEW_BACKGROUND) paper = ink;
    else if (code === HOLD) holding = true;

    const isBlock = graphics && (code & 32) !== 0;
    if (isBlock) held = code | BLOCKS | separated;
    const shape = isBlock || (code < SPACE && holding) ? held : Math.max(code, SPACE);
    // Under a double-height row, single-height characters do not show.
    const isHidden = concealed || (flashing && flashIsOff) || (isLower && !double) || shape === SPACE;
    const half = double ? (isLower ? LOWER_HALF : UPPER_HALF) : 0;
    cells[column] = (isHidden ? SPACE : shape | half | (ink << INK_SHIFT)) | (paper << PAPER_SHIFT);

    if (code < CONCEAL && code & 7 && !(code & 8)) {
      if (graphics !== code > GRAPHICS) held = SPACE;
      ink = code & 7;
      graphics = code > GRAPHICS;
      concealed = false;
    } else if (code === FLASH) flashing = true;
    else if (code === DOUBLE_HEIGHT && !double) {
      double = true;
      held = SPACE;
    } else if (code === RELEASE) holding = false;
  }
}

/** One line of a cell, with bit 7 on the left. */
function cellLine(font: Uint8Array, cell: number, line: number): number {
  const source = cell & (UPPER_HALF | LOWER_HALF) ? (line + (cell & LOWER_HALF ? TELETEXT_LINES : 0)) >> 1 : line;
  if (cell & BLOCKS) return blockLine(cell, source, (cell & IS_SEPARATED) !== 0);
  return source >= 1 && source <= 8 ? font[(cell & 127) * 8 + source - 1] : 0;
}

/** A row as it was last painted. */
interface Row {
  readonly codes: Uint8Array;
  readonly cells: Int32Array;
  hasDouble: boolean;
  hasFlash: boolean;
  isLower: boolean;
  flashIsOff: boolean;
}

/** Takes a band's codes from memory, and says whether any has changed. */
function takeCodes({ codes }: Row, memory: Uint8Array, band: Band): boolean {
  let differences = 0;
  for (let column = 0; column < band.look.columns; ) {
    const step = (band.address + column) & BYTE_STRIPS ? 1 : 8;
    const end = column + unbrokenStrips(band, column);
    for (let address = byteAddress(band, column, band.firstLine); column < end; column++, address += step) {
      differences |= codes[column] ^ (memory[address] & 127);
      codes[column] = memory[address] & 127;
    }
  }
  return differences !== 0;
}

/** The painter for mode 7. It must be given a frame's bands from the top down. */
export function createTeletextPainter(): BandPainter {
  const font = teletextFont();
  /** By each band's first line in the picture. */
  const rows: Row[] = [];
  const cells = new Int32Array(MOST_COLUMNS);
  let lowerHalf = false;
  let lastTop = 0;

  function paintCell({ pixels, width }: Picture, cell: number, band: Band, start: number, dots: number): void {
    for (let line = 0, to = start; line < band.lines; line++, to += width) {
      const bits = cellLine(font, cell, band.firstLine + line);
      const invert = (cell >> (CURSOR_SHIFT + line)) & 1 ? WHITE : 0;
      const ink = pixelOf((cell >> INK_SHIFT) ^ invert);
      const paper = pixelOf((cell >> PAPER_SHIFT) ^ invert);
      for (let dot = 0; dot < dots; dot++)
        pixels[to + dot] = bits & (0x80 >> ((dot * CELL_WIDTH) / dots)) ? ink : paper;
    }
  }

  return (picture, memory, band, { x, y, stripWidth, isStale }) => {
    const { columns } = band.look;
    const isLower = lowerHalf && y > lastTop;
    lastTop = y;
    rows[y] ??= {
      codes: new Uint8Array(MOST_COLUMNS),
      cells: cells.slice(),
      hasDouble: false,
      hasFlash: false,
      isLower,
      flashIsOff: false,
    };
    const row = rows[y];
    const hasChanged = takeCodes(row, memory, band) || isStale;
    if (hasChanged) {
      row.hasDouble = row.codes.subarray(0, columns).includes(DOUBLE_HEIGHT);
      row.hasFlash = row.codes.subarray(0, columns).includes(FLASH);
    }
    lowerHalf = band.firstLine + band.lines === TELETEXT_LINES ? !isLower && row.hasDouble : isLower;
    const flashIsOff = row.hasFlash && band.look.flashIsOff;
    if (!hasChanged && isLower === row.isLower && flashIsOff === row.flashIsOff) return false;
    row.isLower = isLower;
    row.flashIsOff = flashIsOff;

    readRow(cells, row.codes, columns, flashIsOff, isLower);
    if (cursorLinesIn(band)) cells[cursorColumnOf(band)] |= cursorLinesIn(band) << CURSOR_SHIFT;
    // A stale band has been made black, as a plain space is.
    if (isStale) row.cells.fill(SPACE);
    for (let column = 0; column < columns; column++) {
      if (cells[column] !== row.cells[column])
        paintCell(picture, cells[column], band, y * picture.width + x + column * stripWidth, stripWidth);
    }
    row.cells.set(cells);
    return true;
  };
}
