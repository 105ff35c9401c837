import fc from "fast-check";
import { expect, test } from "vitest";
import { rgb } from "../../src/core/picture.ts";
import * as tp from "../../src/machines/pc/index.ts";

const SCREEN = 0xa0000;

function inBiosMode(mode) {
  const pc = tp.createPc();
  tp.intr(pc, 0x10, tp.createRegisters({ ax: mode }));
  return pc;
}

function setRegister(pc, port, index, value) {
  tp.writePort(pc, port, index);
  tp.writePort(pc, port + 1, value);
}

const pixels = (pc, y, count) => Array.from({ length: count }, (_, x) => tp.getPixel(pc, x, y));
const pictureOf = (pc, frame = 0) => tp.createDisplay()(tp.withPointer(pc), frame);

function shownValue(pc, x, y) {
  const { pixels, width } = pictureOf(pc);
  return tp.shownColours(pc).indexOf(pixels[y * width + x]);
}

test.each([
  [tp.DETECT, 0, [640, 480, 15]],
  [tp.EGA, tp.EGA_HI, [640, 350, 15]],
  [tp.VGA, tp.VGA_LO, [640, 200, 15]],
  [tp.MCGA, tp.MCGA_HI, [640, 480, 1]],
  [tp.HERC_MONO, 0, [720, 348, 1]],
  [tp.CGA, tp.CGA_C1, [320, 200, 3]],
  ["VGA256", 2, [320, 200, 255]],
  ["svga256.bgi", 4, [1024, 768, 255]],
  ["SVGA16", 4, [800, 600, 15]],
])("driver %s in mode %i shows its last pixel", (driver, mode, [width, height, maxColour]) => {
  const pc = tp.createPc();
  tp.initGraph(pc, typeof driver === "string" ? tp.installUserDriver(pc, driver) : driver, mode);
  tp.putPixel(pc, width - 1, height - 1, 1);
  expect([tp.getMaxX(pc) + 1, tp.getMaxY(pc) + 1, tp.getMaxColor(pc)]).toEqual([width, height, maxColour]);
  expect([pictureOf(pc).width, pictureOf(pc).height, shownValue(pc, width - 1, height - 1)]).toEqual([
    width,
    height,
    1,
  ]);
});

test("colour takes two steps, and a page is drawn unseen", () => {
  const pc = tp.createPc();
  tp.initGraph(pc, tp.VGA, tp.VGA_MED);
  tp.setActivePage(pc, 1);
  tp.putPixel(pc, 0, 0, tp.BROWN);
  expect(shownValue(pc, 0, 0)).toBe(0);
  tp.setVisualPage(pc, 1);
  expect(pictureOf(pc).pixels[0]).toBe(rgb(170, 85, 0));
  tp.setRGBPalette(pc, 20, 63, 0, 63);
  expect(pictureOf(pc).pixels[0]).toBe(rgb(255, 0, 255));
  tp.setPalette(pc, tp.BROWN, 1);
  expect(pictureOf(pc).pixels[0]).toBe(rgb(0, 0, 170));
});

test("an image of 16 colours is four planes a row", () => {
  const pc = inBiosMode(0x12);
  for (const [x, colour] of [1, 2, 4, 8, 15].entries()) tp.putPixel(pc, x, 0, colour);
  tp.putPixel(pc, 0, 1, 9);
  expect([...tp.getImage(pc, 0, 0, 4, 1)]).toEqual([4, 0, 1, 0, 24, 40, 72, 136, 128, 0, 0, 128]);
  expect(tp.imageSize(pc, 0, 0, 639, 479)).toBe(0);
});

test("mode 13h is plain memory, and its DAC is read and written through ports", () => {
  const pc = inBiosMode(0x13);
  pc.memory[SCREEN + 321] = 40;
  expect(pictureOf(pc).pixels[321]).toBe(rgb(255, 0, 0));
  tp.writePort(pc, 0x3c8, 40);
  for (const level of [1, 2, 67]) tp.writePort(pc, 0x3c9, level);
  tp.writePort(pc, 0x3c7, 40);
  expect([0, 1, 2, 3, 4].map(() => tp.readPort(pc, 0x3c9))).toEqual([1, 2, 3, 63, 16]);
});

