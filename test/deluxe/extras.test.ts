import { expect, test } from "vitest";
import { deluxeDemo } from "../../src/games/deluxe/demo.ts";
import { solveSetup } from "../../src/games/deluxe/solve.ts";
import { switchOn } from "../support/player.ts";
import { choose, extras, game, LEVELS, onLevel, playStoredRun } from "./support/play.ts";

const OWN = `name: Mine\n${`${".".repeat(20)}\n`.repeat(22)}.oooooo.goooooo...1.\n${"=".repeat(16)}.===\n${".".repeat(20)}\n`;

test("a run is one attempt, in a table for its level and difficulty", () => {
  expect(extras.standing(switchOn(game).state)).toBeUndefined();
  const player = onLevel("1-2", "hard");
  expect(extras.standing(player.state)).toEqual({ table: "Hay Bales, Hard", score: 0, over: false });
  playStoredRun(player);
  const { score, over } = extras.standing(player.state);
  expect(over).toBe(true);
  expect(score).toBeGreaterThan(12 * 200 + 1000 + 2000);
  choose(player, "Map");
  expect(extras.standing(player.state)).toBeUndefined();
});

test("the solver clears a player's own level, which leaves no mark on the map", () => {
  const setup = extras.custom(OWN);
  const player = switchOn(game);
  player.state = extras.begin(game.save.fresh(), setup);
  player.play(solveSetup(LEVELS, setup, () => true).run);
  expect(player.state.scene.name).toBe("cleared");
  expect(player.events).toEqual([]);
  choose(player, "Options");
  choose(player, "Difficulty");
  choose(player, "Play");
  expect(extras.standing(player.state).table).toBe("Custom level, Hard");
});

test("the solver stops when it is told to", () => {
  expect(solveSetup(LEVELS, extras.custom(OWN), () => false).reason).toBe("stopped");
});

test("a setup survives JSON, and a damaged one is refused", () => {
  for (const setup of [{ id: "4-?", difficulty: "hard" }, extras.custom(OWN)]) {
    expect(extras.parseSetup(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
  }
  const damaged = [
    null,
    {},
    { id: "6-1", difficulty: "hard" },
    { id: "1-1", difficulty: "easy" },
    { text: "?", difficulty: "hard" },
  ];
  for (const data of damaged) expect(extras.parseSetup(data)).toBeUndefined();
});

test("a level is the same however it was saved, and a faulty one says why", () => {
  expect(extras.custom(`\uFEFF${OWN.replaceAll("\n", "\r\n")}`)).toEqual(extras.custom(OWN));
  expect(() => extras.custom(OWN.replace("oo", ".o"))).toThrow("11 eggs");
});

test("the cabinet's demo clears its level", () => {
  const demo = deluxeDemo();
  const state = demo.start();
  for (const input of demo.inputs) demo.game.tick(state, input);
  expect(state.attempt.turn.eggsLeft).toBe(0);
});
