import { pathToFileURL } from "node:url";
import { downloadFrom, expect, expectAccessible, test } from "./support/arcade.ts";

const RED = 4;
const GREEN = 2;

/** Each program is red until G is pressed, and then green. At an E it divides by zero. */
const PLAYGROUNDS = {
  basic: {
    label: "BBC BASIC",
    text: '10 REM Lamp\n20 MODE 2:N=0:VDU 19,0,1;0;\n30 K$=GET$\n40 IF K$="G" THEN VDU 19,0,2;0;\n50 IF K$="E" THEN N=1/N\n60 GOTO 30',
    mistake: { right: "GOTO 30", wrong: "GOTP 30", says: "Line 60 will give" },
    error: "Division by zero at line 50",
  },
  pascal: {
    label: "Turbo Pascal",
    text: "program Lamp; uses Crt; var N: Integer;\nbegin TextBackground(Red);\nrepeat ClrScr; case ReadKey of\n'g': TextBackground(Green);\n'e': N:=1 div N\nend until False end.",
    mistake: { right: "False end.", wrong: "Flase end.", says: 'Line 6: Unknown identifier "Flase"' },
    error: "Line 5: Runtime error 200: division by zero",
  },
};

const button = (page, name) => page.getByRole("button", { name, exact: true });
const textIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
const markedLine = (page) => page.locator(".cm-line:has(.cm-lintRange-error)");

const colourOf = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const [red, green, blue] = canvas.getContext("2d").getImageData(canvas.width >> 1, canvas.height >> 1, 1, 1).data;
    return (red ? 4 : 0) + (green ? 2 : 0) + (blue ? 1 : 0);
  });

const expectColour = (page, colour) => expect.poll(() => colourOf(page)).toBe(colour);

/** A program may not yet be listening when its colour shows. */
const pressUntil = (page, key, check) =>
  expect(async () => {
    await page.keyboard.press(key, { delay: 80 });
    await check();
  }).toPass({ timeout: 30_000 });

async function play(page) {
  await expectColour(page, RED);
  await pressUntil(page, "g", async () => expect(await colourOf(page)).toBe(GREEN));
}

async function paste(page, label, text) {
  const editor = page.getByRole("textbox", { name: label });
  await editor.press("ControlOrMeta+a");
  await editor.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

for (const [id, { label, text, mistake, error }] of Object.entries(PLAYGROUNDS)) {
  test(`a ${label} program is pasted, mended, played, shared, kept and downloaded`, async ({ page, browser }) => {
    await page.goto(`#/lab/${id}`);
    await paste(page, label, text.replace(mistake.right, mistake.wrong).replaceAll("\n", "\r\n"));
    await expect(markedLine(page)).toContainText(mistake.wrong);
    await page.getByRole("button", { name: mistake.says }).click();
    await page.keyboard.press("End");
    for (const _ of mistake.wrong) await page.keyboard.press("Backspace");
    await page.keyboard.type(mistake.right);
    await expect(markedLine(page)).toBeHidden();
    await page.keyboard.press("ControlOrMeta+Enter");
    await expectColour(page, RED);

    // Neither the program nor the player hears these, and leaving the window opens no menu over the editor.
    await page.getByRole("textbox", { name: label }).press("ControlOrMeta+End");
    for (const key of ["e", "PageDown", "F12", "Backspace"]) await page.keyboard.press(key, { delay: 80 });
    await expect(button(page, "Resume")).toBeHidden();
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    await expect(page.getByRole("textbox", { name: label })).toBeFocused();
    await button(page, "Resume").click();
    await play(page);
    await button(page, "Rewind").hover();
    await page.mouse.down();
    await expect(page.getByText("Rewinding")).toBeVisible();
    await expect.poll(() => colourOf(page)).not.toBe(GREEN);
    await page.mouse.up();
    await pressUntil(page, "e", () => expect(page.getByRole("button", { name: error })).toBeVisible({ timeout: 1000 }));
    await expect(markedLine(page)).toContainText(/1(\/| div )N/);
    await expectAccessible(page);
    await button(page, "Stop").click();
    await expect(page.locator("canvas")).toBeHidden();

    await button(page, "Share").click();
    const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
    await button(page, "Close").click();
    const { name, path } = await downloadFrom(button(page, "Download its page"));
    expect(name).toBe("Lamp.html");
    await button(page, "Keep").click();
    await page.getByRole("link", { name: "Kept in the cabinet" }).click();
    await play(page);

    const friend = await browser.newPage({ serviceWorkers: "block" });
    await friend.goto(link);
    await button(friend, "Run").click();
    await play(friend);
    expect(await textIn(friend)).toBe(text);
    await friend.goto(pathToFileURL(path).href);
    await play(friend);
    await friend.close();
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true, serviceWorkers: "allow" });

  test("the playgrounds work offline, and neither a game nor a link wipes what was typed", async ({
    page,
    context,
  }) => {
    await page.goto("#/");
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 100 });
    await context.setOffline(true);
    for (const [id, { label, text }] of Object.entries(PLAYGROUNDS)) {
      await page.goto(`#/lab/${id}`);
      await button(page, "Share").tap();
      const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
      await button(page, "Close").tap();
      await paste(page, label, text);
      await button(page, "New").tap();
      await page.goto(link);
      await page.reload();
      await button(page, "Bring back your earlier work").tap();
      await expect.poll(() => textIn(page)).toBe(text);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await button(page, "Run").tap();
      await expectColour(page, RED);
      await page.getByRole("button", { name: "Back" }).tap();
      await expect(page.getByRole("textbox", { name: label })).toBeVisible();
    }
    await expectAccessible(page);
  });
});
