// Menus, names and a whole level on a phone, with no key pressed but those of the phone's own keyboard.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { RECORDS } from "../../src/games/egg/records.ts";
import { TUTORIAL_RUN } from "../deluxe/support/play.ts";
import { confirmPauseAction, expect, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { PHONES, playRunByTouch } from "./support/thumbs.ts";

test.use({ ...PHONES.upright, deviceScaleFactor: 1 });
test.beforeEach(({ page }) => takeOverFrames(page));

const canvasOf = (page) => page.locator(".thumbs canvas");
const savedText = (page, id) => page.evaluate((id) => localStorage.getItem(`bedroom-arcade:${id}`), id);

/** Taps so far across and down the picture. */
async function tap(page, across, down) {
  const { x, y, width, height } = await canvasOf(page).boundingBox();
  await page.touchscreen.tap(x + across * width, y + down * height);
  await runFrames(page, 4, 30);
}

/** A phone's keyboard gives text, and no keys. */
async function enterName(page, name) {
  await tap(page, 0.5, 0.6);
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.keyboard.insertText(name);
  await runFrames(page, 4, 30);
  await page.getByRole("button", { name: "OK" }).tap();
  await runFrames(page, 4, 30);
  await expect(page.getByRole("textbox")).toBeHidden();
}

async function show(page, going) {
  await going;
  await expect(canvasOf(page)).toBeVisible();
  await runFrames(page, 2, 30);
}

function onePage(id) {
  const file = test.info().outputPath(`${id}.html`);
  execFileSync(process.execPath, ["dist/cli/main.js", "pack", id, "-o", file]);
  return pathToFileURL(file).href;
}

for (const [where, addressOf] of [
  ["the arcade", (id) => `#/${id}`],
  ["one page", onePage],
]) {
  test.describe(`in ${where}`, () => {
    test("Chuckie Egg takes the name of a score that was left without one", async ({ page }) => {
      const data = RECORDS.fresh();
      RECORDS.record(data, { type: "highScore", score: 2500, name: "" });
      await page.addInitScript(
        (text) => localStorage.setItem("bedroom-arcade:egg", text),
        JSON.stringify({ version: 1, data }),
      );
      await show(page, page.goto(addressOf("egg")));
      await enterName(page, "Zoë O’B");
      expect(await savedText(page, "egg")).toContain(`{"score":2500,"name":"Zoe O'B"}`);
    });

    test("Chuckie Apple is ended after a question, closed at the name, and asks again", async ({ page }) => {
      await show(page, page.goto(addressOf("apple")));
      await tap(page, 0.5, 0.1);
      await tap(page, 0.5, 80 / 216);
      await playRunByTouch(page, "100:right", 20);
      await page.getByRole("button", { name: "Pause" }).tap();
      await confirmPauseAction(page, "End this game", "tap");
      await runFrames(page, 40, 100);
      await expect(page.getByRole("textbox")).toBeVisible();

      await show(page, page.reload());
      await tap(page, 0.5, 0.5);
      await enterName(page, "Jo Ann");
      expect(await savedText(page, "apple")).toMatch(/"scores":\[\{"score":\d+,"name":"JO ANN"\}\]/);
    });

    test("Chopper Commando enlists a pilot, once it has asked", async ({ page }) => {
      await show(page, page.goto(addressOf("chopper")));
      await tap(page, 0.75, 87 / 200);
      await tap(page, 0.5, 136 / 200);
      await tap(page, 0.5, 193 / 200);
      await enterName(page, "Señor Río");
      expect(await savedText(page, "chopper")).toBeNull();
      await tap(page, 0.5, 98 / 200);
      const saved = await savedText(page, "chopper");
      expect([saved.includes("Senor Rio"), saved.includes("Lucky Lowe")]).toEqual([true, false]);
    });

    test("Deluxe's tutorial is found and cleared", async ({ page }) => {
      await show(page, page.goto(addressOf("deluxe")));
      // From here on each frame falls in the middle of a tick, where rounding cannot move it into another.
      await runFrames(page, 1, 45);
      // Play, three pages of story, the map's board, and Play on the card once that has dropped in.
      for (const down of [0.61, 0.5, 0.5, 0.5, 0.9]) await tap(page, 0.5, down);
      await runFrames(page, 5, 120);
      await tap(page, 0.23, 0.805);
      await playRunByTouch(page, TUTORIAL_RUN, 30);
      expect(JSON.parse(await savedText(page, "deluxe")).data.bests.normal[0].score).toBe(4120);
    });
  });
}
