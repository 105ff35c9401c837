// The same small discs in the arcade, in the default page and in the tiny page.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { bootingDisc, mediumOf } from "../porter/support.ts";
import { switchOn } from "../support/player.ts";
import { expect, test } from "./support/arcade.ts";
import { command } from "./support/command.ts";
import { expectHeard, listenIn } from "./support/ear.ts";

const caseNamed = (name) => `test/porter/cases/${name}.ssd`;

/** The top left of the picture that the library paints after some keys, which must show these words. */
function cornerAfter(image, keys, words) {
  const program = portProgram(mediumOf(readFileSync(image)), { keys });
  expect(screenText(program.machine.bbc.screen)).toMatch(words);
  const game = createPortGame(program);
  const { pixels, width } = game.createPainter()(switchOn(game).state);
  return Array.from({ length: 7 * CORNER }, (_, at) => pixels[Math.floor(at / CORNER) * width + (at % CORNER)]);
}

/** In pixels: six characters, of which the cursor's line is left out. */
const CORNER = 48;

const cornerOf = (page) =>
  page.locator("canvas").evaluate((canvas, width) => {
    const copy = new OffscreenCanvas(width, 7).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return [...new Uint32Array(copy.getImageData(0, 0, width, 7).data.buffer)];
  }, CORNER);

const expectCorner = (page, corner) => expect.poll(() => cornerOf(page), { timeout: 15_000 }).toEqual(corner);

/** Presses a key, again if need be, since a program may not be listening yet. */
const pressUntil = (page, key, corner) =>
  expect(async () => {
    await page.keyboard.press(key, { delay: 60 });
    await expect.poll(() => cornerOf(page), { timeout: 1500 }).toEqual(corner);
  }).toPass();

const inPage =
  (...flags) =>
  async (page, image) => {
    const file = test.info().outputPath("page.html");
    expect(command(["port", image, "-o", file, ...flags]).stderr).toBe("");
    await page.goto(`${pathToFileURL(file)}`);
    await expect(page.locator("canvas")).toBeVisible({ timeout: 30_000 });
    return readFileSync(file).length;
  };

async function inArcade(page, image) {
  await page.goto("#/port");
  await page.locator("input[type=file]").setInputFiles(image);
  await expect(page.locator(".stage canvas")).toBeVisible();
}

const PLACES = { "the arcade": inArcade, "a page": inPage(), "a tiny page": inPage("--tiny") };

for (const [place, open] of Object.entries(PLACES)) {
  test.describe(`in ${place}`, () => {
    test.slow(open === PLACES["a tiny page"]);

    test("decimal mode that is set by PLP adds in decimal", async ({ page }) => {
      const image = caseNamed("decimal-by-plp");
      const size = await open(page, image);
      // The tables' unused rows would add 3 kB.
      if (open === PLACES["a tiny page"]) expect(size).toBeLessThan(15_000);
      await pressUntil(page, "Space", cornerAfter(image, "1s SPACE 1s", /^STARS$/));
      await pressUntil(page, "q", cornerAfter(image, "1s SPACE 1s Q", /^STARSA$/));
    });

    test("a game is heard, from the audio thread", async ({ page }) => {
      const image = test.info().outputPath("stars.ssd");
      writeFileSync(image, bootingDisc());
      await listenIn(page);
      await open(page, image);
      await page.keyboard.down("z");
      await expectHeard(page);
    });

    test("a palette that is written through a pointer turns the screen blue", async ({ page }) => {
      const image = caseNamed("indirect-palette");
      await open(page, image);
      await pressUntil(page, "Space", cornerAfter(image, "1s SPACE 1s", /^STARS$/));
      const blue = cornerAfter(image, "1s SPACE 1s Q", /^STARS$/);
      expect(blue).toContain(0xffff0000);
      await pressUntil(page, "q", blue);
    });

    test("what a program saves is there for its loader, whatever the image is called", async ({ page }) => {
      const image = caseNamed("scorer");
      await open(page, image);
      await expectCorner(page, cornerAfter(image, "1s", /^A$/));
      await page.keyboard.press("z", { delay: 60 });
      const second = cornerAfter(image, "1s Z", /^B$/);
      await expectCorner(page, second);
      const renamed = test.info().outputPath("Another name.ssd");
      copyFileSync(image, renamed);
      await (open === PLACES["a tiny page"] ? page.reload() : open(page, renamed));
      await expectCorner(page, second);
    });

    test("a file is written and read back", async ({ page }) => {
      await open(page, caseNamed("save-file"));
      await expectCorner(page, cornerAfter(caseNamed("save-file"), "3s", /^LOADED$/));
    });

    test("a program that chains itself for ever leaves the page its frames", async ({ page }) => {
      await open(page, caseNamed("loop-chain"));
      await page.evaluate(async () => {
        for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame);
      });
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  });
}
