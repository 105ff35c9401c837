import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { readSite, serviceWorkerFor, WORKER } from "../../src/cli/site/offline.ts";
import { GAMES } from "../../src/games/list.ts";
import { gameDisc } from "../porter/support.ts";
import { downloadFrom, expect, test } from "./support/arcade.ts";

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline under any path, asks no other origin, and updates only at the cabinet", async ({
    page,
    context,
  }) => {
    const root = test.info().outputPath("host");
    const site = join(root, "my/arcade");
    cpSync("dist/site", site, { recursive: true });
    const serve = sirv(root, { dev: true });
    let isOnline = true;
    const server = createServer((request, response) => (isOnline ? serve(request, response) : response.destroy()));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${server.address().port}/my/arcade/`;
    const requested = [];
    context.on("request", (request) => requested.push(request.url()));
    await page.emulateMedia({ reducedMotion: "reduce" });

    await page.goto(address);
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await expect(page.locator(".tube canvas")).toHaveCount(GAMES.length);
    const devTools = await context.newCDPSession(page);
    const { errors, data } = await devTools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);

    isOnline = false;
    await page.reload();
    const { bytes } = await downloadFrom(page.getByRole("button", { name: "Download as one page" }).first());
    expect(bytes.equals(readFileSync(`dist/site/pages/${GAMES[0].id}.html`))).toBe(true);
    for (const name of ["replays", "achievements", "saves", "editor", "lab"]) {
      await page.goto(`${address}?from=mail#/${name}`);
      await expect(page).toHaveTitle(/ · /);
    }
    await page.goto(`${address}%23/port`);
    const disc = { name: "Stars.ssd", mimeType: "", buffer: Buffer.from(gameDisc()) };
    await page.locator("input[type=file]").first().setInputFiles(disc);
    await downloadFrom(page.getByRole("button", { name: "Download its page" }));
    await page.goto(address);
    await page.getByRole("link", { name: "Play Chopper Commando" }).click();
    await expect(page.locator(".stage canvas")).toBeVisible();
    await page.getByRole("button", { name: "Mute" }).click();

    const index = join(site, "index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<title>", "<title>New "));
    writeFileSync(join(site, WORKER), await serviceWorkerFor(await readSite(site)));
    isOnline = true;
    await page.evaluate(async () => {
      const replaced = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
      await (await navigator.serviceWorker.ready).update();
      await replaced;
      await new Promise((done) => setTimeout(done, 300));
    });
    await expect(page).toHaveTitle("Chopper Commando · Bedroom Arcade");

    await page.getByRole("link", { name: "Arcade" }).click();
    await expect(page).toHaveTitle("New Bedroom Arcade");
    await page.goto(`${address}#/egg`);
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
    expect(requested.filter((url) => !url.startsWith(address) && !url.startsWith("data:"))).toEqual([]);
    server.close().closeAllConnections();
  });
});

for (const { name, machine } of GAMES) {
  const kilobytes = machine === "modern" ? 125 : 100;
  test(`opening the cabinet and starting ${name} transfers at most ${kilobytes} kB gzipped`, async ({ page }) => {
    const files = new Set();
    page.on("request", (request) => request.url().startsWith("http") && files.add(new URL(request.url()).pathname));
    await page.goto("", { waitUntil: "networkidle" });
    await page.getByRole("link", { name: `Play ${name}`, exact: true }).click();
    await expect(page.locator(".stage canvas")).toBeVisible();
    await page.keyboard.press("Space");
    const sizes = [...files].map(
      (file) => gzipSync(readFileSync(`dist/site${file === "/" ? "/index.html" : file}`)).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    console.log(`${name}: ${total} bytes`);
    expect(total).toBeLessThanOrEqual(kilobytes * 1000);
  });
}
