import { expect, test } from "vitest";
import { rgb } from "../../src/core/picture.ts";
import { BLACK, BLUE, createDisplay, RED, WHITE } from "../../src/machines/bbc/index.ts";
import { pixelOf } from "../../src/machines/bbc/video/colours.ts";
import { shownBy } from "../../src/porter/bbc/machine.ts";
import { code, disc, mediumOf, run } from "./support.ts";

const crtc = (register, value) => `LDA #${register} : STA &FE00 : LDA #${value} : STA &FE01`;
const vdu = (...bytes) => bytes.map((byte) => `LDA #${byte} : JSR OSWRCH`).join(":");
const AWAIT_SYNC = "LDA #2 : STA &FE4D : .sync BIT &FE4D : BEQ sync";

/** Until so many lines of the picture have been sent, counting from vertical sync's interrupt. */
const awaitLine = (line) => {
  const counts = (30 + line) * 64 - 10;
  return `LDA #${counts & 255} : STA &FE68 : LDA #${counts >> 8} : STA &FE69 : LDA #32 : .line BIT &FE6D : BEQ line`;
};

/** Runs a loop once a frame, and gives the picture's left edge as runs of colour. */
function show(mode, setUp, eachFrame) {
  const source = `${vdu(22, mode)} : ${crtc(10, 32)} : ${crtc(8, 0)} : ${setUp} : SEI : .loop ${AWAIT_SYNC} : ${eachFrame} : JMP loop`;
  const machine = run(mediumOf(disc([code("GAME", source)])), "500ms");
  const { pixels, width, height } = createDisplay()(shownBy(machine));
  const runs = [];
  for (let y = 0; y < height; y++) {
    const colour = [0, 1, 2, 3, 4, 5, 6, 7].find((each) => pixelOf(each) === pixels[y * width]) ?? pixels[y * width];
    if (runs.at(-1)?.[0] === colour) runs.at(-1)[1]++;
    else runs.push([colour, 1]);
  }
  return { runs, width };
}

test("the palette can change part-way down, in the middle of a row", () => {
  const { runs } = show(2, "NOP", `LDA #${RED ^ 7} : STA &FE21 : ${awaitLine(99)} : LDA #${BLUE ^ 7} : STA &FE21`);
  expect(runs).toEqual([
    [RED, 99],
    [BLUE, 157],
  ]);
});

const shade = (colour, red, green, blue) =>
  `LDA #${16 * colour + red} : STA &FE23 : LDA #${16 * green + blue} : STA &FE23`;

test("the palette board gives a physical colour any shade, from the line that the beam has reached", () => {
  const { runs } = show(2, "NOP", `${shade(BLACK, 15, 8, 0)} : ${awaitLine(99)} : ${shade(BLACK, 0, 0, 15)}`);
  expect(runs).toEqual([
    [rgb(255, 136, 0), 99],
    [BLUE, 157],
  ]);
});

test("a flashing colour that has been given a shade is steady, until the board is reset", () => {
  const setUp = `LDA #${8 ^ 7} : STA &FE21 : ${shade(8, 1, 2, 3)}`;
  const flashed = "LDA #&F5 : STA &FE20";
  expect(show(2, setUp, flashed).runs).toEqual([[rgb(17, 34, 51), 256]]);
  expect(show(2, `${setUp} : LDA #&40 : STA &FE22`, flashed).runs).toEqual([[WHITE, 256]]);
});

test("two modes can share a picture, which is as wide as the finer", () => {
  const { runs, width } = show(5, vdu(17, 129, 12), `LDA #&88 : STA &FE20 : ${awaitLine(192)} : LDA #&C4 : STA &FE20`);
  expect([runs, width]).toEqual([[[RED, 256]], 320]);
});

test("a frame can be made of two, each with its own start", () => {
  const upper = [crtc(4, 15), crtc(7, 127), crtc(6, 16), crtc(12, 11)].join(":");
  const lower = [crtc(4, 22), crtc(7, 19), crtc(12, 12)].join(":");
  const pause = (label, count) => `LDX #${count} : .${label} DEY : BNE ${label} : DEX : BNE ${label}`;
  const { runs } = show(
    4,
    "LDA #128 : STA &5800 : STA &6001",
    `${pause("top", 5)} : ${upper} : ${pause("half", 13)} : ${lower}`,
  );
  expect(runs).toEqual([
    [BLACK, 1],
    [WHITE, 1],
    [BLACK, 126],
    [WHITE, 1],
    [BLACK, 127],
  ]);
});

test("extra lines move a short picture down, and blanking hides part of it", () => {
  const setUp = `${vdu(17, 129, 12)} : ${crtc(6, 20)} : ${crtc(5, 3)}`;
  const { runs } = show(5, setUp, `${crtc(8, 0)} : ${awaitLine(50)} : ${crtc(8, 48)}`);
  expect(runs).toEqual([
    [BLACK, 3],
    [RED, 47],
    [BLACK, 206],
  ]);
});

test("vertical sync comes as often as the 6845's frame does", () => {
  const source = `${vdu(22, 4)} : ${crtc(4, 77)} : SEI : .loop ${AWAIT_SYNC} : INC &70 : JMP loop`;
  expect(Math.round(run(mediumOf(disc([code("GAME", source)])), "2s").bbc.memory[0x70] / 5)).toBe(10);
});
