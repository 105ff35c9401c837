import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";

function textPc(mode = tp.CO80) {
  const pc = tp.createPc();
  tp.textMode(pc, mode);
  return pc;
}

/** The first cell as text, with "#" for `ink`. */
const firstCell = ({ pixels, width }, ink) =>
  Array.from({ length: 8 }, (_, y) =>
    Array.from({ length: 8 }, (_, x) => (pixels[y * width + x] === tp.cgaColour(ink) ? "#" : ".")).join(""),
  );

test("a text mode keeps a character and an attribute for each cell", () => {
  const pc = textPc();
  tp.textBackground(pc, 1);
  tp.textColor(pc, 14 + tp.BLINK);
  tp.gotoXY(pc, 80, 2);
  tp.write(pc, "A╔é");
  expect([...pc.cga.memory.subarray(316, 324)]).toEqual([32, 0x07, 65, 0x9e, 201, 0x9e, 130, 0x9e]);
});

test("closing the graphics gives 80 columns", () => {
  const pc = tp.createPc();
  tp.closeGraph(pc);
  expect([tp.lastMode(pc), tp.windMax(pc), pc.cga.memory[1]]).toEqual([tp.CO80, 0x184f, 7]);
});

test("a window scrolls by itself, and its new line has the background", () => {
  const pc = textPc(tp.CO40);
  tp.write(pc, "outside");
  tp.textWindow(pc, 2, 1, 3, 2);
  tp.textBackground(pc, 4);
  tp.write(pc, "abcde");
  const line = (row) => String.fromCharCode(...[0, 2, 4, 6].map((at) => pc.cga.memory[80 * row + at]));
  expect([line(0), line(1), pc.cga.memory[85]]).toEqual(["ocds", " e  ", 0x47]);
});

test("the display draws lines, blinks, shows the cursor and goes back to graphics", () => {
  const [pc, display] = [textPc(), tp.createDisplay()];
  tp.textColor(pc, 10 + tp.BLINK);
  tp.write(pc, "╔\r");
  const corner = ["........", "........", "..######", "..#.....", "..#.####", "..#.#...", "..#.#...", "..#.#..."];
  expect(firstCell(display(pc.cga, 0), 10)).toEqual(corner);
  expect(display(pc.cga, 1).changedBottom).toBe(0);
  expect(firstCell(display(pc.cga, 24), 10).join("")).toBe(".".repeat(48) + "#".repeat(16));
  tp.showCursor(pc, false);
  expect(firstCell(display(pc.cga, 8), 10)).toEqual(corner);
  tp.setGraphMode(pc, tp.CGA_C1);
  expect(display(pc.cga).width).toBe(320);
});

test("the line characters join up", () => {
  const [pc, display] = [textPc(tp.CO40), tp.createDisplay()];
  const armsOf = (character) => {
    tp.write(pc, `${character}\r`);
    const rows = firstCell(display(pc.cga), 7);
    const edges = [rows[0], rows.map((row) => row[7]), rows[7], rows.map((row) => row[0])];
    return edges.map((edge) => [...edge].filter((dot) => dot === "#").length);
  };
  // Where two characters meet in these frames, their lines must agree.
  for (const frame of ["┌─┬┐ │ ││ ├─┼┤ └─┴┘", "╔═╦╗ ║ ║║ ╠═╬╣ ╚═╩╝", "╒═╤╕ │ ││ ╞═╪╡ ╘═╧╛", "╓─╥╖ ║ ║║ ╟─╫╢ ╙─╨╜"]) {
    const arms = (x, y) => armsOf(x >= 0 && x < 4 ? (frame[5 * y + x] ?? " ") : " ");
    for (let y = -1; y < 4; y++) {
      for (let x = -1; x < 4; x++) expect(arms(x, y).slice(1, 3)).toEqual([arms(x + 1, y)[3], arms(x, y + 1)[0]]);
    }
  }
  expect([..."┼╬╪╫"].map(armsOf).join(" ")).toBe("1,1,1,1 2,2,2,2 1,2,1,2 2,1,2,1");
});

test("hiding the pointer nests, and showing it leaves memory alone", () => {
  const pc = tp.createPc();
  const seen = () => tp.getPixel({ ...pc, cga: tp.withPointer(pc) }, 161, 101);
  const steps = [tp.hideMouse, tp.showMouse, tp.showMouse, tp.showMouse, tp.hideMouse, tp.showMouse];
  expect(steps.map((step) => step(pc) ?? seen())).toEqual([0, 0, 3, 3, 0, 3]);
  expect(tp.getPixel(pc, 161, 101)).toBe(0);
  tp.closeGraph(pc);
  expect(tp.withPointer(pc).memory[2 * (12 * 80 + 40) + 1]).toBe(0x70);
});

test("presses and releases are counted until they are read", () => {
  const pc = tp.createPc();
  for (const buttons of [1, 1, 0, 3]) tp.moveMouse(pc, 0, 0, buttons);
  expect([0, 1, 0].map((button) => tp.readMousePresses(pc, button))).toEqual([2, 1, 0]);
  expect([0, 1, 0].map((button) => tp.readMouseReleases(pc, button))).toEqual([1, 0, 0]);
});
