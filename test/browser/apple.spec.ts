import { RUNS_1983 } from "../../src/games/apple/content/runs.ts";
import { createApple } from "../../src/games/apple/game.ts";
import { FRAME_MS } from "../../src/machines/spectrum/index.ts";
import { switchOn } from "../support/player.ts";
import {
  confirmPauseAction,
  expect,
  expectSamePicture,
  openGame,
  playRun,
  reloadGame,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", kick: "Space" };
const LETTERS = { up: "w", down: "s", left: "a", right: "d", kick: "x" };
/** Past the loading screen, and into the 1983 game. */
const START = "1:kick 1: 1:kick";

/** Opens the game beside a twin that runs here. While both are given the same keys they show the same picture. */
async function openApple(page, open = () => openGame(page, "apple"), options = {}) {
  await open();
  const twin = switchOn(createApple(), options);
  await runFrames(page, 1, twin.tick().ms);
  // From here on each frame falls in the middle of a tick, where rounding cannot move it into another.
  await runFrames(page, 1, twin.tick().ms * 1.5);

  async function play(run, keys = ARROWS) {
    await playRun(page, run, keys, FRAME_MS);
    twin.play(run);
    await expectSamePicture(page, twin);
  }

  async function chooseFromPauseMenu(name, button) {
    await page.keyboard.press("Escape");
    await confirmPauseAction(page, name);
    await runFrames(page, 1, twin.tick({ held: [button], pressed: [button] }).ms);
  }

  return { twin, play, chooseFromPauseMenu };
}

test.beforeEach(({ page }) => takeOverFrames(page));

test("clear sheet 1 with real keys, end the game, type a name, reload and find it", async ({ page }) => {
  const { twin, play, chooseFromPauseMenu } = await openApple(page);
  await play(START);
  await expect(page.locator(".notes").getByRole("status")).toContainText("Dig under each apple");
  await play(`${RUNS_1983[1]} 140:`);
  expect(twin.state.world.level).toBe(2);

  await chooseFromPauseMenu("End this game", "quit");
  await play("200:");
  // P, M and F are the arcade's shortcuts everywhere else.
  for (const key of ["p", "m", "f", "Enter"]) {
    await page.keyboard.press(key);
    await runFrames(page, 1, FRAME_MS);
  }

  const saved = { ...createApple().save.fresh(), 1983: { reached: 2, scores: [{ name: "PMF", score: 2100 }] } };
  const later = await openApple(page, () => reloadGame(page), { saved });
  await later.play("1:kick 1:up 1:kick");
  expect(later.twin.state.scene).toBe("scores");
  await later.play("1: 1:kick 1: 1:kick");
  await expect(page.locator(".notes").getByRole("status")).toContainText("choose a level");
});

test("the second keys play, and the pause menu restarts the sheet", async ({ page }) => {
  const { twin, play, chooseFromPauseMenu } = await openApple(page);
  await play(`${START} 100:right 10:up 10:left 10:down 1:kick 50:`, LETTERS);
  expect(twin.state.world.tally).toBeGreaterThan(0);
  await chooseFromPauseMenu("Restart this sheet", "restart");
  await play("5:");
  expect(twin.state.world.tally).toBe(0);
});

test("under reduced motion the picture loads without stripes", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { play } = await openApple(page, undefined, { switches: { flashing: false } });
  await play("60:");
});
