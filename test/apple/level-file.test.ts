import fc from "fast-check";
import { expect, test } from "vitest";
import { SHEETS, sheetFor } from "../../src/games/apple/content/sheets/all.ts";
import { parseSheet } from "../../src/games/apple/level-file.ts";

const TEXT = SHEETS[7].trim();
const HEADER_LINES = 3;

/** The sheet with some characters overwritten, from a row and a column that count from 1. */
function written(row, column, characters) {
  const lines = TEXT.split("\n");
  const line = lines[HEADER_LINES + row - 1];
  lines[HEADER_LINES + row - 1] = line.slice(0, column - 1) + characters + line.slice(column - 1 + characters.length);
  return lines.join("\n");
}

const inGrid = (change) => TEXT.replace(/^[#GE].*/gm, change);

test("the game's own sheets pass every check", () => {
  expect(SHEETS.map(parseSheet)).toEqual(SHEETS.map((_, index) => sheetFor(index + 1)));
});

test("a name is kept as it was typed", () => {
  expect(parseSheet(TEXT.replace("Stopgap", "№ 4 Café…")).name).toBe("№ 4 Café…");
});

test("a key that is given twice is refused, and neither value is lost unnoticed", () => {
  expect(() => parseSheet(`hint: Dig.\n${TEXT}`)).toThrow('"hint" is given twice');
});

test("a sheet has its name, look and pieces", () => {
  expect(parseSheet(TEXT)).toMatchObject({
    name: "Stopgap",
    look: "quarry",
    entrance: { x: 8, y: 16 },
    nest: { x: 224, y: 16 },
  });
  expect(parseSheet(TEXT).boxes).toEqual([48, 88, 128].map((x) => ({ x, y: 16 })));
});

test.each([
  ["Windows line ends and a byte-order mark", `\ufeff${TEXT.replaceAll("\n", "\r\n")}\r\n`],
  ["a terminal's colours round each line", TEXT.replace(/^.+/gm, "\u001b[1;32m$&\u001b[0m")],
  ["a terminal's colours round the hint", TEXT.replace(/^hint.+/m, "\u001b[31m$&\u001b[m")],
  ["spaces that do not break", TEXT.replaceAll(" ", "\u00a0")],
  ["marks of no width", TEXT.replace("hint", "\u200bhint")],
  [
    "keys in a list, and in bold",
    TEXT.replace(/^(\w+):/gm, (whole, key) => (key.length === 4 ? `- **${key}:**` : whole)),
  ],
  ["old Mac line ends", TEXT.replaceAll("\n", "\r")],
  ["blank lines", TEXT.replaceAll("\n", "\n \n")],
  ["indents and trailing space", TEXT.replace(/.+/g, "\t  $&  ")],
  ["spaces for dots", inGrid((row) => row.replaceAll(".", " "))],
  ["no-break spaces", inGrid((row) => row.replaceAll(".", "\u00a0"))],
  ["a word processor's ellipses", inGrid((row) => row.replaceAll("...", "…"))],
  ["small letters", inGrid((row) => row.toLowerCase())],
  ["capital keys", TEXT.replace("name:", "NAME =").replace("look: quarry", "Look: Quarry")],
  ["a title on top", `My sheets\n=========\n\n${TEXT}`],
  ["a bare title for a name", TEXT.replace("name: ", "")],
  ["a version", `version: 1\n${TEXT}`],
  ["a code fence", `\`\`\`\n${TEXT}\n\`\`\``],
])("%s change nothing", (_, text) => {
  expect(parseSheet(text)).toEqual(parseSheet(TEXT));
});

test.each([
  [written(2, 5, "?"), 'Row 2, column 5: "?" is not one of'],
  [written(2, 5, "\t"), 'Row 2, column 5: "\\t" is not one of'],
  [written(1, 5, ":"), 'Row 1, column 5: ":" is on the edge'],
  [written(1, 2, "."), 'Row 1, column 2: "." is on the edge'],
  [written(5, 1, "."), 'Row 5, column 1: "." is on the edge'],
  [written(4, 2, "H."), 'Row 3, column 2: "H" is not a whole Harry'],
  [written(17, 5, "()"), 'Row 17, column 5: "(" is not a whole apple'],
  [written(3, 33, "#"), "Row 3 has 33 columns, not 32"],
  [TEXT.slice(0, -33), "The sheet has 17 rows, not 18"],
  [TEXT.replaceAll("[]...[]...", "[]...HH..."), 'Row 3, column 12: "H" is one Harry too many'],
  [TEXT.replaceAll("()..()..()", "()..()...."), "The sheet needs 6 of () (apple), not 5"],
  [inGrid((row) => row.replace("E", "#")), "The sheet needs an exit"],
  [TEXT.replace("quarry", "moon"), 'The look "moon" is not one of orchard'],
  [TEXT.replace("Stopgap", "Stopgap".repeat(3)), "A name can be 20 characters at most"],
  [`version: 2\n${TEXT}`, "The sheet is version 2"],
  [TEXT + " ".repeat(65_536), "64 KiB"],
  ["", "The sheet has 0 rows"],
])("mistake %# is named", (text, message) => {
  expect(() => parseSheet(text)).toThrow(message);
});

test("a sheet with any one character changed is read, or refused in a sentence", () => {
  const strokes = fc.constantFrom(..."#:.=GEHN()[]x \n");
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 18 }), fc.integer({ min: 1, max: 32 }), strokes, (row, column, stroke) => {
      let outcome = "";
      try {
        outcome = `${parseSheet(written(row, column, stroke)).apples.length} apples`;
      } catch (error) {
        outcome = error.message;
      }
      expect(outcome).toMatch(/^(6 apples|Row \d+.*\.|The sheet .*\.)$/);
    }),
    { numRuns: 300 },
  );
});
