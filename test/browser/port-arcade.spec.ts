import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { createEgg } from "../../src/games/egg/game.ts";
import { createOurEgg, ourEdition } from "../../src/games/egg/our-edition.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { inOriginalFormat } from "../egg/original-format.ts";
import { assemble, basic, code, disc, gameDisc, gameSource, mediumOf, text } from "../porter/support.ts";
import { switchOn } from "../support/player.ts";
import {
  downloadFrom,
  expect,
  expectAccessible,
  expectSamePicture,
  openGame,
  playRun,
  reloadGame,
  takeOverFrames,
  test,
} from "./support/arcade.ts";

async function choose(page, name, bytes) {
  await page.goto("#/port");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

const expectPlaying = (page) => expect(page.locator(".stage canvas")).toBeVisible();

test("a dropped disc plays at once, stays in the cabinet, downloads as a page and can be removed", async ({ page }) => {
  await takeOverFrames(page);
  await page.goto("#/port");
  await expect(page.getByText("Drop a disc")).toBeVisible();
  await expectAccessible(page);
  await page.evaluate(
    (bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "<i>Stars.ssd"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...gameDisc()],
  );
  await expectPlaying(page);
  const twin = switchOn(createPortGame(portProgram(mediumOf(gameDisc()))));
  twin.play("20: 3:SPACE 10: 6:Z 2:");
  await playRun(page, "20: 3:SPACE 10: 6:Z 2:", { Z: "z", SPACE: "Space" }, 20);
  await expectSamePicture(page, twin);

  await page.goto("");
  await page.reload();
  await expect(page.getByRole("heading", { name: "<i>Stars" })).toBeVisible();
  const { bytes, path: file } = await downloadFrom(page.getByRole("button", { name: "Download its page" }));
  expect(bytes.length).toBeLessThanOrEqual(98_304);

  await page.getByRole("link", { name: "Carry on <i>Stars" }).click();
  await expectPlaying(page);
  await page.goto("");
  await page.getByRole("button", { name: "Remove" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove it" }).click();
  await expect(page.locator(".floppy")).toHaveCount(0);

  await page.goto(`${pathToFileURL(file)}`);
  await expect(page.locator("canvas")).toBeVisible();
  await playRun(page, "20: 3:SPACE 10: 6:Z 2:", { Z: "z", SPACE: "Space" }, 20);
  await expectSamePicture(page, twin, "canvas");
});

test("a file that cannot be ported is refused by name, and nothing is kept", async ({ page }) => {
  for (const [name, bytes, cause] of [
    ["blank.ssd", [], "blank.ssd is empty"],
    ["huge.ssd", new Uint8Array(16 * 2 ** 20 + 1), "huge.ssd is over the limit of 16 MiB"],
    ["notes.txt", Buffer.from("Buy eggs"), "no BBC Micro program"],
  ]) {
    await choose(page, name, bytes);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto("#/port/gone");
  await expect(page.getByRole("alert")).toContainText("not in this browser's cabinet");
  await page.goto("");
  await expect(page.locator(".floppy")).toHaveCount(0);
});

test("it asks which image, what to tell a menu, and where bare code goes", async ({ page }) => {
  const menu = disc([
    text("!BOOT", 'CHAIN "MENU"'),
    basic("MENU", 'PRINT "PRESS 2"', "REPEAT UNTIL GET=50", "*RUN GAME"),
    code("GAME", gameSource()),
  ]);
  await choose(page, "two.zip", zipSync({ "first.ssd": gameDisc(), "menu.ssd": menu }));
  const port = page.getByRole("button", { name: "Port it" });
  await page.getByLabel("Which one?").selectOption({ index: 1 });
  await page.getByLabel("Answers for its menu").fill("1s 2");
  await port.click();
  await expectPlaying(page);
  await expect(page).toHaveTitle(/^menu/);

  await choose(page, "stars.bin", assemble(gameSource()));
  await page.getByLabel("load address").fill("here");
  await port.click();
  await expect(page.getByRole("alert")).toContainText("must be in hexadecimal");
  await page.getByLabel("load address").fill("&2000");
  await port.click();
  await expectPlaying(page);
});

test("a disc with Chuckie Egg's data offers it to our game, with its own scores, and the choice is remembered", async ({
  page,
}) => {
  const ours = ourEdition();
  const edition = { ...ours, pictures: { ...ours.pictures, titleLetters: ours.pictures.titleLetters.toReversed() } };
  const data = {
    name: "DATA",
    load: 0,
    exec: 0,
    bytes: Uint8Array.from(Object.values(inOriginalFormat(edition)).flat()),
  };
  const saved = createOurEgg().save.fresh();
  saved.scores[0] = { score: 5000, name: "Ours" };

  await takeOverFrames(page);
  await choose(page, "egg.ssd", gameDisc(gameSource(), data));
  await page.evaluate(
    (data) => localStorage.setItem("bedroom-arcade:egg", JSON.stringify({ version: 1, data })),
    saved,
  );
  await page.getByRole("button", { name: "Use its levels" }).click();
  await expect(page).toHaveURL(/#\/egg$/);
  await reloadGame(page);
  await expectSamePicture(page, switchOn(createEgg(edition)));

  await page.goto("");
  await page.getByLabel("Original layouts").uncheck();
  await openGame(page, "egg");
  await expectSamePicture(page, switchOn(createOurEgg(), { saved }));
});

test("a version 1 disc plays, and one from a newer version is kept and reported", async ({ page }) => {
  await page.goto("");
  await expect(page.locator(".floppy")).toHaveCount(0);
  await page.evaluate(
    async (bytes) => {
      const runStart = indexedDB.open("bedroom-arcade");
      await new Promise((done) => runStart.addEventListener("success", done));
      const change = runStart.result.transaction("discs", "readwrite");
      const files = [{ name: "old.ssd", bytes: Uint8Array.from(bytes) }];
      change
        .objectStore("discs")
        .put({ version: 1, data: { title: "Old", files, medium: "old.ssd", hasEgg: false } }, "old");
      change.objectStore("discs").put({ version: 2, data: {} }, "new");
      await new Promise((done) => change.addEventListener("complete", done));
    },
    [...gameDisc()],
  );
  await page.reload();
  await expect(page.getByText("from a newer version")).toBeVisible();
  await page.getByRole("link", { name: /^(Play|Carry on) Old/ }).click();
  await expectPlaying(page);
});
