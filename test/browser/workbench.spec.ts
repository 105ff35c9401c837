import { createHash } from "node:crypto";
import AxeBuilder from "@axe-core/playwright";
import { wavOf } from "../../src/arcade/pages/workbench/recording.ts";
import { fragmentFor } from "../../src/arcade/ui/link.ts";
import { runModule } from "../workbench/samples.ts";
import { canvasFingerprint, downloadFrom, expect, test } from "./support/arcade.ts";
import { listenIn } from "./support/ear.ts";

// Nothing flashes under reduced motion, so a picture can be compared at any moment.
test.use({ viewport: { width: 360, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function shownCode(page) {
  await expect(page.locator(".bench:not(:has([aria-busy=true]))")).toBeVisible();
  return page.locator("pre").textContent();
}

const paletteLink = (version, data) => fragmentFor("lab/palette", JSON.stringify({ version, data }));

const expectPicture = async (page, { pixels }, selector = ".television canvas") =>
  expect(await canvasFingerprint(page, selector)).toBe(createHash("sha1").update(pixels).digest("hex"));

const saved = async (page, name) => (await downloadFrom(button(page, name))).bytes;

async function expectHeardAndSaved(page) {
  await button(page, "Hear it").click();
  await expect.poll(() => page.evaluate(() => window.ear.blocks.some(([, peak]) => peak > 0.02))).toBe(true);
  const { samples } = runModule(await shownCode(page));
  expect((await saved(page, "Save a WAV")).equals(wavOf(samples))).toBe(true);
}

/** What every panel must do: fit a phone, be accessible, and come back from its link after the page is left. */
async function expectUsableAndLinked(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
  const [code, link] = [await shownCode(page), await page.getByText("Link to this").getAttribute("href")];
  await page.goto("#/lab");
  await page.reload();
  await page.goto(link);
  await expect.poll(() => shownCode(page)).toBe(code);
}

test("the palette picker recolours Chopper Commando, and refuses a bad link", async ({ page }) => {
  await page.goto(paletteLink(1, { palette: 4, background: 0, scene: 0 }));
  await expect(page.getByRole("alert")).toHaveText("This link is damaged or cut short.");
  await page.goto(paletteLink(2, {}));
  await expect(page.getByRole("alert")).toContainText("newer version");

  await button(page, "Green, red, brown").click();
  await button(page, "15 White").click();
  await button(page, "Next scheme").click();
  await button(page, "Previous scene").click();
  await expect(page.getByRole("img", { name: "The eastern base: Cyan, magenta, light grey on Black" })).toBeVisible();
  const picture = runModule(await shownCode(page)).show(await saved(page, "Save the scene"));
  await expectPicture(page, picture);
  await expectUsableAndLinked(page);
  await expectPicture(page, picture);
});

test("BBC sounds are chosen, slid, typed, heard and saved", async ({ page }) => {
  await listenIn(page);
  await page.goto("#/lab/sound");
  const listing = page.getByLabel("BBC BASIC");
  await button(page, "Egg").click();
  await expect(listing).toHaveValue("ENVELOPE 3,1,0,0,0,0,0,0,50,0,0,-25,100,0\nSOUND &10,3,6,4");

  await listing.fill("10 sound 1, -15, 53, 4\n\n30 envelope 1,2");
  await page.getByRole("button", { name: "Line 30 will give" }).click();
  expect(await page.evaluate(() => document.activeElement.selectionStart)).toBe(24);
  await page.getByRole("slider", { name: "Pitch" }).fill("149");
  await expect(listing).toHaveValue(/^10 sound 1, -15, 149, 4\n/);
  // 1068 Hz, on a scale of two octaves from 1000, for 19 of 21 centiseconds.
  await expect(page.locator(".scope .trace-1").first()).toHaveAttribute("d", "M0.0 95.2H904.8");
  await expectHeardAndSaved(page);
  await expectUsableAndLinked(page);
});

test("the BBC screen draws as it is typed, names the byte pointed at, and survives a reload", async ({ page }) => {
  await page.goto("#/lab/screen");
  await page.getByLabel("BBC BASIC").fill("mode 2\ngcol 0,133:clg\ncircle 5\ngcol 0,2:draw 1279,1023");
  await expect(page.getByRole("status")).toContainText("Line 3 will give");
  await page.locator("canvas").hover({ position: { x: 1, y: 20 } });
  await expect(page.locator(".probe")).toContainText("Pixel 0, 2");
  await page.getByRole("slider", { name: "Across" }).fill("3");
  await page.getByRole("slider", { name: "Up" }).fill("246");
  await expect(page.locator(".probe")).toContainText("colour 5, magenta.&3289 holds &33");
  await expect(page.getByRole("img", { name: "00110011, of which bits 6,4,2,0 count" })).toBeVisible();
  const { picture, address } = runModule(await shownCode(page));
  expect(address).toBe(0x3289);
  await expectPicture(page, picture);

  await expect(page).toHaveURL(await page.getByText("Link to this").getAttribute("href"));
  await page.getByRole("link", { name: "PC speaker" }).click();
  await page.getByRole("link", { name: "BBC screen" }).click();
  await expect(page.getByLabel("BBC BASIC")).toHaveValue(/^mode 2/);
  await expectUsableAndLinked(page);
});

test("the PC speaker plays and plots a sequence", async ({ page }) => {
  await listenIn(page);
  await page.goto("#/lab/speaker");
  await page.getByLabel("Turbo Pascal").fill("Sound(250);\nDelay(soon);");
  await expect(page.getByRole("status")).toContainText("Line 2: Unknown identifier");
  await expect(page.getByText("There is no NoSound at the end")).toBeVisible();

  await page.getByLabel("Turbo Pascal").fill("sound(250); delay(240);\nsound(1000); delay(239);\nnosound");
  await expect(page.getByRole("status")).toBeEmpty();
  await expect(page.locator(".scope .trace-0")).toHaveAttribute("d", /^M0.0 100.0H480.\dV33.3H958.\d$/);
  await expectHeardAndSaved(page);
  await expectUsableAndLinked(page);
});

test("a .scr file is shown as pixels and attributes apart, and any other file is refused", async ({ page }) => {
  await page.goto("#/lab/spectrum");
  const open = (name, buffer) => page.getByLabel("Open a .scr file").setInputFiles({ name, mimeType: "", buffer });
  const file = Buffer.from(Uint8Array.from({ length: 6912 }, (_, at) => (at * at) >> 3));
  await open("noise.scr", file);
  await page.getByRole("slider", { name: "Column" }).fill("31");
  await page.getByRole("slider", { name: "Row" }).fill("23");
  await expect(page.locator(".probe")).toContainText(`23295 holds ${file[6911]}`);
  await open("<b>.png", Buffer.alloc(100));
  await expect(page.getByRole("alert")).toHaveText("<b>.png: A .scr file is 6912 bytes long, but this one is 100.");
  await expect(page.locator(".drop")).toHaveCSS("border-style", "dashed");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["missed"], "wide.scr"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole("alert")).toHaveText(/^wide.scr: /);

  await expectUsableAndLinked(page);
  for (const [at, picture] of runModule(await shownCode(page))
    .show(file)
    .entries()) {
    await expectPicture(page, picture, `canvas >> nth=${at}`);
  }
});
