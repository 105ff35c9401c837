import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { NO_INPUT } from "../../src/core/index.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { loadGame } from "../../src/games/egg/load.ts";
import { play, switchOnRecorder } from "../replay/support.ts";
import {
  confirmPauseAction,
  downloadFrom,
  expect,
  expectAccessible,
  expectSamePicture,
  openGame,
  playRun,
  reloadGame,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";
import { ARROWS, openEgg, startEgg } from "./support/egg.ts";
import { suspendedRuns } from "./support/stored.ts";
import { plugInPad, setPad } from "./support/thumbs.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

const saved = async (control) => (await downloadFrom(control)).path;

async function playBoth(page, twin, run) {
  await playRun(page, run, ARROWS, 30);
  twin.play(run);
}

for (const [how, hold] of [
  ["Backspace", (page, down) => page.keyboard[down ? "down" : "up"]("Backspace")],
  ["a pad's trigger", (page, down) => setPad(page, "b6", down)],
  [
    "the toolbar's button",
    (page, down) =>
      button(page, "Rewind")
        .hover()
        .then(() => page.mouse[down ? "down" : "up"]()),
  ],
]) {
  test(`holding ${how} rewinds to the start, and the run plays on from there`, async ({ page }) => {
    await plugInPad(page, "standard");
    const { twin } = await startEgg(page);
    await playRun(page, "30:right 1:jump 9:", ARROWS, 30);
    await hold(page, true);
    await runFrames(page, 100, 50);
    await expect(page.getByText("Rewinding")).toBeVisible();
    await hold(page, false);
    await runFrames(page, 400, 30);
    await expect(page.getByText("Rewinding")).toBeHidden();
    await page.keyboard.press("p");
    const [
      {
        replay: { assisted, inputs },
      },
    ] = await suspendedRuns(page);
    expect([assisted, inputs, twin.events]).toEqual([true, [{}], []]);
  });
}

test("at half speed the game runs half as many ticks", async ({ page }) => {
  const { twin } = await startEgg(page);
  await page.keyboard.press("p");
  await page.getByLabel("Game speed").fill("50");
  await expectAccessible(page);
  await button(page, "Resume").click();
  await runFrames(page, 1, 30);
  await playRun(page, "20:right", ARROWS, 60);
  twin.play("1: 20:right");
  await expectSamePicture(page, twin);
});

test("a tab closed in mid-level carries on from that tick at the next visit", async ({ page, context }) => {
  const { twin } = await startEgg(page);
  await playBoth(page, twin, "20:right 1:right+jump 5:right");
  await page.close({ runBeforeUnload: true });
  await page.waitForEvent("close");

  const next = await context.newPage();
  await takeOverFrames(next);
  await openGame(next, "egg");
  await runFrames(next, 11, 50);
  await expect(next.getByText("to carry on from here")).toBeVisible();
  await expectSamePicture(next, twin);
  await next.keyboard.down("ArrowRight");
  await runFrames(next, 1, 50);
  await runFrames(next, 19, 30);
  twin.play("20:right");
  await expectSamePicture(next, twin);
});

async function expectShelvedAs(page, name) {
  await page.goto("");
  await page.getByRole("link", { name: "Replays" }).click();
  // Once among the latest, and once among the best.
  await expect(page.getByRole("listitem")).toHaveText([name, name]);
}

test("a high score's replay is watched, shared, verified in Node and taken over", async ({ page, browser }) => {
  const { twin, press, loseEveryLife } = await startEgg(page);
  await playBoth(page, twin, RUNS[0]);
  await loseEveryLife();
  for (const letter of "Zo") await press(`Key${letter.toUpperCase()}`, letter);
  await press("Enter");
  const { score } = twin.state.match.players[0];

  await expectShelvedAs(page, /Zo/);
  await expectAccessible(page);
  await page.getByRole("button", { name: /Zo/ }).last().click();
  await button(page, "Share").click();
  await expectAccessible(page);
  const link = await page.getByRole("textbox").inputValue();
  const file = await saved(button(page, "Save as a file"));
  const verified = spawnSync(process.execPath, ["dist/cli/main.js", "verify", file], { encoding: "utf8" });
  expect(verified.stdout).toMatch(new RegExp(`^egg: \\d+ ticks, score ${score}\n$`));
  expect(Math.max(link.length, readFileSync(file).length)).toBeLessThan(4000);

  const friend = await (await browser.newContext()).newPage();
  await takeOverFrames(friend);
  await friend.goto(link);
  await button(friend, "Speed 1×").click();
  await runFrames(friend, 1001, 10);
  await expect(friend.locator(".time")).toContainText("0:20 /");
  await friend.getByLabel("Position").fill("200");
  await expect(button(friend, "Take over")).toBeDisabled();
  // It stops at its end however often it gets there.
  for (let time = 0; time < 2; time++) {
    await button(friend, "One tick back").click();
    await button(friend, "Play").click();
    await runFrames(friend, 10, 50);
    await expect(button(friend, "Play")).toBeVisible();
  }
  await friend.getByLabel("Position").fill("1");
  await button(friend, "One tick back").click();
  await expectAccessible(friend);
  await button(friend, "Take over").click();
  await expect(friend.getByText("to carry on from here")).toBeVisible();
  await friend.keyboard.press("p");
  await confirmPauseAction(friend, "Abort this game");
  await runFrames(friend, 5, 50);
  await friend.keyboard.press("p");
  await button(friend, "Watch the last run").click();
  await expect(friend.getByText(/High scores: [\d,]+, assisted/)).toBeVisible();

  await friend.goto(link.slice(0, -30));
  await expect(friend.getByRole("alert")).toContainText("cut short");
  await friend.context().close();
});

test("a score is not lost by leaving between the end of a game and its name", async ({ page }) => {
  const { twin, until } = await startEgg(page);
  await playBoth(page, twin, RUNS[0]);
  for (let lives = 4; lives >= 0; lives--) await until(({ match }) => match.players[0].lives <= lives);
  await until(({ scene }) => scene.name === "gameOver");
  await reloadGame(page);
  await runFrames(page, 40, 50);
  await expect(page.getByText("A high score from your last visit, in place 1")).toBeAttached();
  for (const key of ["k", "Enter"]) {
    await page.keyboard.press(key);
    await runFrames(page, 100, 30);
  }
  const { scores } = await page.evaluate(() => JSON.parse(localStorage["bedroom-arcade:egg"]).data);
  expect(scores.slice(0, 2)).toEqual([
    { name: "k", score: twin.state.match.players[0].score },
    { name: "A&F", score: 1000 },
  ]);
  await expectShelvedAs(page, /\bk\b/);
});

test("a replay is not lost by closing the page before its database has answered", async ({ page, context }) => {
  const { twin, press, loseEveryLife } = await startEgg(page);
  await page.evaluate(() => {
    indexedDB.open = () => ({});
    IDBDatabase.prototype.transaction = () => ({
      objectStore: () => ({ put() {}, delete() {}, transaction: { commit() {} } }),
    });
  });
  await playBoth(page, twin, RUNS[0]);
  await loseEveryLife();
  await press("KeyK", "k");
  await press("Enter");
  await page.close();
  const refusing = await context.newPage();
  await refusing.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await refusing.goto("#/replays");
  await expect(refusing.getByRole("listitem")).toHaveCount(2);
  const next = await context.newPage();
  await expectShelvedAs(next, /\bk\b/);
  expect(await next.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("pending:replays")))).toEqual(
    [],
  );
});

