import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { CATALOGUE } from "../../src/arcade/catalogue.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { playerOf } from "../../src/games/egg/match.ts";
import { expect, playRun, runFrames, test } from "./support/arcade.ts";
import { listenIn, loudness } from "./support/ear.ts";
import { ARROWS, startEgg } from "./support/egg.ts";
import { PHONES, plugInPad, tapPad } from "./support/thumbs.ts";

const LARGEST_BYTES = { egg: 19_456, apple: 28_672, chopper: 49_152, deluxe: 98_304 };

const command = (...words) =>
  spawnSync(process.execPath, ["dist/cli/main.js", ...words], { encoding: "utf8", env: {} });

function pack(id) {
  const file = test.info().outputPath(`${id}.html`);
  expect(command("pack", id, "-o", file).status).toBe(0);
  return file;
}

async function open(page, address) {
  await page.goto(`${address}`);
  await expect(page.locator("canvas")).toBeVisible();
}

/** Every game can be started, and made to sound, with its main button and the stick. */
const expectSound = (page) =>
  expect
    .poll(
      async () => {
        const heard = loudness(page, 500);
        for (const key of ["Space", "ArrowUp"]) await page.keyboard.press(key, { delay: 150 });
        return heard;
      },
      { intervals: [0], timeout: 40_000 },
    )
    .toBeGreaterThan(0.02);

for (const { id, name } of CATALOGUE) {
  test(`${name} packs small, and plays with sound from a file without a request`, async ({ page }) => {
    const file = pack(id);
    expect(statSync(file).size).toBeLessThanOrEqual(LARGEST_BYTES[id]);
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await listenIn(page);
    await open(page, pathToFileURL(file));
    await expect(page).toHaveTitle(name);
    await expectSound(page);
    expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([`${pathToFileURL(file)}`]);
  });

  test(`the cabinet's download of ${name} is the same page`, async ({ page }) => {
    await page.goto("");
    const download = page.waitForEvent("download");
    await page.locator(`a[download="${name}.html"]`).click();
    expect(readFileSync(await (await download).path()).equals(readFileSync(pack(id)))).toBe(true);
  });
}

for (const contentType of ["text/html", "text/html; charset=utf-8"]) {
  test(`a packed page plays with sound over plain HTTP, served as ${contentType}`, async ({ page }) => {
    const body = readFileSync(pack("egg"));
    await page.route("**/*", (route) => route.fulfill({ contentType, body }));
    await listenIn(page);
    await open(page, "http://bedroom.test/egg.html");
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await expectSound(page);
  });
}

test("a packed page keeps its scores", async ({ page }) => {
  const address = pathToFileURL(pack("egg"));
  const { twin, press, loseEveryLife } = await startEgg(page, () => open(page, address));
  await playRun(page, RUNS[0], ARROWS, 30);
  twin.play(RUNS[0]);
  await loseEveryLife();
  await press("KeyJ", "J");
  await press("Enter");
  await open(page, address);
  await page.keyboard.press("s");
  await runFrames(page, 1, 30);
  await expect(page.getByRole("navigation")).toContainText("level to practise");
  const { data } = await page.evaluate(() => JSON.parse(localStorage.getItem("bedroom-arcade:egg")));
  expect(data.scores[0]).toEqual({ name: "J", score: playerOf(twin.state.match).score });
});

test.describe("on a phone", () => {
  test.use(PHONES.upright);

  test("a packed page plays by touch and by pad, and keeps its settings", async ({ page }) => {
    const address = pathToFileURL(pack("egg"));
    await plugInPad(page);
    await open(page, address);
    await page.locator(".thumbs b").tap();
    await expect(page.getByRole("navigation")).toContainText("players");
    await tapPad(page, "b0");
    await expect(page.getByRole("navigation")).toContainText("when you are ready");
    await tapPad(page, "b9");
    await expect(page.getByRole("dialog")).toBeVisible();
    // The last control is one step up from the first.
    for (const signal of ["a7-", "b0"]) await tapPad(page, signal);
    await open(page, address);
    await page.getByRole("button", { name: "Pause" }).tap();
    await expect(page.getByLabel("Original flicker")).toBeChecked();
  });
});

test("a file's name is taken as typed, even if it looks like a number", () => {
  const cwd = test.info().outputPath();
  spawnSync(process.execPath, [resolve("dist/cli/main.js"), "pack", "EGG", "-o", "007"], { cwd });
  expect(readdirSync(cwd)).toEqual(["007"]);
});

test("pack refuses an unknown game or an impossible file in one line, and leaves nothing", () => {
  const folder = test.info().outputPath("out");
  mkdirSync(`${folder}/taken`, { recursive: true });
  expect(command("pack", "pong", "-o", `${folder}/a.html`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no game "pong".*egg.*\n$/),
  });
  expect(command("pack", "egg", "-o", `${folder}/no/a.html`).stderr).toMatch(/^.*its folder does not exist\.\n$/);
  expect(command("pack", "egg", "-o", `${folder}/taken`).stderr).toMatch(/^.*it is a folder\.\n$/);
  expect(readdirSync(folder)).toEqual(["taken"]);
});
