// What each tool does to a Chuckie Apple sheet. None can break its edge, or leave it without Harry.

import { clamp } from "../../../core/clamp.ts";
import type { Sheet } from "../../../games/apple/content/sheets/sheet.ts";
import {
  CELL,
  COLUMNS,
  EMPTY,
  EXIT,
  GATE,
  LADDER,
  overlaps,
  type Place,
  ROWS,
  STUFF,
  WALL,
} from "../../../games/apple/rules/grid.ts";
import { isSameSquare, type Square, type Stroke, squaresBetween } from "./draft.ts";

export const GROUND: Readonly<Record<string, number>> = {
  stuff: STUFF,
  wall: WALL,
  ladder: LADDER,
  gate: GATE,
  exit: EXIT,
};

/** Something two cells square. It is named as its tool is. */
interface Piece extends Place {
  readonly name: string;
}

const ONE_OF_A_KIND = ["Harry", "nest"];

const named = (name: string, places: readonly Place[]): Piece[] => places.map(({ x, y }) => ({ name, x, y }));

const piecesOf = ({ entrance, nest, apples, boxes }: Sheet): Piece[] => [
  ...named("Harry", [entrance]),
  ...named("nest", nest ? [nest] : []),
  ...named("apple", apples),
  ...named("box", boxes),
];

function squaresUnder({ x, y }: Place): Square[] {
  const [column, row] = [x / CELL, y / CELL];
  return squaresBetween({ column, row }, { column: column + 1, row: row + 1 });
}

const covers = (piece: Piece, square: Square): boolean => squaresUnder(piece).some((one) => isSameSquare(one, square));

export const pieceAt = (sheet: Sheet, square: Square): Piece | undefined =>
  piecesOf(sheet).find((piece) => covers(piece, square));

export const indexOf = ({ column, row }: Square): number => row * COLUMNS + column;

function withPieces(sheet: Sheet, cells: Uint8Array, pieces: readonly Piece[]): Sheet {
  for (const square of pieces.flatMap(squaresUnder)) cells[indexOf(square)] = EMPTY;
  const [[entrance], [nest], apples, boxes] = ["Harry", "nest", "apple", "box"].map((name) =>
    pieces.filter((piece) => piece.name === name),
  );
  return { ...sheet, cells, entrance, nest, apples, boxes };
}

/** Ground goes round the pieces. Only the eraser, which has no kind of ground, takes them away. */
function fill(sheet: Sheet, { tool, from, to }: Stroke): Sheet {
  const kind = GROUND[tool] ?? EMPTY;
  const squares = squaresBetween(from, to);
  const cells = sheet.cells.slice();
  for (const square of squares) {
    const isEdge = square.row % (ROWS - 1) === 0 || square.column % (COLUMNS - 1) === 0;
    if (!isEdge || kind & (WALL | GATE | EXIT)) cells[indexOf(square)] = kind;
    else if (kind === EMPTY) cells[indexOf(square)] = WALL;
  }
  const stays = (piece: Piece): boolean =>
    kind !== EMPTY || piece.name === "Harry" || !squares.some((square) => covers(piece, square));
  return withPieces(sheet, cells, piecesOf(sheet).filter(stays));
}

function place(sheet: Sheet, { tool, from, to }: Stroke): Sheet {
  const pieces = piecesOf(sheet);
  const held = pieces.find((piece) => piece.name === tool && covers(piece, from));
  const others = pieces.filter((piece) => piece !== held && !(piece.name === tool && ONE_OF_A_KIND.includes(tool)));
  if (held && tool !== "Harry" && isSameSquare(from, to)) return withPieces(sheet, sheet.cells.slice(), others);

  const corner = held ?? { x: from.column * CELL, y: from.row * CELL };
  const piece = {
    name: tool,
    x: clamp(corner.x + (to.column - from.column) * CELL, CELL, (COLUMNS - 3) * CELL),
    y: clamp(corner.y + (to.row - from.row) * CELL, CELL, (ROWS - 3) * CELL),
  };
  if (others.some((other) => other.name === "Harry" && overlaps(other, piece))) return sheet;
  return withPieces(sheet, sheet.cells.slice(), [...others.filter((other) => !overlaps(other, piece)), piece]);
}

export const paintSheet = (sheet: Sheet, stroke: Stroke): Sheet =>
  ([...ONE_OF_A_KIND, "apple", "box"].includes(stroke.tool) ? place : fill)(sheet, stroke);
