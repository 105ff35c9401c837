import { GAMES } from "../../src/games/list.ts";
import { expect, expectSamePicture, openGame, runFrames, test } from "./support/arcade.ts";
import { openEgg, startEgg } from "./support/egg.ts";
import { fingers, PHONES } from "./support/thumbs.ts";

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

for (const [way, phone] of Object.entries(PHONES)) {
  test.describe(`on a phone held ${way}`, () => {
    test.use(phone);

    for (const { id, name } of GAMES) {
      test(`${name}'s controls are thumb-sized, on the screen and clear of the picture, for either hand`, async ({
        page,
      }) => {
        await openGame(page, id);
        for (const leftHanded of [true, false]) {
          await page.getByRole("button", { name: "Pause" }).tap();
          await page.getByLabel("Stick on the right").setChecked(leftHanded);
          await page.getByRole("button", { name: "Resume" }).tap();
          const parts = await page.locator(".stage canvas, .thumbs i, .thumbs b").all();
          const [picture, stick, ...faces] = await Promise.all(parts.map((part) => part.boundingBox()));
          expect(picture.width).toBeGreaterThanOrEqual(300);
          expect(stick.x > faces[0].x).toBe(leftHanded);
          for (const box of [stick, ...faces]) {
            expect(overlap(box, picture)).toBe(false);
            expect(box.width).toBeGreaterThanOrEqual(44);
            expect(
              Math.min(
                box.x,
                box.y,
                phone.viewport.width - box.x - box.width,
                phone.viewport.height - box.y - box.height,
              ),
            ).toBeGreaterThanOrEqual(0);
          }
        }
      });
    }

    test("two thumbs hold, slide, jump, long-press and cancel, and nothing sticks or fires twice", async ({ page }) => {
      const { twin } = await startEgg(page);
      await page.evaluate(() =>
        addEventListener("contextmenu", (event) => (window.menuOpened ||= !event.defaultPrevented)),
      );
      const hand = await fingers(page);
      const [stick, jump] = [page.locator(".thumbs i"), page.locator(".thumbs b")];
      async function expectRun(ticks, buttons) {
        await runFrames(page, ticks, 30);
        twin.play(`${ticks}:${buttons}`);
        await expectSamePicture(page, twin);
      }

      await hand.put(1, stick, -0.7, 0);
      await expectRun(5, "left");
      await hand.put(2, jump);
      await page.waitForTimeout(900);
      await expectRun(3, "left+jump");
      await hand.lift(2);
      await expectRun(25, "left");
      // A thumb that slides off the stick still steers, and its diagonal takes the ladder.
      await hand.put(1, stick, 1.3, -1.2);
      await expectRun(95, "right+up");
      expect(twin.state.match.turn.harry).toMatchObject({ state: "walk", y: 72 });
      await hand.cancel();
      await expectRun(5, "");

      await jump.tap();
      await expectRun(1, "jump");
      await expectRun(30, "");
      expect(await page.evaluate(() => window.menuOpened)).toBeFalsy();
    });
  });
}

test.describe("a newcomer with only a phone", () => {
  test.use(PHONES.upright);

  test("is told of the touch controls and not of keys, and can start by tapping the picture", async ({ page }) => {
    await openEgg(page);
    await expect(page.getByRole("status")).toContainText("Press Jump");
    await page.locator(".stage canvas").tap();
    await runFrames(page, 1, 30);
    await expect(page.getByRole("status")).toContainText("players");
  });
});

test("with no touch screen there are no touch controls", async ({ page }) => {
  await openGame(page, "egg");
  await expect(page.locator(".thumbs i")).toBeHidden();
});
