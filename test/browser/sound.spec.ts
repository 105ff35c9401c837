import { expect, openGame, test } from "./support/arcade.ts";
import { expectHeard, listenIn, loudness } from "./support/ear.ts";
import { openTestCard, routeTestCard } from "./support/test-card.ts";
import { plugInPad } from "./support/thumbs.ts";

const expectSilence = (page) => expect.poll(() => loudness(page)).toBeLessThan(0.001);

test.beforeEach(({ page }) => listenIn(page));

test("play never waits for sound, which starts at the first key and returns after an interruption", async ({
  page,
}) => {
  // Asking the page anything would count as a gesture, so it reports through the console.
  const ticking = page.waitForEvent("console", (message) => message.text().startsWith("ticking"));
  await routeTestCard(page);
  await page.goto("library/");
  expect((await ticking).text()).toBe("ticking, touched: false");

  await page.keyboard.down("Space");
  await expectHeard(page);
  await page.evaluate(() => ear.context.suspend());
  await expectSilence(page);
  await page.mouse.click(100, 100);
  await expectHeard(page);
});

test("leaving the game silences it", async ({ page }) => {
  await openTestCard(page);
  await page.keyboard.down("Space");
  await expectHeard(page);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expectSilence(page);
  await expect.poll(() => page.evaluate(() => ear.context.state)).toBe("suspended");
});

test("a held note has no gap while the page is blocked for 80 ms", async ({ page }) => {
  await openTestCard(page);
  await page.keyboard.down("Space");
  await expectHeard(page);
  const blocks = await page.evaluate(async () => {
    ear.blocks = [];
    for (const end = performance.now() + 80; performance.now() < end; );
    await new Promise((done) => setTimeout(done, 300));
    return ear.blocks;
  });
  expect(blocks.at(-1)[0] - blocks[0][0]).toBeGreaterThan(0.2);
  expect(Math.min(...blocks.map(([, peak]) => peak))).toBeGreaterThan(0.04);
});

test("after a minute's play, an effect still begins within 60 ms of its tick", async ({ page }) => {
  await openTestCard(page);
  await page.keyboard.press("Space");
  await page.waitForTimeout(60_000);
  for (let note = 0; note < 5; note++) {
    await page.keyboard.press("Space", { delay: 100 });
    await page.waitForTimeout(400);
  }
  const lagsMs = await page.evaluate(() =>
    noteTimes
      .slice(-5)
      .map((at) => (ear.blocks.find(([seconds, peak]) => seconds >= at && peak > 0.02)[0] - at) * 1000),
  );
  expect(Math.max(...lagsMs)).toBeLessThan(60);
});

test("without an audio thread there is still sound", async ({ page }) => {
  await page.addInitScript(() => {
    AudioWorklet.prototype.addModule = () => Promise.reject(new Error("Refused"));
  });
  await openTestCard(page);
  await page.keyboard.down("Space");
  await expectHeard(page, "main");
});

test("a player with only a pad is told that sound needs a tap or a key", async ({ page }) => {
  await plugInPad(page, "standard");
  // A test's every look at the page would count as a gesture.
  await page.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: {} }));
  await openGame(page, "egg");
  const notice = page.getByText("press a key for sound");
  await expect(notice).toBeVisible();
  await page.keyboard.press("x");
  await expect(notice).toBeHidden();
});

test("an iPhone is asked to play through its silent switch", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } }));
  await openTestCard(page);
  await page.keyboard.press("Space");
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");
});

test("Chuckie Egg is heard on the audio thread, and obeys the volume and mute", async ({ page }) => {
  await openGame(page, "egg");
  await page.keyboard.press("s");
  await expect(page.getByRole("status")).toContainText("choose the players");
  await page.keyboard.press("1");
  await page.keyboard.down("x");
  await expectHeard(page);

  const usual = await loudness(page, 700);
  await page.getByRole("slider", { name: "Volume" }).fill("40");
  await expect.poll(async () => (await loudness(page, 700)) / usual).toBeCloseTo(1 / 4, 1);
  await page.keyboard.press("m");
  await expectSilence(page);
  await page.keyboard.press("m");
  await expect.poll(() => loudness(page)).toBeGreaterThan(usual / 8);
});
