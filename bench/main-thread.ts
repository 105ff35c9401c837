import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions, serveArcade } from "../scripts/chromium.ts";
import { type BenchPlayer, PLAYERS } from "./players.ts";
import { atMost, median, type Result } from "./result.ts";
import { watchMainThread } from "./thread-times.ts";

const ROUNDS = 3;
const HOLDS = 10;
const HOLD_MS = 500;

/** The least that any game in a canvas could do. */
const BASELINE = `<canvas width="160" height="256"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  const image = context.createImageData(160, 256);
  image.data.fill(255);
  requestAnimationFrame(function frame(ms) {
    image.data[0] = ms & 255;
    context.putImageData(image, 0, 0);
    requestAnimationFrame(frame);
  });
</script>`;

/** The main thread's processor time for each second of holding `keys` in turn. */
async function busyShare(page: Page, keys: readonly string[] = []): Promise<number> {
  const readTimes = await watchMainThread(page);
  const before = await readTimes();
  for (let hold = 0; hold < HOLDS; hold++) {
    if (keys.length) await page.keyboard.press(keys[hold % keys.length], { delay: HOLD_MS });
    else await page.waitForTimeout(HOLD_MS);
  }
  const after = await readTimes();
  return (after.whole - before.whole) / (after.clock - before.clock);
}

/** Measures the baseline and then the game, so that both meet the machine in the same mood. */
async function measure(browser: Browser, address: string, player: BenchPlayer): Promise<[number, number]> {
  const page = await browser.newPage();
  await page.setContent(BASELINE);
  await page.waitForTimeout(1000);
  const baseline = await busyShare(page);

  await page.goto(`${address}#/${player.file ? "port" : player.id}`);
  if (player.file) await page.locator("input[type=file]").first().setInputFiles(player.file);
  await page.locator(".stage canvas").waitFor();
  await player.begin(page);
  const playing = await busyShare(page, player.keys);
  await page.keyboard.press(player.pauseKey ?? "Escape");
  await page.getByRole("dialog").waitFor();
  await page.waitForTimeout(1000);
  const paused = await busyShare(page);
  await page.close();
  return [playing / baseline, paused / baseline];
}

export async function benchMainThread(only?: string): Promise<Result[]> {
  const browser = await chromium.launch(chromiumOptions());
  const { address, server } = await serveArcade();
  try {
    const results: Result[] = [];
    for (const player of PLAYERS.filter(({ id }) => id === (only ?? id))) {
      const rounds: [number, number][] = [];
      for (let round = 1; round <= ROUNDS; round++) {
        console.error(`Playing ${player.id} in Chromium, round ${round} of ${ROUNDS}`);
        rounds.push(await measure(browser, address, player));
      }
      results.push(
        atMost(
          `${player.id}: main thread in play, times the baseline`,
          median(rounds.map(([playing]) => playing)),
          1.25,
        ),
        atMost(`${player.id}: main thread paused, times the baseline`, median(rounds.map(([, paused]) => paused)), 0.1),
      );
    }
    return results;
  } finally {
    server.kill();
    await browser.close();
  }
}
