import fc from "fast-check";
import { expect, test } from "vitest";
import { formatRun, parseRun } from "../../src/core/input-script.ts";

const BUTTONS = ["left", "right", "jump"];

test("a button is pressed only on the tick that it goes down", () => {
  expect(parseRun("2:right 1:right+jump 1:", BUTTONS).map(({ pressed }) => pressed)).toEqual([
    ["right"],
    [],
    ["jump"],
    [],
  ]);
});

test("any run reads back as it was written", () => {
  fc.assert(
    fc.property(fc.array(fc.subarray(BUTTONS)), (run) => {
      expect(parseRun(formatRun(run), BUTTONS).map(({ held }) => held)).toEqual(run);
    }),
  );
});

test("line ends, a byte-order mark, blank lines and letter case make no difference", () => {
  expect(parseRun("\uFEFF2:Right\r\n\r\n1:JUMP\r\n", BUTTONS)).toEqual(parseRun("2:right 1:jump", BUTTONS));
});

test("a mistake is named", () => {
  expect(() => parseRun("2:rihgt", BUTTONS)).toThrow('"rihgt" in "2:rihgt" is not one of left, right, jump.');
  expect(() => parseRun("0:left", BUTTONS)).toThrow('"0:left" is not a count of ticks');
});
