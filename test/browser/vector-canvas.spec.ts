import { expect, test } from "@playwright/test";
import { build } from "esbuild";

const SCRIPT = `
  import { createVectorCanvas } from "./src/browser/video/vector-canvas.ts";
  import { createDeluxePainter } from "./src/games/deluxe/draw/painter.ts";
  import { readLevels } from "./src/games/deluxe/content/levels/all.ts";
  import { playTick } from "./src/games/deluxe/rules/attempt.ts";
  import { passTime } from "./src/games/deluxe/rules/cues.ts";
  import { PROGRESS } from "./src/games/deluxe/records.ts";
  import { beginAttempt } from "./src/games/deluxe/setups.ts";

  const state = { ...beginAttempt(readLevels(), PROGRESS.fresh(), { id: "0", difficulty: "normal" }), scene: { name: "play" } };
  const paint = createDeluxePainter();
  window.newVectorCanvas = () => createVectorCanvas(document.body);
  window.vectorFrame = (progress) => paint(state, { switches: {}, keyNames: {} }, progress);
  window.layOut = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  window.tick = () => {
    passTime(state);
    playTick(state, { across: 1, up: 0, jump: state.ticks === 40 });
  };`;

test.use({ viewport: { width: 400, height: 400 }, deviceScaleFactor: 1.5 });

test.beforeEach(async ({ page }) => {
  const { outputFiles } = await build({ stdin: { contents: SCRIPT, resolveDir: "." }, bundle: true, write: false });
  await page.setContent(`<body style="margin:0;position:fixed;inset:0">`);
  await page.addScriptTag({ content: outputFiles[0].text });
});

test("painting only what changed leaves the same picture as painting it all", async ({ page }) => {
  const { moved, strays } = await page.evaluate(async () => {
    const pixelsOf = ({ canvas }) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const differing = (a, b) => a.filter((value, at) => Math.abs(value - b[at]) > 16).length;
    const [patched, fresh] = [newVectorCanvas(), newVectorCanvas()];
    await layOut();
    patched.show(vectorFrame(1));
    const first = pixelsOf(patched);
    for (let ticks = 0; ticks < 50; ticks++) {
      tick();
      for (const progress of [0.4, 1]) patched.show(vectorFrame(progress));
    }
    fresh.show(vectorFrame(1));
    return { moved: differing(first, pixelsOf(patched)), strays: differing(pixelsOf(fresh), pixelsOf(patched)) };
  });
  expect(moved).toBeGreaterThan(1000);
  expect(strays).toBe(0);
});

test("the picture has the display's own pixels, and widens from 4:3 to 16:9", async ({ page }) => {
  await page.evaluate(() => newVectorCanvas().show(vectorFrame(1)));
  const size = () => page.locator("canvas").evaluate(({ width, height, clientWidth }) => [width, height, clientWidth]);
  await expect.poll(size).toEqual([600, 450, 400]);
  await page.setViewportSize({ width: 600, height: 180 });
  await expect.poll(size).toEqual([480, 270, 320]);
});

test("a drawing is made once, though the stage shrinks as the page round it is filled in", async ({ page }) => {
  const drawn = await page.evaluate(async () => {
    let count = 0;
    const drawing = { key: "counted", box: [0, 0, 4, 3], draw: () => count++ };
    newVectorCanvas().show({ box: drawing.box, wings: 0, sprites: [{ drawing }] });
    document.body.style.bottom = "200px";
    await layOut();
    return count;
  });
  expect(drawn).toBe(1);
});
