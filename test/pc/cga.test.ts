import fc from "fast-check";
import { expect, test } from "vitest";
import { rgb } from "../../src/core/index.ts";
import * as tp from "../../src/machines/pc/index.ts";
import { inMode } from "./screen.ts";

const COLOURS = `000000 0000AA 00AA00 00AAAA AA0000 AA00AA AA5500 AAAAAA
  555555 5555FF 55FF55 55FFFF FF5555 FF55FF FFFF55 FFFFFF`
  .split(/\s+/)
  .map((hex) => rgb(...Buffer.from(hex, "hex")));
const PALETTES = [
  [10, 12, 14],
  [11, 13, 15],
  [2, 4, 6],
  [3, 5, 7],
];

test("pixels are packed from the top bits, with odd rows in the second bank", () => {
  const pc = inMode();
  for (const [x, y, colour] of [
    [0, 0, 1],
    [1, 0, 2],
    [3, 0, 3],
    [5, 1, 3],
  ])
    tp.putPixel(pc, x, y, colour);
  expect([pc.cga.memory[0], pc.cga.memory[8193]]).toEqual([99, 48]);
  const fine = inMode(tp.CGA_HI);
  tp.putPixel(fine, 9, 3, 1);
  expect(fine.cga.memory[8192 + 80 + 1]).toBe(64);
});

test("each mode sets its colour register, limits and aspect", () => {
  const modes = [0, 1, 2, 3, 4].map(inMode);
  expect(modes.map((pc) => pc.cga.colourRegister)).toEqual([0x10, 0x30, 0x00, 0x20, 0x3f]);
  const limits = (pc) => [tp.getMaxX(pc), tp.getMaxY(pc), tp.getMaxColor(pc), ...tp.getAspectRatio(pc)];
  expect(limits(modes[0])).toEqual([319, 199, 3, 8333, 10_000]);
  expect(limits(modes[4])).toEqual([639, 199, 1, 4167, 10_000]);
});

test("Graph3 numbers the palettes differently, and keeps the background", () => {
  const pc = inMode();
  tp.setBkColor(pc, 9);
  const registers = [2, 3, 0, 1].map((number) => {
    tp.palette(pc, number);
    return pc.cga.colourRegister;
  });
  expect(registers).toEqual([0x19, 0x39, 0x09, 0x29]);
});

test("all 64 schemes recolour the screen without touching memory", () => {
  const display = tp.createDisplay();
  for (let scheme = 0; scheme < 64; scheme++) {
    const pc = inMode(scheme >> 4);
    for (const colour of [1, 2, 3]) tp.putPixel(pc, colour, 0, colour);
    tp.setBkColor(pc, scheme & 15);
    expect([...display(pc.cga).pixels.subarray(0, 4)]).toEqual(
      [scheme & 15, ...PALETTES[scheme >> 4]].map((at) => COLOURS[at]),
    );
  }
});

test("at 640 x 200 the background bits colour the foreground", () => {
  const pc = inMode(tp.CGA_HI);
  tp.setBkColor(pc, 2);
  tp.putPixel(pc, 1, 0, 1);
  const { width, pixels } = tp.createDisplay()(pc.cga);
  expect([width, pixels[0], pixels[1]]).toEqual([640, COLOURS[0], COLOURS[2]]);
});

test("one display shows any screen after any other", () => {
  const display = tp.createDisplay();
  const poke = fc.tuple(fc.nat(16_383), fc.nat(255));
  fc.assert(
    fc.property(fc.constantFrom(2, 2, 2, 1, 4), fc.array(poke, { maxLength: 200, size: "max" }), (mode, pokes) => {
      const pc = inMode(mode);
      for (const [address, byte] of pokes) pc.cga.memory[address] = byte;
      const { width, pixels } = display(pc.cga);
      const colours = tp.coloursOf(pc.cga);
      return pixels.every((pixel, at) => pixel === colours[tp.getPixel(pc, at % width, Math.floor(at / width))]);
    }),
    { numRuns: 25 },
  );
});

test("only the rows that changed are reported", () => {
  const [pc, display] = [inMode(), tp.createDisplay()];
  expect(display(pc.cga)).toMatchObject({ changedTop: 0, changedBottom: 200 });
  tp.line(pc, 319, 40, 319, 43);
  expect(display(pc.cga)).toMatchObject({ changedTop: 40, changedBottom: 44 });
  expect(display(pc.cga)).toMatchObject({ changedTop: 0, changedBottom: 0 });
});
