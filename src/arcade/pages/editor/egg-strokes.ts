// What each tool does to a Chuckie Egg layout.
import type { Cell } from "../../../games/egg/level-faults.ts";
import { MOST_HENS } from "../../../games/egg/level-file.ts";
import { type Layout, ROWS } from "../../../games/egg/rules/grid.ts";
import { isSameSquare, type Square, type Stroke, squaresBetween } from "./draft.ts";

export const squareOf = ([column, row]: Cell): Square => ({ column, row: ROWS - 1 - row });
const cellOf = ({ column, row }: Square): Cell => [column, ROWS - 1 - row];

export const symbolAt = ({ rows }: Layout, { column, row }: Square): string => rows[row][column];

/** A hen is more than two cells tall, and answers to a touch on her body as well as on her feet. */
export function henAt(layout: Layout, square: Square): number {
  const standsOn = (feet: Square): number => layout.hens.findLastIndex((hen) => isSameSquare(squareOf(hen), feet));
  const here = standsOn(square);
  return here < 0 && symbolAt(layout, square) === "." ? standsOn({ ...square, row: square.row + 1 }) : here;
}

function rewrite(layout: Layout, squares: readonly Square[], change: (symbol: string) => string): Layout {
  const grid = layout.rows.map((row) => [...row]);
  for (const { column, row } of squares) grid[row][column] = change(grid[row][column]);
  return { ...layout, rows: grid.map((row) => row.join("")) };
}

/** Kept straight, whatever a finger does. A ladder and a platform that cross make one cell of both. */
function build(layout: Layout, { from, to }: Stroke, symbol: string, crossed: string): Layout {
  const isAcross = Math.abs(to.column - from.column) >= Math.abs(to.row - from.row);
  const line = squaresBetween(from, isAcross ? { ...to, row: from.row } : { ...to, column: from.column });
  return rewrite(layout, line, (old) => (old === crossed || old === "#" ? "#" : symbol));
}

function placeItem(layout: Layout, { from, to }: Stroke, symbol: string): Layout {
  if (symbolAt(layout, from) !== symbol) return rewrite(layout, [to], () => symbol);
  const without = rewrite(layout, [from], () => ".");
  return isSameSquare(from, to) ? without : rewrite(without, [to], () => symbol);
}

/** Those that start in the first round stay in it. */
function withoutHens(layout: Layout, gone: readonly number[]): Layout {
  const hens = layout.hens.filter((_, hen) => !gone.includes(hen));
  const early = layout.hens.filter((_, hen) => hen < layout.henCount && !gone.includes(hen));
  return { ...layout, hens, henCount: early.length };
}

function placeHen(layout: Layout, { from, to }: Stroke): Layout {
  const { hens, henCount } = layout;
  const held = henAt(layout, from);
  if (held >= 0 && isSameSquare(from, to)) return withoutHens(layout, [held]);
  if (held >= 0) {
    const row = Math.min(ROWS - 1, to.row + squareOf(hens[held]).row - from.row);
    return { ...layout, hens: hens.with(held, cellOf({ ...to, row })) };
  }
  if (hens.length < MOST_HENS) {
    return { ...layout, hens: [...hens, cellOf(to)], henCount: henCount + +(henCount === hens.length) };
  }
  const distances = hens.map(squareOf).map(({ column, row }) => Math.hypot(column - from.column, row - from.row));
  return { ...layout, hens: hens.with(distances.indexOf(Math.min(...distances)), cellOf(to)) };
}

const isOnLift = ({ lift }: Layout, { column }: Square): boolean => lift !== null && [lift, lift + 1].includes(column);

const placeLift = (layout: Layout, { from, to }: Stroke): Layout => ({
  ...layout,
  lift: isSameSquare(from, to) && isOnLift(layout, from) ? null : to.column,
});

/** The rows in which the two lifts are drawn at the start. */
const LIFT_ROWS = [13, 24];

function erase(layout: Layout, { from, to }: Stroke): Layout {
  const squares = squaresBetween(from, to);
  const hens = squares.map((square) => henAt(layout, square));
  const hitsLift = squares.some(
    (square) => isOnLift(layout, square) && LIFT_ROWS.includes(square.row) && symbolAt(layout, square) === ".",
  );
  return {
    ...withoutHens(
      rewrite(layout, squares, () => "."),
      hens,
    ),
    lift: hitsLift ? null : layout.lift,
  };
}

export function paintLayout(layout: Layout, stroke: Stroke): Layout {
  switch (stroke.tool) {
    case "platform":
      return build(layout, stroke, "=", "H");
    case "ladder":
      return build(layout, stroke, "H", "=");
    case "egg":
      return placeItem(layout, stroke, "o");
    case "grain":
      return placeItem(layout, stroke, "g");
    case "hen":
      return placeHen(layout, stroke);
    case "lift":
      return placeLift(layout, stroke);
    default:
      return erase(layout, stroke);
  }
}
