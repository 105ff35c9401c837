// A Chuckie Egg level as text: `key: value` lines and a grid. docs/players/editor.md describes it, and the JSON form.
import { isRecord, isWhole } from "../../core/save.ts";
import { checkLevelText, type LevelFormat, readLevelText } from "../kit/level-text.ts";
import { type Cell, cellName, cellsWith, type Fault, faultAt, faultsOf, type Limits } from "./level-faults.ts";
import { COLUMNS, type Layout, ROWS } from "./rules/grid.ts";

export interface Level {
  readonly name: string;
  readonly layout: Layout;
  /** The fields that are not the format's own, by their keys in lower case. */
  readonly fields: Readonly<Record<string, string>>;
  /** Where each of a dialect's marks is, in reading order. The layout has those cells empty. */
  readonly marks: Readonly<Record<string, readonly Cell[]>>;
}

/** What another game on the same rules changes in the format. */
export interface Dialect {
  /** More symbols for the grid. */
  readonly marks?: string;
  readonly limits?: Limits;
}

export const MOST_HENS = 5;
export const LONGEST_NAME = 40;

const VERSION = 1;
const SCENERY = ".=H#og";
const HEN_MARKS = "12345";
const LIFT_MARK = "^";

function refuse(fault: string | Fault): never {
  throw new Error(typeof fault === "string" ? `${fault}.` : fault.text);
}

/** Checks the grid's size and symbols, and puts its letters in their proper case. */
function tidyGrid(lines: readonly string[], symbols: string): string[] {
  const rows = lines.map((line, at) => {
    const row = [...line].map((typed, column) => {
      const symbol = [typed, typed.toLowerCase(), typed.toUpperCase()].find((form) => [...symbols].includes(form));
      const known = [...symbols].join(" ");
      return symbol ?? refuse(faultAt([column, ROWS - 1 - at], `${JSON.stringify(typed)} is not one of ${known}`));
    });
    if (row.length !== COLUMNS)
      refuse(`Row ${at + 1} has ${row.length} columns, not ${COLUMNS}: use . for an empty cell`);
    return row.join("");
  });
  if (rows.length !== ROWS) refuse(`The grid has ${rows.length} rows, not ${ROWS}`);
  return rows;
}

function checkVersion(version: unknown): void {
  if (Number(version) === VERSION) return;
  refuse(`The level is version ${JSON.stringify(version).replaceAll('"', "")}, and this game reads version ${VERSION}`);
}

const tidyName = (name: string): string => [...name.replace(/\s+/g, " ").trim()].slice(0, LONGEST_NAME).join("").trim();

