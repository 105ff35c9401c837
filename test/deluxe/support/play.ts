import { readFileSync } from "node:fs";
import { readLevels } from "../../../src/games/deluxe/content/levels/all.ts";
import { createDeluxe } from "../../../src/games/deluxe/game.ts";
import { deluxeReplaySupport } from "../../../src/games/deluxe/replay-support.ts";
import { switchOn } from "../../support/player.ts";

export const LEVELS = readLevels();
export const game = createDeluxe(LEVELS);
export const replaySupport = deluxeReplaySupport(LEVELS);

/** By id and difficulty, as "2-3 hard". */
export const RUNS = JSON.parse(readFileSync(new URL("../runs.json", import.meta.url), "utf8"));

/** Does as each lesson says, in turn. */
export const TUTORIAL_RUN = `1:start 36:right 1:right+jump 34:right 1:right+jump 60:right 5:right+up 22:up
64:left 1:left+jump 46:left 1:left+jump 16:left+up 14:up 46:right 1:right+jump 44:right 36: 1:jump 50:
1:left+jump 20:left 170: 10:left 1:left+jump 32:left`;

/** A player at the start of an attempt. */
export function onLevel(id, difficulty = "normal", saved = game.save.fresh()) {
  const player = switchOn(game, { saved });
  player.state = replaySupport.begin(saved, { id, difficulty });
  return player;
}

/** Presses buttons one after another, with a tick between. */
export function tap(player, ...buttons) {
  for (const button of buttons) player.play(`1:${button} 1:`);
}

/** Picks from the menu on show, with only the stick and the one button. */
export function choose(player, label) {
  const { labels, choice } = player.state.scene.menu;
  const at = labels.findIndex((entry) => entry.startsWith(label));
  if (at < 0) throw new Error(`${label} is not among ${labels}`);
  player.play("20:");
  tap(player, ...Array((at - choice + labels.length) % labels.length).fill("down"), "jump");
}

export const playStoredRun = (player) =>
  player.play(RUNS[`${player.state.attempt.level.id} ${player.state.difficulty}`]);

export const hintOf = (player) => game.notes(player.state, player.view)[0].text;
export const noteOf = (player) => game.notes(player.state, player.view)[1].text;
