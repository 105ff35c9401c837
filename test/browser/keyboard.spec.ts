import { expect, expectSamePicture, neverResume, playRun, reloadGame, runFrames, test } from "./support/arcade.ts";
import { ARROWS, startEgg } from "./support/egg.ts";

/** The ladder to the right of Harry's start on level 1. */
const LADDER_X = 96;

test.beforeEach(({ page }) => neverResume(page));

test("keys go by position, can be rebound, and stay so after a reload", async ({ page }) => {
  await startEgg(page);
  const devTools = await page.context().newCDPSession(page);
  // On a French keyboard, the key in W's place types z.
  const send = (type) => devTools.send("Input.dispatchKeyEvent", { type, code: "KeyW", key: "z" });
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^Left/ }).click();
  await send("keyDown");
  await send("keyUp");

  const { twin } = await startEgg(page, () => reloadGame(page));
  await send("keyDown");
  await runFrames(page, 10, 30);
  twin.play("10:left");
  await expectSamePicture(page, twin);
});

test("choosing another move's key swaps the two, and the usual keys can be restored", async ({ page }) => {
  await startEgg(page);
  await page.keyboard.press("p");
  const [up, jump] = [/^Up/, /^Jump/].map((name) => page.getByRole("button", { name }));
  await up.click();
  await page.keyboard.press("Space");
  await expect(up).toHaveText("Up Space↑");
  await expect(jump).toHaveText("Jump AX");
  await page.getByRole("button", { name: "Restore the usual keys" }).click();
  await expect(jump).toHaveText("Jump SpaceX");
});

test("jump has a second key, and a tap between two ticks is not lost", async ({ page }) => {
  const { twin } = await startEgg(page);
  await page.keyboard.press("x");
  await runFrames(page, 6, 30);
  twin.play("1:jump 5:");
  expect(twin.state.match.turn.harry.y).toBe(42);
  await expectSamePicture(page, twin);
});

test("a click on the toolbar does not take Space away from the game", async ({ page }) => {
  const { twin, press } = await startEgg(page);
  await page.getByRole("button", { name: "Mute" }).click();
  await press("Space");
  await expectSamePicture(page, twin);
  await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
});

test("the game teaches the diagonal, which catches a ladder from every pixel near it", async ({ page }) => {
  await startEgg(page);
  await expect(page.getByRole("status")).toContainText("Hold up or down while you walk");
  for (let offset = -8; offset <= 8; offset++) {
    const { twin } = await startEgg(page, () => reloadGame(page));
    const run = `${LADDER_X + offset - 60}:right 1: ${Math.abs(offset) + 22}:up+${offset > 0 ? "left" : "right"}`;
    await playRun(page, run, ARROWS, 30);
    twin.play(run);
    expect(twin.state.match.turn.harry).toMatchObject({ state: "walk", y: 72 });
    await expectSamePicture(page, twin);
  }
});

test("with ladder help, Up alone catches a ladder from three pixels away", async ({ page }) => {
  const { twin } = await startEgg(page);
  const run = `${LADDER_X - 3 - 60}:right 1: 8:up`;
  await playRun(page, run, ARROWS, 30);
  twin.play(run);
  expect(twin.state.match.turn.harry).toMatchObject({ state: "climb", x: LADDER_X });
  await expectSamePicture(page, twin);
});

test("holding Escape pauses once", async ({ page }) => {
  await startEgg(page);
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Escape");
  await page.keyboard.up("Escape");
  await page.waitForTimeout(100);
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a direction that is held through a pause, or from during one, still works", async ({ page }) => {
  const { twin } = await startEgg(page);
  await page.keyboard.down("ArrowRight");
  await page.keyboard.press("p");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.press("p");
  await runFrames(page, 1, 0);
  await runFrames(page, 50, 30);
  twin.play("50:right+up");
  expect(twin.state.match.turn.harry.state).toBe("climb");
  await expectSamePicture(page, twin);
});

test("/ and ' are kept from the browser, whose Quick Find they would open", async ({ page }) => {
  await startEgg(page);
  const isLeftToBrowser = (key) =>
    page.evaluate(
      (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true })),
      key,
    );
  expect([await isLeftToBrowser("/"), await isLeftToBrowser("'"), await isLeftToBrowser("F5")]).toEqual([
    false,
    false,
    true,
  ]);
});
