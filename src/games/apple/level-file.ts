// A Chuckie Apple sheet as text, which docs/players/chuckie-apple.md describes.
import { checkLevelText, type LevelFormat, readLevelText } from "../kit/level-text.ts";
import { KINDS, LOOKS, readSheet, type Sheet } from "./content/sheets/sheet.ts";
import { CELL, COLUMNS, type Place, ROWS } from "./rules/grid.ts";

const CELLS = " .:#=GE";
const EDGE_CELLS = "#GE";
/** A set of apples and boxes has to fit in the bits of one number. */
export const MOST_BOXES = 24;
/** Each is two cells square, and drawn by writing its pair of characters on two rows. */
const PIECES = [
  { pair: "HH", name: "Harry", least: 1, most: 1 },
  { pair: "NN", name: "nest", least: 0, most: 1 },
  { pair: "()", name: "apple", least: 6, most: 6 },
  { pair: "[]", name: "box", least: 0, most: MOST_BOXES },
];
/** While a sheet is being made, it may have any number of apples and boxes. */
const UNFINISHED_PIECES = PIECES.map((piece) => (piece.most > 1 ? { ...piece, least: 0, most: Infinity } : piece));
export const LONGEST_NAME = 20;

const FORMAT: LevelFormat = {
  kind: "sheet",
  keys: "name|hint|look|version",
  cellsOf: (line) => line.toUpperCase(),
  // Mostly wall, or an edge and then cells.
  isRow: (row) => /^(.?([#GE].?){12}|[#GE][ .:#=GEHN()[\]]{16})/.test(row),
};

function refuse(message: string): never {
  throw new Error(`${message}.`);
}

const cellName = (row: number, column: number, character: string): string =>
  `Row ${row + 1}, column ${column + 1}: ${JSON.stringify(character)}`;

function checkCharacters(rows: readonly string[][]): void {
  rows.forEach((characters, row) => {
    characters.forEach((character, column) => {
      if (CELLS.includes(character) || PIECES.some(({ pair }) => pair.includes(character))) return;
      refuse(`${cellName(row, column, character)} is not one of . : # = G E () [] HH NN`);
    });
    if (characters.length !== COLUMNS) refuse(`Row ${row + 1} has ${characters.length} columns, not ${COLUMNS}`);
  });
  if (rows.length !== ROWS) refuse(`The sheet has ${rows.length} rows, not ${ROWS}`);
}

/** Rubs out each piece as it is found, so `rows` must be a copy. */
function checkPieces(rows: readonly string[][], pieces: typeof PIECES): void {
  const counts = pieces.map(() => 0);
  rows.forEach((characters, row) => {
    characters.forEach((character, column) => {
      const where = cellName(row, column, character);
      const isEdge = row % (ROWS - 1) === 0 || column % (COLUMNS - 1) === 0;
      if (isEdge && !EDGE_CELLS.includes(character)) refuse(`${where} is on the edge, which must be #, G or E`);
      const piece = pieces.findIndex(({ pair }) => pair.includes(character));
      if (piece < 0) return;
      const { pair, name, most } = pieces[piece];
      const halves = [characters, rows[row + 1]].map((half) => half.splice(column, 2, ".", ".").join(""));
      if (halves.some((half) => half !== pair))
        refuse(`${where} is not a whole ${name}, which is ${pair} over ${pair}`);
      if (++counts[piece] > most) refuse(`${where} is one ${name} too many`);
    });
  });
  pieces.forEach(({ pair, name, least }, piece) => {
    if (counts[piece] < least) refuse(`The sheet needs ${least} of ${pair} (${name}), not ${counts[piece]}`);
  });
}

/** Reads a sheet as a person saved it: `key: value` lines and a grid. A mistake is named by its row and column. */
export function parseSheet(text: string, { mayBeUnfinished = false } = {}): Sheet {
  checkLevelText(text, "sheet");
  const { fields: given, rows, title } = readLevelText(text, FORMAT);
  const fields = Object.fromEntries(given);
  const { version = "1", name = title.slice(0, LONGEST_NAME) || "Untitled", hint = "" } = fields;
  if (version !== "1") refuse(`The sheet is version ${version}, and this game reads version 1`);
  if (name.length > LONGEST_NAME) refuse(`A name can be ${LONGEST_NAME} characters at most`);
  const look = LOOKS.find((known) => known === (fields.look?.toLowerCase() ?? LOOKS[0]));
  if (!look) refuse(`The look "${fields.look}" is not one of ${LOOKS.join(", ")}`);
  const grid = rows.map((row) => [...row]);
  checkCharacters(grid);
  if (!mayBeUnfinished && !grid.flat().includes("E")) refuse("The sheet needs an exit, E");
  checkPieces(grid, mayBeUnfinished ? UNFINISHED_PIECES : PIECES);
  return readSheet([`name: ${name}`, `hint: ${hint}`, `look: ${look}`, ...rows].join("\n"));
}

/** Writes a sheet as `parseSheet` reads it. */
export function formatSheet({ name, hint, look, cells, entrance, nest, apples, boxes }: Sheet): string {
  const grid = Array.from(cells, (cell) => Object.keys(KINDS).find((symbol) => KINDS[symbol] === cell) ?? ".");
  const draw = (pair: string, places: readonly Place[]): void => {
    for (const { x, y } of places) {
      for (const down of [0, 1]) grid.splice((y / CELL + down) * COLUMNS + x / CELL, 2, ...pair);
    }
  };
  draw("HH", [entrance]);
  draw("NN", nest ? [nest] : []);
  draw("()", apples);
  draw("[]", boxes);
  const rows = Array.from({ length: ROWS }, (_, row) => grid.slice(row * COLUMNS, (row + 1) * COLUMNS).join(""));
  return [`name: ${name}`, `hint: ${hint}`, `look: ${look}`, ...rows].join("\n");
}
