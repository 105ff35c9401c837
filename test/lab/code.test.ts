// The code that each panel shows must compile, and give what the panel gives.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { SCENES } from "../../src/arcade/lab/palette/scenes.ts";
import { recoloured, schemeSample } from "../../src/arcade/lab/palette/scheme.ts";
import { samplesOf } from "../../src/arcade/lab/recording.ts";
import { draw, drawingSample } from "../../src/arcade/lab/screen/draw.ts";
import { DRAWINGS } from "../../src/arcade/lab/screen/presets.ts";
import { probe } from "../../src/arcade/lab/screen/probe.ts";
import { eggSounds, SOUNDS } from "../../src/arcade/lab/sound/presets.ts";
import { record as recordBbc } from "../../src/arcade/lab/sound/record.ts";
import { SEQUENCES } from "../../src/arcade/lab/speaker/presets.ts";
import { record as recordPc } from "../../src/arcade/lab/speaker/record.ts";
import { layersOf, layersSample } from "../../src/arcade/lab/spectrum/layers.ts";
import { PICTURES } from "../../src/arcade/lab/spectrum/presets.ts";
import * as bbc from "../../src/machines/bbc/index.ts";
import * as pc from "../../src/machines/pc/index.ts";
import * as spectrum from "../../src/machines/spectrum/index.ts";
import { isSame, runModule } from "./samples.ts";

const LISTINGS = {
  ...DRAWINGS,
  "no mode": 'PRINT "a""b\\";1/3\'7:DRAW 99,99',
  chance: "FOR I=RND(3) TO 9+RND(9) STEP RND(2):VDU 25,5,RND(1279);RND(1023);:NEXT",
  "a step that varies": "S%=-90.5:FOR vdu=900 TO 1 OR 2 STEP S%:VDU 25,5,vdu AND 1022;-vdu+900;:NEXT",
};
const RECORDINGS = [
  ...Object.entries({ ...eggSounds(), ...SOUNDS }).map(([name, text]) => [`BBC ${name}`, recordBbc(text)]),
  ...Object.entries(SEQUENCES).map(([name, text]) => [`PC ${name}`, recordPc(text)]),
];

function drawn(text) {
  const drawing = draw(text);
  const { byte, code } = probe(drawing.bbc.screen, 80, 100);
  return { ...drawing, byte, sample: drawingSample(drawing, code) };
}

test.each(Object.entries(LISTINGS))("the code for the drawing %s draws it", (_name, text) => {
  const { bbc: machine, faults, byte, sample } = drawn(text);
  const { pixels } = bbc.createDisplay()(machine.screen);
  const { picture, bits } = runModule(sample);
  expect([faults, isSame(picture.pixels, pixels), bits]).toEqual([[], true, byte.value & byte.mask]);
  expect(new Set(pixels).size).toBeGreaterThan(1);
});

test.each(RECORDINGS)("the code for %s plays it", (_name, recording) => {
  const samples = samplesOf(recording);
  expect([recording.faults, recording.isEndless]).toEqual([[], false]);
  expect(isSame(runModule(recording.sample).samples, samples)).toBe(true);
  expect(samples.some((level) => level > 0.03)).toBe(true);
});

test("the code for a scheme shows each scene in it", () => {
  for (const [at, [, drawScene]] of SCENES.entries()) {
    const [{ memory }, palette, background] = [drawScene().cga, at % 4, 3 * at];
    const { pixels } = pc.createDisplay()(recoloured(palette, background, memory));
    expect(isSame(runModule(schemeSample(palette, background)).show(memory).pixels, pixels)).toBe(true);
    expect(new Set(pixels).size).toBeGreaterThan(2);
  }
});

test.each([6912, 6500, 3000])("the code for a Spectrum's layers gives them, with %i bytes loaded", (loaded) => {
  const screen = PICTURES["Chuckie Apple"]();
  const pictures = runModule(layersSample(loaded)).show(spectrum.encodeScr(screen));
  const layers = Object.values(layersOf(screen, loaded)).map((layer) => spectrum.createDisplay()(layer, 0));
  expect(layers.map(({ pixels }, at) => isSame(pixels, pictures[at].pixels))).toEqual([true, true, true, true]);
});

test("any sum comes to the same in the listing and in its code", () => {
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 4, depthSize: "large" },
      fc.constantFrom("2", "-3", "7", "&1F", ".5", "PI", "x", "x%"),
      fc
        .tuple(tie("sum"), fc.constantFrom(..."+ - * / ^ DIV MOD AND OR EOR".split(" ")), tie("sum"))
        .map((all) => all.join(" ")),
      fc
        .tuple(fc.constantFrom("", "-", "SIN", "ABS", "INT", "RAD", "RND"), tie("sum"))
        .map(([name, inner]) => `${name}(${inner})`),
    ),
  }));
  fc.assert(
    fc.property(sum, (text) => {
      const drawing = draw(`MODE 7:x=-1.5:x%=9.9:PRINT ${text}`);
      fc.pre(!drawing.faults.length);
      const { memory } = runModule(drawingSample(drawing, ["export const { memory } = screen;"]));
      expect(isSame(memory, drawing.bbc.memory)).toBe(true);
    }),
    { numRuns: 25 },
  );
});

test("all of the code passes a strict type check", () => {
  const folder = mkdtempSync(join(tmpdir(), "samples-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const samples = [
    ...Object.values(LISTINGS).map((text) => drawn(text).sample),
    ...RECORDINGS.map(([, { sample }]) => sample),
    schemeSample(1, 2),
    layersSample(100),
  ];
  for (const [at, sample] of samples.entries()) writeFileSync(join(folder, `${at}.mts`), sample);
  const options = { extends: resolve("tsconfig.json"), compilerOptions: { types: [] }, include: ["."] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(options));
  const result = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], { encoding: "utf8" });
  expect(result).toMatchObject({ stdout: "", status: 0 });
});
