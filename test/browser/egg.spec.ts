import { RUNS } from "../../src/games/egg/content/runs.ts";
import { playerOf } from "../../src/games/egg/match.ts";
import { createOurEgg } from "../../src/games/egg/our-edition.ts";
import { switchOn } from "../support/player.ts";
import { expect, expectSamePicture, playRun, reloadGame, runFrames, test } from "./support/arcade.ts";
import { ARROWS, ORIGINAL_KEYS, openEgg, startEgg } from "./support/egg.ts";

test("a whole game: collect eggs, lose every life, enter a name, reload and find it", async ({ page }) => {
  const { twin, press, loseEveryLife } = await startEgg(page);
  await playRun(page, RUNS[0], ARROWS, 30);
  twin.play(RUNS[0]);
  expect(twin.state.match.turn.eggsLeft).toBe(0);
  await expectSamePicture(page, twin);

  await loseEveryLife();
  await expect(page.locator(".notes").getByRole("status")).toContainText("Type your name");
  // P, M and F are the arcade's shortcuts everywhere else.
  for (const letter of "PMFx") await press(`Key${letter.toUpperCase()}`, letter);
  await press("Backspace");
  await press("Enter");
  const { score } = playerOf(twin.state.match);
  expect(score).toBeGreaterThan(2000);

  await reloadGame(page);
  const saved = createOurEgg().save.fresh();
  saved.scores.splice(0, 1, { score, name: "PMF" });
  await expectSamePicture(page, switchOn(createOurEgg(), { saved }));

  await page.keyboard.press("s");
  await runFrames(page, 1, 30);
  await expect(page.locator(".notes").getByRole("status")).toContainText("choose a level to practise");
});

test("the original keys work out of the box", async ({ page }) => {
  const { twin } = await startEgg(page);
  const run = "40:right+up 10:down 20:left+down 1:jump 5:";
  await playRun(page, run, ORIGINAL_KEYS, 30);
  twin.play(run);
  await expectSamePicture(page, twin);
});

test("H holds, and H with Escape aborts without opening the pause menu", async ({ page }) => {
  const { twin, press } = await startEgg(page);
  await press("KeyH", "h");
  await runFrames(page, 100, 30);
  await expectSamePicture(page, twin);
  await expect(page.locator(".notes").getByRole("status")).toContainText("On hold");
  await page.keyboard.press("h+Escape");
  await runFrames(page, 1, 30);
  await expectSamePicture(page, switchOn(createOurEgg()));
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("keys chosen on the game's own screen are kept", async ({ page }) => {
  const { press } = await openEgg(page);
  await press("KeyK", "k");
  for (const letter of "wsad") await press(`Key${letter.toUpperCase()}`, letter);
  await press("KeyJ", "j");
  await reloadGame(page);
  await expect(page.getByRole("complementary")).toContainText("LeftA←RightD→UpW↑DownS↓JumpJX");
});

test("the flicker is off until it is asked for", async ({ page }) => {
  const { twin } = await startEgg(page);
  await page.keyboard.press("p");
  const flicker = page.getByLabel("Original flicker");
  await expect(flicker).not.toBeChecked();
  await flicker.check();
  await page.getByRole("button", { name: "Resume" }).click();
  await runFrames(page, 1, 30);
  twin.view.switches.flicker = true;
  for (let tick = 0; tick < 8; tick++) {
    await runFrames(page, 1, 30);
    twin.tick();
    await expectSamePicture(page, twin);
  }
});