function parseJson(text: string): Level {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch (error) {
    refuse(`The level is not valid JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
  // A reference trace holds its level, and will do for one.
  const outer = isRecord(file) ? file : {};
  const { rows, hens, henCount, lift = null } = isRecord(outer.level) ? outer.level : outer;
  checkVersion(outer.format ?? outer.version ?? VERSION);
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "string")) refuse(`"rows" must be ${ROWS} strings`);
  if (!Array.isArray(hens) || hens.length > MOST_HENS) refuse(`"hens" must list up to ${MOST_HENS} cells`);
  const cells = hens.map((hen, at): Cell => {
    const [column, row, ...more] = Array.isArray(hen) ? hen : [];
    if (isWhole(column, 0, COLUMNS - 1) && isWhole(row, 0, ROWS - 1) && !more.length) return [column, row];
    return refuse(`Hen ${at + 1} must be [column, row], from [0, 0] to [${COLUMNS - 1}, ${ROWS - 1}]`);
  });
  if (!isWhole(henCount, 0, MOST_HENS)) refuse(`"henCount" must be a number from 0 to ${MOST_HENS}`);
  if (lift !== null && !isWhole(lift, 0, COLUMNS - 1))
    refuse(`"lift" must be null, or a column from 0 to ${COLUMNS - 1}`);
  const name = tidyName(typeof outer.name === "string" ? outer.name : "");
  return { name, layout: { rows: tidyGrid(rows, SCENERY), hens: cells, henCount, lift }, fields: {}, marks: {} };
}

const formatWith = (symbols: string): LevelFormat => ({
  kind: "level",
  keys: "version|name|hens|hen\\s*\\d|lift",
  // A key begins with two letters, and not as a row such as `oH==` does.
  otherField: /^((?![hog\d ]+=)[a-z]{2}[\w\s-]*)[:=]\s*(.*)/i,
  cellsOf: (line) => line.replace(/[\s\p{Cf}]/gu, ""),
  isRow(row) {
    const cells = [...row.toLowerCase()];
    const known = cells.filter((cell) => symbols.toLowerCase().includes(cell)).length;
    const isUnderline = cells.length !== COLUMNS && /^(=+|#+)$/.test(row);
    return known >= 3 && known >= cells.length * 0.75 && !isUnderline;
  },
});

/** The one cell with this mark, if any has it. */
function markedCell(rows: readonly string[], mark: string, name: string): Cell | undefined {
  const [cell, second] = cellsWith(rows, mark);
  if (second) refuse(faultAt(second, `${name} is already at ${cellName(cell)}`));
  return cell;
}

function readHens(rows: readonly string[], take: (key: string) => string | undefined): Cell[] {
  const cells = [...HEN_MARKS].map((mark): Cell | undefined => {
    const name = `hen ${mark}`;
    const marked = markedCell(rows, mark, name);
    const field = take(name);
    if (field === undefined) return marked;
    if (marked) refuse(faultAt(marked, `${name} is also placed by the line "${name}: ${field}"`));
    const [, row, column] = (/^row\s*(\d+)[\s,;]*col(?:umn)?\s*(\d+)$/i.exec(field) ?? []).map(Number);
    if (isWhole(row, 1, ROWS) && isWhole(column, 1, COLUMNS)) return [column - 1, ROWS - row];
    return refuse(`"${name}: ${field}" must name a cell of the grid, such as "row 5, column 12"`);
  });
  return cells.flatMap((cell, at) => {
    if (cell && at > 0 && !cells[at - 1]) refuse(faultAt(cell, `there is a hen ${at + 1}, but no hen ${at}`));
    return cell ? [cell] : [];
  });
}

function readLift(rows: readonly string[], field: string | undefined): number | null {
  const marked = markedCell(rows, LIFT_MARK, "the lift");
  if (field === undefined) return marked ? marked[0] : null;
  if (marked) refuse(faultAt(marked, `the lift is also placed by the line "lift: ${field}"`));
  if (/^(none|no|)$/i.test(field)) return null;
  const column = Number(field.replace(/^col(umn)?/i, ""));
  if (!isWhole(column, 1, COLUMNS))
    refuse(`"lift: ${field}" must be "none", or from "column 1" to "column ${COLUMNS}"`);
  return column - 1;
}

function parseText(text: string, marks: string): Level {
  const symbols = SCENERY + HEN_MARKS + LIFT_MARK + marks;
  const { fields, rows: grid, title } = readLevelText(text, formatWith(symbols));
  if (!grid.length) refuse(`There is no level here: it needs a grid of ${ROWS} rows, each of ${COLUMNS} symbols`);
  const take = (key: string): string | undefined => {
    const value = fields.get(key);
    fields.delete(key);
    return value;
  };
  checkVersion(take("version") ?? VERSION);
  const rows = tidyGrid(grid, symbols);
  const hens = readHens(rows, take);
  const lift = readLift(rows, take("lift"));
  const count = take("hens") ?? `${hens.length}`;
  const henCount = count ? Number(count) : Number.NaN;
  if (!isWhole(henCount, 0, MOST_HENS)) refuse(`"hens: ${count}" must be a number from 0 to ${MOST_HENS}`);
  const name = tidyName(take("name") ?? title);
  const slip = [...fields.keys()].find((key) => /^(hens?\s*(\d*|count)|lifts)$/.test(key));
  if (slip) refuse(`"${slip}" is not one of version, name, hens, hen 1 to hen ${MOST_HENS}, lift`);
  const scenery = rows.map((row) => [...row].map((symbol) => (SCENERY.includes(symbol) ? symbol : ".")).join(""));
  return {
    name,
    layout: { rows: scenery, hens, henCount, lift },
    fields: Object.fromEntries(fields),
    marks: Object.fromEntries([...marks].map((mark) => [mark, cellsWith(rows, mark)])),
  };
}

/** Reads a level that may be unfinished. Throws an error that says where the text is wrong. */
export function parseLevel(text: string, { marks = "" }: Dialect = {}): Level {
  checkLevelText(text, "level");
  const start = text.search(/^[^\S\r\n\u2028\u2029]*\{/m);
  // Whatever was pasted round JSON, such as a code fence, is not part of it.
  return start < 0
    ? parseText(text, marks)
    : parseJson(text.slice(start, text.lastIndexOf("}") + 1 || undefined).trim());
}

/** Reads a level that is fit to play. Throws an error of one line that names all its faults. */
export function readLevel(text: string, dialect: Dialect = {}): Level {
  const level = parseLevel(text, dialect);
  const faults = faultsOf(level.layout, dialect.limits);
  if (faults.length) throw new Error(faults.map((fault) => fault.text).join(" "));
  return level;
}

/** A hen or the lift is drawn in the grid where its cell is empty, and otherwise placed by a field. */
export function writeLevel({
  name,
  layout,
  fields = {},
  marks = {},
}: Pick<Level, "name" | "layout"> & Partial<Level>): string {
  const grid = layout.rows.map((row) => [...row]);
  const draw = ([column, row]: Cell, mark: string): boolean => {
    const isFree = grid[ROWS - 1 - row][column] === ".";
    if (isFree) grid[ROWS - 1 - row][column] = mark;
    return isFree;
  };
  for (const [mark, cells] of Object.entries(marks)) for (const cell of cells) draw(cell, mark);
  const lines = [`version: ${VERSION}`, `name: ${tidyName(name)}`.trim(), `hens: ${layout.henCount}`];
  layout.hens.forEach((cell, at) => {
    if (!draw(cell, HEN_MARKS[at])) lines.push(`hen ${at + 1}: ${cellName(cell)}`);
  });
  if (layout.lift !== null && !draw([layout.lift, 0], LIFT_MARK)) lines.push(`lift: column ${layout.lift + 1}`);
  for (const [key, value] of Object.entries(fields)) lines.push(`${key}: ${value}`);
  return `${[...lines, ...grid.map((row) => row.join(""))].join("\n")}\n`;
}
