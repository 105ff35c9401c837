import { describe, expect, test } from "vitest";
import { unfairness } from "../../scripts/deluxe-runs/reach.ts";
import { DIFFICULTIES } from "../../src/games/deluxe/difficulties.ts";
import { nextLife, startAttempt } from "../../src/games/deluxe/rules/attempt.ts";
import { step } from "../../src/games/deluxe/rules/step.ts";
import { NO_CONTROLS } from "../../src/games/egg/rules/harry.ts";
import { LEVELS, onLevel, playStoredRun } from "./support/play.ts";

const BOTH = ["normal", "hard"];

test("there are a tutorial, five worlds of five, two hidden levels and six on the mountain", () => {
  expect(LEVELS.map(({ id }) => id).join(" ")).toBe(
    "0 1-1 1-2 1-3 1-4 1-5 2-1 2-2 2-3 2-? 2-4 2-5 3-1 3-2 3-3 3-4 3-5 4-1 4-2 4-3 4-? 4-4 4-5 " +
      "5-1 5-2 5-3 5-4 5-5 M-1 M-2 M-3 M-4 M-5 M-6",
  );
  for (const part of ["name", "idea", "layout"]) {
    expect(new Set(LEVELS.map((level) => JSON.stringify(level[part]))).size).toBe(34);
  }
  expect(LEVELS.filter(({ key }) => key).map(({ id }) => id)).toEqual(["2-3", "4-3"]);
  for (const { world, chutes } of LEVELS) expect(chutes.length > 0).toBe(world === "mountain");
});

test("Hard has more birds on every level after the tutorial", () => {
  for (const level of LEVELS.slice(1)) {
    const [normal, hard] = BOTH.map((difficulty) => startAttempt(level, difficulty).turn.hens.length);
    expect(hard, level.id).toBeGreaterThan(normal);
  }
});

describe.each(LEVELS)("$id $name", (level) => {
  test.each(BOTH)("its stored run clears it on %s with all three medals", (difficulty) => {
    const player = onLevel(level.id, difficulty);
    playStoredRun(player);
    expect(player.state.scene).toMatchObject({ name: "cleared", medals: ["golden", "flawless", "swift"] });
    expect(player.state.attempt.scorecard.lives).toBe(DIFFICULTIES[difficulty].lives);
    expect(player.state.attempt.hasKey).toBe(level.key !== undefined);
  });

  test("Harry has five seconds to look round before anything can reach him", () => {
    for (const difficulty of BOTH) {
      const attempt = startAttempt(level, difficulty);
      expect(new Set(Array.from({ length: 167 }, () => step(attempt, NO_CONTROLS)))).toEqual(new Set(["playing"]));
    }
  });
});

test("seeded random keys clear no level after the tutorial, even with all their lives", () => {
  let seed = 1;
  function below(limit) {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % limit;
  }
  let taken = 0;
  for (const level of LEVELS.slice(1)) {
    for (const difficulty of BOTH) {
      const attempt = startAttempt(level, difficulty);
      for (let life = 0; life < attempt.scorecard.lives; life++) {
        let outcome = "playing";
        while (outcome === "playing") {
          const controls = { across: below(3) - 1, up: below(3) - 1, jump: below(4) === 0 };
          for (let held = below(30); held >= 0 && outcome === "playing"; held--) outcome = step(attempt, controls);
        }
        expect(outcome, `${level.id} ${difficulty}`).toBe("died");
        nextLife(attempt);
      }
      taken += 12 - attempt.turn.eggsLeft;
    }
  }
  expect(taken).toBeGreaterThan(66);
});

test("the recorder refuses a level with a gap that is too wide, or a pit", () => {
  const withFloors = (floor, lower = "") => {
    const rows = [...Array(18).fill(""), "......o", floor, "", "", "", lower, ""].map((row) => row.padEnd(20, "."));
    return { ...LEVELS[1], start: [0, 6], goldenEgg: undefined, layout: { ...LEVELS[1].layout, rows } };
  };
  const TOO_HARD = ["row 19, column 7 is too hard to reach"];
  expect(unfairness(withFloors("==..==="), "normal", 5)).toEqual([]);
  expect(unfairness(withFloors("==..==="), "hard", 5)).toEqual(TOO_HARD);
  expect(unfairness(withFloors("==...=="), "normal", 1)).toEqual(TOO_HARD);
  expect(unfairness(withFloors("==.====", "===="), "normal", 5)).toEqual(["floor 0 2 is a trap"]);
});
