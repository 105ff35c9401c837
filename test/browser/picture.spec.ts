import { decode } from "fast-png";
import { expect, openGame, test } from "./support/arcade.ts";
import { openTestCard } from "./support/test-card.ts";

/** The lengths of the black and white stretches along a line of pixels. The page behind is red. */
function stripes(colours) {
  const shown = colours
    .filter((colour) => colour !== "255,0,0")
    .map((colour) => ({ "0,0,0": "b", "255,255,255": "w" })[colour] ?? "?");
  expect(shown).not.toContain("?");
  return shown
    .join("")
    .match(/b+|w+/g)
    .map(({ length }) => length);
}

for (const deviceScaleFactor of [1, 1.25, 1.5, 3]) {
  test.describe(`at a device scale of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 1004, height: 700 } });

    test("pixels are sharp and all the same size", async ({ page }) => {
      await openTestCard(page);
      await page.evaluate(() => session.change({ scaling: "whole" }));
      const { width, height, data, channels } = decode(await page.screenshot());
      const colour = (x, y) =>
        data
          .subarray((y * width + x) * channels)
          .subarray(0, 3)
          .join();
      const across = stripes(Array.from({ length: width }, (_, x) => colour(x, height >> 1)));
      const down = stripes(Array.from({ length: height }, (_, y) => colour(width >> 1, y)));
      expect(across).toEqual(Array(160).fill(across[0]));
      expect(down).toEqual(Array(256).fill(down[0]));
      expect(Math.abs((160 * across[0]) / (256 * down[0]) / (4 / 3) - 1)).toBeLessThan(0.07);
    });
  });
}

test("in a short window the picture is not left small, unless whole pixels are asked for", async ({ page }) => {
  await page.setViewportSize({ width: 1366, height: 600 });
  await openGame(page, "egg");
  const height = async () => (await page.locator(".stage canvas").boundingBox()).height;
  expect(await height()).toBeGreaterThan(500);
  await page.keyboard.press("p");
  await page.getByLabel("Whole pixels").check();
  expect(await height()).toBeCloseTo(256);
});

test("the picture can fill its space at exactly 4:3", async ({ page }) => {
  await openGame(page, "egg");
  await page.keyboard.press("p");
  await page.getByLabel("Fill at 4:3").check();
  const [picture, stage] = await Promise.all(
    [".stage canvas", ".stage"].map((part) => page.locator(part).boundingBox()),
  );
  expect(picture.width / picture.height).toBeCloseTo(4 / 3, 2);
  expect(picture.height).toBeGreaterThan(stage.height - 2);
});

test("F goes in and out of full screen, and leaving it any other way pauses", async ({ page }) => {
  await openGame(page, "egg");
  await page.evaluate(() =>
    document.addEventListener("fullscreenchange", () => (window.isFull = Boolean(document.fullscreenElement))),
  );
  const expectFull = (full) => expect.poll(() => page.evaluate(() => window.isFull)).toBe(full);
  for (const full of [true, false, true]) {
    await page.keyboard.press("f");
    await expectFull(full);
  }
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.evaluate(() => document.exitFullscreen());
  await expect(page.getByRole("dialog")).toBeVisible();
});
