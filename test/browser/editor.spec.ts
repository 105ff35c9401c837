import { parseLevel } from "../../src/games/egg/level-file.ts";
import { FLOOR, levelText } from "../solver/support.ts";
import { downloadFrom, expect, expectAccessible, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { fingers, PHONES, plugInPad, tapPad } from "./support/thumbs.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const grid = (page) => page.getByRole("application");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["bedroom-arcade:levels"]).data.levels);
const storedRows = async (page) => parseLevel((await stored(page))[0].text).layout.rows;

async function begin(page, blank) {
  await page.goto("#/editor");
  await button(page, "New").click();
  await button(page, blank).click();
}

/** Drags through cells of a Chuckie Egg level, each [row, column] from 1. */
async function drag(page, ...cells) {
  const { x, y, width, height } = await grid(page).boundingBox();
  for (const [at, [row, column]] of cells.entries()) {
    await page.mouse.move(x + ((column - 0.5) * width) / 20, y + ((row - 0.5) * height) / 25);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function openFile(page, text) {
  await button(page, "My levels").click();
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

test("a level is drawn, shared, opened in a new profile and played", async ({ page, browser }) => {
  await begin(page, "Blank level");
  await expect(page.getByText("The level has 0 eggs, and needs 12.")).toBeVisible();
  await expect(button(page, "Play")).toBeDisabled();
  await page.getByLabel("Name").fill("<b>Stroll</b>");
  await drag(page, [10, 2], [10, 6]);
  await button(page, "Grain").click();
  await drag(page, [23, 1]);
  await button(page, "Hen").click();
  await drag(page, [5, 4]);
  await expect(page.getByText("Row 5, column 4: hen 1 is stranded")).toBeVisible();
  await drag(page, [5, 4], [9, 4]);
  await grid(page).press("3");
  await drag(page, [23, 9]);
  for (let egg = 1; egg < 12; egg++) for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await page.keyboard.press("Control+z");
  await expect(page.getByText("The level has 11 eggs")).toBeVisible();
  await button(page, "Redo").click();
  await expect(page.getByText("Ready to play.")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Share").click();
  const link = await page.getByLabel("The link holds").inputValue();
  const file = await downloadFrom(button(page, "Save as a file"));
  const text = `${file.bytes}`;
  expect(parseLevel(text)).toMatchObject({ name: "<b>Stroll</b>", layout: { hens: [[3, 16]], henCount: 1 } });

  const friend = await (await browser.newContext()).newPage();
  await takeOverFrames(friend);
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: "<b>Stroll</b>" })).toBeVisible();
  await button(friend, "Keep and edit a copy").dispatchEvent("click");
  await expect(friend.getByLabel("Name")).toHaveValue("<b>Stroll</b>");
  expect(await stored(friend)).toMatchObject([{ text }]);
  await button(friend, "Play").dispatchEvent("click");
  await expect(friend.locator(".stage canvas")).toBeVisible();
  await friend.keyboard.down("ArrowRight");
  // Standing still, he would take far longer than this to lose his lives.
  await runFrames(friend, 500, 30);
  await expect(friend.getByText("Cleared by its maker. Its link carries that run.")).toBeVisible();
  await button(friend, "Share").dispatchEvent("click");
  await page.goto(await friend.getByLabel("The link holds").inputValue());
  await expect(page.getByText("Its maker has cleared it.")).toBeVisible();
  await friend.context().close();
});

test("the solver names an egg out of reach, and shows the way once it is moved", async ({ page }) => {
  await page.goto("#/editor");
  await openFile(page, "not a level");
  await expect(page.getByRole("alert")).toContainText("a.txt: There is no level here");
  await button(page, "Close").click();
  await openFile(page, levelText("..o", "", "", "", "", "g........ooooooooooo", FLOOR, ""));
  await button(page, "Can it be done?").click();
  await expect(page.getByText("It never reached the egg at row 18, column 3.")).toBeVisible();
  await button(page, "Egg").click();
  await drag(page, [18, 3], [22, 3]);
  await button(page, "Can it be done?").click();
  await button(page, "Show me").click();
  await expect(page.locator(".stage canvas")).toBeVisible();
});

test("Back leaves a trial for the editor, Copy works twice, and a replay is named as one", async ({ page }) => {
  await begin(page, "Windfalls");
  await button(page, "Play").click();
  await expect(page.locator(".stage canvas")).toBeVisible();
  await page.goBack();
  await openFile(page, '{"format":"Bedroom Arcade replay","version":1}');
  await expect(page.getByRole("alert")).toContainText("This is a replay, not a Chuckie Egg level or a Chuckie Apple");
  for (const copy of ["Copy of Windfalls", "Copy 2 of Windfalls"]) {
    await button(page, "Copy Windfalls").press("Enter");
    await expect(button(page, copy)).toBeVisible();
  }
});

test("work outlives a reload, a deletion and a second tab", async ({ page, context }) => {
  await begin(page, "Blank sheet");
  await page.getByLabel("Name").fill("First");
  const other = await context.newPage();
  await other.goto("#/editor");
  await other.getByLabel("Hint").fill("From the other tab");
  await other.close();
  await page.getByLabel("Hint").fill("From this tab");
  await button(page, "My levels").click();
  await button(page, "Delete First").first().click();
  await button(page, "Undo delete").click();
  await page.reload();
  await expect(page.getByLabel("Hint")).toHaveValue("From this tab");
  expect((await stored(page)).map(({ text }) => /hint: (.*)/.exec(text)[1])).toEqual([
    "From this tab",
    "From the other tab",
  ]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONES.upright, deviceScaleFactor: 1 });

  test("a finger paints, a second finger calls the stroke off, and a pad paints too", async ({ page }) => {
    await plugInPad(page, "standard");
    await begin(page, "Blank level");
    const hand = await fingers(page);
    for (const across of [-0.95, -0.75]) await hand.put(1, grid(page), across, 0);
    await hand.lift(1);
    await hand.put(1, grid(page), 0.55, 0);
    await hand.put(2, grid(page), 0.55, 0.5);
    for (const finger of [2, 1]) await hand.lift(finger);
    expect((await storedRows(page))[12]).toBe("===.................");

    await button(page, "Paint with the pad").click();
    await tapPad(page, "b5");
    await tapPad(page, "b0");
    expect((await storedRows(page))[12]).toBe("===............H....");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
