import { readFileSync } from "node:fs";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { expect, expectAccessible, playRun, reloadGame, runFrames, test } from "./support/arcade.ts";
import { ARROWS, startEgg } from "./support/egg.ts";

const SAMPLE = readFileSync("test/runs/samples/saves-1.json", "utf8");

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function offer(page, text) {
  await page.goto("#/saves");
  await page
    .getByLabel("Import a save file")
    .setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function importText(page, text) {
  await offer(page, text);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("status")).toHaveText("Imported.");
}

async function exportText(page) {
  await page.goto("#/saves");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export" }).click();
  return readFileSync(await (await download).path(), "utf8");
}

test("five visits keep every score, and an export carries them and their replays to a new profile", async ({
  page,
  browser,
  address,
}) => {
  const { twin, loseEveryLife } = await startEgg(page);
  const untilPlayMs = twin.ms;
  await playRun(page, RUNS[0], ARROWS, 30);
  twin.play(RUNS[0]);
  const from = twin.ms;
  await loseEveryLife();
  for (const name of "abcde") {
    if (name !== "a") {
      await reloadGame(page);
      await runFrames(page, 1, 30);
      for (const key of "s1") {
        await page.keyboard.press(key);
        await runFrames(page, 1, 30);
      }
      await runFrames(page, (untilPlayMs - 90) / 10, 10);
      await playRun(page, RUNS[0], ARROWS, 30);
      await runFrames(page, (twin.ms - from) / 100 + 1, 100);
    }
    for (const key of [name, "Enter"]) {
      await page.keyboard.press(key);
      await runFrames(page, 2, 30);
    }
  }
  const text = await exportText(page);
  const other = await browser.newPage({ baseURL: address });
  await importText(other, text);
  const { stores, replays } = JSON.parse(await exportText(other));
  expect(stores.egg.data.scores.slice(0, 5).map(({ name }) => name)).toEqual([..."abcde"]);
  expect(Object.keys(replays)).toHaveLength(5);
  await other.close();
});

test("a version 1 save file opens whole, however it was saved, and an import can be undone", async ({ page }) => {
  await page.goto("#/saves");
  const mine = JSON.stringify({ version: 1, data: { "egg/mine": 3 } });
  await page.evaluate((mine) => localStorage.setItem("bedroom-arcade:achievements", mine), mine);
  await page.reload();
  await offer(page, SAMPLE);
  await expect(page.getByRole("dialog")).toContainText("Achievements replaces yours");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Cancel" }).click();
  await importText(page, `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`);
  expect(JSON.parse(await exportText(page))).toEqual(JSON.parse(SAMPLE));
  await page.getByRole("button", { name: /^Swap/ }).click();
  expect((await stored(page))["bedroom-arcade:achievements"]).toBe(mine);
});

test("truncated, foreign, oversized and newer files each get a message and change nothing", async ({ page }) => {
  await importText(page, SAMPLE);
  const before = await stored(page);
  const sample = JSON.parse(SAMPLE);
  const withEgg = (egg) => JSON.stringify({ ...sample, stores: { ...sample.stores, egg } });
  for (const [text, message] of [
    [SAMPLE.slice(0, 900), "damaged or cut short"],
    ['{"name":"left-pad"}', "not a Bedroom Arcade save file"],
    [SAMPLE.padEnd(2 ** 24 + 1), "over the limit of 16 MiB"],
    [JSON.stringify({ ...sample, version: 2 }), "This save file is from a newer version"],
    [withEgg({ version: 2, data: {} }), "newer version of the arcade: “Chuckie Egg"],
    [withEgg({ version: 1, data: {} }), "damaged: “Chuckie Egg"],
  ]) {
    await offer(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await stored(page)).toEqual(before);

  await page.goto("#/replays");
  await page.getByLabel("Open a replay file").setInputFiles("test/runs/samples/saves-1.json");
  await expect(page.getByRole("alert")).toContainText("not a Bedroom Arcade replay");
  await page.getByLabel("Open a replay file").setInputFiles("test/runs/samples/apple-1.replay");
  await expect(page.getByRole("heading", { name: "Chuckie Apple replay" })).toBeVisible();
});

test("a damaged save is reported, can be set aside, and is still exported", async ({ page }) => {
  await page.goto("#/saves");
  await page.evaluate(() => localStorage.setItem("bedroom-arcade:chopper", "{oops"));
  await page.reload();
  await page.getByRole("button", { name: "Set it aside" }).click();
  await expect(page.getByText("Nothing yet")).toBeVisible();
  expect(Object.values(JSON.parse(await exportText(page)).unreadable)).toEqual(["{oops"]);
});
