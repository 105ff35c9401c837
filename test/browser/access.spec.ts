// Flashing, colour, smooth motion and screen readers, in the three 8-bit games.
import { SUPER_RUNS } from "../apple/runs.ts";
import { expect, openGame, playRun, runFrames, takeOverFrames, test } from "./support/arcade.ts";

const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const TICK_MS = { egg: 30, apple: 19.968, chopper: 55 };

/** The keys from each game's first screen into play, with the ticks to wait after each. */
const INTO_PLAY = {
  egg: { KeyS: 1, Digit1: 32, Space: 52 },
  apple: { Space: 1, Enter: 1 },
  chopper: { KeyP: 1, Space: 3 },
};

async function open(page, id) {
  await takeOverFrames(page);
  await openGame(page, id);
  await runFrames(page, 1, 0);
}

async function press(page, id, keys) {
  for (const [key, ticks] of Array.isArray(keys) ? keys : Object.entries(keys)) {
    await page.keyboard.press(key);
    await runFrames(page, ticks, TICK_MS[id]);
  }
}

const heard = (page) => page.locator(".notes [aria-live]");

/** From now on, a coarse copy of the picture is kept after every frame. */
const film = (page) =>
  page.evaluate(() => {
    const context = new OffscreenCanvas(64, 48).getContext("2d", { willReadFrequently: true });
    context.imageSmoothingEnabled = false;
    const { runFrames } = window;
    let nowMs = 0;
    window.filmed = [];
    window.runFrames = (count, ms) => {
      for (let frame = 0; frame < count; frame++) {
        runFrames(1, ms);
        context.drawImage(document.querySelector(".stage canvas"), 0, 0, 64, 48);
        nowMs += ms;
        window.filmed.push({ ms: nowMs, data: context.getImageData(0, 0, 64, 48).data });
      }
    };
  });

/**
 * The most large flashes in any second of the film. As in WCAG, a flash is a rise and a fall of a tenth in luminance,
 * and is large if it covers a quarter of the eye's centre, which is 3% of a screen.
 */
const mostFlashes = (page) =>
  page.evaluate(() => {
    const linear = Array.from({ length: 256 }, (_, level) => (level / 255) ** 2.2);
    const luminance = (data, at) =>
      0.2126 * linear[data[at]] + 0.7152 * linear[data[at + 1]] + 0.0722 * linear[data[at + 2]];
    const spots = Array.from({ length: 64 * 48 }, (_, at) => ({
      level: luminance(window.filmed[0].data, 4 * at),
      way: 0,
      turns: [],
    }));
    let most = 0;
    for (const { ms, data } of window.filmed) {
      spots.forEach((spot, at) => {
        const change = luminance(data, 4 * at) - spot.level;
        if (Math.abs(change) < 0.1) return;
        if (Math.sign(change) !== spot.way) spot.turns.push(ms);
        spot.way = Math.sign(change);
        spot.level += change;
      });
      const turnsLately = ({ turns }) => turns.length - 1 - turns.findLastIndex((then) => then <= ms - 1000);
      while (spots.filter((spot) => turnsLately(spot) >= 2 * (most + 1)).length > 0.03 * spots.length) most++;
    }
    return most;
  });

test("Chuckie Apple's loading stripes flash, until Flashing is turned off", async ({ page }) => {
  await open(page, "apple");
  await film(page);
  await runFrames(page, 60, TICK_MS.apple);
  expect(await mostFlashes(page)).toBeGreaterThan(3);

  await page.keyboard.press("Escape");
  await page.getByLabel("Flashing").uncheck();
  await page.getByRole("button", { name: "Resume" }).click();
  await page.evaluate(() => window.filmed.splice(0));
  await runFrames(page, 80, TICK_MS.apple);
  expect(await mostFlashes(page)).toBeLessThanOrEqual(3);
});

test.describe("under reduced motion there are at most three large flashes a second", () => {
  test.use({ reducedMotion: "reduce" });

  test("as Chuckie Egg draws a level and Harry dies", async ({ page }) => {
    await open(page, "egg");
    await film(page);
    await press(page, "egg", INTO_PLAY.egg);
    await page.keyboard.down("ArrowRight");
    while (!(await heard(page).textContent()).includes("Lives: 4")) await runFrames(page, 100, 2 * TICK_MS.egg);
    expect(await mostFlashes(page)).toBeLessThanOrEqual(3);
  });

  test("as Chuckie Apple loads, and pays a super bonus", async ({ page }) => {
    await open(page, "apple");
    await film(page);
    await runFrames(page, 160, TICK_MS.apple);
    await press(page, "apple", INTO_PLAY.apple);
    await playRun(page, SUPER_RUNS[1], { ...ARROWS, kick: "Space" }, TICK_MS.apple);
    await runFrames(page, 140, TICK_MS.apple);
    await expect(heard(page)).toContainText("Level 5");
    expect(await mostFlashes(page)).toBeLessThanOrEqual(3);
  });

  test("as a chopper blows up most of the screen, and is debriefed", async ({ page }) => {
    await open(page, "chopper");
    await press(page, "chopper", INTO_PLAY.chopper);
    await film(page);
    await page.keyboard.down("ArrowUp");
    await runFrames(page, 4, 35);
    await page.keyboard.press("Backquote");
    await page.keyboard.up("ArrowUp");
    await runFrames(page, 500, 35);
    await expect(heard(page)).toContainText("Press Space");
    expect(await mostFlashes(page)).toBeLessThanOrEqual(3);
    await page.keyboard.press("Escape");
    await expect(page.getByLabel("Flashing")).not.toBeChecked();
  });
});

