import fc from "fast-check";
import { expect, test } from "vitest";
import { rgb } from "../../src/core/index.ts";
import * as spectrum from "../../src/machines/spectrum/index.ts";

const {
  attribute,
  BLUE,
  BRIGHT,
  createDisplay,
  createScreen,
  drawSprite,
  FLASH,
  parseSprites,
  plot,
  point,
  RED,
  YELLOW,
} = spectrum;

const inked = (screen) =>
  screen.memory.subarray(0, 6144).reduce((count, byte) => count + byte.toString(2).replaceAll("0", "").length, 0);
const shownAt = ({ pixels, width }, x, y) => pixels[(12 + y) * width + 16 + x];
const noisy = (seed) =>
  spectrum.decodeScr(Uint8Array.from({ length: 6912 }, (_, at) => Math.imul(at + 1, seed | 1) >> 7));

test.each([
  [0, 0, 0],
  [255, 0, 31],
  [0, 1, 256],
  [0, 8, 32],
  [0, 64, 2048],
  [255, 191, 6143],
])("the pixel at %i, %i is in byte %i", (x, y, offset) => {
  const screen = createScreen();
  plot(screen, x, y);
  expect([screen.memory[offset], inked(screen)]).toEqual([0x80 >> (x & 7), 1]);
});

test("an attribute is flash, bright, paper and ink, and the attributes follow the bitmap", () => {
  const screen = createScreen();
  spectrum.colourCells(screen, 31, 23, 5, 5, attribute(RED, YELLOW, BRIGHT | FLASH));
  expect([screen.memory[6911], screen.memory.filter(Boolean).length]).toEqual([0b1111_0010, 1]);
});

test("the pens set, clear and flip a pixel, and do nothing off the screen", () => {
  const screen = createScreen();
  const after = (pen) => {
    plot(screen, 9, 9, pen);
    return point(screen, 9, 9);
  };
  expect(["ink", "ink", "xor", "xor", "paper"].map(after)).toEqual([true, true, false, true, false]);
  for (const [x, y] of [
    [-1, 0],
    [256, 0],
    [0, -1],
    [0, 192],
  ])
    plot(screen, x, y);
  expect(screen.memory.some(Boolean)).toBe(false);
});

test("a line has both its ends and one pixel for each step, and xor takes it away", () => {
  fc.assert(
    fc.property(fc.nat(255), fc.nat(191), fc.nat(255), fc.nat(191), (...ends) => {
      const [fromX, fromY, toX, toY] = ends;
      const screen = createScreen();
      spectrum.line(screen, ...ends);
      expect([point(screen, fromX, fromY), point(screen, toX, toY)]).toEqual([true, true]);
      expect(inked(screen)).toBe(1 + Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY)));
      spectrum.line(screen, ...ends, "xor");
      expect(inked(screen)).toBe(0);
    }),
    { numRuns: 30 },
  );
});

test("a sprite lands on any pixel, masked or xor, clipped at every edge", () => {
  const rows = ["#o.#o.#o.#o", "..oo##..oo#", "###########"];
  const [sprite] = parseSprites(rows.join("\n"));
  const across = fc.oneof(fc.integer({ min: -14, max: 9 }), fc.integer({ min: 240, max: 260 }));
  fc.assert(
    fc.property(across, fc.constantFrom(-3, -1, 0, 62, 190, 192), fc.constantFrom("masked", "xor"), (x, y, mode) => {
      const [screen, expected] = [noisy(77), noisy(77)];
      drawSprite(screen, sprite, x, y, mode);
      const pens = mode === "xor" ? { "#": "xor" } : { "#": "ink", o: "paper" };
      for (const [down, row] of rows.entries()) {
        for (const [right, dot] of [...row].entries()) if (pens[dot]) plot(expected, x + right, y + down, pens[dot]);
      }
      expect(Buffer.compare(screen.memory, expected.memory)).toBe(0);
    }),
  );
});

test("sprites can be mirrored and enlarged, and a mistake in one is named", () => {
  const [sprite, mirror, big] = parseSprites("#o. .o# ##oo..\r\n");
  expect([spectrum.mirrored(sprite), spectrum.enlarged(sprite, 2, 1)]).toEqual([mirror, big]);
  expect(() => parseSprites("## ##\n## #")).toThrow("Sprite 2, row 2");
  expect(() => parseSprites("#x")).toThrow("Sprite 1, row 1");
});

test("every character has a shape of its own, and an unknown one is a question mark", () => {
  const characters = [...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)), "©", "£"];
  expect(new Set(characters.map((character) => `${spectrum.glyph(character).ink}`)).size).toBe(97);
  for (const unknown of ["é", "\n", "", "🍎"]) expect(spectrum.glyph(unknown)).toBe(spectrum.glyph("?"));
});

