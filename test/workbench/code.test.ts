// The code that each panel shows must compile, and give what the panel gives.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SCENES } from "../../src/arcade/pages/workbench/palette/scenes.ts";
import { recoloured, schemeSample } from "../../src/arcade/pages/workbench/palette/scheme.ts";
import { samplesOf } from "../../src/arcade/pages/workbench/recording.ts";
import { draw } from "../../src/arcade/pages/workbench/screen/draw.ts";
import { drawingSample } from "../../src/arcade/pages/workbench/screen/drawing-sample.ts";
import { DRAWINGS } from "../../src/arcade/pages/workbench/screen/presets.ts";
import { probe } from "../../src/arcade/pages/workbench/screen/probe.ts";
import { eggSounds, SOUNDS } from "../../src/arcade/pages/workbench/sound/presets.ts";
import { record as recordBbc } from "../../src/arcade/pages/workbench/sound/record.ts";
import { SEQUENCES } from "../../src/arcade/pages/workbench/speaker/presets.ts";
import { record as recordPc } from "../../src/arcade/pages/workbench/speaker/record.ts";
import { layersOf, layersSample } from "../../src/arcade/pages/workbench/spectrum/layers.ts";
import { PICTURES } from "../../src/arcade/pages/workbench/spectrum/presets.ts";
import * as bbc from "../../src/machines/bbc/index.ts";
import * as pc from "../../src/machines/pc/index.ts";
import * as spectrum from "../../src/machines/spectrum/index.ts";
import { isSame, runModule } from "./samples.ts";

const LISTINGS = {
  ...DRAWINGS,
  "no mode": 'PRINT "a""b\\";1/3\'7:DRAW 99,99',
  chance: "FOR I=RND(3) TO 9+RND(9) STEP RND(2):VDU 25,5,RND(1279);RND(1023);:NEXT",
  pokes: "MODE 2:FOR I%=0 TO 99:I%?&4000=I%:NEXT:DRAW -99,500",
};
const RECORDINGS = [
  ...Object.entries({ ...eggSounds(), ...SOUNDS }).map(([name, text]) => [`BBC ${name}`, recordBbc(text)]),
  ...Object.entries(SEQUENCES).map(([name, text]) => [`PC ${name}`, recordPc(text)]),
];

function drawn(text) {
  const drawing = draw(text);
  const { byte, code } = probe(drawing.bbc.screen, 80, 100);
  return { ...drawing, byte, sample: drawingSample(drawing.code, code) };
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
