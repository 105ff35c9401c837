import { readFileSync } from "node:fs";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { expect, expectAccessible, playRun, reloadGame, runFrames, test } from "./support/arcade.ts";
import { ARROWS, startEgg } from "./support/egg.ts";
import { contentsOf, exportFile, offer } from "./support/stored.ts";

const SAMPLE = readFileSync("test/replay/samples/saves-1.json", "utf8");

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function importFile(page, contents) {
  await offer(page, contents);
  await expect(page.getByRole("status")).toContainText("Imported.");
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
  const zip = await exportFile(page);
  const other = await browser.newPage({ baseURL: address });
  await importFile(other, zip);
  const { stores, replays } = contentsOf(await exportFile(other));
  expect(stores.egg.data.scores.slice(0, 5).map(({ name }) => name)).toEqual([..."abcde"]);
  expect(Object.keys(replays)).toHaveLength(5);
  await other.close();
});

test("importing adds to what is here, asks only about a real conflict, and changes nothing the second time", async ({
  page,
}) => {
  const fileOf = (stores) => JSON.stringify({ ...JSON.parse(SAMPLE), replays: {}, stores });
  const record = (data) => ({ version: 1, data });
  const levelsNamed = (name) => record({ levels: [{ id: "1-1", text: `name: ${name}` }] });
  await importFile(
    page,
    fileOf({ levels: levelsNamed("Mine"), achievements: record({ a: 3, b: 1 }), settings: record({ volume: 10 }) }),
  );
  const theirs = {
    levels: levelsNamed("Theirs"),
    achievements: record({ a: 1, b: 2 }),
    settings: record({ muted: true }),
  };
  await importFile(page, `\ufeff${JSON.stringify(JSON.parse(fileOf(theirs)), null, 2).replaceAll("\n", "\r\n")}`);
  const once = await stored(page);
  await offer(page, fileOf(theirs));
  await expect(page.getByRole("status")).toHaveText("Imported. Nothing in it was new.");
  expect(await stored(page)).toEqual(once);
  const { stores } = contentsOf(await exportFile(page));
  expect(stores.levels.data.levels.map(({ text }) => text)).toEqual(["name: Mine", "name: Theirs"]);
  expect(stores.achievements.data).toEqual({ a: 3, b: 2 });
  expect(stores.settings.data).toMatchObject({ volume: 10, muted: true });

  await offer(page, fileOf({ settings: record({ volume: 55 }) }));
  await page.getByRole("dialog").getByLabel("Settings").check();
  await expectAccessible(page);
  await page.getByRole("dialog").getByRole("button", { name: "Import" }).click();
  await expect(page.getByRole("status")).toHaveText("Imported.");
  expect(JSON.parse((await stored(page))["bedroom-arcade:settings"]).data).toMatchObject({ volume: 55, muted: true });
});

test("truncated, foreign, oversized and newer files each get a message and change nothing", async ({ page }) => {
  await importFile(page, SAMPLE);
  const before = await stored(page);
  const sample = JSON.parse(SAMPLE);
  const withEgg = (egg) => JSON.stringify({ ...sample, stores: { ...sample.stores, egg } });
  for (const [text, message] of [
    [SAMPLE.slice(0, 900), "damaged or cut short"],
    [(await exportFile(page)).subarray(0, 900), "damaged or cut short"],
    ['{"name":"left-pad"}', "not a Bedroom Arcade save file"],
    [SAMPLE.padEnd(2 ** 24 + 1), "over the limit of 16 MiB"],
    [JSON.stringify({ ...sample, version: 3 }), "This save file is from a newer version"],
    [withEgg({ version: 2, data: {} }), "newer version of the arcade: “Chuckie Egg"],
    [withEgg({ version: 1, data: { scores: 7 } }), "damaged: “Chuckie Egg"],
  ]) {
    await offer(page, text);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  expect(await stored(page)).toEqual(before);

  await page.goto("#/replays");
  await page.getByLabel("Open a replay file").setInputFiles("test/replay/samples/saves-1.json");
  await expect(page.getByRole("alert")).toContainText("This is a save file, not a replay");
  await page.getByLabel("Open a replay file").setInputFiles("test/replay/samples/apple-1.replay");
  await expect(page.getByRole("heading", { name: "Chuckie Apple replay" })).toBeVisible();
});

test("a damaged save is reported, can be set aside, and is still exported", async ({ page }) => {
  await page.goto("#/saves");
  await page.evaluate(() => localStorage.setItem("bedroom-arcade:chopper", "{oops"));
  await page.reload();
  await page.getByRole("button", { name: "Set it aside" }).click();
  await expect(page.getByText("Nothing yet")).toBeVisible();
  expect(Object.values(contentsOf(await exportFile(page)).unreadable)).toEqual(["{oops"]);
});
