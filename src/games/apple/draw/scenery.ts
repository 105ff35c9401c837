// The cells of a sheet.
import {
  attribute,
  attributeOffset,
  BLACK,
  BLUE,
  BRIGHT,
  bitmapOffset,
  FLASH,
  GREEN,
  MAGENTA,
  mirrored,
  print,
  type Screen,
  WHITE,
} from "../../../machines/spectrum/index.ts";
import type { Sheet } from "../content/sheets/sheet.ts";
import { ARROW } from "../content/sprites.ts";
import { BARS, LADDER_TILES, LOOK, STRIPES } from "../content/tiles.ts";
import type { Field } from "../field.ts";
import { CELL, COLUMNS, cellAt, EMPTY, EXIT, GATE, LADDER, ROWS, STUFF, WALL } from "../rules/grid.ts";
import { APPLES, type World } from "../rules/world.ts";

/** The sheet lies below this many rows of status. */
export const TOP_ROWS = 6;
/** The exit's bars are gone when they have risen this many pixels. */
const OPEN_PIXELS = 16;

const BLANK = new Uint8Array(CELL);
/** Slats across the way in, so that it is not taken for the exit, which has bars. */
const SHUTTER = BLANK.map((_, y) => (y & 1 ? 0x81 : 0xff));
/** A gate, with its stripes moved along by each number of pixels. */
const GATES = Array.from(BLANK, (_, stripe) => BLANK.map((_, y) => STRIPES.ink[(y + stripe) % CELL]));
const LEFT_ARROW = mirrored(ARROW);
/** How many pixels each line of a cell of stuff loses on a side that is open. */
const RAGGED = [1, 0, 0, 1, 2, 1, 0, 0];

/** Stuff, nibbled along its open sides and rounded where two of them meet. */
function nibbled(lines: Uint8Array, isOpen: (right: number, down: number) => boolean): Uint8Array {
  const above = isOpen(0, -1);
  const below = isOpen(0, 1);
  const left = isOpen(-1, 0);
  const right = isOpen(1, 0);
  return lines.map((bits, y) => {
    const depth = Math.min(above ? y : CELL, below ? CELL - 1 - y : CELL);
    const lost = Math.max(RAGGED[y], 4 - depth * 1.5);
    return bits & (depth ? 0xff : 0x66) & (left ? 0xff >> lost : 0xff) & (right ? 0xff << lost : 0xff);
  });
}

/** The lines and colours of one cell. `stripe` moves a gate's stripes along, and the exit has opened by `risen`. */
function tileOf(
  { cells, sheet, entrance }: World,
  column: number,
  row: number,
  stripe: number,
  risen: number,
): [Uint8Array, number] {
  const [wall, wallColours, stuff, stuffInk, topInk] = LOOK[sheet.look];
  const near = (right: number, down: number): number => cellAt(cells, column + right, row + down);
  const isOpen = (right: number, down: number): boolean => near(right, down) === EMPTY;
  switch (near(0, 0)) {
    case STUFF:
      return [nibbled(stuff.ink, isOpen), isOpen(0, -1) ? topInk : stuffInk];
    case LADDER: {
      let before = 0;
      while (near(-before - 1, 0) === LADDER) before++;
      return [LADDER_TILES[before & 1].ink, MAGENTA];
    }
    case GATE:
      return [GATES[stripe], attribute(WHITE, MAGENTA, BRIGHT)];
    case EXIT: {
      if (risen === OPEN_PIXELS) return [column ? ARROW.ink : LEFT_ARROW.ink, attribute(BLACK, GREEN, BRIGHT | FLASH)];
      const top = risen + (near(0, -1) === EXIT ? CELL : 0);
      return [BLANK.map((_, y) => (top + y < OPEN_PIXELS ? BARS.ink[(y + risen) % CELL] : 0)), GREEN | BRIGHT];
    }
    case WALL: {
      const isEntrance = column === 0 && entrance.x === CELL && (row - entrance.y / CELL) >> 1 === 0;
      return isEntrance ? [SHUTTER, attribute(WHITE, BLUE)] : [wall.ink, wallColours];
    }
    default:
      return [BLANK, WHITE];
  }
}

/** Keeps a sheet's cells drawn on a screen, by redrawing only those that have changed. */
export function createScenery({ memory }: Screen): (state: Field) => void {
  const shown = new Uint8Array(COLUMNS * ROWS);
  let shownSheet: Sheet | undefined;
  let shownStripe = 0;
  let shownRisen = 0;

  return ({ world, ticks, tallyTicks }) => {
    const { cells, sheet } = world;
    const stripe = (ticks >> 3) % CELL;
    const risen = world.tally < APPLES ? 0 : Math.min(OPEN_PIXELS, tallyTicks);
    const moving = (stripe === shownStripe ? EMPTY : GATE) | (risen === shownRisen ? EMPTY : EXIT);

    function draw(cell: number): void {
      const column = cell % COLUMNS;
      const row = Math.floor(cell / COLUMNS);
      const [lines, colours] = tileOf(world, column, row, stripe, risen);
      memory[attributeOffset(column, TOP_ROWS + row)] = colours;
      for (let y = 0; y < CELL; y++) memory[bitmapOffset(column, (TOP_ROWS + row) * CELL + y)] = lines[y];
    }

    for (let cell = 0; cell < cells.length; cell++) {
      if (sheet !== shownSheet || cells[cell] & moving) draw(cell);
      // Only stuff comes and goes. It is never on the edge, and it shapes its neighbours.
      else if (cells[cell] !== shown[cell]) for (const by of [0, -1, 1, -COLUMNS, COLUMNS]) draw(cell + by);
      shown[cell] = cells[cell];
    }
    shownSheet = sheet;
    shownStripe = stripe;
    shownRisen = risen;
  };
}

export function drawExitSign(screen: Screen, { cells, tally }: World): void {
  if (tally < APPLES) return;
  const exit = cells.indexOf(EXIT);
  print(screen, Math.max(1, (exit % COLUMNS) - 4), TOP_ROWS + Math.floor(exit / COLUMNS), "EXIT", GREEN | BRIGHT);
}
