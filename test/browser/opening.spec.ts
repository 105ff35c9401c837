// Arriving at a page by a dropped file, by a link, or by the browser's Back.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fragmentFor } from "../../src/arcade/ui/link.ts";
import { gameDisc } from "../porter/support.ts";
import { expect, test } from "./support/arcade.ts";
import { exportFile } from "./support/stored.ts";

const REPLAY = "test/replay/samples/egg-1.replay";

/** A drop from outside the browser, of a real file or folder. */
async function drop(page, path) {
  const devTools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devTools.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 200,
      data: { items: [], files: [path], dragOperationsMask: 1 },
    });
  }
}

function written(name, contents) {
  const path = test.info().outputPath(name);
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, contents);
  return path;
}

test("whatever is dropped on any page is opened as what it is", async ({ page }) => {
  const saves = written("mine.zip", await exportFile(page));
  const sheet = ["name: Dropped", ...Array(25).fill("=".repeat(20))].join("\n");

  await drop(page, written("run.txt", readFileSync(REPLAY)));
  await expect(page).toHaveTitle(/^Chuckie Egg replay/);
  await drop(page, written("level.txt", sheet));
  await expect(page).toHaveTitle(/^Level editor/);
  await expect(page.getByLabel("Name")).toHaveValue("Dropped");
  await drop(page, saves);
  await expect(page.getByText(/^Imported/)).toBeVisible();
  await drop(page, join(written("game/discs/Stars.ssd", gameDisc()), "../.."));
  await expect(page).toHaveTitle(/^Stars/);
  await drop(page, written("Hello.bas", '10 PRINT "HELLO"\n20 GOTO 10\n'));
  await expect(page).toHaveTitle(/^Hello/i);
  await drop(page, written("hens.png", readFileSync("src/games/egg/still.png")));
  await expect(page.getByRole("dialog")).toContainText("hens.png is a picture");
});

test("the browser's Back from a replay returns to the page that it was opened from", async ({ page }) => {
  await page.goto("");
  await page.getByRole("link", { name: "Replays" }).click();
  for (const goBack of [() => page.goBack(), () => page.getByRole("button", { name: "Back" }).first().click()]) {
    await page.locator("input[type=file]").setInputFiles(REPLAY);
    await expect(page).toHaveTitle(/^Chuckie Egg replay/);
    await goBack();
    await expect(page).toHaveTitle(/^Replays/);
  }
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  await expect(page).toHaveTitle("Bedroom Arcade");
});

test("a link that mail has wrapped, encoded and added to still opens", async ({ page }) => {
  const fragment = fragmentFor("watch", readFileSync(REPLAY, "utf8"));
  const wrapped = encodeURIComponent(fragment.slice(1).replace(/.{60}/g, "$&\n> "));
  for (const start of ["?from=mail#", "%23"]) {
    await page.goto(`./${start}${wrapped}).?utm_source=x`);
    await expect(page).toHaveTitle(/^Chuckie Egg replay/);
    expect(new URL(page.url()).hash).toBe(fragment);
  }
});
