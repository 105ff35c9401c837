import { fragmentFor, textInLink } from "../../src/arcade/ui/link.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { decodeReplay, encodeReplay } from "../../src/core/replay/replay-file.ts";
import { makeReplay, verifyReplay } from "../../src/core/replay/verify.ts";
import { loadGame as loadDeluxe } from "../../src/games/deluxe/load.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { loadGame as loadEgg } from "../../src/games/egg/load.ts";
import { TUTORIAL_RUN } from "../deluxe/support/play.ts";
import { expect, expectAccessible, playRun, runFrames, takeOverFrames, test } from "./support/arcade.ts";
import { suspendedRuns } from "./support/stored.ts";
import { PHONES, playRunByTouch } from "./support/thumbs.ts";

const replayOf = (loaded, setup, run) => makeReplay(loaded, setup, parseRun(run, Object.keys(loaded.game.keys)));
const linkTo = (page, replay) => fragmentFor(page, encodeReplay(replay));

const notes = (page) => page.locator(".notes");
const button = (page, name) => page.getByRole("button", { name });

async function started(page, words) {
  await expect(notes(page)).toContainText(words);
  // From here on each frame falls in the middle of a tick, where rounding cannot move it into another.
  await runFrames(page, 2, 30);
  await runFrames(page, 1, 45);
}

test.beforeEach(({ page }) => takeOverFrames(page));

test.describe("on a phone", () => {
  test.use({ ...PHONES.upright, viewport: { width: 360, height: 560 }, deviceScaleFactor: 1 });

  test("a friend's link is raced and a challenge sent back, by touch alone", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => {
        window.sharedLink = url;
      };
    });
    // The friend dawdles on the way to the first ladder.
    const slower = "1:start 20: 36:right";
    await page.goto(linkTo("watch", replayOf(loadDeluxe(), { id: "0", difficulty: "normal" }, slower)));
    await button(page, "Race it").tap();
    await started(page, "Beat the ghost");
    await playRunByTouch(page, "1:start 30:right", 30);
    await expect(notes(page)).toContainText("Egg 2: 0.60 s ahead.");
    await playRunByTouch(page, TUTORIAL_RUN.replace("1:start 36:right", "6:right"), 30);
    await expect(notes(page)).toContainText("You win by 10 eggs. You scored 4,120");

    await button(page, "Challenge back").tap();
    const [, packed] = (await page.evaluate(() => window.sharedLink)).split("#/race/");
    const sent = decodeReplay(textInLink(packed));
    expect(sent).toMatchObject({ score: 4120, assisted: false });
    expect(verifyReplay(loadDeluxe(), sent).now.state.scene.name).toBe("cleared");
    await expectAccessible(page);

    await button(page, "Race again").tap();
    await expect(notes(page)).toContainText("Beat the ghost");
    await page.goto("#/replays");
    await button(page, "Race the run of 4,120").first().tap();
    await expect(notes(page)).toContainText("Beat the ghost");
  });
});

test("a race leaves the player's own game where it was, and is itself carried on", async ({ page }) => {
  const keys = { left: "ArrowLeft", jump: "Space" };
  const race = linkTo("race", replayOf(loadEgg(), { players: 1, level: 1 }, `1:jump 50: ${RUNS[0]}`));
  await page.goto("#/egg");
  await started(page, "to start");
  await playRun(page, "1:jump 1: 1:jump 400:", keys, 30);
  await page.goto(race);
  await started(page, "Beat the ghost");
  await playRun(page, "1:jump 60: 48:left", keys, 30);
  await expect(notes(page)).toContainText("Egg 1: 0.30 s behind.");

  await page.goto("#/egg");
  await expect(notes(page)).toContainText("carry on");
  await expect.poll(async () => (await suspendedRuns(page)).length).toBe(2);
  await page.keyboard.press("Escape");
  await expect(button(page, "Carry on another game: from a race")).toBeVisible();
  await page.goto(race);
  await expect(notes(page)).toContainText("Egg 1: 0.30 s behind.");
});

test("a finished race is not offered again over another game, which that would throw away", async ({ page }) => {
  const keys = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", jump: "Space", start: "Enter" };
  await page.goto("#/deluxe");
  await started(page, "chooses");
  await playRun(page, `${"1:jump 1: ".repeat(6)} 1:start 10:right`, keys, 30);
  await page.goto(linkTo("race", replayOf(loadDeluxe(), { id: "0", difficulty: "normal" }, TUTORIAL_RUN)));
  await started(page, "Beat the ghost");
  await playRun(page, TUTORIAL_RUN, keys, 30);
  await expect(button(page, "Race again")).toBeVisible();

  await page.keyboard.press("Escape");
  await button(page, /^Carry on another game/).click();
  await expect(notes(page)).toContainText("carry on");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog").getByRole("button", { name: "Race your best" })).toBeVisible();
  await expect(button(page, "Race again")).toHaveCount(0);
});

test("the end of a run and the pause menu offer a race against the player's best", async ({ page }) => {
  const keys = { left: "ArrowLeft", right: "ArrowRight", up: "ArrowUp", jump: "Space", start: "Enter" };
  await page.goto("#/deluxe");
  await started(page, "chooses");
  await playRun(page, `${"1:jump 1: ".repeat(6)} ${TUTORIAL_RUN}`, keys, 30);
  await expect(button(page, "Race your best")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").getByRole("button", { name: "Race your best" }).click();
  await started(page, "Beat the ghost");
  await playRun(page, TUTORIAL_RUN, keys, 30);
  await expect(notes(page)).toContainText("A dead heat.");
});

test("a replay of the original layouts says that it needs them", async ({ page }) => {
  const replay = { ...replayOf(loadEgg(), { players: 1, level: 1 }, "9:"), levels: "0", played: ["0"] };
  await page.goto(linkTo("race", replay));
  await expect(page.getByRole("alert")).toContainText("needs the original layouts of Chuckie Egg");
});
