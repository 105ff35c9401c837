// Ways in which a game in progress could be lost: crashes, other tabs, full storage and other people's runs.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { fragmentFor } from "../../src/arcade/ui/link.ts";
import { NO_INPUT } from "../../src/core/index.ts";
import { encodeReplay } from "../../src/core/replay/replay-file.ts";
import { makeReplay } from "../../src/core/replay/verify.ts";
import { loadGame } from "../../src/games/apple/load.ts";
import { GAMES } from "../../src/games/list.ts";
import { code, disc, text } from "../porter/support.ts";
import { expect, openGame, reloadGame, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { contentsOf, crash, exportFile, fillStorage, offer, suspendedRuns } from "./support/stored.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const sample = (id) => JSON.parse(readFileSync(`test/replay/samples/${id}-1.replay`, "utf8"));
const linkTo = (replay) => fragmentFor("watch", encodeReplay(replay));
const expectWaiting = (page) => expect(page.getByText("to carry on from here")).toBeVisible();
const blur = (page) => page.evaluate(() => dispatchEvent(new Event("blur")));

async function newTab(context) {
  const tab = await context.newPage();
  await takeOverFrames(tab);
  return tab;
}

/** Opens a game at the first tick of a run. */
async function openRun(page, id) {
  const run = { ...sample(id), ticks: 0, inputs: [], plays: [] };
  await page.goto("#/achievements");
  await page.evaluate(
    ([id, run]) =>
      localStorage.setItem(`bedroom-arcade:suspended:${id}`, JSON.stringify({ version: 1, data: { run } })),
    [id, run],
  );
  await openGame(page, id);
}

async function press(tab, ...keys) {
  for (const key of keys) {
    await tab.keyboard.press(key);
    await runFrames(tab, 10, 55);
  }
}

for (const { id, name } of GAMES) {
  test(`a killed renderer costs ${name} under five seconds of play`, async ({ context }) => {
    const page = await newTab(context);
    await page.setViewportSize({ width: 400, height: 400 });
    await openRun(page, id);
    await page.keyboard.press("Space");
    await runFrames(page, 76, 100);
    await suspendedRuns(page);
    await crash(page);
    const next = await newTab(context);
    await openGame(next, id);
    await expectWaiting(next);
    expect((await suspendedRuns(next))[0].replay.ms).toBeGreaterThan(7500 - 2200);
  });
}

/** It counts frames in &70 and &71, and each key saves a file. */
const COUNTER = disc([
  text("!BOOT", "*RUN GAME"),
  code(
    "GAME",
    `LDA #22 : JSR OSWRCH : LDA #4 : JSR OSWRCH : LDA #0 : STA &70 : STA &71 : LDX #<save : LDY #>save : JSR OSCLI
    .loop LDA #19 : JSR OSBYTE : INC &70 : BNE loop : INC &71 : JMP loop
    .save EQUB "SAVE SCORE 70 72",13`,
  ),
]);

async function insert(page, name, bytes) {
  await page.goto("#/port");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
  await expect(page.locator(".stage canvas")).toBeVisible();
  return page.url();
}

/** For each unfinished game on the disc, how long it has been played, to the nearest second. */
const secondsKept = (zip) =>
  Object.values(contentsOf(zip).suspended).map(({ snapshot }) => {
    const { memory } = snapshot.state.bbc;
    return Math.round((memory[0x70] + 256 * memory[0x71]) / 50);
  });

test("a disc's game outlives a killed renderer, another name, a forgotten tab and a move to another browser", async ({
  context,
  browser,
  address,
}) => {
  const page = await newTab(context);
  const discAddress = await insert(page, "Count.ssd", COUNTER);
  await runFrames(page, 71, 100);
  await suspendedRuns(page);
  await crash(page);

  const forgotten = await newTab(context);
  const [afterCrash] = secondsKept(await exportFile(forgotten));
  expect(afterCrash).toBeGreaterThanOrEqual(5);
  expect(await insert(forgotten, "Other.zip", zipSync({ "Renamed.ssd": COUNTER }))).toBe(discAddress);
  await expectWaiting(forgotten);
  await press(forgotten, "z");

  const newer = await newTab(context);
  await newer.goto(discAddress);
  await expectWaiting(newer);
  await newer.keyboard.press("z");
  await runFrames(newer, 101, 100);
  await blur(newer);
  await forgotten.goto("#/saves");
  const zip = await exportFile(newer);
  expect(secondsKept(zip)).toEqual([afterCrash + 10]);

  const elsewhere = await browser.newPage({ baseURL: address });
  await offer(elsewhere, zip);
  await expect(elsewhere.getByRole("status")).toHaveText("Imported.");
  await expect(elsewhere.getByText("Count: saved files")).toBeVisible();
  await elsewhere.goto(discAddress);
  await expectWaiting(elsewhere);
  await elsewhere.close();
});

test("a disc's game is saved as soon as the page is about to go, since WebKit drops a later write", async ({
  page,
}) => {
  await takeOverFrames(page);
  await insert(page, "Count.ssd", COUNTER);
  await runFrames(page, 11, 100);
  expect(await suspendedRuns(page)).toHaveLength(0);
  await page.evaluate(() => dispatchEvent(new Event("beforeunload")));
  await expect.poll(() => suspendedRuns(page)).toHaveLength(1);
});

const flying = (tab) => tab.getByText("Mega bombs");
const firstPilot = (tab) => tab.evaluate(() => JSON.parse(localStorage["bedroom-arcade:chopper"]).data.roster[0]);

async function takeOff(tab) {
  await openGame(tab, "chopper");
  await press(tab, "s", "1", "1", "1");
  for (let tries = 0; tries < 9 && !(await flying(tab).isVisible()); tries++) await press(tab, "Space");
  await expect(flying(tab)).toBeVisible();
}

test("a career mission outlives a crash, and goes on in one tab only", async ({ context }) => {
  const page = await newTab(context);
  await takeOff(page);
  await page.keyboard.down("Backspace");
  await runFrames(page, 20, 55);
  await expect(page.getByText("no rewinding")).toBeVisible();
  await suspendedRuns(page);
  await crash(page);

  const first = await newTab(context);
  await openGame(first, "chopper");
  await press(first, "ArrowLeft");
  await expect(flying(first)).toBeVisible();
  const second = await newTab(context);
  await openGame(second, "chopper");
  await expect(first.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await press(second, "ArrowLeft");
  await blur(second);
  await second.getByRole("button", { name: /^Desert/ }).click();
  await second.getByRole("dialog").last().locator(".primary").last().click();
  await runFrames(second, 5, 55);
  await expect.poll(() => firstPilot(first)).toEqual(expect.not.objectContaining({ away: expect.anything() }));

  await button(first, "Resume").click();
  await expect(first.getByRole("alert")).toContainText("another tab");
  await expect(flying(first)).toBeHidden();
  expect(await suspendedRuns(first)).toEqual([]);
});

test("a second Chopper tab will not fly a pilot who is out in the first", async ({ page, context }) => {
  const second = await newTab(context);
  await openGame(second, "chopper");
  await takeOverFrames(page);
  await takeOff(page);
  await expect.poll(() => second.evaluate(() => localStorage["bedroom-arcade:chopper"])).toContain("away");
  await press(second, "s", "1", "1", "1");
  expect(await firstPilot(second)).toMatchObject({ missions: 1 });
  expect(await suspendedRuns(second)).toHaveLength(1);
});

test("a pilot outlives a reload when local storage is full, and the player is warned when everything is", async ({
  page,
}) => {
  await takeOverFrames(page);
  await takeOff(page);
  await fillStorage(page, { databasesToo: false });
  await runFrames(page, 20, 55);
  await reloadGame(page);
  await expect(flying(page)).toBeVisible();
  await fillStorage(page);
  await press(page, "ArrowLeft", "ArrowLeft");
  await expect(page.getByRole("alert")).toContainText("turned off or full");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).accept();
});

test("taking over a friend's replay leaves the player's own game first, and both can be carried on", async ({
  page,
}) => {
  await takeOverFrames(page);
  await openRun(page, "egg");
  await press(page, "Space");
  await page.goto(linkTo(sample("egg")));
  await page.getByLabel("Position").fill("20");
  await button(page, "Take over").click();
  await expectWaiting(page);
  await press(page, "Space");

  await openGame(page, "egg");
  await blur(page);
  await page.getByRole("button", { name: /^Carry on another game: taken over/ }).click();
  await expectWaiting(page);
  await blur(page);
  await expect(
    page.getByRole("button", { name: /^Carry on another game: High scores, 0 points after 0:00/ }),
  ).toBeVisible();
});

test("a link that holds a day of play leaves the page awake, and one that outlasts its claim is refused", async ({
  page,
}) => {
  const idle = makeReplay(loadGame(), { mode: "1983", level: 1 }, Array(100).fill(NO_INPUT));
  await page.goto(linkTo({ ...idle, plays: [0, 2 ** 32] }));
  await expect(page.getByRole("alert")).toContainText("claims 100 ticks");
  await page.goto(linkTo({ ...idle, ticks: 4_320_000, ms: 86_300_000, plays: [0, 4_320_000] }));
  await expect(page.getByText("Checking this replay")).toBeVisible();
  await page.getByRole("link", { name: "Arcade" }).click();
  await expect(page.getByRole("link", { name: "Play your own disc" })).toBeVisible();
});

test("lasting storage is asked for once there is something to keep, and never over a game", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = [];
    navigator.storage.persist = async () => !window.asked.push(location.hash);
  });
  await takeOverFrames(page);
  await page.goto("#/saves");
  await expect(page.getByText("has not promised to keep")).toBeVisible();
  await openRun(page, "apple");
  await press(page, "Space");
  await page.goto("#/");
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(["#/"]);
});
