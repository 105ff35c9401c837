import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";
import { bounds, drawn, inMode, lit, quadrant, row } from "./screen.ts";

const PIC = tp.parsePic("+o..#\n#....");
const IMAGE = Uint8Array.of(4, 0, 1, 0, 96, 192, 192, 0);

test("an image is its size less one, then rows from the top; a picture is its size, then rows from the bottom", () => {
  const pc = inMode();
  tp.putPic(pc, PIC, 7, 4);
  expect(tp.getImage(pc, 7, 3, 11, 4)).toEqual(IMAGE);
  expect([...tp.getPic(pc, 7, 3, 11, 4)]).toEqual([2, 0, 5, 0, 2, 0, 192, 0, 96, 192]);
});

test("imageSize asks for as much as Borland's", () => {
  const sizes = [
    tp.imageSize(inMode(), 0, 0, 9, 5),
    tp.imageSize(inMode(), 0, 0, 319, 199),
    tp.imageSize(inMode(4), 0, 0, 9, 5),
  ];
  expect(sizes).toEqual([30, 16_006, 18]);
});

test.each([
  [0, "12003"],
  [1, "03112"],
  [2, "13113"],
  [3, "10001"],
  [4, "21330"],
])("putImage with operator %i", (operator, pixels) => {
  const pc = inMode();
  tp.draw(pc, 0, 0, 9, 0, 1);
  tp.putImage(pc, 0, 0, IMAGE, operator);
  expect(row(pc, 0, 0, 5)).toBe(pixels);
});

test("an image is moved by the viewport, cut by the bottom, and refused by the other edges", () => {
  expect(bounds(drawn((pc) => [tp.setViewPort(pc, 10, 10, 11, 11, true), tp.putImage(pc, 0, 0, IMAGE, 0)]))).toEqual([
    10, 10, 14, 11,
  ]);
  const counts = [
    [-1, 5],
    [316, 5],
    [5, -1],
    [5, 199],
  ].map(([x, y]) => drawn((pc) => tp.putImage(pc, x, y, IMAGE, 0)).length);
  expect(counts).toEqual([0, 0, 0, 3]);
});

test("a picture is opaque, and wraps past the left edge unless told to clip", () => {
  const pc = inMode();
  tp.draw(pc, 0, 10, 9, 10, 1);
  tp.putPic(pc, PIC, 1, 10);
  expect(row(pc, 10, 0, 7)).toBe("1300001");
  expect(drawn((blank) => tp.putPic(blank, PIC, -1, 10)).map(([x]) => x)).toEqual([319, 319, 0, 3]);
  expect(drawn((blank) => tp.putPic(blank, PIC, -1, 10, "clip")).map(([x]) => x)).toEqual([0, 3]);
});

test("a picture's text may have any line ends, but not a ragged row", () => {
  expect(tp.parsePic("\uFEFF\r\n  +o..#\r\n\r\n  #....\r\n")).toEqual(PIC);
  expect(() => tp.parsePic("##\n###")).toThrow('The row "##" should be 3');
});

test("Graph3 plots, reads -1 off the screen, fills and clears", () => {
  const pc = inMode(0);
  tp.rectangle(pc, 0, 0, 4, 4);
  tp.fillShape(pc, 2, 2, 1, 3);
  tp.plot(pc, 2, 2, 2);
  expect([row(pc, 2, 0, 6), tp.getDotColor(pc, 320, 0), tp.getDotColor(pc, 0, -1)]).toEqual(["312130", -1, -1]);
  tp.graphColorMode(pc);
  expect(lit(pc)).toEqual([]);
});

test("Graph3's circles are thin at the poles, and together leave pixels unpainted", () => {
  expect(quadrant(drawn((pc) => tp.graph3Circle(pc, 100, 100, 5, 1)))).toEqual([[0, 1], [2, 3], [4], [4], [5], [5]]);
  const pc = inMode();
  for (let radius = 1; radius <= 20; radius++) tp.graph3Circle(pc, 100, 100, radius, 1);
  const square = Array.from({ length: 21 }, (_, y) => row(pc, 90 + y, 90, 21)).join("");
  expect(square.replaceAll("1", "").length).toBeGreaterThan(10);
});
