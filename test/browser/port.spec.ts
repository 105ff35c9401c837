import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { basic, bootingDisc, code, disc, gameDisc, gameSource, mediumOf } from "../porter/support.ts";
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
import { command } from "./support/command.ts";
import { expectHeard, listenIn } from "./support/ear.ts";

const PAST_THE_LOADER = "1s SPACE 1s";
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

function port(image) {
  const [disc, page] = ["<b>Stars.ssd", "stars.html"].map((name) => test.info().outputPath(name));
  writeFileSync(disc, image);
  const { stderr } = spawnSync(
    process.execPath,
    ["dist/cli/main.js", "port", disc, "-o", page, "--keys", PAST_THE_LOADER],
    {
      encoding: "utf8",
    },
  );
  expect(stderr).toBe("");
  return page;
}

async function open(page, file) {
  await page.goto(`${pathToFileURL(file)}`);
  await expect(page.locator("canvas")).toBeVisible();
}

test("a ported page sounds from a file, falls silent when left, and makes no request", async ({ page }) => {
  const file = port(gameDisc());
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await listenIn(page);
  await open(page, file);
  await expect(page).toHaveTitle("<b>Stars");
  await page.keyboard.down("z");
  await expectHeard(page);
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
  const player = switchOn(createPortGame(portProgram(mediumOf(gameDisc()), { keys: PAST_THE_LOADER })));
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
  const player = switchOn(createPortGame(portProgram(mediumOf(image), { keys: PAST_THE_LOADER })));
  await takeOverFrames(page);
  await open(page, port(image));
  // A load that starts under a held key takes 15 frames.
  for (const run of ["3: 4:Z 2:", "2:Q 24:"]) {
    player.play(run);
    await playRun(page, run, KEYS, 20);
    await expectSamePicture(page, player, "canvas");
  }
  expect(String.fromCharCode(...player.state.machine.bbc.memory.subarray(0x7c01, 0x7c09))).toBe("LATERA1L");
});

test("what a program lacks is named in its page", async ({ page }) => {
  await open(page, port(gameDisc(gameSource("LDA #&53 : STA &FE80 : LDA &FE80 : JMP loop"))));
  await page.keyboard.press("q", { delay: 100 });
  await expect(page.getByText("needs the disc controller (&FE80)")).toBeVisible();
});

test("a page has the on-screen keyboard, pauses and resumes with Left Alt, and restarts with BREAK", async ({
  page,
}) => {
  const start = () => switchOn(createPortGame(portProgram(mediumOf(gameDisc()), { keys: PAST_THE_LOADER })));
  const player = start();
  await takeOverFrames(page);
  await open(page, port(gameDisc()));
  await page.getByRole("button", { name: "BBC keyboard" }).click();
  await page.getByRole("button", { name: "Z", exact: true }).click();
  await runFrames(page, 4, 20);
  player.play("1:Z 3:");
  await expectSamePicture(page, player, "canvas");

  await page.keyboard.press("AltLeft");
  await runFrames(page, 1, 20);
  await expect(page.getByRole("button", { name: /^Resume/ })).toBeVisible();
  await page.keyboard.press("AltLeft");
  await runFrames(page, 2, 20);
  await expect(page.getByRole("button", { name: /^Resume/ })).toBeHidden();
  await page.getByRole("button", { name: "BREAK" }).click();
  await page.getByRole("button", { name: "Restart" }).last().click();
  await expectSamePicture(page, start(), "canvas");
});

test("an edited source is packed as a page, and a BASIC program's source is its listing", async ({ page }) => {
  const folder = test.info().outputPath("mod");
  mkdirSync(folder);
  writeFileSync(join(folder, "stars.ssd"), bootingDisc());
  expect(command(["port", "stars.ssd", "--source", "stars.ts"], folder).stdout).toContain("(100%)");
  const source = readFileSync(join(folder, "stars.ts"), "utf8");
  writeFileSync(join(folder, "stars.ts"), source.replace("cpu.a = 0x2a", "cpu.a = 0x2b"));
  expect(command(["pack", "stars.ts", "-o", "edited.html"], folder).stderr).toBe("");
  await takeOverFrames(page);
  await open(page, join(folder, "edited.html"));
  const player = switchOn(createPortGame(portProgram(mediumOf(bootingDisc(gameSource().replace("#42", "#43"))))));
  player.play("20: 3:Z 3:");
  await playRun(page, "20: 3:Z 3:", KEYS, 20);
  await expectSamePicture(page, player, "canvas");

  writeFileSync(join(folder, "hello.ssd"), disc([basic("HELLO", 'PRINT "HI"', "GOTO 10")]));
  expect(command(["port", "hello.ssd", "--source", "hello.bas"], folder).stderr).toBe("");
  expect(readFileSync(join(folder, "hello.bas"), "utf8")).toBe('10PRINT "HI"\n20GOTO 10\n');
});
