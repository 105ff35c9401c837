import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLayouts } from "../../src/games/egg/content/layouts.ts";
import { RUNS } from "../../src/games/egg/content/runs.ts";
import { eggDemo } from "../../src/games/egg/demo.ts";
import { playerOf } from "../../src/games/egg/match.ts";
import { countCells, EGG, GRAIN, gridOf, isFloor, isLadder } from "../../src/games/egg/rules/grid.ts";
import { classicRound } from "../../src/games/egg/rules/round.ts";
import { bytesOf } from "../support/runs.ts";
import { egg, inScene, reached } from "./support.ts";

const LAYOUTS = readLayouts();

describe.each(LAYOUTS.map((layout, at) => [at + 1, layout]))("layout %i", (level, layout) => {
  const grid = gridOf(layout);

  test("has the parts of a layout, and leaves room for the cage", () => {
    expect(layout.rows.map((row) => row.length)).toEqual(Array(25).fill(20));
    expect([countCells(grid, EGG), layout.hens.length]).toEqual([12, 5]);
    expect(countCells(grid, GRAIN)).toSatisfy((piles) => piles >= 1 && piles <= 16);
    expect(layout.rows.slice(0, 4).map((row) => row.slice(0, 3))).toEqual(Array(4).fill("..."));
  });

  test("starts every hen on a floor that leads somewhere", () => {
    for (const [column, row] of layout.hens) {
      expect(isFloor(grid, column, row - 1)).toBe(true);
      expect([-1, 1].some((side) => isFloor(grid, column + side, row - 1)) || isLadder(grid, column, row + 2)).toBe(
        true,
      );
    }
  });

  test("gives Harry two seconds to look round, even with five fast hens", () => {
    const player = egg({ saved: reached(256) }).begin(1, 32 + level);
    player.play("66:");
    expect([player.state.scene.name, player.state.match.turn.harry.y]).toEqual(["play", 32]);
  });
});

test("the stored runs clear all eight layouts in one game, with no help and no life lost", () => {
  const player = egg({ switches: { ladderHelp: false } }).begin();
  for (const [at, run] of RUNS.entries()) {
    expect(playerOf(player.state.match).level).toBe(at + 1);
    player.play(run);
    expect(player.state.scene.name).toBe("bonus");
    player.until(inScene("play"));
  }
  const { score, lives, level } = playerOf(player.state.match);
  expect([level, lives]).toEqual([9, 5 + Math.floor(score / 10_000)]);
  expect(player.state.match.turn).toMatchObject({ hens: [], round: { duckIsLoose: true } });
  expect(player.events.at(-1)).toEqual({ type: "level", level: 9 });
});

test("the cabinet's demonstration clears its level, and looks just as the game does", () => {
  const { game, start, inputs } = eggDemo();
  const state = start();
  const real = egg({ saved: reached(3), switches: { ladderHelp: false } }).begin(1, 3);
  const paint = game.createPainter();
  for (const [at, input] of inputs.entries()) {
    game.tick(state, input);
    if (real.state.scene.name !== "play") continue;
    real.tick(input);
    if (at % 50 === 0) expect(Buffer.compare(...[paint(state), real.picture()].map(bytesOf))).toBe(0);
  }
  expect([real.state.scene.name, state.turn.eggsLeft, playerOf(state).bonus]).toEqual(["bonus", 0, 0]);
});

test("levels go round the eight layouts", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 256 }), (level) => {
      const { turn } = egg({ saved: reached(256) }).begin(1, level).state.match;
      expect(turn.grid).toEqual(gridOf(LAYOUTS[(level - 1) % 8]));
    }),
    { numRuns: 20 },
  );
});

test.each([
  [1, "some", 9, false, 900, 1000, 100],
  [8, "some", 9, false, 900, 8000, 200],
  [9, "none", 9, true, 900, 9000, 300],
  [17, "some", 9, true, 800, 9000, 500],
  [25, "all", 9, true, 800, 9000, 700],
  [33, "all", 6, true, 700, 9000, 900],
  [37, "all", 6, true, 700, 9000, 1000],
  [128, "all", 6, true, 200, 9000, 1000],
  [129, "all", 6, true, 100, 9000, 1000],
  [256, "all", 6, true, 100, 0, 1000],
])("level %i has the original's settings", (level, hens, henSlots, duckIsLoose, time, bonus, eggScore) => {
  expect(classicRound(level)).toEqual({ hens, henSlots, duckIsLoose, time, bonus, eggScore });
});
