// Retakes the pictures that the cabinet shows until a game's demo has been fetched. Build first.
// It needs ImageMagick, whose files are half the size of a browser's own.
import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { GAMES } from "../src/games/list.ts";
import { chromiumOptions, serveArcade } from "./chromium.ts";

const browser = await chromium.launch(chromiumOptions());
const { address, server } = await serveArcade();
// With reduced motion, each demo stays at its first picture.
const page = await browser.newPage({ reducedMotion: "reduce" });
await page.goto(address);

for (const [place, { id, machine }] of GAMES.entries()) {
  const card = page.locator(".card").nth(place);
  await card.locator(".tube").hover();
  await card.locator("canvas").waitFor();
  await page.waitForTimeout(500);
  const still = await card.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const input = Buffer.from(still.split(",")[1], "base64");
  const saving =
    machine === "modern"
      ? ["-resize", "288x216!", "-quality", "28", `src/games/${id}/still.avif`]
      : ["-quality", "90", `PNG8:src/games/${id}/still.png`];
  execFileSync("convert", ["-", "-strip", ...saving], { input });
}

server.kill();
await browser.close();
