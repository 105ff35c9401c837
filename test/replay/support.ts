import { seededKeys } from "../../scripts/seeded-keys.ts";
import { NO_INPUT } from "../../src/core/index.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { GAMES as MANIFESTS } from "../../src/games/list.ts";

export const GAMES = await Promise.all(MANIFESTS.map(async ({ id, load }) => [id, await load()]));

const SPARED = ["rewind", "abort", "leave", "restart", "quit", "retry", "back", "retryNow", "backNow"];

/** Endless seeded keys, held for as long as a person might. None of them leaves a run. */
export function randomKeys({ keys, thumbs }, seed) {
  const buttons = Object.keys(keys).filter((button) => !SPARED.includes(button));
  return seededKeys(seed, ["up", "down", "left", "right", thumbs.actions[0].button], buttons);
}

const take = (keys, count) => Array.from({ length: count }, () => keys.next().value);

export const switchOnRecorder = (loadedGame, options) =>
  createRecorder(loadedGame, { saved: loadedGame.game.save.fresh(), seed: 1, ...options });

/** Finds a way through the menus, then plays up to `ticks` of a run without finishing it. */
export function midRun(loadedGame, seed, ticks) {
  const keys = randomKeys(loadedGame.game, seed);
  const menus = switchOnRecorder(loadedGame, { seed });
  for (let tries = 0; !menus.run; tries++) {
    if (tries > 50_000) throw new Error(`With seed ${seed}, random keys never got past the menus.`);
    menus.tick(keys.next().value, 1);
  }
  const { setup } = menus.run;
  const inputs = take(keys, ticks);
  const finished = inputs.findIndex((input) => menus.tick(input, 1) && menus.run?.runStatus.over !== false);
  if (finished >= 0) inputs.length = finished;
  const open = (changed = setup) => switchOnRecorder(loadedGame, { runStart: { setup: changed } });
  return { setup, inputs, open };
}

export function play(recorder, inputs, speed = 1) {
  for (const input of inputs) recorder.tick(input, speed);
  return recorder;
}

export const REWINDING = { ...NO_INPUT, held: ["rewind"] };
