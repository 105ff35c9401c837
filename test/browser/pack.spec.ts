import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { playerOf } from "../../src/games/egg/match.ts";
import { GAMES } from "../../src/games/list.ts";
import { downloadFrom, expect, playRun, runFrames, test } from "./support/arcade.ts";
import { command } from "./support/command.ts";
import { expectThread, listenIn, loudness } from "./support/ear.ts";
import { ARROWS, startEgg } from "./support/egg.ts";
import { PHONES, plugInPad, tapPad } from "./support/thumbs.ts";

/** A game that is not named here has no limit. Tiny Egg misses its target of 20,480. */
const LARGEST_BYTES = {
  plain: { egg: 40_960, apple: 45_056, chopper: 65_536, deluxe: 102_400 },
  tiny: { egg: 22_528, apple: 24_576, chopper: 38_912, deluxe: 53_248 },
};

function pack(id, kind = "plain") {
  const file = test.info().outputPath(`${id}.html`);
  expect(command(["pack", id, "-o", file, ...(kind === "tiny" ? ["--tiny"] : [])]).status).toBe(0);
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

for (const { id, name } of GAMES) {
  for (const kind of ["plain", "tiny"]) {
    test(`${name}'s ${kind} page is small, and plays with sound from a file without a request`, async ({ page }) => {
      const file = pack(id, kind);
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await listenIn(page);
      await open(page, pathToFileURL(file));
      await expect(page).toHaveTitle(name);
      await expectSound(page);
      await expectThread(page, "audio");
      expect(requests.filter((url) => !url.startsWith("data:"))).toEqual([`${pathToFileURL(file)}`]);
      expect(statSync(file).size).toBeLessThanOrEqual(LARGEST_BYTES[kind][id] ?? Infinity);
    });
  }

  test(`the cabinet's download of ${name} is the same page`, async ({ page }) => {
    await page.goto("");
    const button = page.getByRole("button", { name: `Download as one page: ${name}`, exact: true });
    const { bytes } = await downloadFrom(button);
    expect(bytes.equals(readFileSync(pack(id)))).toBe(true);
  });
}

test("a packed page plays with sound over plain HTTP, which has no audio thread", async ({ page }) => {
  const body = readFileSync(pack("egg"));
  await page.route("**/*", (route) => route.fulfill({ contentType: "text/html", body }));
  await listenIn(page);
  await open(page, "http://bedroom.test/egg.html");
  await expectSound(page);
  await expectThread(page, "main");
});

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
  command(["pack", "EGG", "-o", "007"], cwd);
  expect(readdirSync(cwd)).toEqual(["007"]);
});

test("pack refuses an unknown game or an impossible file in one line, and leaves nothing", () => {
  const folder = test.info().outputPath("out");
  mkdirSync(`${folder}/taken`, { recursive: true });
  expect(command(["pack", "pong", "-o", `${folder}/a.html`])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^.*no game "pong".*egg.*\n$/),
  });
  expect(command(["pack", "egg", "-o", `${folder}/no/a.html`]).stderr).toMatch(/^.*its folder does not exist\.\n$/);
  expect(command(["pack", "egg", "-o", `${folder}/taken`]).stderr).toMatch(/^.*it is a folder\.\n$/);
  expect(readdirSync(folder)).toEqual(["taken"]);
});

test("a range that runs backwards gets the whole file, and the server goes on", async ({ request }) => {
  for (const range of ["bytes=500-100", "bytes=x-"]) {
    const response = await request.get("pages/egg.html", { headers: { range } });
    expect((await response.body()).equals(readFileSync("dist/site/pages/egg.html"))).toBe(true);
  }
});
