import fc from "fast-check";
import { expect, test } from "vitest";
import { readLayouts } from "../../src/games/egg/content/layouts.ts";
import { faultsOf, warningsOf } from "../../src/games/egg/level-faults.ts";
import { parseLevel, readLevel, writeLevel } from "../../src/games/egg/level-file.ts";
import { FLOOR, layoutOf, levelText, STROLL } from "../solver/support.ts";

const HOIST = { name: "The Hoist", layout: readLayouts()[2], fields: {}, marks: {} };
const TEXT = writeLevel(HOIST);
const inGrid = (change) => TEXT.replace(/^[^:\n]{20}$/gm, change);

test("any layout survives being written and read, as text and as JSON", () => {
  const row = fc.string({ unit: fc.constantFrom(...".=H#og"), minLength: 20, maxLength: 20 });
  const layouts = fc.record(
    {
      rows: fc.array(row, { minLength: 25, maxLength: 25 }),
      hens: fc.array(fc.tuple(fc.nat(19), fc.nat(24)), { maxLength: 5 }),
      henCount: fc.nat(5),
      lift: fc.option(fc.nat(19)),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(layouts, (layout) => {
      expect(parseLevel(writeLevel({ name: "====", layout })).layout).toEqual(layout);
      expect(parseLevel(JSON.stringify(layout)).layout).toEqual(layout);
    }),
    { numRuns: 40 },
  );
});

test.each(
  Object.entries({
    "Windows line ends and a byte-order mark": `\ufeff${TEXT.replaceAll("\n", "\r\n")}`,
    "old Mac line ends": TEXT.replaceAll("\n", "\r"),
    "blank lines, indents and trailing space": TEXT.replaceAll("\n", " \t\n\n   "),
    "other letter case": inGrid((row) => row.replaceAll("H", "h").replaceAll("o", "O")).replace("hens:", "HENS ="),
    "a word processor's dots": inGrid((row) => row.replaceAll("...", "…")),
    "spaces between cells": inGrid((row) => [...row].join(" ")),
    "a title in place of a name": `# The Hoist\n\n${TEXT.replace(/name.*\n/, "")}`,
    "an underlined title": `The Hoist\n=========\n${TEXT}`,
    "a code fence and a note": `\`\`\`text\n${TEXT}\`\`\`\nHave fun!`,
    "JSON in a code fence": `\`\`\`json\n${JSON.stringify({ name: "The Hoist", ...HOIST.layout })}\n\`\`\``,
    JSON: `\ufeff${JSON.stringify({ name: "The Hoist", ...HOIST.layout }, null, 2)}`,
  }),
)("a file with %s loads alike", (_, text) => {
  expect(readLevel(text)).toEqual(HOIST);
});

test("a field may be typed with no-break spaces", () => {
  expect(parseLevel(`hen 1: row 23, column 1\n${STROLL}`.replaceAll(" ", "\u00a0")).layout.hens).toEqual([[0, 2]]);
});

test("another game's marks and fields are handed over, and written back", () => {
  const level = parseLevel(`par: 40\n${levelText(".*", FLOOR, "")}`, { marks: "*?" });
  expect(level).toMatchObject({ fields: { par: "40" }, marks: { "*": [[1, 2]], "?": [] } });
  expect(level.layout).toEqual(layoutOf(FLOOR, ""));
  expect(parseLevel(writeLevel(level), { marks: "*?" })).toEqual(level);
});

const json = (changes) => JSON.stringify({ ...HOIST.layout, ...changes });

test.each([
  ["", "There is no level here"],
  [STROLL.replace("g", "x"), 'Row 23, column 1: "x" is not one of'],
  [STROLL.replace("g.", "g"), "Row 23 has 19 columns, not 20"],
  [STROLL.slice(21), "The grid has 24 rows, not 25"],
  [STROLL.replace("g.", "go"), "Row 23, column 20: one egg too many: the level has 13 eggs, and needs 12."],
  [STROLL.replace("o", "."), "The level has 11 eggs, and needs 12."],
  [STROLL.replace("g", "."), "The level has 0 piles of grain, and needs 1 to 16."],
  [STROLL.replace("g..", "g11"), "Row 23, column 3: hen 1 is already at row 23, column 2."],
  [STROLL.replace("g.", "g2"), "Row 23, column 2: there is a hen 2, but no hen 1."],
  [STROLL.replace(".", "1"), "Row 1, column 1: hen 1 is stranded here"],
  [`hens: 2\n${STROLL}`, "The level starts with 2 hens, but places 0."],
  [`hens: lots\n${STROLL}`, '"hens: lots" must be a number from 0 to 5.'],
  [`hen: 2\n${STROLL}`, '"hen" is not one of'],
  [`hen 1: row 26, column 1\n${STROLL}`, "must name a cell of the grid"],
  [`lift: 21\n${STROLL}`, '"lift: 21" must be'],
  [`name: A\nname: B\n${STROLL}`, '"name" is given twice.'],
  [`version: 2\n${STROLL}`, "The level is version 2, and this game reads version 1."],
  [STROLL.padEnd(65_537), "64 KiB"],
  [[...STROLL].join("\0"), "save the level as UTF-8"],
  [json().slice(0, -9), "not valid JSON"],
  [json({ hens: [[3, 25]] }), "Hen 1 must be [column, row]"],
  [json({ henCount: "2" }), '"henCount" must be'],
  [json({ lift: 20 }), '"lift" must be'],
  [json({ rows: 5 }), '"rows" must be'],
])("bad file %# is refused with its cause", (text, cause) => {
  expect(() => readLevel(text)).toThrow(cause);
});

test("a hen who can walk to a dead end is reported there, and one who cannot is not", () => {
  const henFaults = (...rows) => faultsOf(layoutOf(...rows)).filter(({ text }) => text.includes("hen"));
  // She climbs a rung that is not joined to the floor, and cannot climb down.
  expect(henFaults("..H", "", "1", FLOOR, "")).toEqual([
    { cell: [2, 3], text: expect.stringMatching(/^Row 22, column 3: hen 1 can walk here from row 23, column 1/) },
  ]);
  expect(henFaults("..H", "..H", "1.H", FLOOR, "")).toEqual([]);
});

test("a doomed start is a warning, and the game's own layouts have neither warnings nor faults", () => {
  expect(warningsOf(layoutOf(".......1", "=======.===", "^")).map(({ text }) => text)).toEqual([
    "Row 23, column 8: hen 1 starts on top of Harry.",
    "Row 23, column 8: Harry starts here, with no floor under him.",
    "Row 25, column 1: Harry cannot board a lift in the first column.",
  ]);
  expect(readLayouts().flatMap((layout) => [...faultsOf(layout), ...warningsOf(layout)])).toEqual([]);
});