test("the write modes combine data, set/reset, the mask and the latches", () => {
  const pc = inBiosMode(0x12);
  setRegister(pc, 0x3c4, 2, 0b0101);
  tp.writeByte(pc, SCREEN, 0b1100_0000);
  setRegister(pc, 0x3c4, 2, 15);
  setRegister(pc, 0x3ce, 5, 2);
  setRegister(pc, 0x3ce, 8, 0b0110_0000);
  setRegister(pc, 0x3ce, 3, 0x18);
  tp.readByte(pc, SCREEN);
  tp.writeByte(pc, SCREEN, 12);
  expect(pixels(pc, 0, 4)).toEqual([5, 9, 12, 0]);

  setRegister(pc, 0x3ce, 5, 1);
  tp.moveBytes(pc, SCREEN, SCREEN + 80, 1);
  expect(pixels(pc, 1, 4)).toEqual([5, 9, 12, 0]);

  for (const [index, value] of [
    [5, 11],
    [0, 7],
    [3, 0],
    [2, 7],
  ])
    setRegister(pc, 0x3ce, index, value);
  tp.writeByte(pc, SCREEN + 160, 0b0011_0000);
  expect([pixels(pc, 2, 4), tp.readByte(pc, SCREEN + 160)]).toEqual([[5, 9, 7, 0], 0b0010_0000]);
});

test("an unchained mode scrolls, pans and splits", () => {
  const pc = inBiosMode(0x13);
  setRegister(pc, 0x3c4, 4, 6);
  setRegister(pc, 0x3c4, 2, 0b0100);
  tp.writeByte(pc, SCREEN, 2);
  tp.writeByte(pc, SCREEN + 0x8000 + 81, 3);
  expect(shownValue(pc, 2, 0)).toBe(2);
  setRegister(pc, 0x3d4, 0x0c, 0x80);
  expect(shownValue(pc, 6, 1)).toBe(3);
  tp.readPort(pc, 0x3da);
  for (const byte of [0x33, 4]) tp.writePort(pc, 0x3c0, byte);
  expect(shownValue(pc, 4, 1)).toBe(3);
  for (const [index, value] of [
    [0x18, 199],
    [7, 0x0f],
    [9, 1],
  ])
    setRegister(pc, 0x3d4, index, value);
  expect([shownValue(pc, 4, 1), shownValue(pc, 0, 100)]).toEqual([3, 2]);
});

test.each([
  [0x13, 70],
  [0x12, 60],
])("mode %i retraces %i times a second", (mode, rate) => {
  const pc = inBiosMode(mode);
  let retraces = 0;
  for (let before = 8; tp.nowMs(pc) < 1003; ) {
    const now = tp.readPort(pc, 0x3da) & 8;
    if (now > before) retraces++;
    before = now;
  }
  expect(retraces).toBe(rate);
});

test("text has 50 rows, redefined characters and bright backgrounds", () => {
  const pc = tp.createPc();
  tp.textMode(pc, tp.CO80 + tp.FONT_8X8);
  tp.gotoXY(pc, 1, 50);
  pc.crt.attribute = 0x9e;
  tp.write(pc, "é", 12, true);
  expect([tp.screenText(pc)[49], tp.lastMode(pc)]).toEqual(["é12TRUE", 259]);
  pc.memory[0x1000] = 0x80;
  tp.intr(pc, 0x10, tp.createRegisters({ ax: 0x1100, bx: 0x800, cx: 1, dx: 130, es: 0x100 }));
  expect([shownValue(pc, 0, 392), shownValue(pc, 1, 392)]).toEqual([14, 1]);
  tp.intr(pc, 0x10, tp.createRegisters({ ax: 0x1003 }));
  expect(shownValue(pc, 1, 392)).toBe(9);
});

