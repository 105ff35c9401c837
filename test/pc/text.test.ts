import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";
import { bounds, drawn, inMode, lit, row } from "./screen.ts";

const BLOCK = "█";

test("bitmap text is transparent, magnified, and left out where it does not fit", () => {
  const pc = inMode();
  tp.draw(pc, 0, 0, 9, 0, 1);
  tp.outTextXY(pc, 0, 0, BLOCK);
  expect(row(pc, 0, 0, 9)).toBe("333333331");
  expect(bounds(drawn((big) => [tp.setTextStyle(big, 0, 0, 3), tp.outTextXY(big, 0, 0, BLOCK)]))).toEqual([
    0, 0, 23, 23,
  ]);
  expect(bounds(drawn((edge) => tp.outTextXY(edge, 308, 0, BLOCK + BLOCK)))).toEqual([308, 0, 315, 7]);
});

test("turned text lies left of x and below y", () => {
  expect(bounds(drawn((pc) => [tp.setTextStyle(pc, 0, 1, 1), tp.outTextXY(pc, 50, 50, BLOCK + BLOCK)]))).toEqual([
    42, 50, 49, 65,
  ]);
});

test.each([
  [0, 0, [100, 92]],
  [1, 1, [93, 96]],
  [2, 2, [84, 100]],
])("justified %i and %i", (across, down, corner) => {
  const pixels = drawn((pc) => [tp.setTextJustify(pc, across, down), tp.outTextXY(pc, 100, 100, BLOCK + BLOCK)]);
  expect(pixels[0]).toEqual(corner);
});

test("outText advances the current point only when justified left", () => {
  const pc = inMode();
  tp.outText(pc, "ab");
  tp.setTextJustify(pc, 1, 2);
  tp.outText(pc, "ab");
  expect(tp.getX(pc)).toBe(16);
});

test("the stroke font has the small font's measurements", () => {
  const pc = inMode();
  const sizes = Array.from({ length: 10 }, (_, at) => {
    tp.setTextStyle(pc, 2, 0, at + 1);
    return [tp.textWidth(pc, "H".repeat(10)), tp.textHeight(pc)];
  });
  expect(sizes.map(([width]) => width)).toEqual([36, 40, 45, 60, 80, 100, 120, 150, 180, 240]);
  expect(sizes.map(([, height]) => height)).toEqual([5, 6, 6, 9, 12, 15, 18, 22, 27, 36]);
  expect(bounds(drawn((one) => [tp.setTextStyle(one, 2, 0, 4), tp.outTextXY(one, 0, 0, "H")]))).toEqual([0, 3, 4, 9]);
});

test.each([0, 2])("font %i draws all 95 characters differently", (font) => {
  const shapes = Array.from({ length: 95 }, (_, at) => {
    const pc = inMode();
    tp.setTextStyle(pc, font, 0, 0);
    tp.outTextXY(pc, 0, 0, String.fromCharCode(32 + at));
    return tp.getImage(pc, 0, 0, 8, 12).join();
  });
  expect(new Set(shapes).size).toBe(95);
});

test("write fills opaque cells in colour 3 and moves the cursor", () => {
  const pc = inMode();
  tp.draw(pc, 0, 8, 30, 8, 1);
  tp.gotoXY(pc, 2, 2);
  tp.write(pc, BLOCK);
  expect([row(pc, 8, 7, 10), tp.whereX(pc), tp.whereY(pc)]).toEqual(["1333333331", 3, 2]);
});

test("a window wraps, scrolls and clears by itself", () => {
  const pc = inMode();
  tp.textWindow(pc, 3, 3, 4, 4);
  tp.textColor(pc, 1);
  tp.write(pc, `   ${BLOCK}`);
  expect([bounds(lit(pc)), tp.getPixel(pc, 24, 16)]).toEqual([[24, 16, 31, 23], 1]);
  tp.writeLn(pc);
  tp.write(pc, `${BLOCK}\r`);
  expect(bounds(lit(pc))).toEqual([16, 24, 23, 31]);
  tp.clrEol(pc);
  expect(lit(pc)).toEqual([]);
  tp.write(pc, BLOCK);
  tp.clrScr(pc);
  expect([lit(pc), tp.whereY(pc)]).toEqual([[], 1]);
});

test("a width pads on the left and never cuts", () => {
  expect([tp.str(12.34, 6, 1), tp.str(12_345, 2)]).toEqual(["  12.3", "12345"]);
});
