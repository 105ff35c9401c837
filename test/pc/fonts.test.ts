import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";

test.each([
  [1, 31, 175, 188, 221, 10],
  [2, 9, 54, 65, 78, 3],
  [3, 32, 172, 198, 217, 11],
  [4, 32, 197, 181, 193, 11],
  [5, 37, 190, 186, 197, 16],
  [6, 35, 152, 178, 182, 14],
  [7, 31, 192, 183, 237, 10],
  [8, 35, 199, 209, 251, 14],
  [9, 55, 305, 300, 347, 13],
  [10, 60, 287, 305, 346, 20],
])("stroked font %i has Borland's measurements", (font, height, ...rest) => {
  const pc = tp.createPc();
  tp.initGraph(pc);
  tp.setTextStyle(pc, font, tp.HORIZ_DIR, 0);
  tp.outTextXY(pc, 10, 0, "H");
  const upTo = (count) => [...Array(count).keys()];
  const inked = upTo(70).filter((y) => upTo(60).some((x) => tp.getPixel(pc, x, y)));
  const widths = ["GAME OVER", "Score: 1250", "Press any key"].map((text) => tp.textWidth(pc, text));
  expect([tp.textHeight(pc), inked.at(-1), ...widths, inked[0]]).toEqual([height, height, ...rest]);
  tp.setUserCharSize(pc, 3, 1, 1, 2);
  expect([tp.textWidth(pc, "GAME OVER"), tp.textHeight(pc)]).toEqual([3 * widths[0], height >> 1]);
});

test.each([437, 850, 852, 866])("code page %i has a picture for every character, in each height", (codePage) => {
  const pc = tp.createPc(0, { codePage });
  for (const [font, height] of [
    [3, 8],
    [2, 14],
    [6, 16],
  ]) {
    const registers = tp.createRegisters({ ax: 0x1130, bx: font << 8 });
    tp.intr(pc, 0x10, registers);
    const rows = pc.memory.subarray(16 * registers.es + registers.bp);
    const isBlank = (_, code) => !rows.subarray(code * height, (code + 1) * height).some(Boolean);
    expect([...tp.CODE_PAGES[codePage]].filter(isBlank)).toEqual(["\0", " ", "\u00a0"]);
  }
});

test("text printed in a graphics mode can be read back, all of code page 437", () => {
  const pc = tp.createPc();
  const characters = [...tp.CODE_PAGES[437].slice(1, 255)];
  tp.initGraph(pc);
  tp.write(pc, ...characters);
  expect(tp.screenText(pc).join("")).toBe(characters.join(""));
});

test("the 8 x 8 font is at F000:FA6E", () => {
  const pc = tp.createPc();
  tp.setGraphMode(pc, tp.CGA_HI);
  tp.outText(pc, "R");
  expect(pc.memory.slice(0xffa6e + 8 * 82).slice(0, 8)).toEqual(tp.getImage(pc, 0, 0, 7, 7).slice(4));
});
