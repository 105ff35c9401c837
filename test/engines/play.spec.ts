// What differs most between engines: the picture, keys, the audio thread, storage, and pages opened from a file.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { GAMES } from "../../src/games/list.ts";
import { command } from "../browser/support/command.ts";
import { expectThread } from "../browser/support/ear.ts";
import { suspendedRuns } from "../browser/support/stored.ts";
import { bootingDisc } from "../porter/support.ts";
import { test } from "./support/tab.ts";

const HOLD_MS = 150;
const OFTEN = { intervals: [100] };

const expectText = (tab, text) =>
  expect.poll(() => tab.evaluate(() => document.body.textContent), OFTEN).toContain(text);

/** A hash of the game's picture, or null while there is none or it is all one colour. */
const pictureOf = (tab) =>
  tab.evaluate(() => {
    const canvas = document.querySelector(".stage canvas") ?? document.querySelector("canvas");
    if (!canvas?.width || !canvas.height) return null;
    const pixels = new Int32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    if (pixels.every((pixel) => pixel === pixels[0])) return null;
    return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) | 0);
  });

async function firstPicture(tab) {
  await expect.poll(() => pictureOf(tab), OFTEN).not.toBeNull();
  return pictureOf(tab);
}

/** Presses a key again and again, and polls what `look` sees after each press. */
const pressing = (tab, key, look) =>
  expect.poll(async () => {
    await tab.hold(key, HOLD_MS);
    return look();
  }, OFTEN);

/** The key changes the picture, and makes a sound that comes from the worklet. */
async function expectPlays(tab, key) {
  const first = await firstPicture(tab);
  const loudest = () => tab.evaluate(() => window.ear.loudest());
  await pressing(tab, key, loudest).toBeGreaterThan(0.01);
  await expectThread(tab, "audio");
  await pressing(tab, key, async () => (await pictureOf(tab)) ?? first).not.toBe(first);
}

/** By way of the front page, so that errors are being collected before the route's own code loads. */
async function openRoute(tab, address, route) {
  await tab.goto(address);
  await tab.evaluate((route) => location.assign(`#/${route}`), route);
}

/** Opens, from a file, the page that a command writes. `files` are put in its folder first. */
async function openPage(tab, words, files = {}) {
  const info = test.info();
  for (const [name, contents] of Object.entries(files)) writeFileSync(info.outputPath(name), contents);
  expect(command([...words, "-o", "page.html"], info.outputPath())).toMatchObject({ status: 0 });
  await tab.goto(pathToFileURL(info.outputPath("page.html")).href);
}

test("the front page has every game, and its service worker takes charge", async ({ tab, address }) => {
  await tab.goto(address);
  for (const { name } of GAMES) await expectText(tab, name);
  await expect.poll(() => tab.evaluate(() => Boolean(navigator.serviceWorker.controller)), OFTEN).toBe(true);
  await tab.reload();
  expect(await tab.evaluate(() => navigator.serviceWorker.controller.state)).toBe("activated");
  await expectText(tab, GAMES[0].name);
});

for (const { id, name } of GAMES) {
  test(`${name} plays, sounds from the worklet and survives a reload`, async ({ tab, address }) => {
    const ticksKept = async () =>
      (await suspendedRuns(tab)).find(({ replay }) => replay?.game === id)?.replay.ticks ?? 0;
    await openRoute(tab, address, id);
    await firstPicture(tab);
    await pressing(tab, " ", ticksKept).toBeGreaterThan(0);
    await expectPlays(tab, " ");
    const before = await ticksKept();

    await tab.reload();
    await expectText(tab, "to carry on from here");
    const after = await ticksKept();
    expect(after).toBeGreaterThanOrEqual(before);
    await pressing(tab, " ", ticksKept).toBeGreaterThan(after);
  });
}

test("a disc plays, sounds from the worklet and survives a reload", async ({ tab, address }) => {
  await openRoute(tab, address, "port");
  await expect.poll(() => tab.evaluate(() => Boolean(document.querySelector("input[type=file]"))), OFTEN).toBe(true);
  await tab.evaluate((base64) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], "Stars.ssd"));
    const input = document.querySelector("input[type=file]");
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, Buffer.from(bootingDisc()).toString("base64"));
  await expectPlays(tab, "z");

  // In WebKit a write that is begun as the page goes may come too late, so only those made in play are promised.
  const lastKeptAt = async () => (await suspendedRuns(tab)).find(({ snapshot }) => snapshot)?.date ?? 0;
  for (let save = 0; save < 2; save++) await expect.poll(lastKeptAt, OFTEN).toBeGreaterThan(Date.now());
  const left = await pictureOf(tab);
  await tab.reload();
  await expectText(tab, "to carry on from here");
  expect(await pictureOf(tab)).toBe(left);
  await expectPlays(tab, "z");
});

for (const words of [
  ["pack", "egg"],
  ["pack", "apple", "--tiny"],
  ["pack", "deluxe"],
]) {
  test(`the page from "${words.join(" ")}" plays from a file`, async ({ tab }) => {
    await openPage(tab, words);
    await expectPlays(tab, " ");
  });
}

test("a ported disc plays from a file", async ({ tab }) => {
  await openPage(tab, ["port", "stars.ssd"], { "stars.ssd": bootingDisc() });
  await expectPlays(tab, "z");
});

test("a Pascal program plays from a file", async ({ tab }) => {
  const source = "uses Crt; begin Write('Keys: '); repeat Write(ReadKey); Sound(440) until False end.";
  await openPage(tab, ["port", "KEYS.PAS"], { "KEYS.PAS": source });
  await expectPlays(tab, "z");
});
