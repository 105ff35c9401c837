// Ways in which a level or a listing could be lost.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { FLOOR, levelText } from "../solver/support.ts";
import { expect, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { contentsOf, exportFile, fillStorage, makeRoom, suspendedRuns } from "./support/stored.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const storedLevels = (page) => page.evaluate(() => JSON.parse(localStorage["bedroom-arcade:levels"]).data.levels);

async function begin(page, name) {
  await button(page, "New").click();
  await button(page, "Blank level").press("Enter");
  await page.getByLabel("Name").fill(name);
}

test("work that storage refuses is reported, is exported from memory, and is saved once there is room", async ({
  page,
}) => {
  await page.goto("#/editor");
  await fillStorage(page);
  await page.getByLabel("Name").fill("Precious");
  await expect(page.getByRole("alert")).toContainText("turned off or full");
  const { stores } = contentsOf(await exportFile(page));
  expect(stores.levels.data.levels[0].text).toContain("Precious");
  await expect(page.getByRole("alert")).toContainText("only in this page's memory");
  await makeRoom(page);
  await expect.poll(() => page.evaluate(() => localStorage["bedroom-arcade:levels"])).toContain("Precious");
});

test("a double click deletes one level, which outlasts the dialog, and paints on none", async ({ page }) => {
  await page.goto("#/editor");
  for (const name of ["One", "Two", "Three"]) await begin(page, name);
  await button(page, "My levels").click();
  await button(page, "Delete Three").dblclick();
  expect(await storedLevels(page)).toHaveLength(2);
  await page.reload();
  await button(page, "My levels").click();
  await button(page, "Undo delete").click();
  const texts = async () => (await storedLevels(page)).map(({ text }) => text).sort();
  const before = await texts();
  expect(before).toHaveLength(3);
  await button(page, "Two").dblclick({ delay: 30 });
  await expect(page.getByLabel("Name")).toHaveValue("Two");
  expect(await texts()).toEqual(before);
});

test("taking over the editor's solved run leaves no unfinished game behind", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto("#/editor");
  await button(page, "My levels").click();
  const buffer = Buffer.from(levelText("g.o......ooooooooooo", FLOOR, ""));
  await page.getByLabel("Open a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await button(page, "Can it be done?").click();
  await button(page, "Show me").click();
  await button(page, "Take over").click();
  await expect(page.getByText("to carry on from here")).toBeVisible();
  await page.keyboard.press("Space");
  await runFrames(page, 30, 100);
  await page.keyboard.press("p");
  expect(await suspendedRuns(page)).toEqual([]);
});

test("a typed listing outlives an example, and every panel's outlives a reload", async ({ page }) => {
  await page.goto("#/lab/speaker");
  await page.getByLabel("Turbo Pascal").fill("Sound(250);");
  await page.goto("#/lab/screen");
  const listing = page.getByLabel("BBC BASIC");
  await listing.fill("MODE 2");
  for (const place of [0, 1]) await page.getByRole("group", { name: "Try" }).getByRole("button").nth(place).click();
  await page.reload();
  await button(page, "Bring back your earlier work").click();
  await expect(listing).toHaveValue("MODE 2");
  await expect(button(page, "Bring back your earlier work")).toBeHidden();
  await page.goto("#/lab/speaker");
  await expect(page.getByLabel("Turbo Pascal")).toHaveValue("Sound(250);");
});

test("the first release's links open, and what its import replaced can be brought back", async ({ page }) => {
  const { links, local } = JSON.parse(`${gunzipSync(readFileSync("test/storage/samples/0.1.0.json.gz"))}`);
  await page.goto(links.workbench);
  await expect(page.getByLabel("BBC BASIC")).toHaveValue("MODE 2\nGCOL 0,2:DRAW 1279,1023");
  await page.goto(links.level);
  await expect(page.getByRole("heading", { name: "Mine" })).toBeVisible();
  await page.goto(links.replay);
  await expect(page.getByRole("heading", { name: "Chuckie Egg replay" })).toBeVisible();
  await page.evaluate((local) => Object.assign(localStorage, local), local);
  await page.goto("#/saves");
  await button(page, "Bring back what an earlier import replaced").click();
  await expect(page.getByRole("status")).toHaveText("Imported.");
  expect((await storedLevels(page)).map(({ text }) => /name: (.*)/.exec(text)[1])).toEqual(["Mine", "Replaced"]);
});
