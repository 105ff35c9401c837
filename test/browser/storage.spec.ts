import { expect, openGame, reloadGame, test } from "./support/arcade.ts";

const KEY = "bedroom-arcade:settings";
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function openWith(page, text) {
  await openGame(page, "egg");
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await reloadGame(page);
}

test("version 1 settings open whole", async ({ page }) => {
  const games = { egg: { keys: { jump: "Enter" }, switches: { flicker: true }, dials: {} } };
  await openWith(
    page,
    JSON.stringify({
      version: 1,
      data: { volume: 35, muted: false, scaling: "fill", leftHanded: true, pads: { Joy: { up: "a3-" } }, games },
    }),
  );
  await expect(page.getByRole("slider")).toHaveValue("35");
  await page.keyboard.press("p");
  await expect(page.getByLabel("Original flicker")).toBeChecked();
  await expect(page.getByLabel("Fill at 4:3")).toBeChecked();
  await expect(page.getByRole("button", { name: /^Jump/ })).toContainText("Enter");
});

for (const [text, message] of [
  ['{"version":1,"data":{"volu', "are damaged"],
  ['{"version":99,"data":{}}', "are from a newer version"],
]) {
  test(`stored things that ${message} are reported and left alone`, async ({ page }) => {
    await openWith(page, text);
    await expect(page.getByRole("alert")).toContainText(`Your settings ${message}`);
    await page.keyboard.press("m");
    await expect(page.getByRole("button", { name: "Mute" })).toHaveAttribute("aria-pressed", "true");
    expect(await stored(page)).toBe(text);
  });
}

test("two tabs keep each other's changes", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openGame(tab, "egg");
  await page.getByRole("slider").fill("15");
  await expect.poll(() => stored(other)).toContain("15");
  await other.keyboard.press("m");
  expect(JSON.parse(await stored(other)).data).toMatchObject({ volume: 15, muted: true });
});