test("print fills whole cells, and stops at the edge", () => {
  const screen = noisy(5);
  const expected = screen.memory.slice();
  spectrum.print(screen, 31, 2, "AB", RED);
  for (let y = 0; y < 8; y++) expected[spectrum.bitmapOffset(31, 16 + y)] = spectrum.glyph("A").ink[y];
  expected[6144 + 2 * 32 + 31] = RED;
  expect(Buffer.compare(screen.memory, expected)).toBe(0);
});

test("a .scr file comes back as it went out, and one of the wrong size is refused", () => {
  const screen = noisy(9);
  expect(spectrum.decodeScr(spectrum.encodeScr(screen))).toEqual(screen);
  expect(() => spectrum.decodeScr(new Uint8Array(6913))).toThrow("6912 bytes long, but this one is 6913");
});

test("the display shows ink, paper, bright and the border, and flash swaps every 16 frames", () => {
  const [screen, display] = [createScreen(), createDisplay()];
  spectrum.clear(screen, attribute(RED, BLUE));
  spectrum.colourCells(screen, 1, 0, 1, 1, attribute(RED, BLUE, BRIGHT | FLASH));
  spectrum.setBorder(screen, YELLOW, 100);
  spectrum.line(screen, 0, 0, 15, 0);
  const picture = display(screen, 0);
  expect([shownAt(picture, 0, 0), shownAt(picture, 0, 1)]).toEqual([rgb(0xd0, 0, 0), rgb(0, 0, 0xd0)]);
  expect([shownAt(picture, -1, 87), shownAt(picture, 256, 88)]).toEqual([rgb(0, 0, 0), rgb(0xd0, 0xd0, 0)]);
  const [red, blue] = [rgb(255, 0, 0), rgb(0, 0, 255)];
  expect([0, 15, 16, 31, 32].map((frame) => shownAt(display(screen, frame), 8, 0))).toEqual([
    red,
    red,
    blue,
    blue,
    red,
  ]);
});

test("any screen may follow any other, and only the part that differs is reported", () => {
  const display = createDisplay();
  for (const seed of [3, 1983, 48]) {
    const [screen, fresh] = [noisy(seed), createDisplay()];
    expect(
      Buffer.from(display(screen, seed).pixels.buffer).equals(Buffer.from(fresh(screen, seed).pixels.buffer)),
    ).toBe(true);
  }
  const screen = noisy(48);
  plot(screen, 5, 100, "xor");
  expect(display(screen, 48)).toMatchObject({ changedTop: 112, changedBottom: 113, changedLeft: 16, changedRight: 24 });
  expect(display(screen, 48)).toMatchObject({ changedTop: 0, changedBottom: 0 });
});

test("a screen may lie anywhere in a larger memory", () => {
  const ram = new Uint8Array(8000);
  const screen = { memory: ram.subarray(1, 6913), border: ram.subarray(7001, 7217) };
  screen.memory.set(noisy(3).memory);
  const [inRam, alone] = [screen, noisy(3)].map((one) => Buffer.from(createDisplay()(one, 0).pixels.buffer));
  expect(inRam.equals(alone)).toBe(true);
});

test("a .scr file may have a +3's header, or no attributes", () => {
  const file = Uint8Array.from({ length: 6912 }, (_, at) => at * 7);
  const headed = Uint8Array.from([...Buffer.from("PLUS3DOS".padEnd(128, "\0")), ...file]);
  expect(spectrum.decodeScr(headed).memory).toEqual(file);
  expect([...spectrum.decodeScr(file.subarray(0, 6144)).memory]).toEqual([
    ...file.subarray(0, 6144),
    ...Array(768).fill(0o70),
  ]);
});

test("a sprite between pixels is drawn at the one before", () => {
  const [sprite] = spectrum.parseSprites("##\n#.");
  const [whole, between] = [spectrum.createScreen(), spectrum.createScreen()];
  spectrum.drawSprite(whole, sprite, -1, -1);
  spectrum.drawSprite(whole, sprite, 9, 7);
  spectrum.drawSprite(between, sprite, -0.5, -0.5);
  spectrum.drawSprite(between, sprite, 9.9, 7.5);
  expect(between).toEqual(whole);
});

test("RND visits every seed once", () => {
  const state = { seed: 0 };
  const fractions = Array.from({ length: 65_536 }, () => spectrum.rnd(state));
  expect([fractions[0], new Set(fractions).size, state.seed]).toEqual([74 / 65_536, 65_536, 0]);
});
