import { decodeSave, encodeSave } from "../../src/core/index.ts";
import { ROSTER } from "../../src/games/chopper/career/roster.ts";
import { tapping } from "./sortie.ts";

export const look = (game) => Buffer.from(game.picture().pixels.slice().buffer).toString("latin1");
export const calm = (options) => tapping({ ...options, switches: { flashing: false } });

export function atRoster(options) {
  const game = calm(options);
  game.type("s");
  return game;
}

export function rosterWith(career) {
  const saved = ROSTER.fresh();
  Object.assign(saved[0], career);
  return saved;
}

/** What is stored once these events have reached the save. */
export function reloaded(events) {
  const saved = ROSTER.fresh();
  for (const event of events) ROSTER.record(saved, event);
  return decodeSave(ROSTER, encodeSave(ROSTER, saved)).saved;
}

/** Presses fire until the roster comes round, and lists the screens on the way. */
export function readOn(game) {
  const screens = new Set();
  game.until(({ screen }) => screens.add(screen) && screen === "roster", { pressed: ["gun"] });
  return [...screens].join(" ");
}
