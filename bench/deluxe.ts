import { type Browser, chromium } from "@playwright/test";
import { build } from "esbuild";
import { chromiumOptions } from "../scripts/chromium.ts";
import type { open } from "./deluxe-page.ts";
import { atMost, type Result } from "./result.ts";

/** A level of each world. */
const LEVELS = ["1-3", "2-3", "3-3", "4-3", "5-3", "M-3"];
const FRAMES = 240;
const FRAME_MS = 16.7;

/** The main thread's processor time in milliseconds. Without a GPU, that includes putting the pixels on the canvas. */
interface Cost {
  /** For the first frame, which draws the backdrop and the level. */
  readonly opening: number;
  /** For each frame from then on, including those that draw a pose for the first time. */
  readonly script: number;
  readonly whole: number;
}

async function measure(
  browser: Browser,
  script: string,
  level: Parameters<typeof open>,
  throttle: number,
): Promise<Cost> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
  await page.setContent(`<body style="margin:0;position:fixed;inset:0">`);
  await page.addScriptTag({ content: `${script}; var play = deluxe.open(...${JSON.stringify(level)});` });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: throttle });

  async function totalsAfter(frames: number): Promise<number[]> {
    await page.evaluate(`play(${frames}).then(() => new Promise((done) => setTimeout(done)))`);
    const { metrics } = await devTools.send("Performance.getMetrics");
    return ["ScriptDuration", "TaskDuration"].map(
      (wanted) => (metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN) * 1000,
    );
  }

  const [before, opened, played] = [await totalsAfter(0), await totalsAfter(1), await totalsAfter(FRAMES)];
  await page.close();
  return {
    opening: opened[1] - before[1],
    script: (played[0] - opened[0]) / FRAMES,
    whole: (played[1] - opened[1]) / FRAMES,
  };
}

/** Deluxe in play at 1920 by 1080. Each figure is that of the world that does worst. */
export async function benchDeluxe(): Promise<Result[]> {
  const bundled = await build({
    entryPoints: ["bench/deluxe-page.ts"],
    bundle: true,
    globalName: "deluxe",
    write: false,
  });
  const browser = await chromium.launch(chromiumOptions());

  async function worst(effects: boolean, throttle: number): Promise<(figure: keyof Cost) => number> {
    console.error(
      `Playing deluxe in Chromium, ${effects ? "with" : "without"} effects, at 1/${throttle} of full speed`,
    );
    const costs: Cost[] = [];
    for (const id of LEVELS) costs.push(await measure(browser, bundled.outputFiles[0].text, [id, effects], throttle));
    return (figure) => Math.max(...costs.map((cost) => cost[figure]));
  }

  try {
    const [full, slow, plain] = [await worst(true, 1), await worst(true, 4), await worst(false, 4)];
    return [
      atMost("deluxe: script, ms a frame", full("script"), 4),
      atMost("deluxe: whole frame with effects, fourfold throttle, ms", slow("whole"), FRAME_MS),
      atMost("deluxe: whole frame without effects, fourfold throttle, ms", plain("whole"), FRAME_MS),
      atMost("deluxe: drawing a new world and level, ms", full("opening"), 500),
    ];
  } finally {
    await browser.close();
  }
}
