import { chromiumOptions } from "../../scripts/chromium.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { BUTTONS, KEYS } from "../../src/games/chopper/buttons.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { storedRun } from "../chopper/sortie.ts";
import { switchOn } from "../support/player.ts";
import {
  confirmPauseAction,
  expect,
  expectSamePicture,
  openGame,
  reloadGame,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";

const chopper = createChopper();

// Only the whole browser reports a captured mouse's motion properly.
test.use({ launchOptions: chromiumOptions() });

/** The arcade's pacer drops time beyond 120 ms a frame. */
const LONGEST_FRAME_MS = 100;

/** Opens the game beside a twin that runs here with the same seed, and is given the same keys. */
async function openChopper(page) {
  await takeOverFrames(page);
  await page.addInitScript(() => {
    Math.random = () => 2 ** -32;
  });
  await openGame(page, "chopper");
  const twin = switchOn(chopper);
  let pageMs = 0;

  /** Ticks vary in length, so the page is taken to just inside the twin's latest one. */
  async function catchUp({ ms }) {
    const aheadMs = twin.ms - ms + 0.1 - pageMs;
    const frames = Math.ceil(aheadMs / LONGEST_FRAME_MS);
    await runFrames(page, frames, aheadMs / frames);
    pageMs += aheadMs;
  }

  async function press(code, text = "") {
    await page.keyboard.press(text || code);
    await catchUp(twin.key(code, text));
  }

  const wait = (ticks) => catchUp(Array.from({ length: ticks }, () => twin.tick()).at(-1));

  await runFrames(page, 1, 0);
  twin.tick();
  return { twin, press, wait, catchUp };
}

test("a new pilot flies a mission, is debriefed, and is on the roster after a reload", async ({ page }) => {
  const { twin, press, wait, catchUp } = await openChopper(page);
  await page.keyboard.press("Escape");
  await page.getByLabel("Hold to fly").uncheck();
  await page.getByRole("button", { name: "Resume" }).click();
  await runFrames(page, 1, 0);
  twin.view.switches.holdToFly = false;

  await press("KeyS", "s");
  await press("F1");
  // P, M and F are the arcade's shortcuts elsewhere.
  for (const letter of "Pam F") await press(letter === " " ? "Space" : `Key${letter.toUpperCase()}`, letter);
  for (const key of ["Enter", "ArrowDown", "Enter", "Enter", "Enter"]) await press(key);
  const drawn = () => {
    const copy = switchOn(chopper);
    copy.state = structuredClone(twin.state);
    copy.key("Enter");
    return copy.state.flight.mission;
  };
  while (drawn() !== 12) await wait(1);
  for (const key of ["Enter", "Enter"]) await press(key);
  await expect(page.getByText("Bomb the tower at mile 9")).toBeVisible();

  // The stored run, from where it has got through the menus.
  const recorded = switchOn(chopper);
  const stretches = storedRun("mission-12").trim().split(/\s+/);
  while (recorded.state.scene !== "flight") recorded.play(stretches.shift());
  for (const stretch of stretches) {
    const inputs = parseRun(stretch, BUTTONS);
    const [button] = inputs[0].held;
    await (button ? press(KEYS[button][0]) : wait(inputs.length));
  }
  expect(twin.state.report).toMatchObject({ outcome: "done", score: 40 });
  while (twin.state.scene !== "roster") {
    await wait(20);
    await expectSamePicture(page, twin);
    await press("Space");
  }
  await catchUp(twin.tick());

  await reloadGame(page);
  const later = switchOn(chopper, { saved: { ...chopper.save.fresh(), roster: twin.state.roster } });
  expect(later.state.roster[0]).toMatchObject({ name: "Pam F", missions: 1, score: 40, status: "alive" });
  await page.keyboard.press("s");
  await runFrames(page, 1, later.key("KeyS", "s").ms);
  await expectSamePicture(page, later);
});

test("P and Escape pause, and the pause menu leaves the mission", async ({ page }) => {
  const { twin, press } = await openChopper(page);
  await press("KeyP", "p");
  await press("Space");
  await press("ArrowUp");
  for (const key of ["p", "Escape"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await runFrames(page, 20, 35);
    await expectSamePicture(page, twin);
    if (key === "p") await page.getByRole("button", { name: "Resume" }).click();
    else await confirmPauseAction(page, "Back to the title");
  }
  await runFrames(page, 12, 55);
  twin.play("1:leave 10:");
  expect(twin.state.scene).toBe("title");
  await expectSamePicture(page, twin);
});

test("T captures the mouse, which then flies and fires, and taking it back pauses", async ({ page }) => {
  const { twin, press, wait, catchUp } = await openChopper(page);
  const isCaptured = () => page.evaluate(() => document.pointerLockElement?.className === "stage");
  await page.mouse.move(400, 400);
  await press("KeyP", "p");
  await press("Space");
  await wait(2);
  // With the clock stopped, Resume comes as soon after T as it can, however slow the machine is.
  await page.evaluate(() => {
    const nowMs = performance.now();
    performance.now = () => nowMs;
  });
  // It is asked for in the key press itself, before any tick has run.
  await page.keyboard.press("t");
  await expect.poll(isCaptured).toBe(true);
  await catchUp(twin.key("KeyT", "t"));

  const at = { x: 400, y: 400 };
  const move = async (dx, dy) => {
    Object.assign(at, { x: at.x + dx, y: at.y + dy });
    await page.mouse.move(at.x, at.y);
    await catchUp(twin.tick({ pointer: { dx, dy } }));
  };
  await move(0, -60);
  await wait(2);
  await move(100, 60);
  await wait(30);
  await page.mouse.down();
  for (let tick = 0; tick < 4; tick++) await catchUp(twin.tick({ held: ["leftClick"] }));
  await page.mouse.up();
  await wait(4);
  expect(twin.state.flight).toMatchObject({ rounds: 148, chopper: { vx: 2, vy: 0, hull: 4 } });
  await expectSamePicture(page, twin);

  await page.evaluate(() => document.exitPointerLock());
  await page.getByRole("button", { name: "Resume" }).click();
  await expect.poll(isCaptured).toBe(true);
  await runFrames(page, 1, 0);
  await press("KeyT", "t");
  await expect.poll(isCaptured).toBe(false);
  await expect(page.getByRole("dialog")).toBeHidden();
});
