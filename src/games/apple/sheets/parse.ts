import { COLUMNS, ROWS } from "../rules/grid.ts";
import { LOOKS, readSheet, type Sheet } from "./sheet.ts";

const CELLS = " .:#=GE";
const EDGE_CELLS = "#GE";
/** Each is two cells square, and drawn by writing its pair of characters on two rows. */
const PIECES = [
  { pair: "HH", name: "Harry", least: 1, most: 1 },
  { pair: "NN", name: "nest", least: 0, most: 1 },
  { pair: "()", name: "apple", least: 6, most: 6 },
  // A set of apples and boxes has to fit in the bits of one number.
  { pair: "[]", name: "box", least: 0, most: 24 },
];
const LONGEST_TEXT = 65_536;
export const LONGEST_NAME = 20;
/** A terminal's colour codes, and marks of no width. */
const INVISIBLE = /\p{Cc}\[[\d;]*[mK]|[\u200b\u2060\ufeff]/gu;
/** A key may follow a bullet or a comment's mark, and be in bold. */
const FIELD = /^\W*(name|hint|look|version)[\s*]*[:=](?:\*\*)?\s*(.*)/i;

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
  if (!rows.flat().includes("E")) refuse("The sheet needs an exit, E");
}

/** Rubs out each piece as it is found, so `rows` must be a copy. */
function checkPieces(rows: readonly string[][]): void {
  const counts = PIECES.map(() => 0);
  rows.forEach((characters, row) => {
    characters.forEach((character, column) => {
      const where = cellName(row, column, character);
      const isEdge = row % (ROWS - 1) === 0 || column % (COLUMNS - 1) === 0;
      if (isEdge && !EDGE_CELLS.includes(character)) refuse(`${where} is on the edge, which must be #, G or E`);
      const piece = PIECES.findIndex(({ pair }) => pair.includes(character));
      if (piece < 0) return;
      const { pair, name, most } = PIECES[piece];
      const halves = [characters, rows[row + 1]].map((half) => half.splice(column, 2, ".", ".").join(""));
      if (halves.some((half) => half !== pair))
        refuse(`${where} is not a whole ${name}, which is ${pair} over ${pair}`);
      if (++counts[piece] > most) refuse(`${where} is one ${name} too many`);
    });
  });
  PIECES.forEach(({ pair, name, least }, piece) => {
    if (counts[piece] < least) refuse(`The sheet needs ${least} of ${pair} (${name}), not ${counts[piece]}`);
  });
}

/** Reads a sheet as a person saved it: `key: value` lines and a grid. A mistake is named by its row and column. */
export function parseSheet(text: string): Sheet {
  if (text.length > LONGEST_TEXT) refuse("A sheet can be 64 KiB at most");
  const fields: Record<string, string> = {};
  const rows: string[] = [];
  let title = "";
  for (const untrimmed of text.split(/[\r\n]/)) {
    const line = untrimmed.replace(INVISIBLE, "").replaceAll("\u00a0", " ").trim();
    // Normalising undoes what a word processor makes of spaces and of three dots.
    const row = line.normalize("NFKC").toUpperCase();
    const [, key, value] = FIELD.exec(line) ?? [];
    if (key && (fields[key.toLowerCase()] ?? value) !== value) refuse(`"${key}" is given twice`);
    if (key) fields[key.toLowerCase()] = value;
    else if (/^`*$/.test(line)) continue;
    // The grid starts at the first line that is mostly wall.
    else if (rows.length || /^.?([#GE].?){12}/.test(row)) rows.push(row);
    else title ||= line;
  }
  const { version = "1", name = title.slice(0, LONGEST_NAME) || "Untitled", hint = "" } = fields;
  if (version !== "1") refuse(`The sheet is version ${version}, and this game reads version 1`);
  if (name.length > LONGEST_NAME) refuse(`A name can be ${LONGEST_NAME} characters at most`);
  const look = LOOKS.find((known) => known === (fields.look?.toLowerCase() ?? LOOKS[0]));
  if (!look) refuse(`The look "${fields.look}" is not one of ${LOOKS.join(", ")}`);
  const grid = rows.map((row) => [...row]);
  checkCharacters(grid);
  checkPieces(grid);
  return readSheet([`name: ${name}`, `hint: ${hint}`, `look: ${look}`, ...rows].join("\n"));
}
