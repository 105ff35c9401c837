import { expect, expectSamePicture, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { startEgg } from "./support/egg.ts";
import { openTestCard } from "./support/test-card.ts";

const ticks = (page) => page.evaluate(() => session.state.ticks);

test("speed is the same on every display", async ({ page }) => {
  await takeOverFrames(page);
  for (const hz of [30, 60, 75, 120, 144]) {
    await openTestCard(page);
    await runFrames(page, 10 * hz + 1, 1000 / hz);
    expect(await ticks(page)).toBe(334);
  }
});

test("in real time the game sleeps between ticks, and keeps its speed", async ({ page }) => {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.frameRequests = 0;
    window.requestAnimationFrame = (callback) => {
      window.frameRequests++;
      return request(callback);
    };
  });
  await openTestCard(page);
  const watch = () =>
    page.evaluate(async () => {
      const read = () => ({ ms: performance.now(), ticks: session.state.ticks, frames: frameRequests });
      const before = read();
      await new Promise((done) => setTimeout(done, 300));
      const { ms, ticks, frames } = read();
      const ran = ticks - before.ticks;
      return { sleeps: frames - before.frames < ran / 2, isOnTime: Math.abs(ran - (ms - before.ms) / 30) < 2 };
    });
  // A busy machine makes timers late, and the game then rightly goes back to frames for a while.
  await expect.poll(watch, { intervals: [0], timeout: 90_000 }).toEqual({ sleeps: true, isOnTime: true });
});

test("a stall is not caught up in a rush", async ({ page }) => {
  await takeOverFrames(page);
  await openTestCard(page);
  await runFrames(page, 2, 5000);
  expect(await ticks(page)).toBe(5);
});

const LEAVING = {
  "losing the focus": () => dispatchEvent(new Event("blur")),
  "hiding the tab": () => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

for (const [how, leave] of Object.entries(LEAVING)) {
  test(`${how} pauses the game and lets go of its keys`, async ({ page }) => {
    const { twin } = await startEgg(page);
    await page.keyboard.down("ArrowRight");
    await runFrames(page, 10, 30);
    twin.play("10:right");

    await page.evaluate(leave);
    await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
    await runFrames(page, 2000, 30);
    expect(await page.evaluate(() => framesWaiting())).toBe(0);
    await expectSamePicture(page, twin);

    await page.getByRole("button", { name: "Resume" }).click();
    // The first frame after a pause only starts the clock.
    await runFrames(page, 21, 30);
    twin.play("20:");
    await expectSamePicture(page, twin);
  });
}
