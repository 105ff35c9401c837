// The player's layout on small phones. Each test leaves pictures in test-results, to be looked at.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { RECORDS } from "../../src/games/egg/records.ts";
import { gameDisc } from "../porter/support.ts";
import { expect, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { command } from "./support/command.ts";

const UPRIGHT = [
  [320, 500],
  [360, 560],
  [390, 664],
];
const SIZES = [...UPRIGHT, ...UPRIGHT.map((size) => size.toReversed())];

test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2, viewport: { width: 320, height: 500 } });
test.beforeEach(({ page }) => takeOverFrames(page));

/** Runs in the page, and lists what is wrong with its layout. */
function faults() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((part) =>
      part.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
    );
  const boxOf = (part) => part.getBoundingClientRect();
  const nameOf = (part) => part.ariaLabel || part.textContent || part.tagName;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const [canvas] = shown("canvas");
  const controls = shown(".thumbs :is(i, b), a, button, input");
  const words = shown(".notes p, .news p, nav p, h1").filter(
    (part) => part.textContent && getComputedStyle(part).clipPath === "none",
  );
  const found = [];
  const { width, height } = boxOf(canvas);
  if (width < 0.95 * innerWidth && height < 0.85 * innerHeight) found.push(`The picture is ${width} by ${height}`);
  for (const part of [canvas, ...controls, ...words]) {
    const { left, top, right, bottom } = boxOf(part);
    if (Math.min(left, top, innerWidth - right, innerHeight - bottom) < -1)
      found.push(`${nameOf(part)} is off the screen`);
    for (const other of [canvas, ...controls]) {
      if (other !== part && overlap(boxOf(part), boxOf(other))) found.push(`${nameOf(part)} covers ${nameOf(other)}`);
    }
  }
  for (const part of words) {
    if (Number.parseFloat(getComputedStyle(part).fontSize) < 12) found.push(`${nameOf(part)} is too small`);
    if (part.scrollWidth > part.clientWidth + 1) found.push(`${nameOf(part)} is cut short`);
  }
  for (const part of shown(".thumbs :is(i, b)")) if (boxOf(part).width < 44) found.push(`${nameOf(part)} is too small`);
  return found;
}

async function expectGoodLayout(page, name) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect
      .configure({ soft: true })
      .poll(() => page.evaluate(faults), { message: `${width} by ${height}`, timeout: 5000 })
      .toEqual([]);
    await page.screenshot({ path: test.info().outputPath(`${name}-${width}x${height}.png`), scale: "css" });
  }
}

async function pressUntil(page, key, text) {
  await expect(page.locator("canvas")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press(key);
    await runFrames(page, 8, 100);
    expect(await page.locator(".notes, nav").textContent()).toContain(text);
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** For each game, how to reach its wordiest notes. */
const WORDIEST = {
  egg: ["Space", "Hold up or down while you walk"],
  apple: ["Space", "Dig under each apple"],
  chopper: ["Enter", "Mega bombs"],
  deluxe: ["Space", "Collect every egg"],
};

function made(...words) {
  const file = test.info().outputPath("page.html");
  expect(command([...words, "-o", file]).status).toBe(0);
  return pathToFileURL(file).href;
}

for (const [where, addressOf] of [
  ["arcade", (id) => `#/${id}`],
  ["page", (id) => `pages/${id}.html`],
]) {
  for (const [id, [key, text]] of Object.entries(WORDIEST)) {
    test(`${where}: the picture of ${id} comes first, and nothing is cut or covered`, async ({ page }) => {
      await page.goto(addressOf(id));
      await pressUntil(page, key, text);
      await expectGoodLayout(page, `${where}-${id}`);
    });
  }

  test(`${where}: the box for a name covers nothing`, async ({ page }) => {
    const data = RECORDS.fresh();
    RECORDS.record(data, { type: "highScore", score: 2500, name: "" });
    const saved = JSON.stringify({ version: 1, data });
    await page.addInitScript((saved) => localStorage.setItem("bedroom-arcade:egg", saved), saved);
    await page.goto(addressOf("egg"));
    await expect(page.getByRole("textbox")).toBeVisible();
    await expectGoodLayout(page, `${where}-name`);
  });
}

test("arcade: a disc's picture comes first, and its offers wait in the pause menu", async ({ page }) => {
  await page.goto("#/port");
  const file = { name: "Stars of the outer rim.ssd", mimeType: "", buffer: Buffer.from(gameDisc()) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.locator("canvas")).toBeVisible();
  await runFrames(page, 10, 100);
  await expectGoodLayout(page, "arcade-disc");

  // Sideways there is no room for both, and the keyboard lies over the picture's edge.
  await page.setViewportSize({ width: 560, height: 360 });
  await page.getByRole("button", { name: "BBC keyboard" }).tap();
  await expect.poll(async () => (await page.locator("canvas").boundingBox()).height).toBeGreaterThan(0.85 * 360);
  await page.getByRole("button", { name: "HOLD SHIFT" }).tap();
  await expect(page.getByRole("button", { name: "HOLD SHIFT" })).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "Pause" }).tap();
  await expect(page.getByRole("dialog").getByRole("button", { name: "Download its page" })).toBeVisible();
});

test("page: a port's picture comes first", async ({ page }) => {
  const disc = test.info().outputPath("Stars.ssd");
  writeFileSync(disc, gameDisc());
  await page.goto(made("port", disc));
  await expect(page.locator("canvas")).toBeVisible();
  await runFrames(page, 10, 100);
  await expectGoodLayout(page, "page-disc");
});

test("an iPhone is offered the Home Screen, and no full screen", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(document, "fullscreenEnabled", { value: undefined });
    navigator.standalone = false;
  });
  for (const address of ["pages/egg.html", "./#/egg"]) {
    await page.goto(address);
    await page.getByRole("button", { name: "Pause" }).tap();
    await expect(page.getByRole("button", { name: "Resume" })).toBeVisible();
    await expect(page.getByRole("button", { name: "Full screen" })).toHaveCount(0);
  }
  await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
});
