// Retakes the pictures that the cabinet shows until a game's demo has been fetched. Build first.
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { CATALOGUE } from "../src/arcade/catalogue.ts";
import { chromiumOptions, serveArcade } from "./chromium.ts";

const browser = await chromium.launch(chromiumOptions());
const { address, server } = await serveArcade();
// With reduced motion, each demo stays at its first picture.
const page = await browser.newPage({ reducedMotion: "reduce" });
await page.goto(address);

for (const [place, { id, machine }] of CATALOGUE.entries()) {
  const card = page.locator(".card").nth(place);
  await card.hover();
  await card.locator("canvas").waitFor();
  await page.waitForTimeout(500);
  const still = await card.locator("canvas").evaluate((canvas: HTMLCanvasElement, isPixels) => {
    if (isPixels) return canvas.toDataURL("image/webp", 1);
    const small = Object.assign(document.createElement("canvas"), { width: 288, height: 216 });
    const context = small.getContext("2d") as CanvasRenderingContext2D;
    context.imageSmoothingQuality = "high";
    context.drawImage(canvas, 0, 0, small.width, small.height);
    return small.toDataURL("image/webp", 0.3);
  }, machine !== "modern");
  await writeFile(`src/arcade/public/stills/${id}.webp`, Buffer.from(still.split(",")[1], "base64"));
}

server.kill();
await browser.close();
