import { statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { strToU8, zipSync } from "fflate";
import { downloadFrom, expect, expectAccessible, reloadGame, test } from "./support/arcade.ts";
import { command } from "./support/command.ts";
import { expectHeard, listenIn } from "./support/ear.ts";
import { exportFile, offer, suspendedRuns } from "./support/stored.ts";
import { fingers, PHONES, plugInPad, setPad } from "./support/thumbs.ts";

/** A program whose `Show` fills the screen with one of the eight dark colours, for `expectColour` to see. */
const programOf = (body) => `uses Crt, Dos;
var N: Integer; F: Text; S: string; R: Registers;
procedure Show(Colour: Integer); begin TextBackground(Colour); ClrScr end;
begin ${body}
end.`;

/** Counts its keys, and saves the count at an S. */
const COUNTER = programOf(`Assign(F, 'COUNT.TXT'); {$I-} Reset(F); if IOResult = 0 then Readln(F, N) else N := 1;
  repeat Show(N); if ReadKey <> 's' then Inc(N) else begin Rewrite(F); Writeln(F, N); Close(F); Show(7); Halt end until False`);

const colourOf = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const [red, green, blue] = canvas.getContext("2d").getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data;
    return (red ? 4 : 0) + (green ? 2 : 0) + (blue ? 1 : 0);
  });

const expectColour = (page, colour) => expect.poll(() => colourOf(page)).toBe(colour);

async function openPage(page, source) {
  const [file, output] = ["GAME.PAS", "game.html"].map((name) => test.info().outputPath(name));
  writeFileSync(file, source);
  expect(command(["port", file, "-o", output])).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(output).href);
  return output;
}

async function drop(page, name, bytes) {
  await page.goto("#/port");
  await page
    .locator("input[type=file]")
    .first()
    .setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
}

test("a Pascal page takes keys and the pad, keeps its files, and runs again when it has ended", async ({ page }) => {
  await plugInPad(page, "standard");
  const output = await openPage(page, COUNTER);
  expect(statSync(output).size).toBeLessThanOrEqual(61_440);
  await expectColour(page, 1);
  await page.keyboard.press("Escape");
  await expectColour(page, 2);
  await setPad(page, "b0", true);
  await expect.poll(() => colourOf(page), { intervals: [20] }).not.toBe(2);
  await setPad(page, "b0", false);
  await page.getByRole("button", { name: "Pause" }).click();
  const count = await colourOf(page);
  await page.getByRole("button", { name: "Run at the speed of an XT" }).click();
  await page.keyboard.press("s");
  await expect(page.getByText("The program has ended.")).toBeVisible();
  await expect(async () => {
    await page.keyboard.press("Enter");
    await expect(page.getByText("The program has ended.")).toBeHidden({ timeout: 500 });
  }).toPass();
  await page.reload();
  await expectColour(page, count);
});

test("the speaker is heard at its pitch, and a run-time error gives its number and line", async ({ page }) => {
  await listenIn(page);
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        window.analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
      }
      return connect.call(this, target);
    };
  });
  await openPage(page, programOf("Show(1); ReadKey; Sound(440); ReadKey;\nShow(1 div N)"));
  await expectColour(page, 1);
  await page.keyboard.press("a");
  await expectHeard(page);
  const loudestHertz = () =>
    page.evaluate(() => {
      const levels = new Float32Array(analyser.frequencyBinCount);
      analyser.getFloatFrequencyData(levels);
      return (levels.indexOf(Math.max(...levels)) * analyser.context.sampleRate) / analyser.fftSize;
    });
  await expect.poll(async () => Math.abs((await loudestHertz()) - 440)).toBeLessThan(3);
  await page.keyboard.press("a");
  await expect(page.getByText("Runtime error 200 at GAME.PAS:5: division by zero.")).toBeVisible();
});

/** Shows which quarter of the screen was clicked across, plus 3 for the right button. */
const CLICKS = `repeat R.AX := 3; Intr($33, R); if R.BX > 0 then Show(R.CX div 160 + 3 * (R.BX - 1)) until False`;

