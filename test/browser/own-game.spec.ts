import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base } from "@playwright/test";
import {
  canvasFingerprint,
  confirmPauseAction,
  downloadFrom,
  expect,
  runFrames,
  takeOverFrames,
} from "./support/arcade.ts";
import { command, whileServing } from "./support/command.ts";
import { listenIn } from "./support/ear.ts";
import { suspendedRuns } from "./support/stored.ts";
import { plugInPad, setPad } from "./support/thumbs.ts";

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
  expect(command(["pack", "my game.ts"], cwd).status).toBe(0);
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

const MANUAL = readFileSync("docs/programmers/your-own-game.md", "utf8");
const [, CATCH] = /```ts\n(.*?)```/s.exec(MANUAL);
/** With the lines that the manual adds for a score table. */
const SCORED_CATCH = [CATCH.replace("export default game;", ""), ...MANUAL.match(/(?<=^\+).*/gm)].join("\n");

const picture = (page) => canvasFingerprint(page, "canvas");

async function openPacked(page, cwd, source) {
  writeFileSync(join(cwd, "game.ts"), source);
  expect(command(["pack", "game.ts", "-o", "game.html"], cwd).stderr).toBe("");
  await page.goto(`${pathToFileURL(join(cwd, "game.html"))}`);
  await expect(page.locator("canvas")).toBeVisible();
}

test("the manual's game is rewound, carried on and started again, and an edit starts it afresh", async ({
  page,
  cwd,
}) => {
  const waiting = page.getByText("to carry on from here");
  await takeOverFrames(page);
  await openPacked(page, cwd, CATCH);
  const first = await picture(page);
  await page.keyboard.down("ArrowRight");
  await runFrames(page, 30, 20);
  await page.keyboard.up("ArrowRight");
  expect(await picture(page)).not.toBe(first);
  await page.getByRole("button", { name: "Rewind" }).hover();
  await page.mouse.down();
  await runFrames(page, 30, 20);
  await page.mouse.up();
  expect(await picture(page)).toBe(first);

  await runFrames(page, 40, 20);
  await page.keyboard.press("p");
  const left = await picture(page);
  await expect.poll(() => suspendedRuns(page)).toHaveLength(1);
  await page.reload();
  await expect(waiting).toBeVisible();
  expect(await picture(page)).toBe(left);

  await page.keyboard.press("p");
  await confirmPauseAction(page, "Start again");
  await expect.poll(() => picture(page)).toBe(first);
  await runFrames(page, 40, 20);
  await page.keyboard.press("p");
  await expect.poll(() => suspendedRuns(page)).toHaveLength(1);

  await openPacked(page, cwd, CATCH.replaceAll("lives", "tries"));
  expect(await picture(page)).toBe(first);
  await expect(page.locator("nav")).not.toContainText(/carr(y|ied) on/);
});

test("the manual's lines give a score table, and a replay that verify checks", async ({ page, cwd }) => {
  await takeOverFrames(page);
  await openPacked(page, cwd, SCORED_CATCH);
  await page.keyboard.press("Space");
  // The first star falls into the cup, and the rest mostly miss.
  await expect(async () => {
    await runFrames(page, 200, 20);
    await expect(page.getByText("Type your name")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await page.keyboard.type("ada\n");
  await runFrames(page, 2, 20);
  await page.keyboard.press("p");
  const replay = await downloadFrom(page.getByRole("button", { name: "Save the last game's replay" }));
  const { score } = JSON.parse(replay.bytes);
  expect(command(["verify", replay.path, "--game", "game.ts"], cwd).stdout).toMatch(`ticks, score ${score}\n`);
  writeFileSync(replay.path, JSON.stringify({ ...JSON.parse(replay.bytes), score: 99 }));
  expect(command(["verify", replay.path, "--game", "game.ts"], cwd).stderr).toContain("a score of 99, but");
  await page.reload();
  await expect(page.getByText(`ADA ${score}.`)).toBeAttached();
});

test("a packed page gives the file and line of an exception", async ({ page, cwd }) => {
  await openPacked(page, cwd, CATCH.replace("state.y +=", "state.z.y +="));
  const line = CATCH.split("\n").findIndex((text) => text.includes("state.y +=")) + 1;
  await expect(page.getByRole("alert")).toContainText(`game.ts:${line}: Cannot read`);
});

test("a served game is in the arcade's player, reloads on each edit, and has its mistakes shown", async ({
  page,
  cwd,
}) => {
  const save = (text) => writeFileSync(join(cwd, "game.ts"), text);
  const alert = page.getByRole("alert");
  save(`const less = ; // <b>\n${CATCH}`);
  await whileServing("game.ts", cwd, async (address) => {
    await page.goto(address);
    await expect(alert).toContainText(/game\.ts:1:\d+.*const less = ; \/\/ <b>/s);

    save(CATCH);
    await expect(page.getByRole("heading", { name: "Catch" })).toBeVisible();
    await page.getByRole("button", { name: "Pause and settings" }).click();
    await confirmPauseAction(page, "Start again");
    const before = await picture(page);
    await expect.poll(() => picture(page)).not.toBe(before);

    save(CATCH.replace('"Space"', '"space"'));
    await expect(alert).toContainText(/Write "Space".*game\.ts:10:/s);
    save(CATCH.replaceAll("ms: zx.FRAME_MS", "ms: 0"));
    await expect(alert).toContainText("game.ts: A tick must return");
    save(CATCH.replace("return display(", "display("));
    await expect(alert).toContainText("game.ts: A painter must return its picture");
    save(`\nnull.x;\n${CATCH}`);
    await expect(alert).toContainText("game.ts:2: Cannot read");
    save("export default { id: 'bare' };");
    await expect(alert).toContainText("The game has no keys, switches");
  });
});
