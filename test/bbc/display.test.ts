import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { systemFont } from "../../src/machines/bbc/font.ts";
import {
  BLACK,
  BLUE,
  CYAN,
  createBbc,
  createDisplay,
  GREEN,
  osbyte,
  passTime,
  RED,
  readPixel,
  vdu,
  WHITE,
  YELLOW,
} from "../../src/machines/bbc/index.ts";
import { pixelOf } from "../../src/machines/bbc/video/colours.ts";

const HIDE_CURSOR = [23, 1, 0, 0, 0, 0, 0, 0, 0, 0];

function switchOn(mode, ...bytes) {
  const bbc = createBbc();
  const display = createDisplay();
  vdu(bbc, 22, mode, ...HIDE_CURSOR, ...bytes);
  const look = () => display(bbc.screen);
  const colourAt = (x, y) => {
    const { pixels, width } = look();
    return [0, 1, 2, 3, 4, 5, 6, 7].findIndex((colour) => pixelOf(colour) === pixels[y * width + x]);
  };
  return { bbc, look, colourAt };
}

describe("modes 0 to 6", () => {
  test.each([
    [0, 640],
    [1, 320],
    [2, 160],
    [4, 320],
    [5, 160],
  ])("mode %i shows %i pixels across, through the palette, after scrolling", (mode, width) => {
    const { bbc, look } = switchOn(mode, ..."\n".repeat(45), 19, 1, BLUE, 0, 0, 0);
    bbc.memory.set(fc.sample(fc.nat(255), 0x5000), 0x3000);
    const picture = look();
    const { palette } = bbc.screen;
    const expected = picture.pixels.map((_, at) =>
      pixelOf(palette[readPixel(bbc.screen, at % width, 255 - Math.floor(at / width))]),
    );
    expect([picture.width, picture.height]).toEqual([width, 256]);
    expect(picture.pixels.findIndex((pixel, at) => pixel !== expected[at])).toBe(-1);
  });

  test.each([3, 6])("mode %i has two black lines under each row", (mode) => {
    const { colourAt } = switchOn(mode, 19, 0, BLUE, 0, 0, 0);
    expect([7, 8, 9, 10].map((y) => colourAt(0, y))).toEqual([BLUE, BLACK, BLACK, BLUE]);
  });

  test("a flashing colour swaps with its opposite every half second, or as *FX 9 and 10 say", () => {
    const { bbc, colourAt } = switchOn(2, 19, 0, 8 + RED, 0, 0, 0);
    const after = (centiseconds) => {
      passTime(bbc, centiseconds);
      return colourAt(0, 0);
    };
    expect([48, 2, 48, 2].map(after)).toEqual([RED, CYAN, CYAN, RED]);
    osbyte(bbc, 10, 10);
    osbyte(bbc, 9, 5);
    expect([8, 2, 18, 2].map(after)).toEqual([RED, CYAN, CYAN, RED]);
  });

  test("the cursor blinks under its cell, and is never in memory", () => {
    const { bbc, colourAt } = switchOn(1, 23, 1, 1, 0, 0, 0, 0, 0, 0, 0, 31, 2, 1);
    expect([15, 16, 23, 24].map((x) => colourAt(x, 15))).toEqual([BLACK, WHITE, WHITE, BLACK]);
    expect(bbc.memory.some(Boolean)).toBe(false);
    passTime(bbc, 32);
    expect(colourAt(16, 15)).toBe(BLACK);
  });

  test("only rows that have changed are reported", () => {
    const { bbc, look } = switchOn(2);
    look();
    vdu(bbc, 31, 0, 10, "A");
    expect(look()).toMatchObject({ changedTop: 80, changedBottom: 88 });
    const { changedTop, changedBottom } = look();
    expect(changedBottom).toBeLessThanOrEqual(changedTop);
  });

  test("the 6845 can narrow and blank the screen", () => {
    const { bbc, colourAt } = switchOn(2, 17, 128 + GREEN, 12, 23, 0, 1, 40, 0, 0, 0, 0, 0, 0);
    expect([colourAt(79, 0), colourAt(80, 0)]).toEqual([GREEN, BLACK]);
    vdu(bbc, 23, 0, 8, 0x30, 0, 0, 0, 0, 0, 0);
    expect(colourAt(0, 0)).toBe(BLACK);
  });
});

