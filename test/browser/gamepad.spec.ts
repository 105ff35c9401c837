import { expect, expectSamePicture, openGame, runFrames, test } from "./support/arcade.ts";
import { startEgg } from "./support/egg.ts";
import { plugInPad, setPad, tapPad } from "./support/thumbs.ts";

async function expectHolding(page, twin, signals, ticks, buttons) {
  for (const signal of signals) await setPad(page, signal, true);
  await runFrames(page, ticks, 30);
  for (const signal of signals) await setPad(page, signal, false);
  twin.play(`${ticks}:${buttons}`);
  await expectSamePicture(page, twin);
}

async function steerTo(page, control, signal) {
  for (let step = 0; step < 20 && !(await control.evaluate((one) => one === document.activeElement)); step++) {
    await tapPad(page, signal);
  }
  await expect(control).toBeFocused();
}

for (const [kind, mapping, diagonal] of [
  ["a standard pad's d-pad", "standard", ["b15", "b12"]],
  ["a standard pad's stick", "standard", ["a0+", "a1-"]],
  ["an unknown pad with its d-pad on axes 6 and 7", "", ["a6+", "a7-"]],
]) {
  test(`${kind} plays with no set-up, and its diagonal takes a ladder`, async ({ page }) => {
    await plugInPad(page, mapping);
    const { twin } = await startEgg(page);
    await expectHolding(page, twin, ["b0"], 5, "jump");
    await expectHolding(page, twin, diagonal, 75, "right+up");
    expect(twin.state.match.turn.harry).toMatchObject({ state: "walk", y: 72 });
  });
}

test("an unusual pad is set up, chooses a game and plays it", async ({ page }) => {
  await plugInPad(page);
  await page.goto("");
  await steerTo(page, page.getByRole("button", { name: "Set up the gamepad" }), "a7-");
  await tapPad(page, "b0");
  // This one's axes are the wrong way round, and its main button is 4.
  for (const [request, signal] of [
    ["Push up", "a6-"],
    ["Push down", "a6+"],
    ["Push left", "a7-"],
    ["Push right", "a7+"],
    ["pause", "b7"],
    ["main button,", "b4"],
    ["to finish", "b4"],
  ]) {
    await expect(page.getByRole("dialog")).toContainText(request);
    await tapPad(page, signal);
  }
  await expect(page.getByRole("dialog")).toBeHidden();

  await steerTo(page, page.getByRole("link", { name: "Play Chuckie Egg", exact: true }), "a6+");
  await tapPad(page, "b4");
  await expect(page.getByRole("status")).toHaveText("Press Space or S to start.");
  await tapPad(page, "b4");
  await expect(page.getByRole("status")).toContainText("players");

  const { twin } = await startEgg(page, async () => {
    await page.reload();
    await expect(page.locator(".stage canvas")).toBeVisible();
  });
  await expectHolding(page, twin, ["a7-", "b4"], 10, "left+jump");
});

test("a pad pauses, changes a setting and resumes, and that press does not reach the game", async ({ page }) => {
  await plugInPad(page, "standard");
  await openGame(page, "egg");
  await tapPad(page, "b9");
  const menu = page.getByRole("dialog");
  const volume = menu.getByRole("slider", { name: "Volume" });
  await steerTo(page, volume, "b13");
  await tapPad(page, "b14");
  await expect(volume).toHaveValue("75");
  await steerTo(page, menu.getByRole("button", { name: "Resume" }), "b12");
  await tapPad(page, "b0");
  await expect(menu).toBeHidden();
  await expect(page.getByRole("status")).toHaveText("Press Space or S to start.");
});

test("a held direction repeats, a page with nothing to choose scrolls, and the second button goes back", async ({
  page,
}) => {
  await plugInPad(page, "standard");
  await page.goto("#/achievements");
  await expect(page.getByText("You have earned")).toBeVisible();
  await tapPad(page, "b13");
  await setPad(page, "b13", true);
  await expect(page.getByRole("listitem").last()).toBeInViewport();
  await setPad(page, "b13", false);
  await tapPad(page, "b1");
  await expect(page.getByRole("link", { name: "Replays" })).toBeVisible();
});
