import { createHash, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { parseRun } from "../../../src/core/input-script.ts";
import { served } from "../../support/served.ts";

export { expect };

/** Any error thrown in a page fails its test. */
export const test = served.extend({
  baseURL: ({ address }, use) => use(address),
  async page({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** From the next page load on, display frames come only when a test asks for them. */
export const takeOverFrames = (page) =>
  page.addInitScript(() => {
    const waiting = new Map();
    let [nowMs, lastId] = [0, 0];
    // Far from the frames' clock, so that no timer seems punctual and the game never sleeps between them.
    const realNow = performance.now.bind(performance);
    performance.now = () => realNow() + 1e9;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
    window.framesWaiting = () => waiting.size;
    window.runFrames = (count, ms) => {
      for (let frame = 0; frame < count; frame++) {
        nowMs += ms;
        const callbacks = [...waiting.values()];
        waiting.clear();
        for (const callback of callbacks) callback(nowMs);
      }
    };
  });

/** Runs `count` frames, `ms` apart. When that is a game's tick, each frame runs one tick. */
export const runFrames = (page, count, ms) => page.evaluate(([count, ms]) => window.runFrames(count, ms), [count, ms]);

export const expectAccessible = async (page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

export async function openGame(page, id) {
  await page.goto(`#/${id}`);
  await expect(page.locator(".stage canvas")).toBeVisible();
}

/** From the next page load on, a game starts at its title even if a run was left unfinished. */
export const neverResume = (page) =>
  page.addInitScript(() => {
    for (const key of Object.keys(localStorage)) if (key.includes(":suspended/")) localStorage.removeItem(key);
    indexedDB.deleteDatabase("bedroom-arcade-suspended");
  });

export async function reloadGame(page) {
  await page.reload();
  await expect(page.locator(".stage canvas")).toBeVisible();
}

/** Plays a stored run with real key presses, one frame to a tick. `keys` gives the key for each button. */
export async function playRun(page, run, keys, tickMs) {
  let down = [];
  for (const stretch of [...run.match(/\S+/g), null]) {
    const inputs = stretch ? parseRun(stretch, Object.keys(keys)) : [];
    const wanted = inputs[0]?.held.map((button) => keys[button]) ?? [];
    for (const key of down) if (!wanted.includes(key)) await page.keyboard.up(key);
    for (const key of wanted) if (!down.includes(key)) await page.keyboard.down(key);
    down = wanted;
    await runFrames(page, inputs.length, tickMs);
  }
}

const fingerprint = ({ pixels }) => createHash("sha1").update(pixels).digest("hex");

/** The `fingerprint` of the picture that a canvas holds. */
export const canvasFingerprint = (page, selector = ".stage canvas") =>
  page.locator(selector).evaluate(async (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-1", data));
    return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  });

/** Checks that the page shows exactly what a player from `switchOn`, given the same keys, sees. */
export const expectSamePicture = async (page, player, selector) =>
  expect(await canvasFingerprint(page, selector)).toBe(fingerprint(player.picture()));

/** Clicks something that saves a file, and gives the file's name, its bytes and a path to it under that name. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  const name = download.suggestedFilename();
  const path = test.info().outputPath(randomUUID(), name);
  await download.saveAs(path);
  return { name, path, bytes: readFileSync(path) };
}

/** Chooses an action from the pause menu, and says yes to its question. */
export async function confirmPauseAction(page, name, how = "click") {
  const buttons = page.getByRole("button", { name });
  await buttons[how]();
  await expect(page.getByRole("button", { name: "Cancel" })).toBeFocused();
  await buttons.last()[how]();
}
