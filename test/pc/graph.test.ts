import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";
import { bounds, drawn, inMode, lit, quadrant, row } from "./screen.ts";

describe("state", () => {
  test("setting the mode clears the screen and the styles", () => {
    const pc = inMode();
    tp.setColor(pc, 1);
    tp.setBkColor(pc, 4);
    tp.setFillStyle(pc, 7, 1);
    tp.setTextStyle(pc, 2, 1, 9);
    tp.bar(pc, 0, 0, 9, 9);
    tp.setGraphMode(pc, tp.CGA_C2);
    expect([lit(pc), pc.cga.colourRegister, tp.textWidth(pc, "H")]).toEqual([[], 0, 8]);
    tp.bar(pc, 0, 1, 1, 1);
    tp.line(pc, 2, 1, 3, 1);
    expect(row(pc, 1, 0, 5)).toBe("33330");
  });

  test("a viewport beyond the screen is error -11, reported once", () => {
    const pc = inMode();
    tp.setViewPort(pc, 0, 0, 320, 199, true);
    expect([tp.graphResult(pc), tp.graphResult(pc)]).toEqual([-11, 0]);
  });

  test.each([
    ["line", (pc) => tp.line(pc, 0, 0, 50, 50)],
    ["bar", (pc) => tp.bar(pc, 0, 0, 50, 50)],
    ["putPixel", (pc) => [0, 9, 50].map((at) => tp.putPixel(pc, at, at, 1))],
  ])("a viewport moves %s, and clips it if asked", (_name, draw) => {
    const within = (clip) => bounds(drawn((pc) => [tp.setViewPort(pc, 10, 20, 19, 29, clip), draw(pc)]));
    expect([within(true), within(false)]).toEqual([
      [10, 20, 19, 29],
      [10, 20, 60, 70],
    ]);
  });

  test("clearing homes the current point and keeps the viewport", () => {
    const pc = inMode();
    tp.bar(pc, 0, 0, 19, 0);
    tp.setViewPort(pc, 10, 0, 14, 5, true);
    tp.moveTo(pc, 3, 3);
    tp.clearViewPort(pc);
    expect([row(pc, 0, 8, 9), tp.getX(pc)]).toEqual(["330000033", 0]);
    tp.moveRel(pc, 2, 2);
    tp.clearDevice(pc);
    tp.putPixel(pc, tp.getX(pc), tp.getY(pc), 1);
    expect(lit(pc)).toEqual([[10, 0]]);
  });

  test("a pixel takes a colour's low bits, and is read with no bounds check", () => {
    const pc = inMode();
    tp.putPixel(pc, 0, 2, 6);
    expect(tp.getPixel(pc, 320, 0)).toBe(2);
  });
});

describe("lines", () => {
  test("a tie steps early", () => {
    const pixels = drawn((pc) => tp.line(pc, 0, 0, 8, 2));
    expect([0, 1, 2].map((y) => pixels.filter((pixel) => pixel[1] === y).length)).toEqual([2, 4, 3]);
  });

  test("both ends are drawn, and swapping them changes nothing", () => {
    const at = fc.nat(30);
    fc.assert(
      fc.property(at, at, at, at, (x1, y1, x2, y2) => {
        const [one, other] = [inMode(), inMode()];
        tp.line(one, x1, y1, x2, y2);
        tp.line(other, x2, y2, x1, y1);
        return (
          !!tp.getPixel(one, x1, y1) && !!tp.getPixel(one, x2, y2) && !Buffer.compare(one.cga.memory, other.cga.memory)
        );
      }),
    );
  });

  test("only lineTo and lineRel move the current point", () => {
    const pc = inMode();
    tp.lineTo(pc, 5, 0);
    tp.lineRel(pc, 0, 4);
    tp.line(pc, 0, 0, 2, 2);
    expect([tp.getX(pc), tp.getY(pc), lit(pc).length]).toEqual([5, 4, 12]);
  });

  test.each([
    [0, 0xffff],
    [1, 0xcccc],
    [2, 0xfc78],
    [3, 0xf8f8],
    [4, 0x8101],
  ])("style %i starts at the left and leaves its gaps alone", (style, bits) => {
    const pc = inMode();
    tp.draw(pc, 0, 0, 30, 0, 1);
    tp.setLineStyle(pc, style, 0x8101, 1);
    tp.line(pc, 18, 0, 3, 0);
    expect(row(pc, 0, 3, 16)).toBe(bits.toString(2).replaceAll("1", "3").replaceAll("0", "1"));
  });

  test("a thick line has a copy on each side and no caps", () => {
    const thick = (...ends) => bounds(drawn((pc) => [tp.setLineStyle(pc, 0, 0, 3), tp.line(pc, ...ends)]));
    expect([thick(10, 10, 20, 12), thick(10, 10, 12, 20)]).toEqual([
      [10, 9, 20, 13],
      [9, 10, 13, 20],
    ]);
  });

  test("XOR cancels lines, a rectangle's corners and stroke text, and nothing else", () => {
    const twice = (draw) => drawn((pc) => [tp.setWriteMode(pc, 1), draw(pc), draw(pc)]).length;
    expect(twice((pc) => tp.line(pc, 0, 0, 9, 5))).toBe(0);
    expect(twice((pc) => [tp.setTextStyle(pc, 2, 0, 4), tp.outTextXY(pc, 0, 0, "H")])).toBe(0);
    expect(twice((pc) => tp.circle(pc, 50, 50, 10))).toBe(52);
    expect(twice((pc) => tp.bar(pc, 0, 0, 1, 1))).toBe(4);
    expect(twice((pc) => tp.putPixel(pc, 0, 0, 1))).toBe(1);
    expect(twice((pc) => tp.outTextXY(pc, 0, 0, "-"))).toBe(5);
    expect(drawn((pc) => [tp.setWriteMode(pc, 1), tp.rectangle(pc, 0, 0, 2, 2)])).toEqual([
      [1, 0],
      [0, 1],
      [2, 1],
      [1, 2],
    ]);
  });
});

