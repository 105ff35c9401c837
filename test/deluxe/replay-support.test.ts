import { expect, test } from "vitest";
import { deluxeDemo } from "../../src/games/deluxe/demo.ts";
import { solveSetup } from "../../src/games/deluxe/solve.ts";
import { switchOn } from "../support/player.ts";
import { choose, game, LEVELS, onLevel, playStoredRun, replaySupport } from "./support/play.ts";

const OWN = `name: Mine\n${`${".".repeat(20)}\n`.repeat(22)}.oooooo.goooooo...1.\n${"=".repeat(16)}.===\n${".".repeat(20)}\n`;

test("a run is one attempt, in a table for its level and difficulty", () => {
  expect(replaySupport.runStatus(switchOn(game).state)).toBeUndefined();
  const player = onLevel("1-2", "hard");
  expect(replaySupport.runStatus(player.state)).toEqual({ table: "Hay Bales, Hard", score: 0, over: false });
  playStoredRun(player);
  const { score, over } = replaySupport.runStatus(player.state);
  expect(over).toBe(true);
  expect(score).toBeGreaterThan(12 * 200 + 1000 + 2000);
  choose(player, "Map");
  expect(replaySupport.runStatus(player.state)).toBeUndefined();
});

test("the solver clears a player's own level, which leaves no mark on the map", () => {
  const setup = replaySupport.custom(OWN);
  const player = switchOn(game);
  player.state = replaySupport.begin(game.save.fresh(), setup);
  player.play(solveSetup(LEVELS, setup, () => true).run);
  expect(player.state.scene.name).toBe("cleared");
  expect(player.events).toEqual([]);
  expect(player.state.scene.menu.labels).toEqual(["Play again", "Leave"]);
  expect(game.pauseActions(player.state).map(({ label }) => label)).toEqual(["Try this level again"]);
  choose(player, "Leave");
  expect(replaySupport.runStatus(player.state)).toBeUndefined();
});

test("the solver stops when it is told to", () => {
  expect(solveSetup(LEVELS, replaySupport.custom(OWN), () => false).reason).toContain("in the time allowed");
});

test("a setup survives JSON, and a damaged one is refused", () => {
  for (const setup of [{ id: "4-?", difficulty: "hard" }, replaySupport.custom(OWN)]) {
    expect(replaySupport.parseSetup(JSON.parse(JSON.stringify(setup)))).toEqual(setup);
  }
  const damaged = [
    null,
    {},
    { id: "6-1", difficulty: "hard" },
    { id: "1-1", difficulty: "easy" },
    { text: "?", difficulty: "hard" },
  ];
  for (const data of damaged) expect(replaySupport.parseSetup(data)).toBeUndefined();
});

test("a level is the same however it was saved, and a faulty one says why", () => {
  expect(replaySupport.custom(`\uFEFF${OWN.replaceAll("\n", "\r\n")}`)).toEqual(replaySupport.custom(OWN));
  expect(() => replaySupport.custom(OWN.replace("oo", ".o"))).toThrow("11 eggs");
});

test("the cabinet's demo clears its level", () => {
  const demo = deluxeDemo();
  const state = demo.start();
  for (const input of demo.inputs) demo.game.tick(state, input);
  expect(state.attempt.turn.eggsLeft).toBe(0);
});
