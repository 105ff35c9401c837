import { describe, expect, test } from "vitest";
import { switchOn } from "../support/player.ts";
import { choose, game, onLevel, playStoredRun } from "./support/play.ts";

const sceneOf = ({ state }) => state.scene.name;

/** Taps the drawing whose key matches, once the screen has settled. */
function tapOn(player, key, across = 0, down = 0) {
  player.play("30:");
  const { x, y } = player.picture().sprites.find(({ drawing }) => key.test(drawing.key));
  player.click(x + across, y + down);
}

function onMap(changes) {
  const player = switchOn(game, { saved: { ...game.save.fresh(), at: "0", ...changes } });
  choose(player, "Play");
  return player;
}

test("taps alone go from the title to a level", () => {
  const player = switchOn(game);
  tapOn(player, /^button.*Levels/);
  tapOn(player, /^button.*Play/);
  for (let page = 0; page < 3; page++) player.click(10, 10);
  tapOn(player, /^arrow/);
  tapOn(player, /^stop 4/);
  tapOn(player, /^button.*Difficulty/);
  tapOn(player, /^button.*Play/);
  expect([sceneOf(player), player.state.setup]).toEqual(["ready", { id: "1-4", difficulty: "hard" }]);
  expect(game.targets(player.state, player.view)).toBeUndefined();
});

test.each([-55, 0, 55].flatMap((across) => [-9, 9].map((down) => [across, down])))(
  "a tap %i across and %i down from a button's middle takes that button, and not its neighbour",
  (across, down) => {
    const player = switchOn(game);
    tapOn(player, /^button.*Difficulty/, across, down);
    expect(player.state.scene.menu.labels.slice(1, 3)).toEqual(["Difficulty: Hard", "Levels: In order"]);
  },
);

test("a tap far from any button does nothing", () => {
  const player = switchOn(game);
  player.click(160, 40);
  expect([sceneOf(player), player.events]).toEqual(["title", []]);
});

describe("on the map", () => {
  test("a locked level is only walked to, and the left arrow goes back a world", () => {
    const player = onMap({ at: "1-1" });
    const stopOf = ({ state: { scene } }) => scene.stops[scene.at].id;
    tapOn(player, /^stop 3/);
    expect(stopOf(player)).toBe("1-3");
    tapOn(player, /^arrow/);
    expect(stopOf(player)).toBe("0");
  });

  test.each([
    [/^stop \?/, "2-?"],
    [/^stop 1/, "2-1"],
    [/^stop 5/, "2-5"],
    [/^board/, "2-4"],
  ])("%s goes in to %s", (key, id) => {
    const player = onMap({ at: "2-4", allOpen: true, keys: ["2-3"] });
    tapOn(player, key);
    expect([sceneOf(player), player.state.setup.id]).toEqual(["card", id]);
  });
});

test("the results take a tap, but not one that was meant for a last jump", () => {
  const player = onLevel("4-4", "hard");
  player.until(({ scene }) => scene.name === "failed", { held: ["right"] });
  player.play("13:");
  const { x, y } = player.picture().sprites.find(({ drawing }) => /^button.*Map/.test(drawing.key));
  player.click(x, y);
  expect(sceneOf(player)).toBe("failed");
  tapOn(player, /^button.*Try again/);
  player.tick();
  playStoredRun(player);
  tapOn(player, /^button.*Map/);
  expect(sceneOf(player)).toBe("map");
});
