import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, readDraft } from "../../src/arcade/pages/editor/kinds.ts";
import { LEVELS } from "../../src/arcade/storage/level-store.ts";
import { decodeSave } from "../../src/core/save.ts";
import { parseSheet } from "../../src/games/apple/level-file.ts";
import { parseLevel } from "../../src/games/egg/level-file.ts";

const [egg, apple] = KINDS;
const at = ([column, row]) => ({ column, row });
const draw = (kind, ...strokes) =>
  strokes.reduce((draft, [tool, from, to = from]) => draft.paint({ tool, from: at(from), to: at(to) }), kind.blank());
const layout = (...strokes) => parseLevel(draw(egg, ...strokes).text).layout;

test("a wobbly platform comes out straight, and a ladder passes through it", () => {
  const { rows } = layout(["platform", [1, 5], [5, 6]], ["ladder", [3, 6], [3, 4]]);
  expect(rows.slice(4, 7).map((row) => row.slice(0, 7))).toEqual(["...H...", ".==#==.", "...H..."]);
});

test("an egg is laid by a tap, moved by a drag and taken away by another tap", () => {
  const moved = [
    ["egg", [1, 0]],
    ["egg", [1, 0], [3, 0]],
  ];
  expect(layout(...moved).rows[0]).toMatch(/^\.{3}o\.{16}$/);
  expect(layout(...moved, ["egg", [3, 0]])).toEqual(layout());
});

test("hens are numbered as they are added, and a sixth moves the nearest", () => {
  const five = [0, 2, 4, 12, 18].map((column) => ["hen", [column, 22]]);
  const columns = ({ hens, henCount }) => [hens.map(([column]) => column), henCount];
  expect(columns(layout(...five, ["hen", [13, 22]]))).toEqual([[0, 2, 4, 13, 18], 5]);
  expect(columns(layout(...five, ["eraser", [1, 21], [4, 21]]))).toEqual([[0, 12, 18], 3]);
});

test("the lift is placed by a tap, and removed by another or by the eraser", () => {
  const placed = ["lift", [9, 3]];
  const lifts = [[], [["lift", [10, 8]]], [["eraser", [9, 13]]]].map((more) => layout(placed, ...more).lift);
  expect(lifts).toEqual([9, null, null]);
});

const APPLES = [4, 6, 8, 10, 12, 14].map((column) => ["apple", [column, 15]]);
const GATE = ["gate", [20, 17], [21, 17]];
const faults = (...strokes) => draw(apple, ...strokes).faults();

test("a sheet can be played once it has six apples and a gate", () => {
  expect(faults(...APPLES)).toEqual([{ text: "The sheet has no gate for the apples to leave by." }]);
  expect(faults(...APPLES, GATE)).toEqual([]);
  expect(parseSheet(draw(apple, ...APPLES, GATE).text).apples).toHaveLength(6);
  expect(draw(apple, ["exit", [0, 3]]).warnings()).toMatchObject([{ square: at([0, 3]) }]);
});

test("all of a sheet's faults are listed at once, in words", () => {
  expect(faults(APPLES[0], ["eraser", [31, 15], [31, 16]]).map(({ text }) => text)).toEqual([
    "The sheet has 1 apple, and needs 6.",
    "The sheet has no gate for the apples to leave by.",
    "The sheet has no exit for Harry to leave by.",
  ]);
});

test.each([
  ["one apple too many", [20, 15], [GATE, ["apple", [20, 15]]]],
  ["no apple can get into a gate", [20, 17], [["gate", [20, 17]]]],
  ["no apple can get into a gate", [20, 17], [GATE, ["ladder", [17, 1], [18, 16]]]],
  [
    "shut this apple off",
    [4, 15],
    [GATE, ["ladder", [1, 13], [5, 14]], ["eraser", [6, 15]], ["ladder", [6, 13], [7, 16]], ["apple", [8, 5]]],
  ],
  ["Harry cannot get to an exit", [31, 15], [GATE, ["wall", [25, 1], [25, 15]]]],
])("a sheet's fault is pointed at: %s", (words, square, strokes) => {
  expect(faults(...APPLES, ...strokes)).toEqual([{ text: expect.stringContaining(words), square: at(square) }]);
});

test("an unfinished sheet opens however it was saved", () => {
  const { text } = draw(apple, APPLES[0]).renamed("Half done");
  expect(readDraft(`\ufeffMy sheet\r\n\r\n${text.replace("name:", "Name:").replaceAll("HH", "hh")}`).text).toBe(text);
});

test.each(KINDS)("whatever is drawn, a $name can be shown, and opens again as it was", (kind) => {
  const square = fc.tuple(fc.nat(kind.columns - 1), fc.nat(kind.rows - 1));
  const stroke = fc.tuple(fc.constantFrom(...kind.tools.map(({ id }) => id)), square, square);
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 30, size: "max" }), fc.string(), (strokes, name) => {
      const draft = draw(kind, ...strokes).renamed(name);
      const opened = readDraft(draft.text.replaceAll("\n", "\r\n"));
      expect([opened.kind.id, opened.text]).toEqual([kind.id, draft.text]);
      expect(opened.cutting().box[2]).toBe(kind.columns * 8);
    }),
    { numRuns: 25 },
  );
});

test("the games' own levels open with no fault", () => {
  for (const { text } of KINDS.flatMap((kind) => kind.examples())) expect(readDraft(text).faults()).toEqual([]);
});

test("stored levels of version 1 are read, and damaged ones are not", () => {
  const levels = [{ id: "1-2", text: "any" }];
  expect(decodeSave(LEVELS.format, JSON.stringify({ version: 1, data: { levels } }))).toEqual({
    saved: { levels, deleted: [] },
  });
  expect(decodeSave(LEVELS.format, '{"version":1,"data":{"levels":[{"id":1}]}}')).toEqual({ problem: "damaged" });
});
