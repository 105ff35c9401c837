import { createOurEgg } from "../../../src/games/egg/our-edition.ts";
import { switchOn } from "../../support/player.ts";
import { openGame, runFrames, takeOverFrames } from "./arcade.ts";

export const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", jump: "Space" };
export const ORIGINAL_KEYS = { up: "a", down: "z", left: ",", right: ".", jump: "Space" };

/**
 * Opens Chuckie Egg beside a twin that runs here. While both are given the same keys they show the same picture, so
 * the twin's state tells what the page is doing.
 */
export async function openEgg(page, open = () => openGame(page, "egg")) {
  await takeOverFrames(page);
  await open();
  const twin = switchOn(createOurEgg());

  async function press(code, text = "") {
    await page.keyboard.press(text || code);
    await runFrames(page, 1, twin.key(code, text).ms);
  }

  async function until(done) {
    await runFrames(page, twin.until(done) / 10, 10);
  }

  /** Left standing, Harry runs out of time again and again. */
  async function loseEveryLife() {
    for (let lives = 4; lives >= 0; lives--) await until(({ match }) => match.players[0].lives === lives);
    await until(({ scene }) => scene.name === "name");
  }

  // A tick runs as its time begins, so the first frame runs one at once.
  await runFrames(page, 1, twin.tick().ms);
  return { twin, press, until, loseEveryLife };
}

/** The same, up to the first tick of a one-player game. */
export async function startEgg(page, open) {
  const egg = await openEgg(page, open);
  await egg.press("KeyS", "s");
  await egg.press("Digit1", "1");
  await egg.until(({ scene }) => scene.name === "play");
  return egg;
}
