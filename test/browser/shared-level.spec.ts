import { fragmentFor, textInLink } from "../../src/arcade/ui/link.ts";
import { SHOVE, STROLL, sheetText } from "../solver/support.ts";
import { expect, expectAccessible, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { PHONES, playRunByTouch } from "./support/thumbs.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const linkTo = (text) => fragmentFor("editor", text);
const textIn = (link) => textInLink(link.split("/").at(-1));

test("the solver's run goes with a sheet's link, and is believed only if it clears that sheet", async ({ page }) => {
  await page.goto(linkTo(`name: Shove\n${SHOVE}`));
  await button(page, "Keep and edit a copy").click();
  await button(page, "Can it be done?").click();
  await expect(page.getByText("The solver has cleared it. Its link carries that run.")).toBeVisible();
  await page.reload();
  await expect(button(page, "Show me")).toBeVisible();
  await button(page, "Share").click();
  const link = await page.getByLabel("The link holds").inputValue();

  await page.goto(link);
  await expect(page.getByText("The solver has cleared it.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Show me").click();
  await expect(page.locator(".stage canvas")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Shove" })).toBeVisible();

  const longer = sheetText("HH()()()()()()................G", "..............................E");
  await page.goto(linkTo(`${longer}\0${textIn(link).split("\0")[1]}`));
  await expect(page.getByText("The run that came with this link does not clear it.")).toBeVisible();
  await expect(button(page, "Play")).toBeEnabled();
});

test("an unfinished level says what it lacks, and a link that is cut short says so", async ({ page }) => {
  const link = linkTo(SHOVE.replaceAll("G", "#"));
  await page.goto(link);
  await expect(page.getByText("The sheet has no gate")).toBeVisible();
  await expect(button(page, "Play")).toBeDisabled();
  await page.goto(link.slice(0, -12));
  await expect(page.getByRole("alert")).toContainText("cut short");
});

test.describe("on a small phone", () => {
  test.use({ ...PHONES.upright, viewport: { width: 360, height: 560 }, deviceScaleFactor: 1 });

  test("a shared level opens on its name and Play, and is cleared by touch alone", async ({ page }) => {
    await takeOverFrames(page);
    await page.goto(linkTo(`name: A stroll\n${STROLL}`));
    await expect(page.getByRole("heading", { name: "A stroll" })).toBeInViewport();
    await expect(page.getByRole("application")).toBeHidden();
    await expect(button(page, "Play")).toBeInViewport({ ratio: 1 });
    // A tap by the locator would wait for frames.
    const { x, y } = await button(page, "Play").boundingBox();
    await page.touchscreen.tap(x + 20, y + 20);
    await expect(page.locator(".thumbs canvas")).toBeVisible();
    await playRunByTouch(page, "160:right", 30);
    await runFrames(page, 340, 30);
    // With no bird on the level, only clearing it ends the game.
    await expect(page.getByRole("heading", { name: "A stroll" })).toBeVisible();
  });
});

test("the pause menu shows a way through a sheet", async ({ page }) => {
  await page.goto(linkTo(SHOVE));
  await button(page, "Play").click();
  await expect(page.locator(".stage canvas")).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Show me this level").click();
  await expect(page.getByRole("heading", { name: "Chuckie Apple replay" })).toBeVisible();
});
