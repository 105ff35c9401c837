import AxeBuilder from "@axe-core/playwright";
import { RECORDS } from "../../src/games/egg/records.ts";
import { GAMES } from "../../src/games/list.ts";
import { canvasFingerprint, expect, openGame, playRun, test } from "./support/arcade.ts";
import { ARROWS, startEgg } from "./support/egg.ts";

const violations = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html]);

for (const { id, name, story, machine } of GAMES) {
  test(`the cabinet shows ${name} playing, with its story, and leads to it and back`, async ({ page }) => {
    await page.goto("");
    const card = page.getByRole("article").filter({ has: page.getByRole("heading", { name, exact: true }) });
    await expect(card).toContainText(story.join(" "));
    await card.locator(".tube").hover();
    expect(
      await card.locator("img").evaluate((still) => still.decode().then(() => still.naturalWidth)),
    ).toBeGreaterThan(150);
    const picture = () => canvasFingerprint(page, `.${machine} canvas`);
    await expect.poll(picture).not.toBe(await picture());

    await card.getByRole("link", { name: `Play ${name}`, exact: true }).click();
    await expect(page).toHaveURL(new RegExp(`#/${id}$`));
    await expect(page.locator(".stage canvas")).toBeVisible();
    expect(await violations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
    expect(await violations(page)).toEqual([]);
    await page.getByRole("link", { name: /^Leave/ }).click();
    await expect(card).toBeVisible();
  });
}

test("the cabinet fits a small phone with Play in view, and has no accessibility violations", async ({ page }) => {
  await page.goto("");
  for (const [width, height] of [
    [500, 320],
    [664, 390],
    [320, 500],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole("link", { name: /^Play Chuckie/ }).first()).toBeInViewport({ ratio: 1 });
  }
  await expect(page.getByRole("article")).toHaveCount(GAMES.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  expect(await violations(page)).toEqual([]);
});

test("a game's card shows the player's best, and offers to carry on an unfinished run", async ({ page }) => {
  const data = RECORDS.fresh();
  RECORDS.record(data, { type: "highScore", score: 12_340, name: "JO" });
  const saved = JSON.stringify({ version: 1, data });
  await page.addInitScript((saved) => localStorage.setItem("bedroom-arcade:egg", saved), saved);
  await startEgg(page);
  await playRun(page, "10:right", ARROWS, 30);
  await page.getByRole("link", { name: "Arcade" }).click();
  await expect(page.locator(".best")).toHaveText(["Best 12,340, level 1"]);
  await expect(page.getByRole("link", { name: /^Carry on/ })).toHaveAccessibleName("Carry on Chuckie Egg");
});

test("the site works under any path, and asks nothing of anywhere else", async ({ page, address }) => {
  const folder = `${address}games/arcade/`;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.route(`${folder}**`, (route) =>
    route.fulfill({ path: `dist/site/${route.request().url().slice(folder.length) || "index.html"}` }),
  );
  await page.goto(`${folder}#/egg`);
  await expect(page.locator(".stage canvas")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(folder) && !url.startsWith("data:"))).toEqual([]);
});

test("an address that leads nowhere says so", async ({ page }) => {
  await page.goto("#/manic");
  await expect(page.getByText("There is no page called “manic”")).toBeVisible();
});

test("a browser that lacks something is told what", async ({ page }) => {
  await page.addInitScript(() => {
    delete window.ResizeObserver;
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("");
  await expect(page.getByRole("alert")).toContainText("lacks canvas drawing, ResizeObserver");
});

test("without sound or storage the game plays, and says what is missing", async ({ page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    Object.defineProperty(window, "localStorage", { value: null });
  });
  await openGame(page, "egg");
  await expect(page.getByRole("alert")).toContainText(["no Web Audio", "Nothing can be saved"]);
  for (const _ of [1, 2]) await page.getByRole("button", { name: "Dismiss" }).first().click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("s");
  await expect(page.getByRole("status")).toContainText("choose the players");
});