/** Each game's background, and the colours of its player, hazards and pickups. Their shapes tell them apart. */
const COLOURS = {
  egg: ["0,0,0", ["255,255,0", "0,255,255", "255,0,255", "0,255,0"]],
  apple: ["0,0,0", ["255,255,0", "255,0,0", "208,0,208"]],
  chopper: ["0,0,170", ["255,255,85", "255,85,85", "85,255,85"]],
};

for (const [id, [background, colours]] of Object.entries(COLOURS)) {
  test(`${id}'s figures stand out by brightness under every vision deficiency`, async ({ page }) => {
    await page.setViewportSize({ width: 700, height: 600 });
    await open(page, id);
    await press(page, id, INTO_PLAY[id]);
    if (id === "chopper") {
      await page.keyboard.press("Escape");
      await page.getByLabel("Bright colours").check();
      await page.getByRole("button", { name: "Resume" }).click();
      await runFrames(page, 2, 35);
    }
    const clip = await page.locator(".stage canvas").boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const shots = [];
    for (const type of ["none", "protanopia", "deuteranopia", "tritanopia", "achromatopsia"]) {
      await devtools.send("Emulation.setEmulatedVisionDeficiency", { type });
      shots.push((await page.screenshot({ clip })).toString("base64"));
    }
    const luminances = await page.evaluate(
      async ([shots, colours]) => {
        const pictures = [];
        for (const shot of shots) {
          const image = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (byte) => byte.charCodeAt(0))]));
          const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
          context.drawImage(image, 0, 0);
          pictures.push(context.getImageData(0, 0, image.width, image.height).data);
        }
        const [usual] = pictures;
        const places = colours.map((colour) => {
          const guns = colour.split(",").map(Number);
          return usual.findIndex((_, at) => at % 4 === 0 && guns.every((level, gun) => usual[at + gun] === level));
        });
        const luminance = (data, at) =>
          [0.2126, 0.7152, 0.0722].reduce((sum, weight, gun) => sum + weight * (data[at + gun] / 255) ** 2.2, 0);
        return pictures.map((data) => places.map((at) => luminance(data, at)));
      },
      [shots, [background, ...colours]],
    );
    expect(new Set(luminances.map(String)).size).toBe(5);
    for (const [behind, ...figures] of luminances) {
      for (const figure of figures) expect((figure + 0.05) / (behind + 0.05)).toBeGreaterThan(2);
    }
  });
}

/** Harry's walk at the start of each game: the way to a clear stretch, his pixels a second, and the picture's row through his hat. */
const WALKS = {
  egg: { run: "1:", speed: 1000 / 30, width: 160, row: 225 / 256, left: 58 / 160 },
  apple: { run: "70:down", speed: 1500 / 19.968, width: 288, row: 181 / 216, left: 24 / 288 },
};

for (const [id, { run, speed, width, row, left }] of Object.entries(WALKS)) {
  test(`with smooth motion, ${id}'s Harry is in every frame and advances evenly at 60 and 144 Hz`, async ({ page }) => {
    await open(page, id);
    await page.keyboard.press("Escape");
    await page.getByLabel("Smooth motion").check();
    await page.getByRole("button", { name: "Resume" }).click();
    await runFrames(page, 1, 0);
    await press(page, id, INTO_PLAY[id]);
    await playRun(page, run, ARROWS, TICK_MS[id]);
    await page.keyboard.down("ArrowRight");
    await runFrames(page, 4, TICK_MS[id]);

    for (const hz of [60, 144]) {
      const frames = await page.evaluate(
        ([hz, width, row, left]) => {
          const canvas = document.querySelector(".stage canvas");
          const from = Math.round(left * canvas.width);
          const jitter = (frame) => (Math.sin(frame * frame) + 1) / 2;
          return Array.from({ length: hz / 2 }, (_, frame) => {
            window.runFrames(1, 1000 / hz + jitter(frame + 1) - jitter(frame));
            const { data } = canvas
              .getContext("2d")
              .getImageData(from, Math.round(row * canvas.height), canvas.width - from, 1);
            const yellow = new Uint32Array(data.buffer).indexOf(0xff00_ffff);
            return yellow < 0 ? null : (yellow * width) / canvas.width;
          });
        },
        [hz, width, row, left],
      );
      expect(frames).not.toContain(null);
      // Without smoothing, he would be up to a whole pixel out.
      const errors = frames.map((x, frame) => x - (frame * speed) / hz);
      expect(Math.max(...errors) - Math.min(...errors)).toBeLessThan(0.6);
    }
  });
}

test("a screen reader is told of Chopper Commando's menus, as far as a free flight that can be rewound", async ({
  page,
}) => {
  await open(page, "chopper");
  await press(page, "chopper", [
    ["ArrowDown", 1],
    ["ArrowDown", 1],
  ]);
  await expect(heard(page)).toContainText("Free flight selected, 3 of 6.");
  await press(page, "chopper", { Space: 1, ArrowRight: 1 });
  await expect(heard(page)).toContainText("A-11, The Lot, selected, 11 of 20.");
  await press(page, "chopper", { Space: 1, Enter: 1 });
  await expect(heard(page)).toContainText("MISSION A-11");
  await press(page, "chopper", { Space: 40 });
  await page.keyboard.down("Backspace");
  await runFrames(page, 2, 55);
  await expect(page.getByText("Rewinding.")).toBeVisible();
});
