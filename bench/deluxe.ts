// Deluxe as a player has it: in the arcade's page at 1920 by 1080, with sound, recording and saving.
import { readFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { chromiumOptions, serveArcade } from "../scripts/chromium.ts";
import { fragmentFor } from "../src/arcade/ui/link.ts";
import { parseRun } from "../src/core/input-script.ts";
import { encodeReplay } from "../src/core/replay/replay-file.ts";
import { makeReplay } from "../src/core/replay/verify.ts";
import { loadGame } from "../src/games/deluxe/load.ts";
import { atMost, type Result } from "./result.ts";
import { watchMainThread } from "./thread-times.ts";

/** A level of each world. */
const LEVELS = ["1-3", "2-3", "3-3", "4-3", "5-3", "M-3"];
const KEYS = ["ArrowRight", "Space", "ArrowLeft", "Space", "ArrowRight", "Space", "ArrowLeft", "Space"];
const HOLD_MS = 400;
const FRAME_MS = 16.7;

const COUNT_FRAMES = "var shown = 0; (function count() { shown++; requestAnimationFrame(count); })()";

/** The main thread's processor time in milliseconds. Without a GPU, that includes putting the pixels on the canvas. */
interface Cost {
  /** From the title screen to the level's first picture. */
  readonly opening: number;
  /** For each of the display's frames, including those that draw a pose for the first time. */
  readonly script: number;
  readonly whole: number;
}

/** The address of the level's stored run on Hard, which can be taken over when the level is at its busiest. */
function runOf(id: string): string {
  const runs: Record<string, string> = JSON.parse(readFileSync("test/deluxe/runs.json", "utf8"));
  const deluxe = loadGame();
  const inputs = parseRun(runs[`${id} hard`], Object.keys(deluxe.game.keys));
  const replay = makeReplay(deluxe, { id, difficulty: "hard" }, inputs);
  return fragmentFor("watch", encodeReplay(replay));
}

async function measure(browser: Browser, address: string, id: string, effects: boolean, rate: number): Promise<Cost> {
  const page = await browser.newPage({ viewport: { width: 1920, height: 1080 }, serviceWorkers: "block" });
  await page.goto(`${address}#/deluxe`);
  await page.locator(".stage canvas").waitFor();
  await page.keyboard.press("p");
  await page.getByLabel("Effects").and(page.getByRole("checkbox")).setChecked(effects);
  const devTools = await page.context().newCDPSession(page);
  const totals = await watchMainThread(page);

  const atTitle = await totals();
  await page.goto(address + runOf(id));
  const position = page.getByLabel("Position");
  await position.waitFor();
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
  const opened = await totals();

  await position.fill(`${Math.round((Number(await position.getAttribute("max")) * 2) / 3)}`);
  await page.getByRole("button", { name: "Take over" }).click();
  await page.getByText("to carry on from here").waitFor();
  await devTools.send("Emulation.setCPUThrottlingRate", { rate });
  const before = await totals();
  await page.evaluate(COUNT_FRAMES);
  for (const key of KEYS) await page.keyboard.press(key, { delay: HOLD_MS });
  const frames = await page.evaluate<number>("shown");
  const after = await totals();
  await page.close();
  return {
    opening: opened.busy - atTitle.busy,
    script: (after.script - before.script) / frames,
    whole: (after.busy - before.busy) / frames,
  };
}

/** Each figure is that of the world that does worst. */
export async function benchDeluxe(): Promise<Result[]> {
  const browser = await chromium.launch(chromiumOptions());
  const { address, server } = await serveArcade();

  async function worst(effects: boolean, rate: number): Promise<(figure: keyof Cost) => number> {
    console.error(`Playing deluxe in Chromium, ${effects ? "with" : "without"} effects, at 1/${rate} of full speed`);
    const costs: Cost[] = [];
    for (const id of LEVELS) costs.push(await measure(browser, address, id, effects, rate));
    return (figure) => Math.max(...costs.map((cost) => cost[figure]));
  }

  try {
    const full = await worst(true, 1);
    const slow = await worst(true, 4);
    const plain = await worst(false, 4);
    return [
      atMost("deluxe: script, ms a frame", full("script"), 4),
      atMost("deluxe: whole frame with effects, fourfold throttle, ms", slow("whole"), FRAME_MS),
      atMost("deluxe: whole frame without effects, fourfold throttle, ms", plain("whole"), FRAME_MS),
      atMost("deluxe: opening a new world and level, ms", full("opening"), 500),
    ];
  } finally {
    server.kill();
    await browser.close();
  }
}
