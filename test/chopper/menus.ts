import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { RECORDS } from "../../src/games/chopper/records.ts";
import { tapping } from "./sortie.ts";

export const look = (game) => Buffer.from(game.picture().pixels.slice().buffer).toString("latin1");
export const calm = (options) => tapping({ ...options, switches: { flashing: false } });

export function atRoster(options) {
  const game = calm(options);
  game.type("s");
  return game;
}

export function rosterWith(career) {
  const saved = RECORDS.fresh();
  Object.assign(saved.roster[0], career);
  return saved;
}

/** What is stored once these events have reached the save. */
export function reloaded(events) {
  const saved = RECORDS.fresh();
  for (const event of events) RECORDS.record(saved, event);
  return decodeSave(RECORDS, encodeSave(RECORDS, saved)).saved;
}

/** Presses fire until the roster comes round, and lists the screens on the way. */
export function readOn(game) {
  const screens = new Set();
  game.until(({ scene }) => screens.add(scene) && scene === "roster", { pressed: ["gun"] });
  return [...screens].join(" ");
}
