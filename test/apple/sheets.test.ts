import { describe, expect, test } from "vitest";
import { RUNS_1983, RUNS_ARCADE } from "../../src/games/apple/content/runs.ts";
import { sheetFor } from "../../src/games/apple/content/sheets/all.ts";
import { appleDemo } from "../../src/games/apple/demo.ts";
import { parseSheet } from "../../src/games/apple/level-file.ts";
import { LEVELS_IN_ROUND } from "../../src/games/apple/rules/tuning.ts";
import { playWatching } from "./moves.ts";
import { SUPER_RUNS } from "./runs.ts";
import { gameAt, LEVELS, playing, playingLevel, randomKeys } from "./support.ts";
import { undermineAndSweep } from "./sweeper.ts";

const FIVE_MINUTES = 15_024;

/** Each sheet's idea, as the least that its run must do. */
const IDEAS = {
  Windfalls: { dig: 20, dropped: 6 },
  "Shove along": { pushed: 6 },
  "Head for heights": { lifted: 6 },
  "Mind the gap": { slid: 6, explode: 1 },
  "Cider press": { burst: 5 },
  "Newton's cradle": { lineKick: 4 },
  "Chimney sweep": { dig: 40, lifted: 6 },
  Stopgap: { boxesDropped: 3, applesOverBoxes: 6 },
  "One at a time": { super: 1 },
  "Excuse me": { explode: 6, appear: 6 },
  "Keepy-uppy": { kick: 6, lifted: 6 },
  "Crazy golf": { kick: 6, dropped: 6 },
  "Thin ice": { super: 1, pickUp: 2 },
  Bagatelle: { tip: 12, dropped: 6 },
  "Pancake day": { toss: 6 },
  Pigeonholes: { rebound: 6 },
  "Grand parade": { super: 1, explode: 1, kick: 1, applesOverBoxes: 5 },
  "Too good to be true": { explode: 1, pushed: 6 },
  "Sorting office": { slid: 6, boxesDropped: 4 },
  "Long shot": { flown: 6 },
  "Leg up": { applesOverBoxes: 6 },
  "On the volley": { volley: 6 },
  Cannon: { strike: 4 },
  "The Big Apple": { lifted: 6, explode: 1, rebound: 1, kick: 5 },
};

test("there are 24 sheets, each with its own name, a hint and a nest, and then they repeat", () => {
  expect(LEVELS.map((level) => sheetFor(level).name)).toEqual(Object.keys(IDEAS));
  expect(LEVELS.filter((level) => sheetFor(level).hint && sheetFor(level).nest)).toHaveLength(24);
  expect(sheetFor(LEVELS_IN_ROUND + 1)).toBe(sheetFor(1));
});

describe.each(LEVELS)("sheet %i", (level) => {
  test.each([
    ["1983", RUNS_1983],
    ["arcade", RUNS_ARCADE],
  ])("is cleared in the %s game by its named idea", (mode, runs) => {
    const player = gameAt(level, mode);
    const moves = playWatching(player, runs[level]);
    expect(player.state.scene).toBe("cleared");

    for (const [move, least] of Object.entries(IDEAS[sheetFor(level).name])) {
      expect(moves[move] ?? 0, move).toBeGreaterThanOrEqual(least);
    }
  });

  if (level in SUPER_RUNS) {
    test("has a super bonus", () => {
      const player = gameAt(level);
      player.play(`${SUPER_RUNS[level]} 140:`);
      expect(player.state.world.level).toBe(level + 4);
    });
  }

  if (level > 6) {
    test("is not cleared by five minutes of random keys", () => {
      const run = playingLevel(level);
      for (const held of randomKeys(1983 + level, FIVE_MINUTES)) run.tick(...held);
      expect(run.world.tally).toBeLessThan(6);
    });
  }

  if (level > 6 && !(level in SUPER_RUNS)) {
    test.each(["left", "right"])("is not cleared by undermining everything and sweeping %s", (way) => {
      const run = playingLevel(level);
      undermineAndSweep(run, way);
      expect(run.world.tally).toBeLessThan(6);
    });
  }
});

test.each(["left", "right"])("undermining and sweeping %s does clear the usual sheet", (way) => {
  const stuff = `#${":".repeat(30)}#`;
  const twice = (row) => [row, row];
  const usual = [
    "###############GG###############",
    ...twice(stuff),
    ...twice("#::::():::::::():::::::()::::::#"),
    ...twice(stuff),
    ...twice("#HH::::::():::::::():::::::()::E"),
    ...Array(6).fill(stuff),
    ...twice(`G${":".repeat(30)}G`),
    "#".repeat(32),
  ];
  const run = playing(parseSheet(usual.join("\n")));
  undermineAndSweep(run, way);
  expect(run.world.tally).toBe(6);
});

test("the cabinet's demo clears its sheet", () => {
  const { game, start, inputs } = appleDemo();
  const state = start();
  for (const input of inputs) game.tick(state, input);
  expect(state.scene).toBe("cleared");
});
