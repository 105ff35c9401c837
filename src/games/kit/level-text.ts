// A level as people save and paste it: `key: value` lines and a grid, perhaps with other words above and below.
import { checkFileKind } from "./file-kind.ts";
import { linesOf } from "./lines.ts";

export const MOST_LEVEL_BYTES = 65_536;

/** What one game's files have of their own. */
export interface LevelFormat {
  readonly kind: "level" | "sheet";
  /** A pattern for the keys that it knows. */
  readonly keys: string;
  /** Matches a field with any other key, giving the key and the value. */
  readonly otherField?: RegExp;
  /** The cells that a line would give, if it were a row. */
  cellsOf(line: string): string;
  /** Only the first and last rows must pass, so that a mistake between them is reported in its place. */
  isRow(cells: string): boolean;
}

export interface LevelText {
  /** By their keys in lower case. */
  readonly fields: Map<string, string>;
  /** None, if there is no grid. */
  readonly rows: string[];
  /** The first line above the grid that is not a field, or "". */
  readonly title: string;
}

/** Throws an error for the player if the text is too long, is not text, or is another of our files. */
export function checkLevelText(text: string, kind: LevelFormat["kind"]): void {
  checkFileKind([kind], text);
  if (text.length > MOST_LEVEL_BYTES) throw new Error(`A ${kind} can be 64 KiB at most.`);
  if (text.includes("\0")) throw new Error(`This is not plain text: save the ${kind} as UTF-8.`);
}

/** Sorts the lines of a text that has passed `checkLevelText`. Throws an error if a key has two values. */
export function readLevelText(text: string, { keys, otherField, cellsOf, isRow }: LevelFormat): LevelText {
  // A known key may follow a bullet or a comment's mark, and be in bold.
  const knownField = new RegExp(`^\\W*(${keys})[\\s*]*[:=](?:\\*\\*)?\\s*(.*)`, "i");
  const fields = new Map<string, string>();
  const others: string[] = [];
  for (const line of linesOf(text)) {
    const [, typedKey, value] = knownField.exec(line) ?? otherField?.exec(line) ?? [];
    // "Hen1" is "hen 1".
    const key = typedKey
      ?.trim()
      .toLowerCase()
      .replace(/^([a-z]+)\s*(\d)$/, "$1 $2");
    if (!key) others.push(line);
    else if ((fields.get(key) ?? value) === value) fields.set(key, value);
    else throw new Error(`"${key}" is given twice.`);
  }
  const cells = others.map((line) => cellsOf(line.normalize("NFKC")));
  const first = cells.findIndex(isRow);
  const rows = cells.slice(first, cells.findLastIndex(isRow) + 1).filter(Boolean);
  return { fields, rows, title: first > 0 ? others[0].replace(/^(#+|\/\/)\s*/, "") : "" };
}
