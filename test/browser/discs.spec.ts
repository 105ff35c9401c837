import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { basic, bootingDisc, code, disc, mediumOf, text } from "../porter/support.ts";
import { switchOn } from "../support/player.ts";
import {
  canvasFingerprint,
  expect,
  expectAccessible,
  expectSamePicture,
  playRun,
  reloadGame,
  runFrames,
  takeOverFrames,
  test,
} from "./support/arcade.ts";
import { contentsOf, exportFile, offer, suspendedRuns } from "./support/stored.ts";
import { fingers, PHONES, plugInPad, setPad, tapPad } from "./support/thumbs.ts";

const INKEYS = { SHIFT: 255, ",": 153, ".": 152, A: 190, Z: 158, RETURN: 182, f0: 223 };

/** Each frame, it prints a letter for each of its keys that is down, J for the joystick's button and L for its left. */
const ECHO = `
  LDA #22 : JSR OSWRCH : LDA #4 : JSR OSWRCH
  .loop LDA #19 : JSR OSBYTE
  ${Object.values(INKEYS)
    .map(
      (inkey, at) =>
        `LDA #129 : LDX #${inkey} : LDY #255 : JSR OSBYTE : TXA : BEQ up${at} : LDA #${97 + at} : JSR OSWRCH : .up${at}`,
    )
    .join("\n")}
  LDA #128 : LDX #0 : JSR OSBYTE : TXA : AND #1 : BEQ idle : LDA #74 : JSR OSWRCH : .idle
  LDA #128 : LDX #1 : JSR OSBYTE : CPY #200 : BCC middle : LDA #76 : JSR OSWRCH : .middle
  JMP loop`;

/** The loader shows the file SCORE. Each press of Z adds one to it and saves it. */
const SCORER = disc([
  text("!BOOT", 'CHAIN "LOADER"'),
  basic("LOADER", "*LOAD SCORE 900", "?&901=?&900", "*RUN GAME"),
  { name: "SCORE", load: 0x900, exec: 0x900, bytes: Uint8Array.of(65) },
  code(
    "GAME",
    `LDA #22 : JSR OSWRCH : LDA #4 : JSR OSWRCH
    .show LDA #12 : JSR OSWRCH : LDA &901 : JSR OSWRCH
    JSR OSRDCH : INC &901 : LDX #<save : LDY #>save : JSR OSCLI : JMP show
    .save EQUB "SAVE SCORE 901 902",13`,
  ),
]);

/** Gives a twin that is played the BBC's own keys. */
async function insert(page, bytes) {
  await takeOverFrames(page);
  await page.goto("#/port");
  await page.locator("input[type=file]").setInputFiles({ name: "Mine.ssd", mimeType: "", buffer: Buffer.from(bytes) });
  await expect(page.locator(".stage canvas")).toBeVisible();
  const twin = switchOn(createPortGame(portProgram(mediumOf(bytes))));
  await expectHeld(page, twin, [], 20);
  return twin;
}

async function expectHeld(page, twin, held, ticks = 3) {
  await runFrames(page, ticks, 20);
  for (let tick = 0; tick < ticks; tick++) twin.tick({ held });
  await expectSamePicture(page, twin);
}

async function expectKeyWorks(page, twin, key, held) {
  await page.keyboard.down(key);
  await expectHeld(page, twin, held);
  await page.keyboard.up(key);
}

const button = (page, name) => page.getByRole("button", { name, exact: true });

const pause = (page) => button(page, "Pause and settings").click();

async function restart(page) {
  await pause(page);
  await button(page, "Restart (BREAK)").click();
  await button(page, "Restart").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".stage canvas")).toBeVisible();
}

test("any key works any BBC key, and the choice is kept for that disc alone", async ({ page }) => {
  let twin = await insert(page, bootingDisc(ECHO));
  await page.keyboard.press("AltLeft");
  await runFrames(page, 1, 20);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("AltLeft");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("PageDown");
  await runFrames(page, 2, 20);
  await page.getByRole("combobox", { name: "BBC key" }).selectOption("f0");
  await button(page, "Choose a key for f0").click();
  await page.keyboard.press("z");
  await page.getByLabel("Arrow keys as the stick").check();
  await expectAccessible(page);
  await button(page, "Restart (BREAK)").click();
  await button(page, "Restart").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await reloadGame(page);
  twin = switchOn(createPortGame(portProgram(mediumOf(bootingDisc(ECHO)))));
  await expectHeld(page, twin, [], 20);
  await expectKeyWorks(page, twin, "z", ["f0"]);
  await expectKeyWorks(page, twin, "ArrowLeft", [",", "left"]);
  await expectKeyWorks(page, twin, "a", ["A"]);

  twin = await insert(page, bootingDisc(`NOP : ${ECHO}`));
  await expectKeyWorks(page, twin, "z", ["Z"]);
});

test("a pad works the keys that the program asks about, chosen keys, the joystick and the keyboard", async ({
  page,
}) => {
  await plugInPad(page, "standard");
  const twin = await insert(page, bootingDisc(ECHO));
  async function expectPadWorks(signals, held) {
    await runFrames(page, 1, 20);
    twin.tick({});
    for (const signal of signals) await setPad(page, signal, true);
    await expectHeld(page, twin, held);
    for (const signal of signals) await setPad(page, signal, false);
  }
  await expectPadWorks(["b14", "b12", "b0"], [",", "A", "RETURN", "left", "fire"]);

  await pause(page);
  await page.getByLabel("Stick and Fire").selectOption("Joystick");
  await page.getByLabel("Button 2", { exact: true }).selectOption("f0");
  await button(page, "Resume").click();
  await expectPadWorks(["b14", "b0", "b1"], ["left", "fire", "f0"]);

  await expectPadWorks(["b3"], []);
  await expect(button(page, "SPACE")).toBeFocused();
  await tapPad(page, "b13");
  for (let step = 0; step < 10 && (await page.locator("[data-key=f0]:focus").count()) === 0; step++) {
    await tapPad(page, "b14");
  }
  await setPad(page, "b0", true);
  await expect(button(page, "f0")).toHaveClass(/down/);
  await expectHeld(page, twin, ["f0"]);
  await tapPad(page, "b1");
  await expect(page.locator(".screen-keyboard")).toBeHidden();
});

for (const [way, phone] of Object.entries(PHONES)) {
  test.describe(() => {
    test.use(phone);
    test(`on a phone held ${way}, the keyboard takes several fingers and leaves the picture clear`, async ({
      page,
    }) => {
      const twin = await insert(page, bootingDisc(ECHO));
      await button(page, "BBC keyboard").tap();
      await expect(page.locator(".keycap")).toHaveCount(74);
      await expect
        .poll(async () => {
          const picture = await page.locator(".stage canvas").boundingBox();
          const keys = await page.locator(".screen-keyboard").boundingBox();
          const isClear = picture.y + picture.height <= keys.y + 1 || picture.x + picture.width <= keys.x + 1;
          return isClear && picture.width > 300 && keys.y + keys.height <= phone.viewport.height + 1;
        })
        .toBe(true);

      const hand = await fingers(page);
      await hand.put(1, button(page, "Z"));
      await hand.put(2, button(page, "RETURN"));
      await expectHeld(page, twin, ["Z", "RETURN"]);
      await hand.lift(1);
      await expectHeld(page, twin, ["RETURN"]);
      await hand.cancel();
      await button(page, "HOLD SHIFT").tap();
      await expectHeld(page, twin, ["SHIFT"]);
      // As a screen reader does.
      await button(page, "Comma").evaluate((key) => key.click());
      await expectHeld(page, twin, ["SHIFT", ","], 10);
      await button(page, "BBC keyboard").tap();
      await expectHeld(page, twin, []);
      if (way === "sideways") return;
      await button(page, "BBC keyboard").tap();
      await expectAccessible(page);
    });
  });
}

test("a closed tab carries on from the same frame, and rewinds", async ({ page, context }) => {
  const twin = await insert(page, bootingDisc(ECHO));
  await expectKeyWorks(page, twin, "a", ["A"]);
  const address = page.url();
  await page.close({ runBeforeUnload: true });
  await page.waitForEvent("close");

  const next = await context.newPage();
  await takeOverFrames(next);
  await next.goto(address);
  await expect(next.getByText("to carry on from here")).toBeVisible();
  await runFrames(next, 10, 50);
  await expectSamePicture(next, twin);
  const left = await canvasFingerprint(next);
  await next.keyboard.down("z");
  await runFrames(next, 1, 50);
  await runFrames(next, 20, 20);
  await next.keyboard.up("z");
  expect(await canvasFingerprint(next)).not.toBe(left);
  await playRun(next, "10:rewind", { rewind: "AltRight" }, 50);
  expect(await canvasFingerprint(next)).toBe(left);
});

test("saved files reach the next visit's loader and an export, and outlive a machine that cannot be used", async ({
  page,
}) => {
  const twin = await insert(page, SCORER);
  await playRun(page, "3:Z 3: 3:Z 3:", { Z: "z" }, 20);
  twin.play("3:Z 3: 3:Z 3:");
  await expectSamePicture(page, twin);
  const file = { name: "SCORE", directory: "$", drive: 0, load: 0x901, exec: 0x901, contents: "C" };
  const later = () => switchOn(createPortGame(portProgram(mediumOf(SCORER), { saved: [file] })));
  await restart(page);
  await expectHeld(page, later(), [], 6);

  const address = page.url();
  await page.goto("#/saves");
  await expect(page.getByText("Mine: saved files")).toBeVisible();
  const exported = contentsOf(await exportFile(page));
  const name = `port:${address.split("/").at(-1)}`;
  expect(exported.stores[name]).toEqual({ version: 1, data: [file] });
  exported.stores[name.replace("port", "port-keys")] = {
    version: 1,
    data: { keys: { KeyA: "F13" }, thumbs: {}, stick: "keys" },
  };
  await offer(page, JSON.stringify({ format: exported.format, version: 1, stores: exported.stores }));
  await expect(page.getByRole("alert")).toContainText("damaged: “Mine: keys and pad”");

  const versions = async () => (await suspendedRuns(page)).map(({ snapshot }) => snapshot);
  await suspendedRuns(page, { snapshot: { version: 99, state: {} } });
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("from another version");
  await expect(page.locator(".stage canvas")).toBeVisible();
  await expectHeld(page, later(), [], 6);
  await pause(page);
  expect(await versions()).toEqual([expect.any(Number), 99]);
  await button(page, "Resume").click();
  await restart(page);
  expect(await versions()).toEqual([99]);
});