test("the mouse's pointer goes where the player's is", async ({ page }) => {
  await openPage(page, programOf(`Show(7); ${CLICKS}`));
  await expectColour(page, 7);
  const { width } = await page.locator("canvas").boundingBox();
  await page.locator("canvas").click({ position: { x: width * 0.6, y: 20 } });
  await expectColour(page, 2);
  await page.locator("canvas").click({ position: { x: width * 0.3, y: 20 }, button: "right" });
  await expectColour(page, 4);
});

test.describe("on a phone", () => {
  test.use(PHONES.upright);

  test("a line is typed, an on-screen key is pressed, and a finger is the mouse", async ({ page }) => {
    await openPage(page, programOf(`Readln(S); Show(Length(S)); if ReadKey = 'y' then Show(7); ${CLICKS}`));
    await page.getByRole("textbox").fill("Augusta Ada King, Countess of Lovelace");
    await page.getByRole("textbox").fill("Ada");
    await page.getByRole("button", { name: "OK" }).tap();
    await expectColour(page, 3);
    await page.getByRole("button", { name: "PC keyboard" }).tap();
    await page.getByRole("button", { name: "Y", exact: true }).tap();
    await expectColour(page, 7);
    const hand = await fingers(page);
    await hand.put(0, page.locator("canvas"), -0.2, -0.5);
    await expectColour(page, 4);
    await hand.lift(0);
    const { width } = await page.locator("canvas").boundingBox();
    await page.locator("canvas").tap({ position: { x: width * 0.6, y: 20 } });
    await expectColour(page, 2);
  });
});

test("a dropped zip asks which program, and that is kept, rewound, suspended, exported and packed", async ({
  page,
  browser,
  baseURL,
}) => {
  await drop(page, "old.zip", zipSync({ "a/COUNT.PAS": strToU8(COUNTER), "a/BAD.PAS": strToU8("begin\nOops end.") }));
  await page.getByRole("button", { name: "Port it" }).click();
  await expect(page.getByText('a/BAD.PAS:2:1: Unknown identifier "Oops".')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Which program?").selectOption("a/COUNT.PAS");
  await page.getByRole("button", { name: "Port it" }).click();
  await expect(page.locator(".stage canvas")).toBeVisible();
  const stage = page.locator(".stage");
  await expectColour(stage, 1);
  await page.keyboard.press("a");
  await expectColour(stage, 2);
  await page.keyboard.down("Backquote");
  await expectColour(stage, 1);
  await page.keyboard.up("Backquote");
  for (const colour of [2, 3]) {
    await page.keyboard.press("a");
    await expectColour(stage, colour);
  }
  await page.keyboard.press("F12");
  await expect(page.getByRole("button", { name: "Run at the speed of a 486" })).toBeVisible();
  await expect.poll(async () => (await suspendedRuns(page)).length).toBe(1);
  await reloadGame(page);
  await expectColour(stage, 3);
  await page.keyboard.press("s");
  await expectColour(stage, 7);

  const address = page.url();
  await page.goto("");
  const { path } = await downloadFrom(page.getByRole("button", { name: "Download its page" }));
  const saves = await exportFile(page);
  const other = await browser.newPage({ baseURL });
  await offer(other, saves);
  await other.goto(address);
  await other.getByText("to carry on from here").waitFor();
  await other.keyboard.press("Space");
  await expect.poll(() => colourOf(other.locator(".stage"))).toBeGreaterThanOrEqual(3);
  await other.goto(pathToFileURL(path).href);
  await expectColour(other, 1);
  await other.close();
});

test("an endless loop leaves the arcade free to pause", async ({ page }) => {
  await drop(page, "LOOP.PAS", programOf("Show(2); repeat Inc(N) until False"));
  await expectColour(page.locator(".stage"), 2);
  await page.getByRole("button", { name: "Pause" }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
});