describe("curves", () => {
  test.each([
    [5, 4],
    [10, 8],
    [30, 24],
    [50, 41],
  ])("a circle of radius %i is %i high", (radius, high) => {
    expect(bounds(drawn((pc) => tp.circle(pc, 100, 100, radius)))).toEqual([
      100 - radius,
      100 - high,
      100 + radius,
      100 + high,
    ]);
  });

  test("circles and ellipses have Borland's pixels, whatever the line pattern", () => {
    const dotted = (draw) => drawn((pc) => [tp.setLineStyle(pc, 1, 0, 1), draw(pc)]);
    expect([10, 50].map((radius) => dotted((pc) => tp.circle(pc, 100, 100, radius)).length)).toEqual([52, 260]);
    expect(quadrant(dotted((pc) => tp.circle(pc, 100, 100, 5)))).toEqual([[0, 1, 2], [3], [4], [5], [5]]);
    expect(quadrant(dotted((pc) => tp.ellipse(pc, 100, 100, 0, 360, 5, 5)))).toEqual([
      [0, 1, 2],
      [3],
      [4],
      [5],
      [5],
      [5],
    ]);
  });

  test("angles run anticlockwise and are parametric", () => {
    expect(bounds(drawn((pc) => tp.ellipse(pc, 100, 100, 270, 0, 40, 20)))).toEqual([100, 100, 140, 120]);
    expect(bounds(drawn((pc) => tp.arc(pc, 100, 100, 90, 180, 30)))).toEqual([70, 76, 100, 100]);
    const pc = inMode();
    tp.ellipse(pc, 100, 100, 0, 45, 40, 20);
    expect(tp.getArcCoords(pc)).toEqual({
      centre: { x: 100, y: 100 },
      start: { x: 140, y: 100 },
      end: { x: 128, y: 86 },
    });
  });

  test.each([
    ["fillEllipse", (pc) => tp.fillEllipse(pc, 100, 100, 6, 9), "31111"],
    [
      "fillPoly",
      (pc) =>
        tp.fillPoly(pc, [
          [94, 90],
          [110, 100],
          [94, 110],
        ]),
      "31111",
    ],
    ["pieSlice", (pc) => tp.pieSlice(pc, 94, 104, 0, 90, 20), "31111"],
  ])("%s is filled in one colour and outlined in the other", (_name, draw, pixels) => {
    const pc = inMode();
    tp.setFillStyle(pc, 1, 1);
    draw(pc);
    expect(row(pc, 100, 93, 6)).toBe(`0${pixels}`);
  });
});

describe("fills", () => {
  test.each(
    `0000000000000000 FFFFFFFFFFFFFFFF FFFF0000FFFF0000 1020408001020408 0E1C3870E0C18307 0F87C3E1F0783C1E
    5A2D964BA5D269B4 FF888888FF888888 1824428181422418 CC33CC33CC33CC33 0800800008008000 8800220088002200`
      .split(/\s+/)
      .map((rows, at) => [at, rows]),
  )("pattern %i is opaque and anchored to the screen", (pattern, rows) => {
    const pc = inMode();
    tp.bar(pc, 0, 0, 30, 30);
    tp.setViewPort(pc, 3, 5, 100, 100, true);
    tp.setFillStyle(pc, pattern, 1);
    tp.bar(pc, 20, 20, 0, 0);
    expect(Array.from({ length: 8 }, (_, y) => Number.parseInt(row(pc, 8 + y, 8, 8), 2))).toEqual([
      ...Buffer.from(rows, "hex"),
    ]);
  });

  test("a 3D bar rises 3 for a depth of 4, with unfilled faces", () => {
    const pc = inMode();
    tp.setFillStyle(pc, 1, 1);
    tp.bar3D(pc, 10, 10, 14, 20, 4, true);
    expect([bounds(lit(pc)), row(pc, 14, 10, 10)]).toEqual([[10, 7, 18, 20], "3111300030"]);
  });

  test("a flood fill crosses other colours but not a diagonal border", () => {
    const pc = inMode();
    tp.line(pc, 0, 10, 10, 0);
    tp.putPixel(pc, 2, 2, 2);
    tp.setFillStyle(pc, 1, 1);
    tp.floodFill(pc, 5, 5, 3);
    expect(lit(pc)).toHaveLength(12);
    tp.floodFill(pc, 0, 0, 3);
    expect([lit(pc).length, tp.getPixel(pc, 2, 2)]).toEqual([66, 1]);
  });

  test("a solid flood fill stops at the clipping edge, and at a row already filled", () => {
    const pc = inMode();
    tp.setViewPort(pc, 10, 10, 19, 19, true);
    tp.draw(pc, 10, 15, 19, 15, 1);
    tp.setFillStyle(pc, 1, 1);
    tp.floodFill(pc, 1, 1, 3);
    expect(bounds(lit(pc))).toEqual([10, 10, 19, 15]);
  });
});