test("each of two players keeps to their own pad", async ({ page }) => {
  await plugInPad(page, "standard");
  await page.addInitScript(() => {
    const second = structuredClone(window.pad);
    window.pads = [Object.assign(window.pad, { index: 0 }), Object.assign(second, { index: 1 })];
    navigator.getGamepads = () => window.pads;
  });
  const { twin, press, until } = await openEgg(page);
  await press("KeyS", "s");
  await press("Digit2", "2");
  async function expectRight(index, moves) {
    await page.evaluate((index) => Object.assign(window, { pad: window.pads[index] }) && 0, index);
    await setPad(page, "b15", true);
    await runFrames(page, 4, 30);
    await setPad(page, "b15", false);
    await runFrames(page, 1, 30);
    twin.play(moves ? "4:right 1:" : "5:");
    await expectSamePicture(page, twin);
  }
  await until(({ scene }) => scene.name === "play");
  await expectRight(1, true);
  await expectRight(0, false);
  await until(({ scene, match }) => scene.name === "play" && match.current === 1);
  await expectRight(1, true);
  await expectRight(0, true);
  await expectRight(1, false);
});

test("the CRT look obeys the effects switch, and a screenshot is the picture at its true shape", async ({ page }) => {
  await takeOverFrames(page);
  await openGame(page, "apple");
  await page.keyboard.press("p");
  await page.getByLabel("CRT look").check();
  await expect(page.locator(".stage canvas")).toHaveCSS("mask-image", /gradient/);
  await page.getByLabel(/^Effects/).uncheck();
  await expect(page.locator(".stage canvas")).toHaveCSS("mask-image", "none");
  const { width, height, data } = decode(readFileSync(await saved(button(page, "Save a screenshot"))));
  expect(height).toBe(1080);
  expect(width / height).toBeCloseTo(4 / 3);
  expect(new Set(data).size).toBeGreaterThan(1);
});

test("an achievement is announced, and its page shows it and the progress of others", async ({ page }) => {
  // The visit begins with a suspended game, in which the fourth level has just been cleared.
  const recorder = switchOnRecorder(loadGame(), { runStart: { setup: { players: 1, level: 1 } } });
  for (const run of RUNS.slice(0, 4)) {
    while (recorder.state.scene.name !== "play") recorder.tick(NO_INPUT, 1);
    play(recorder, parseRun(run, Object.keys(ARROWS)));
  }
  const text = JSON.stringify({ version: 1, data: { earlier: recorder.replay() } });
  await page.addInitScript((text) => localStorage.setItem("bedroom-arcade:suspended:egg", text), text);
  await takeOverFrames(page);
  await openGame(page, "egg");
  await playRun(page, "2:jump 400:", ARROWS, 30);
  await expect(page.getByText("Achievement:")).toBeVisible();
  await page.goto("#/achievements");
  const badge = (name) => page.getByRole("listitem").filter({ hasText: name });
  await expect(badge("Unruffled").getByRole("img")).toHaveAccessibleName("Earned");
  await expect(badge("Duck!")).toContainText("4 of 8");
  await expectAccessible(page);
});
