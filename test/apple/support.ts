import { seededKeys } from "../../scripts/seeded-keys.ts";
import { parseRun } from "../../src/core/input-script.ts";
import { PLAY_BUTTONS } from "../../src/games/apple/buttons.ts";
import { SHEETS, sheetFor } from "../../src/games/apple/content/sheets/all.ts";
import { createApple } from "../../src/games/apple/game.ts";
import { parseSheet } from "../../src/games/apple/level-file.ts";
import { tickWorld } from "../../src/games/apple/rules/tick.ts";
import { createWorld } from "../../src/games/apple/rules/world.ts";
import { startGame } from "../../src/games/apple/scenes/play.ts";
import { switchOn } from "../support/player.ts";

export const LEVELS = SHEETS.map((_, index) => index + 1);

/** Plays a sheet by its rules alone, and keeps every cue. */
export function playing(sheet, level = 1, mode = "1983") {
  const world = createWorld(sheet, level, mode);
  let before = [];
  const run = {
    world,
    things: world.things,
    cues: [],
    tick(...held) {
      tickWorld(world, { held, pressed: held.filter((key) => !before.includes(key)) });
      before = held;
      run.cues.push(...world.cues);
    },
    /** Plays a stored run, calling `watch` after each tick, and returns what that gave. */
    play: (text, watch = () => 0) =>
      parseRun(text, PLAY_BUTTONS).map(({ held }) => {
        run.tick(...held);
        return watch();
      }),
    /** Holds keys until `done`, and returns how many ticks that took. */
    until(done, ...held) {
      for (let ticks = 0; ticks < 3000; ticks++) {
        if (done()) return ticks;
        run.tick(...held);
      }
      throw new Error(`A minute passed without ${done}`);
    },
    count: (kind) => run.cues.filter((cue) => cue.kind === kind).length,
  };
  return run;
}

export const playingLevel = (level, mode = "1983") => playing(sheetFor(level), level, mode);

/**
 * Plays a small drawing, set in solid wall with its top left corner at column 1 and row 1. Apples that it does not
 * draw are walled up out of the way. The drawn ones come first in `things`, from the top left, and then the boxes.
 */
export function drawn(picture, level = 1, mode = "1983") {
  const rows = picture.match(/\S+/g);
  const spares = `########${"()".repeat(6 - (picture.match(/\(/g)?.length ?? 0) / 2)}`;
  const inside = [...rows, ...Array(14 - rows.length).fill(""), spares, spares];
  const lines = ["", ...inside, ""].map((row) => `#${row}`.padEnd(32, "#"));
  lines[17] = lines[17].replace("#", "E");
  const run = playing(parseSheet(lines.join("\n")), level, mode);
  run.things = run.world.things.filter(({ y }) => y < 120);
  return run;
}

/** Where something is, in the cells of a drawing. */
export const cellOf = ({ x, y }) => [x / 8 - 1, y / 8 - 1];

/** The whole game, on the first tick of a level. */
export function gameAt(level, mode = "1983", options = {}) {
  const player = switchOn(createApple(), options);
  startGame(player.state, level, mode);
  return player;
}

/** The buttons that a restless player holds on each of so many ticks. */
export function* randomKeys(seed, ticks) {
  const keys = seededKeys(seed, PLAY_BUTTONS);
  for (let tick = 0; tick < ticks; tick++) yield keys.next().value.held;
}
