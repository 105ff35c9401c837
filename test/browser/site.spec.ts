// scripts/check-package.sh runs these against the installed package too.
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import sirv from "sirv";
import { bootingDisc } from "../porter/support.ts";
import { canvasFingerprint, expect, expectAccessible, test } from "./support/arcade.ts";
import { CLI, command, whileServing } from "./support/command.ts";
import { suspendedRuns } from "./support/stored.ts";

const TITLE = "Zoë's </script><b>$& Arcade";
const LISTING = "10 MODE 2\n20 REPEAT COLOUR 128+RND(7):VDU GET:UNTIL FALSE\n";
/** Prints a letter for each key that is pressed. */
const ECHO = ".loop JSR OSRDCH : LDA #65 : JSR OSWRCH : JMP loop";

function folderOfThings() {
  const cwd = test.info().outputPath("things");
  mkdirSync(cwd);
  cpSync(join(dirname(CLI), "../../examples"), cwd, { recursive: true });
  writeFileSync(join(cwd, "colours.bas"), LISTING);
  writeFileSync(join(cwd, "echo.ssd"), bootingDisc(ECHO));
  return cwd;
}

/** Each of the games does something when Enter, Space or an arrow is pressed. */
async function expectItPlays(page) {
  await expect(page.locator(".stage canvas")).toBeVisible();
  const seen = new Set();
  await expect(async () => {
    for (const key of ["Enter", "Space", "ArrowLeft"]) await page.keyboard.press(key, { delay: 40 });
    expect(seen.add(await canvasFingerprint(page)).size).toBeGreaterThan(2);
  }).toPass({ intervals: [50], timeout: 30_000 });
}

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a site of the examples, a disc and a listing plays each of them offline, under any path", async ({ page }) => {
    const cwd = folderOfThings();
    const things = readdirSync(cwd);
    expect(command(["site", "-o", "host/my games", "--title", TITLE, ...things], cwd).stderr).toBe("");
    const server = createServer(sirv(join(cwd, "host"), { dev: true }));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await page.goto(`http://127.0.0.1:${server.address().port}/my%20games/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    server.close().closeAllConnections();

    await page.reload();
    await expect(page).toHaveTitle(TITLE);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(TITLE);
    await expect(page.locator("body")).not.toContainText("Chuckie");
    await expectAccessible(page);
    const plays = page.locator(".card a.primary");
    await expect(plays).toHaveCount(things.length);
    for (const at of things.keys()) {
      await plays.nth(at).click();
      await expectItPlays(page);
      await page.goBack();
    }
  });
});

test("a site is updated in place, and never writes over a file that is not its own", () => {
  const cwd = folderOfThings();
  const site = (...things) => command(["site", "-o", "out", ...things], cwd).stderr;
  const games = () => readdirSync(join(cwd, "out/games"));
  mkdirSync(join(cwd, "out/games"), { recursive: true });
  writeFileSync(join(cwd, "out/index.html"), "Mine");
  expect(site("colours.bas")).toContain("index.html was not written by this command");
  expect(existsSync(join(cwd, "out/assets"))).toBe(false);

  renameSync(join(cwd, "out/index.html"), join(cwd, "out/games/mine.html"));
  expect(site("colours.bas") + site("echo.ssd")).toBe("");
  expect(games()).toEqual([expect.stringMatching(/^echo/), "mine.html"]);

  writeFileSync(join(cwd, "out/icon.svg"), "Mine");
  expect(site("colours.bas")).toContain("icon.svg has been changed");
  expect(readFileSync(join(cwd, "out/icon.svg"), "utf8")).toBe("Mine");

  cpSync(join(cwd, "pogo.ts"), join(cwd, "copy.ts"));
  expect(site("pogo.ts", "copy.ts")).toContain("pogo.ts and copy.ts would share their saves");
});

test("a served listing is carried on after a reload, and starts afresh after an edit", async ({ page }) => {
  const cwd = folderOfThings();
  await whileServing("colours.bas", cwd, async (address) => {
    await page.goto(address);
    await expectItPlays(page);
    await expect.poll(() => suspendedRuns(page)).toHaveLength(1);
    await page.reload();
    await expect(page.getByText("to carry on from here")).toBeVisible();

    const reloaded = page.waitForEvent("load");
    writeFileSync(join(cwd, "colours.bas"), LISTING.replace("MODE 2", "MODE 5"));
    await reloaded;
    await expect(page.getByRole("button", { name: "Rewind" })).toBeVisible();
    await expect(page.getByText("to carry on from here")).toHaveCount(0);
  });
});