test("a display that converts only changes shows what a new one does", () => {
  const port = fc.constantFrom(0x3c0, 0x3c8, 0x3c9);
  const step = fc.oneof(
    fc.constantFrom(1, 4, 0x0d, 0x13).map((mode) => (pc) => tp.setVideoMode(pc, mode)),
    fc.tuple(fc.nat(4000), fc.nat(255)).map(([at, byte]) => (pc) => {
      for (const start of [SCREEN, 0xb8000]) tp.writeByte(pc, start + at, byte);
    }),
    fc.tuple(port, fc.nat(20)).map((write) => (pc) => tp.writePort(pc, ...write)),
    fc.nat(255).map((start) => (pc) => setRegister(pc, 0x3d4, 0x0d, start)),
  );
  fc.assert(
    fc.property(fc.array(step, { minLength: 6 }), (steps) => {
      const pc = inBiosMode(0x0d);
      const display = tp.createDisplay();
      const pictures = steps.map((change) => change(pc) ?? display(tp.withPointer(pc)));
      return !Buffer.compare(...[pictures.at(-1), pictureOf(pc)].map(({ pixels }) => Buffer.from(pixels.buffer)));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("an unchanged screen converts no rows, and one pixel converts one", () => {
  const pc = inBiosMode(0x12);
  const display = tp.createDisplay();
  const changed = () => (({ changedTop, changedBottom }) => [changedTop, changedBottom])(display(tp.withPointer(pc)));
  expect([changed(), changed()]).toEqual([
    [0, 480],
    [0, 0],
  ]);
  tp.putPixel(pc, 0, 300, 1);
  expect(changed()).toEqual([300, 301]);
});

test.each([
  [tp.putPixel, [0, 0, 1], [54, 23, 11]],
  [tp.line, [0, 0, 99, 0], [590, 240, 110]],
  [tp.bar, [0, 0, 99, 99], [2900, 1200, 610]],
  [tp.circle, [99, 99, 50], [12_900, 4600, 1500]],
  [tp.fillEllipse, [99, 99, 50, 50], [27_000, 10_800, 4200]],
  [tp.pieSlice, [99, 99, 0, 360, 50], [119_000, 44_000, 16_000]],
  [tp.outText, ["0123456789"], [4800, 2000, 940]],
  [tp.clearDevice, [], [7000, 2500, 730]],
])("%o takes within 15%% of its measured time on three processors", (routine, values, microseconds) => {
  for (const [at, speed] of [2750, 7800, 26_800].entries()) {
    const pc = tp.createPc(0, { speed });
    tp.initGraph(pc);
    routine(pc, ...values);
    expect(Math.abs((1000 * pc.spentMs) / microseconds[at] - 1)).toBeLessThan(0.15);
  }
});

test.each([0x12, 0x13])("in mode %i a picture is as a fresh one would be, and all changes are in its box", (mode) => {
  const change = fc.record({ at: fc.nat(0xffff), value: fc.nat(255), pan: fc.constantFrom(0, 0, 0, 2, 6) });
  fc.assert(
    fc.property(fc.array(change, { maxLength: 6 }), (changes) => {
      const { vga } = inBiosMode(mode);
      const display = tp.createDisplay();
      const seen = display(vga).pixels.slice();
      for (const { at, value, pan } of changes) {
        vga.memory[at] = vga.memory[at + 9] = value;
        vga.attribute[0x13] = pan;
        const { pixels, width, changedTop, changedBottom, changedLeft, changedRight } = display(vga);
        for (let row = changedTop * width; row < changedBottom * width; row += width) {
          seen.set(pixels.subarray(row + changedLeft, row + changedRight), row + changedLeft);
        }
        expect(Buffer.from(seen.buffer).equals(Buffer.from(tp.createDisplay()(vga).pixels.buffer))).toBe(true);
      }
    }),
    { numRuns: 10 },
  );
});
