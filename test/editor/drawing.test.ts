import fc from "fast-check";
import { expect, test } from "vitest";
import { KINDS, readDrawing } from "../../src/arcade/editor/kinds.ts";
import { PORTFOLIO } from "../../src/arcade/editor/portfolio.ts";
import { decodeSave } from "../../src/core/index.ts";
import { parseSheet } from "../../src/games/apple/sheets/parse.ts";
import { parseLevel } from "../../src/games/egg/level-file.ts";

const [egg, apple] = KINDS;
const at = ([column, row]) => ({ column, row });
const draw = (kind, ...strokes) =>
  strokes.reduce(
    (drawing, [tool, from, to = from]) => drawing.paint({ tool, from: at(from), to: at(to) }),
    kind.blank(),
  );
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

test("a sheet can be played once it has six apples", () => {
  const apples = [4, 6, 8, 10, 12, 14].map((column) => ["apple", [column, 15]]);
  expect(draw(apple, ...apples.slice(1)).faults()).toHaveLength(1);
  expect(parseSheet(draw(apple, ...apples).text).apples).toHaveLength(6);
  expect(draw(apple, ...apples, ["apple", [20, 15]]).faults()).toMatchObject([{ square: at([20, 15]) }]);
  expect(draw(apple, ["exit", [0, 3]]).warnings()).toMatchObject([{ square: at([0, 3]) }]);
});

test.each(KINDS)("whatever is drawn, a $name can be shown, and opens again as it was", (kind) => {
  const square = fc.tuple(fc.nat(kind.columns - 1), fc.nat(kind.rows - 1));
  const stroke = fc.tuple(fc.constantFrom(...kind.tools.map(({ id }) => id)), square, square);
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 30, size: "max" }), fc.string(), (strokes, name) => {
      const drawing = draw(kind, ...strokes).renamed(name);
      const opened = readDrawing(drawing.text.replaceAll("\n", "\r\n"));
      expect([opened.kind.id, opened.text]).toEqual([kind.id, drawing.text]);
      expect(opened.cutting().box[2]).toBe(kind.columns * 8);
    }),
    { numRuns: 25 },
  );
});

test("the games' own levels open with no fault", () => {
  for (const { text } of KINDS.flatMap((kind) => kind.examples())) expect(readDrawing(text).faults()).toEqual([]);
});

test("stored levels of version 1 are read, and damaged ones are not", () => {
  const levels = [{ id: "1-2", text: "any" }];
  expect(decodeSave(PORTFOLIO, JSON.stringify({ version: 1, data: { levels } }))).toEqual({ saved: { levels } });
  expect(decodeSave(PORTFOLIO, '{"version":1,"data":{"levels":[{"id":1}]}}')).toEqual({ problem: "damaged" });
});
