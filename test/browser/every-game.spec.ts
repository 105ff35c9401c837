// What players need of the controls, the clock and the picture, in each game. A paused game is suspended as a replay,
// and that tells exactly what its ticks were given.
import { readFileSync } from "node:fs";
import { GAMES } from "../../src/games/list.ts";
import { expect, openGame, reloadGame, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { listenIn, loudness } from "./support/ear.ts";
import { suspendedRuns } from "./support/stored.ts";
import { fingers, PHONES, plugInPad, setPad } from "./support/thumbs.ts";

for (const { id, name, controls, keys, machine } of GAMES) {
  const key = `bedroom-arcade:suspended:${id}`;
  const sample = JSON.parse(readFileSync(`test/replay/samples/${id}-1.replay`, "utf8"));
  const main = Object.keys(keys).find((button) => keys[button][0] === "Space");

  /** Each load of the page starts at the beginning of a run. Help is off, so that ticks get the player's own input. */
  async function openRun(page) {
    const switches = { holdToFly: false, ladderHelp: false };
    const settings = { volume: 80, muted: false, scaling: "whole", leftHanded: false, pads: {} };
    await page.addInitScript(
      ([key, run, settings]) => {
        localStorage.setItem(key, JSON.stringify({ version: 1, data: { run } }));
        localStorage["bedroom-arcade:settings"] ??= JSON.stringify({ version: 1, data: settings });
      },
      [
        key,
        { ...sample, ticks: 0, inputs: [], plays: [] },
        { ...settings, games: { [id]: { keys: {}, switches, dials: {} } } },
      ],
    );
    await openGame(page, id);
  }

  /** Pauses, and gives the ticks played and the buttons held on them, without repeats. */
  async function played(page) {
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const [{ replay }] = await suspendedRuns(page);
    const { ticks, inputs, plays } = replay;
    const held = plays.flatMap((place, at) => (at % 2 ? [] : (inputs[place].held ?? []).toSorted().join("+")));
    return { ticks, held: held.filter((buttons, at) => buttons !== held[at - 1]) };
  }

  const pass = (page) => runFrames(page, 5, 50);

  test.describe(name, () => {
    test("runs at the same speed on every display", async ({ page }) => {
      await takeOverFrames(page);
      await page.setViewportSize({ width: 400, height: 400 });
      await openRun(page);
      const counts = [];
      for (const hz of [30, 60, 75, 120, 144]) {
        if (counts.length) await reloadGame(page);
        await page.keyboard.press("Space");
        await runFrames(page, 10 * hz + 1, 1000 / hz);
        counts.push((await played(page)).ticks);
      }
      expect(Math.min(...counts)).toBeGreaterThan(100);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    });

    test("pauses and lets go when it is left, and its keys go by position and can be changed", async ({ page }) => {
      await takeOverFrames(page);
      await openRun(page);
      await page.keyboard.down("ArrowRight");
      await pass(page);
      const { ticks } = await played(page);
      await runFrames(page, 1200, 50);
      await page.getByRole("button", { name: new RegExp(`^${controls.left}`) }).click();
      const devTools = await page.context().newCDPSession(page);
      // On a French keyboard, the key in this place types m.
      const send = (type) => devTools.send("Input.dispatchKeyEvent", { type, code: "Semicolon", key: "m" });
      for (const type of ["keyDown", "keyUp"]) await send(type);
      await page.getByRole("button", { name: "Resume" }).click();
      await pass(page);
      const after = await played(page);
      expect(after.held).toEqual(["right", ""]);
      expect(after.ticks - ticks).toBeLessThanOrEqual(12);

      await reloadGame(page);
      await send("keyDown");
      await page.keyboard.down(keys[main][1]);
      await pass(page);
      expect((await played(page)).held).toEqual([["left", main].sort().join("+")]);
    });

    test("plays with an unusual pad, and has its sound back after an interruption", async ({ page }) => {
      await plugInPad(page);
      await listenIn(page);
      await openRun(page);
      const noise = async () => {
        const heard = loudness(page, 300);
        await page.keyboard.press("Space", { delay: 100 });
        return heard;
      };
      await expect.poll(noise, { intervals: [0] }).toBeGreaterThan(0.01);
      await page.evaluate(() => ear.context.suspend());
      await expect.poll(noise, { intervals: [0] }).toBeGreaterThan(0.01);
      await setPad(page, "a6+", true);
      await page.waitForTimeout(500);
      expect((await played(page)).held.at(-1)).toBe("right");
    });

    // Deluxe's music never leaves a silence to measure from.
    if (machine !== "modern") {
      test("is heard within 60 ms of a tick, even if the page is then blocked for 80 ms", async ({ page }) => {
        await listenIn(page);
        await openRun(page);
        await page.evaluate(() => {
          const { postMessage } = MessagePort.prototype;
          MessagePort.prototype.postMessage = function (message) {
            postMessage.call(this, message);
            if (window.sentAt !== null) return;
            window.sentAt = ear.context.currentTime;
            for (const end = performance.now() + 80; performance.now() < end; );
          };
        });
        async function lagMs() {
          if ((await loudness(page, 200)) > 0.005) return Infinity;
          await page.evaluate(() => {
            window.sentAt = null;
          });
          await page.keyboard.press("Space", { delay: 100 });
          await page.waitForTimeout(200);
          return page.evaluate(() => {
            const [heardAt = Infinity] = ear.blocks.find(([, peak]) => peak > 0.01) ?? [];
            return Math.abs(heardAt - (sentAt ?? -Infinity)) * 1000;
          });
        }
        await page.keyboard.press("Shift");
        await expect.poll(() => page.evaluate(() => ear.blocks.length)).toBeGreaterThan(0);
        await expect.poll(lagMs, { intervals: [0] }).toBeLessThan(60);
      });
    }

    test.describe("on a phone", () => {
      test.use({ ...PHONES.sideways, deviceScaleFactor: 1.5 });

      test("takes two thumbs, lets go on a cancel, and has whole pixels", async ({ page }) => {
        await takeOverFrames(page);
        await openRun(page);
        const hand = await fingers(page);
        await hand.put(1, page.locator(".thumbs i"), -0.7, 0);
        await pass(page);
        await hand.put(2, page.locator(".thumbs b").first());
        await pass(page);
        await hand.put(1, page.locator(".thumbs i"), 1.2, 0);
        await pass(page);
        await hand.cancel();
        await pass(page);
        const both = (way) => [way, main].sort().join("+");
        expect((await played(page)).held).toEqual(["left", both("left"), both("right"), ""]);

        const scales = await page.locator(".stage canvas").evaluate((canvas) => {
          const { width, height } = canvas.getBoundingClientRect();
          return [width / canvas.width, height / canvas.height].map((scale) => scale * devicePixelRatio);
        });
        for (const scale of scales) expect(scale).toBeCloseTo(machine === "modern" ? 1 : Math.round(scale), 2);
      });
    });
  });
}
