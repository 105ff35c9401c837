// A user's own chip and the library's, by each way that a game reaches a page.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { expect, test } from "./support/arcade.ts";
import { command, whileServing } from "./support/command.ts";
import { expectHeard, listenIn } from "./support/ear.ts";

const CHIP = `
  const halfCycleMs = (hertz) => 500 / hertz;
  export function createBuzzer() {
    let hertz = 0, left = 0, high = false;
    return {
      write(register, value) { hertz = value; },
      run(ms) {
        if (!hertz) return ms;
        if (left <= 0) { high = !high; left = halfCycleMs(hertz); }
        const ran = Math.min(ms, left);
        left -= ran;
        return ran;
      },
      level: () => (high ? 0.3 : 0),
    };
  }`;

const gameWith = (chip, more = "") => `
  import { BEST_SCORE, createPicture } from "bedroom-arcade/core";
  import { createBeeper } from "bedroom-arcade/spectrum";
  import { createBuzzer } from "./chip.js";
  const picture = createPicture(8, 8, 1);
  const game = {
    id: "hum", keys: {}, switches: {}, chip: ${chip}, save: BEST_SCORE, start: () => ({}),
    tick: () => ({ ms: 20, sound: [{ ms: 0, register: 1, value: 440 }], events: [] }),
    createPainter: () => () => picture,
  };
  ${more}
  export default game;`;

const SCORE = `() => ({ effects: [], tracks: [{ tonic: 0, room: 1, seconds: 9, notes: [{
  start: 0, length: 9, pitch: 69, force: 1, level: 0.5, pan: 0, wet: 0,
  instrument: [{ wave: [1], level: 1, decay: 1, sustain: 1 }] }] }] })`;

function saved(name, text) {
  writeFileSync(test.info().outputPath(name), text);
  return test.info().outputPath(name);
}

async function hear(page, address, thread = "audio") {
  await page.goto(`${address}`);
  await expect(page.locator("canvas")).toBeVisible();
  await page.keyboard.press("x");
  await expectHeard(page, thread);
}

function packed(source) {
  const file = saved("game.js", source);
  expect(command(["pack", file, "-o", `${file}.html`]).stderr).toBe("");
  return pathToFileURL(`${file}.html`);
}

test.beforeEach(({ page }) => {
  saved("chip.js", CHIP);
  return listenIn(page);
});

test("a packed game's own chip plays on the audio thread, and may call other functions", ({ page }) =>
  hear(page, packed(gameWith("createBuzzer"))));

test("a library chip plays there even if the game's module needs the page", ({ page }) =>
  hear(page, packed(gameWith("createBeeper", 'document.title = "Hum";'))));

test("a score plays there", ({ page }) =>
  hear(page, packed(gameWith(SCORE).replace("register: 1, value: 440", "register: 0, value: 1"))));

test("an own chip whose module needs the page is still heard", ({ page }) =>
  hear(page, packed(gameWith("createBuzzer", 'document.title = "Hum";')), "main"));

test("a served game's own chip plays on the audio thread", async ({ page }) => {
  const file = saved("game.js", gameWith("createBuzzer"));
  await whileServing(file, undefined, (address) => hear(page, address));
});

test("a game that calls play from its own bundle is heard", async ({ page }) => {
  const bundled = (source) =>
    buildSync({ entryPoints: [saved("main.js", source)], bundle: true, minify: true, write: false, tsconfigRaw: {} })
      .outputFiles[0].text;
  const imports = 'import { chipNodeFrom, EIGHT_BIT, play, registerChip } from "bedroom-arcade/browser";';
  const worklet = bundled(`${imports} import { createBuzzer } from "./chip.js"; registerChip(createBuzzer);`);
  const address = JSON.stringify(`data:text/javascript,${encodeURIComponent(worklet)}`);
  for (const [chip, devices, thread] of [
    ["createBeeper", "undefined", "audio"],
    ["createBuzzer", "undefined", "main"],
    ["createBuzzer", `{ ...EIGHT_BIT, createSoundNode: chipNodeFrom(${address}) }`, "audio"],
  ]) {
    saved("bundle.js", bundled(gameWith(chip, `${imports} play(game, document.body, undefined, ${devices});`)));
    const html = saved("index.html", '<body style="position:fixed;inset:0"><script src=bundle.js></script>');
    await hear(page, pathToFileURL(html), thread);
  }
});
