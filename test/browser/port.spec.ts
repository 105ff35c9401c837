import { spawnSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { code, gameDisc, gameSource, mediumOf } from "../porter/support.ts";
import { switchOn } from "../support/player.ts";
import {
  canvasFingerprint,
  expect,
  expectSamePicture,
  playRun,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";
import { listenIn, loudness } from "./support/ear.ts";

const KEYS = { Z: "z", Q: "q" };

/** A later screen that loads a file, which draws, selects teletext, counts in decimal and uses the hardware. */
const LOADING = gameSource('LDX #<name : LDY #>name : JMP OSCLI : .name EQUB "RUN NEXT",13');
const NEXT = code(
  "NEXT",
  `LDX #0 : .next LDA codes,X : JSR OSWRCH : INX : CPX #14 : BNE next
  SED : CLC : LDA #&39 : ADC #2 : CLD : JSR OSWRCH : LDA #10 : STA &FE00 : LDA #32 : STA &FE01
  LDA #5 : LDX #<block : LDY #>block : JSR OSFILE : ORA #48 : JSR OSWRCH : LAX codes+9 : JSR OSWRCH : .end JMP end
  .codes EQUB 25,85,0,1,0,1,22,7,130,"LATER" : .name EQUB "GAME",13 : .block EQUB <name,>name`,
);

function port(image, ...flags) {
  const [disc, page] = ["<b>Stars.ssd", "stars.html"].map((name) => test.info().outputPath(name));
  writeFileSync(disc, image);
  const { stderr } = spawnSync(process.execPath, ["dist/cli/main.js", "port", disc, "-o", page, ...flags], {
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  return page;
}

async function open(page, file) {
  await page.goto(`${pathToFileURL(file)}`);
  await expect(page.locator("canvas")).toBeVisible();
}

test("a ported page sounds from a file, falls silent when left, and makes no request", async ({ page }) => {
  const file = port(gameDisc());
  // Chuckie Egg's page cannot be made here. It is within about 30 bytes of its limit, and grows as this one does.
  expect(statSync(file).size).toBeLessThan(8820);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await listenIn(page);
  await open(page, file);
  await expect(page).toHaveTitle("<b>Stars");
  await page.keyboard.down("z");
  await expect.poll(() => loudness(page)).toBeGreaterThan(0.02);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => page.evaluate(() => window.ear.context.state)).toBe("suspended");

  // Z was never seen to come up, and no more stars may come of it.
  const before = await canvasFingerprint(page, "canvas");
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await page.waitForTimeout(300);
  expect(await canvasFingerprint(page, "canvas")).toBe(before);
  expect(requests.filter((address) => !address.startsWith("data:"))).toEqual([`${pathToFileURL(file)}`]);
});

test("a page keeps the machine's time on any display", async ({ page }) => {
  const file = port(gameDisc());
  const player = switchOn(createPortGame(portProgram(mediumOf(gameDisc()))));
  player.play("51:Z");
  await takeOverFrames(page);
  for (const hertz of [30, 60, 144]) {
    await open(page, file);
    await page.keyboard.down("z");
    // A little over a second after the first frame.
    await runFrames(page, hertz + 1, 1005 / hertz);
    await page.keyboard.up("z");
    await expectSamePicture(page, player, "canvas");
  }
});

test("a later screen has the files and the parts that it needs", async ({ page }) => {
  const image = gameDisc(LOADING, NEXT);
  const player = switchOn(createPortGame(portProgram(mediumOf(image))));
  await takeOverFrames(page);
  await open(page, port(image));
  for (const run of ["3: 4:Z 2:", "2:Q 9:"]) {
    player.play(run);
    await playRun(page, run, KEYS, 20);
    await expectSamePicture(page, player, "canvas");
  }
  expect(String.fromCharCode(...player.state.machine.bbc.memory.subarray(0x7c01, 0x7c09))).toBe("LATERA1L");
});

test("what a program lacks is named in its page", async ({ page }) => {
  await open(page, port(gameDisc(gameSource("LDA &FE84 : JMP loop"))));
  await page.keyboard.press("q", { delay: 100 });
  await expect(page.getByText("needs the disc controller (&FE84)")).toBeVisible();
});