describe("mode 7", () => {
  /** The colours in a cell, line by line, as digits. */
  const cell = ({ colourAt }, column, row) =>
    Array.from({ length: 10 }, (_, y) =>
      Array.from({ length: 8 }, (_, x) => colourAt(column * 8 + x, 3 + row * 10 + y)).join(""),
    );
  const coloursIn = (...place) => [...new Set(cell(...place).join(""))].map(Number).sort();

  test("a colour holds to the end of its row, and its code shows as a space", () => {
    const screen = switchOn(7, "A", 129, "A\r\nA");
    expect([0, 1, 2].map((column) => coloursIn(screen, column, 0))).toEqual([[BLACK, WHITE], [BLACK], [BLACK, RED]]);
    expect(coloursIn(screen, 0, 1)).toEqual([BLACK, WHITE]);
  });

  test("a new background starts in its own cell", () => {
    const screen = switchOn(7, 132, 157, 131, "A", 156);
    expect([1, 3, 4].map((column) => coloursIn(screen, column, 0))).toEqual([[BLUE], [YELLOW, BLUE], [BLACK]]);
  });

  test("block graphics are joined or separated, and capitals still show", () => {
    const screen = switchOn(7, 146, 160 + 1 + 8 + 16, 154, 255, 193, 130, "A");
    expect([0, 4, 9].map((line) => cell(screen, 1, 0)[line])).toEqual(["22220000", "00002222", "22220000"]);
    expect([1, 2].map((line) => cell(screen, 3, 0)[line])).toEqual(["02220222", "00000000"]);
    expect(cell(screen, 4, 0)).toEqual(cell(screen, 6, 0));
  });

  test("held graphics fill the cells of control codes", () => {
    const screen = switchOn(7, 145, 158, 255, 146, 255, 159, 147);
    expect([2, 3, 4, 5, 6].map((column) => coloursIn(screen, column, 0))).toEqual([
      [RED],
      [RED],
      [GREEN],
      [GREEN],
      [BLACK],
    ]);
  });

  test("double height stretches a letter over two rows", () => {
    const screen = switchOn(7, "R", 141, "R\r\nR", 141, "R");
    expect([...cell(screen, 2, 0), ...cell(screen, 2, 1)]).toEqual(cell(screen, 0, 0).flatMap((line) => [line, line]));
    expect(coloursIn(screen, 0, 1)).toEqual([BLACK]);
  });

  test("text can flash or be concealed", () => {
    const screen = switchOn(7, 136, "A", 137, "A", 152, "A");
    const lit = () => [1, 3, 5].map((column) => coloursIn(screen, column, 0).includes(WHITE));
    expect(lit()).toEqual([true, true, false]);
    passTime(screen.bbc, 100);
    expect(lit()).toEqual([false, true, false]);
  });

  test("the picture follows a scroll round the end of memory", () => {
    const screen = switchOn(7, "\n".repeat(30), 145, 255);
    expect(coloursIn(screen, 1, 24)).toEqual([RED]);
  });
});

test("whatever has been sent, converting only the changes gives the same picture as starting afresh", () => {
  const burst = fc.array(fc.oneof(fc.nat(31), fc.nat(255)), { maxLength: 40 });
  fc.assert(
    fc.property(fc.nat(7), fc.array(burst, { maxLength: 8 }), (mode, bursts) => {
      const bbc = createBbc();
      const display = createDisplay();
      vdu(bbc, 22, mode);
      for (const bytes of bursts) {
        vdu(bbc, ...bytes);
        passTime(bbc, 14);
        display(bbc.screen);
      }
      const [kept, fresh] = [display, createDisplay()].map((show) => Buffer.from(show(bbc.screen).pixels.buffer));
      expect(kept.equals(fresh)).toBe(true);
    }),
  );
});

test("a changed colour is painted wherever it shows, and changes nothing if it shows nowhere", () => {
  const { bbc, look, colourAt } = switchOn(2, 17, 129, 32);
  look();
  vdu(bbc, 19, 2, BLUE, 0, 0, 0);
  expect(look().changedBottom).toBe(0);
  vdu(bbc, 19, 1, CYAN, 0, 0, 0);
  expect(look()).toMatchObject({ changedTop: 0, changedBottom: 8 });
  vdu(bbc, 19, 0, GREEN, 0, 0, 0, 17, 130, 32);
  expect([0, 8, 16].map((x) => colourAt(x, 0))).toEqual([CYAN, BLUE, GREEN]);
});

test("every printable character has a shape of its own", () => {
  const font = systemFont();
  const shapes = Array.from({ length: 95 }, (_, at) => font.subarray((32 + at) * 8, (33 + at) * 8).join());
  expect(new Set(shapes).size).toBe(95);
});
