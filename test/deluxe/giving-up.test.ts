import { expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { makeReplay, verifyReplay } from "../../src/core/replay/verify.ts";
import { game, onLevel, replaySupport, tap } from "./support/play.ts";

function underWay() {
  const player = onLevel("1-1");
  player.play("1:start 20:right");
  return player;
}

test.each([
  ["retry", "ready"],
  ["back", "map"],
])("%s asks by name while play stands still, and acts when it is pressed again", (button, scene) => {
  const player = underWay();
  player.play(`1:${button} 30:`);
  expect(player.state.attempt.ticks).toBe(20);
  expect(game.notes(player.state, player.view)[0].text).toContain(`at ${player.state.attempt.level.name}?`);
  tap(player, button);
  expect(player.state.scene.name).toBe(scene);
});

test("a move plays on, and the other key only asks its own question", () => {
  const player = underWay();
  tap(player, "retry", "back", "left", "back");
  expect([player.state.scene.name, player.state.attempt.ticks]).toEqual(["play", 22]);
});

test("the pause menu, which has asked, acts at once", () => {
  const scenes = [0, 1].map((at) => {
    const player = underWay();
    tap(player, game.pauseActions(player.state)[at].button);
    return player.state.scene.name;
  });
  expect(scenes).toEqual(["ready", "map"]);
});

test("a replay that ends with one press of either key, as the first release's did, still verifies", () => {
  const loaded = { game, replaySupport };
  const inputs = parseRun("1:start 60:right 1:retryNow", Object.keys(game.keys));
  const givenUp = JSON.stringify(makeReplay(loaded, { id: "0", difficulty: "normal" }, inputs));
  for (const button of ["retry", "back"]) {
    expect(verifyReplay(loaded, JSON.parse(givenUp.replaceAll("retryNow", button))).now.ticks).toBe(62);
  }
});
