import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base } from "@playwright/test";
import { canvasFingerprint, expect, runFrames, takeOverFrames } from "./support/arcade.ts";
import { listenIn } from "./support/ear.ts";
import { plugInPad, setPad } from "./support/thumbs.ts";

const CLI = resolve("dist/cli/main.js");

/** Each test has a folder with no package.json or node_modules in or above it. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  async cwd({}, use) {
    const cwd = mkdtempSync(join(tmpdir(), "own-"));
    await use(cwd);
    rmSync(cwd, { recursive: true });
  },
});

test("a game outside any project packs into a page with sound, pad, touch and a saved score", async ({
  browser,
  cwd,
}) => {
  copyFileSync("examples/rapids.ts", join(cwd, "my game.ts"));
  expect(spawnSync(process.execPath, [CLI, "pack", "my game.ts"], { cwd }).status).toBe(0);
  const page = await browser.newPage({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });
  await takeOverFrames(page);
  await listenIn(page);
  await plugInPad(page, "standard");
  await page.goto(`${pathToFileURL(join(cwd, "my game.html"))}`);
  await expect(page).toHaveTitle("Rapids");
  await expect(page.getByText("Go", { exact: true })).toBeVisible();
  await page.keyboard.press("Shift");
  await expect.poll(() => page.evaluate(() => window.ear.blocks.length)).toBeGreaterThan(0);
  await expect(async () => {
    await setPad(page, "b14", false);
    await runFrames(page, 2, 20);
    await setPad(page, "b14", true);
    await runFrames(page, 2, 20);
    await expect(page.getByText("Miss the white rocks")).toBeVisible({ timeout: 50 });
  }).toPass();
  // Frames that came all at once would leave the sound no time to play, so the boat is sunk in real time.
  const read = () => page.evaluate(() => localStorage["bedroom-arcade:rapids"]);
  const isHeard = () => page.evaluate(() => window.ear.blocks.some(([, peak]) => peak > 0.02));
  await expect(async () => {
    await runFrames(page, 2, 20);
    expect([await isHeard(), await read()]).toEqual([true, expect.any(String)]);
  }).toPass({ intervals: [30], timeout: 40_000 });
  const stored = await read();
  expect(JSON.parse(stored)).toEqual({ version: 1, data: { best: expect.any(Number) } });
  await page.close();
});

test("a served game reloads on each edit, and its mistakes are shown in the page", async ({ page, cwd }) => {
  const [, source] = /```ts\n(.*?)```/s.exec(readFileSync("docs/your-own-game.md", "utf8"));
  const save = (text) => writeFileSync(join(cwd, "game.ts"), text);
  save(`const less = ; // <b>\n${source}`);
  const server = spawn(process.execPath, [CLI, "serve", "game.ts", "--port", "0", "--no-open"], { cwd });
  try {
    await takeOverFrames(page);
    await page.goto(/http\S+/.exec(await once(server.stdout, "data"))[0]);
    await expect(page.getByRole("alert")).toContainText(/game\.ts:1:\d+.*const less = ; \/\/ <b>/s);

    save(source);
    await expect(page.locator("canvas")).toBeVisible();
    const before = await canvasFingerprint(page, "canvas");
    await page.keyboard.down("ArrowRight");
    await runFrames(page, 10, 20);
    expect(await canvasFingerprint(page, "canvas")).not.toBe(before);

    save(source.replace("ms: zx.FRAME_MS", "ms: 0"));
    await expect(async () => {
      await page.evaluate(() => setTimeout(() => window.runFrames(1, 20)));
      await expect(page.getByRole("alert")).toContainText("with ms above 0", { timeout: 100 });
    }).toPass();

    save("export default { id: 'bare' };");
    await expect(page.getByRole("alert")).toContainText("The game has no keys, switches");
  } finally {
    server.kill();
  }
});
