import { parseRun } from "../../src/core/index.ts";
import { PLAY_BUTTONS } from "../../src/games/apple/buttons.ts";
import { chuckieApple } from "../../src/games/apple/index.ts";
import { tickWorld } from "../../src/games/apple/rules/tick.ts";
import { createWorld } from "../../src/games/apple/rules/world.ts";
import { startGame } from "../../src/games/apple/scenes/play.ts";
import { SHEETS, sheetFor } from "../../src/games/apple/sheets/all.ts";
import { parseSheet } from "../../src/games/apple/sheets/parse.ts";
import { switchOn } from "../support/player.ts";

export const LEVELS = SHEETS.map((_, index) => index + 1);

/** Plays a sheet by its rules alone, and keeps every happening. */
export function playing(sheet, level = 1, mode = "1983") {
  const world = createWorld(sheet, level, mode);
  let before = [];
  const run = {
    world,
    things: world.things,
    happenings: [],
    tick(...held) {
      tickWorld(world, { held, pressed: held.filter((key) => !before.includes(key)) });
      before = held;
      run.happenings.push(...world.happenings);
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
    count: (kind) => run.happenings.filter((happening) => happening.kind === kind).length,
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
  const player = switchOn(chuckieApple(), options);
  startGame(player.state, level, mode);
  return player;
}

/** Keys as a restless player might press them: held for up to a second, with a kick now and then. */
export function* randomKeys(seed, ticks) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return (state >>> 8) % limit;
  };
  for (let done = 0; done < ticks; ) {
    const held = [...new Set([PLAY_BUTTONS[below(6)], PLAY_BUTTONS[below(16)]])].filter(Boolean);
    for (let left = 1 + below(50); left && done < ticks; left--, done++) yield held;
  }
}
