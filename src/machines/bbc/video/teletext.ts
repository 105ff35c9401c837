import { createPicture } from "../../../core/picture.ts";
import { fontBytes, systemFont } from "../font.ts";
import type { Display } from "./bitmap.ts";
import { BLACK, pixelOf, WHITE } from "./colours.ts";
import { CURSOR_ADDRESS, crtcAddress, cursorIsLit, START_ADDRESS } from "./registers.ts";

const COLUMNS = 40;
const ROWS = 25;
const CELL_WIDTH = 8;
const CELL_HEIGHT = 10;
const TOP_MARGIN = 3;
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
  const [left, right] = line < 3 ? [1, 2] : line < 7 ? [4, 8] : [16, 64];
  return ((code & left ? 0xf0 : 0) | (code & right ? 0x0f : 0)) & (separated ? 0x77 : 0xff);
}

interface Cell {
  readonly code: number;
  readonly blocks: "joined" | "separated" | null;
  readonly ink: number;
  readonly paper: number;
  readonly double: boolean;
}

/** Follows the control codes along a row. Some act on their own cell, the others from the next. */
function readRow(codes: readonly number[], flashIsOff: boolean): Cell[] {
  const blank: Pick<Cell, "code" | "blocks"> = { code: SPACE, blocks: null };
  let [ink, paper, held] = [WHITE, BLACK, blank];
  let [graphics, separated, flashing, double, concealed, holding] = [false, false, false, false, false, false];

  return codes.map((code) => {
    if (code === STEADY) flashing = false;
    else if (code === SINGLE_HEIGHT && double) [double, held] = [false, blank];
    else if (code === CONCEAL) concealed = true;
    else if (code === JOINED || code === SEPARATED) separated = code === SEPARATED;
    else if (code === BLACK_BACKGROUND) paper = BLACK;
    else if (code === NEW_BACKGROUND) paper = ink;
    else if (code === HOLD) holding = true;

    const isBlock = graphics && (code & 32) !== 0;
    if (isBlock) held = { code, blocks: separated ? "separated" : "joined" };
    const shape = isBlock || (code < SPACE && holding) ? held : code < SPACE ? blank : { code, blocks: null };
    const cell = { ...(concealed || (flashing && flashIsOff) ? blank : shape), ink, paper, double };

    if (code < CONCEAL && code & 7 && !(code & 8)) {
      if (graphics !== code > GRAPHICS) held = blank;
      [ink, graphics, concealed] = [code & 7, code > GRAPHICS, false];
    } else if (code === FLASH) flashing = true;
    else if (code === DOUBLE_HEIGHT && !double) [double, held] = [true, blank];
    else if (code === RELEASE) holding = false;
    return cell;
  });
}

/** The display for mode 7. */
export function createTeletextDisplay(): Display {
  const font = teletextFont();
  const picture = createPicture(COLUMNS * CELL_WIDTH, 256, 4 / 3);
  const shown: string[] = [];
  picture.pixels.fill(pixelOf(BLACK));

  function drawCell(cell: Cell, column: number, row: number, lowerHalf: boolean, cursor: boolean): void {
    for (let line = 0; line < CELL_HEIGHT; line++) {
      const source = cell.double ? (line + (lowerHalf ? CELL_HEIGHT : 0)) >> 1 : line;
      let bits = source >= 1 && source <= 8 ? font[cell.code * 8 + source - 1] : 0;
      if (cell.blocks) bits = blockLine(cell.code, source, cell.blocks === "separated");
      // Under a double-height row, single-height characters do not show.
      if (lowerHalf && !cell.double) bits = 0;
      const invert = cursor && line === CELL_HEIGHT - 1 ? WHITE : 0;
      const to = (TOP_MARGIN + row * CELL_HEIGHT + line) * picture.width + column * CELL_WIDTH;
      for (let x = 0; x < CELL_WIDTH; x++) {
        picture.pixels[to + x] = pixelOf((bits & (0x80 >> x) ? cell.ink : cell.paper) ^ invert);
      }
    }
  }

  return ({ memory, video }) => {
    const start = crtcAddress(video, START_ADDRESS);
    const cursor = cursorIsLit(video) ? (crtcAddress(video, CURSOR_ADDRESS) - start) & 0x3ff : -1;
    [picture.changedTop, picture.changedBottom] = shown.length ? [picture.height, 0] : [0, picture.height];
    let lowerHalf = false;
    for (let row = 0; row < ROWS; row++) {
      const first = row * COLUMNS;
      const codes = Array.from({ length: COLUMNS }, (_, at) => memory[0x7c00 | ((start + first + at) & 0x3ff)] & 127);
      // Flashing text is dark for a quarter of every 64 frames.
      const flashIsOff = codes.includes(FLASH) && video.frames % 64 >= 48;
      const cursorColumn = cursor >= first && cursor < first + COLUMNS ? cursor - first : -1;
      const description = String.fromCharCode(...codes, +flashIsOff, +lowerHalf, cursorColumn);
      if (description !== shown[row]) {
        shown[row] = description;
        for (const [column, cell] of readRow(codes, flashIsOff).entries()) {
          drawCell(cell, column, row, lowerHalf, column === cursorColumn);
        }
        picture.changedTop = Math.min(picture.changedTop, TOP_MARGIN + row * CELL_HEIGHT);
        picture.changedBottom = Math.max(picture.changedBottom, TOP_MARGIN + (row + 1) * CELL_HEIGHT);
      }
      lowerHalf = !lowerHalf && codes.includes(DOUBLE_HEIGHT);
    }
    return picture;
  };
}
