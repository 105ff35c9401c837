import { expect, test } from "vitest";
import { createApple } from "../../src/games/apple/game.ts";
import { startGame } from "../../src/games/apple/scenes/play.ts";
import { egg, inScene } from "../egg/support.ts";
import { switchOn } from "../support/player.ts";

test("Chuckie Egg keeps a score on the first tick of GAME OVER, and only once", () => {
  const player = egg().begin();
  Object.assign(player.state.match.players[0], { score: 5000, lives: 1 });
  player.until(inScene("gameOver"));
  expect(player.events).toMatchObject([{ type: "highScore", score: 5000, name: "" }]);
  player.until(inScene("name"));
  expect([player.events.length, player.state.scene.rank]).toEqual([1, 0]);
});

test("Chuckie Apple keeps a score on the first tick of GAME OVER, and only once", () => {
  const player = switchOn(createApple());
  startGame(player.state, 1, "1983");
  player.state.banked = 700;
  player.play("1:quit");
  expect(player.events).toMatchObject([{ score: 700, name: "" }]);
  player.until(({ scene }) => scene === "name");
  expect([player.events.length, player.state.naming.score]).toEqual([1, 700]);
});
