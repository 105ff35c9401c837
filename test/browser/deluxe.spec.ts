import { TICK_MS } from "../../src/games/egg/rules/turn.ts";
import { TUTORIAL_RUN } from "../deluxe/support/play.ts";
import {
  canvasFingerprint,
  expect,
  expectAccessible,
  openGame,
  playRun,
  reloadGame,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";
import { fingers, PHONES, plugInPad, setPad } from "./support/thumbs.ts";

const KEYS = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  jump: "Space",
  start: "Enter",
  retry: "t",
};

/** Play, three pages of story, the map and the card. */
const PRESSES_TO_TUTORIAL = 6;

const notes = (page) => page.locator(".notes");
const play = (page, run) => playRun(page, run, KEYS, TICK_MS);

/** From here on each frame falls in the middle of a tick, where rounding cannot move it into another. */
async function settle(page) {
  await runFrames(page, 1, TICK_MS);
  await runFrames(page, 1, TICK_MS * 1.5);
}

/** Clicks or taps so far across and down the picture. */
async function choose(page, how, across, down) {
  const canvas = page.locator(".stage canvas");
  const { width, height } = await canvas.boundingBox();
  await canvas[how]({ position: { x: across * width, y: down * height } });
  await runFrames(page, 4, TICK_MS);
}

test.beforeEach(({ page }) => takeOverFrames(page));

test.describe("at a desk", () => {
  test.use({ viewport: { width: 720, height: 480 } });

  test("finish the tutorial with real keys, reload, and find its medals on the map", async ({ page }) => {
    await openGame(page, "deluxe");
    await settle(page);
    const title = await canvasFingerprint(page);
    await play(page, "1:jump 1: ".repeat(PRESSES_TO_TUTORIAL));
    await expect(notes(page)).toContainText("Walk with Left and Right");
    expect(await canvasFingerprint(page)).not.toBe(title);

    await play(page, "1:start 30:right");
    await expect(notes(page)).toContainText("10 eggs to go");
    await play(page, "1:retry 2:");
    await expect(notes(page)).toContainText("Give up this attempt");
    await play(page, "1:retry 2:");
    await expect(notes(page)).toContainText("12 eggs to go");

    await play(page, TUTORIAL_RUN);
    const result = "4120 points, 21.3 s. Medals: golden egg, no life lost, under par.";
    await expect(notes(page)).toContainText(`Cleared! ${result}`);
    await expect(page.getByText("Hatched")).toBeVisible();

    await reloadGame(page);
    await settle(page);
    await choose(page, "click", 0.5, 0.61);
    await expect(notes(page)).toContainText(`Tutorial: Harry's Yard. Best: ${result}`);
    await expectAccessible(page);
  });
});

test.describe("on a phone", () => {
  test.use({ ...PHONES.upright, deviceScaleFactor: 1 });

  test("a finger and a thumb work the menus and take the first eggs, and a pad jumps the step", async ({ page }) => {
    await plugInPad(page);
    await openGame(page, "deluxe");
    await settle(page);
    await choose(page, "tap", 0.5, 0.7);
    await expect(notes(page)).toContainText("Difficulty: Hard");
    await choose(page, "tap", 0.5, 0.7);
    await choose(page, "tap", 0.5, 0.61);
    for (let press = 1; press < PRESSES_TO_TUTORIAL; press++) {
      await page.locator(".thumbs b").tap();
      await runFrames(page, 2, TICK_MS);
    }
    const hand = await fingers(page);
    await hand.put(1, page.locator(".thumbs i"), 0.8);
    await runFrames(page, 37, TICK_MS);
    await hand.lift(1);
    await expect(notes(page)).toContainText("Press Jump as you walk");

    for (const signal of ["a6+", "b0"]) await setPad(page, signal, true);
    await runFrames(page, 5, TICK_MS);
    await setPad(page, "b0", false);
    await runFrames(page, 30, TICK_MS);
    await expect(notes(page)).toContainText("Jump for eggs that hang in the air");
  });
});
