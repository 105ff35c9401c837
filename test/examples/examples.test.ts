import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { point } from "../../src/machines/bbc/index.ts";
import { getDotColor } from "../../src/machines/pc/index.ts";
import { switchOn } from "../support/player.ts";
import { runModule } from "../workbench/samples.ts";

const example = (name) => runModule(readFileSync(`examples/${name}.ts`, "utf8")).default;
const towards = (gap, slack) => ({ held: gap > slack ? ["right"] : gap < -slack ? ["left"] : [] });

/** Makes for the next column if it has more ducks or less to hit. */
function paddle({ bbc, x }) {
  const worth = (column, ahead) => [0, -60, 8, -60][point(bbc.screen, 32 * column + 14, 143 + 32 * ahead)] ?? -60;
  const rate = (column) => [0, 1, 2, 3, 4, 5].reduce((sum, ahead) => sum + worth(column, ahead) / (1 + ahead), 0);
  const best = [0, -1, 1].map((step) => ((x + 16) >> 5) + step).reduce((a, b) => (rate(b) > rate(a) ? b : a));
  return towards(32 * best - x, 6);
}

/** Makes for the highest ledge that this bounce can reach. */
function climb({ x, y, dx, dy, ledges }) {
  const top = y + (dy > 0 ? (dy * dy) / 0.32 - 6 : 0);
  const ledge = ledges.findLast((each) => each.y <= top);
  return towards(ledge ? ledge.x + 4 * ledge.cells - 4 - x - 6 * dx : 0, 3);
}

test.each([
  ["rapids", paddle, ({ sunkTicks }) => sunkTicks, 10],
  ["pogo", climb, ({ fallenTicks }) => fallenTicks, 100],
])("%s rewards steering, ends, keeps the score and starts again", (name, steer, isOver, goodScore) => {
  const player = switchOn(example(name));
  player.play("1:go");
  while (player.ms < 35_000 && !isOver(player.state)) player.tick(steer(player.state));
  player.until(isOver, { held: ["left"] });
  player.play("40:");
  expect(player.events).toHaveLength(1);
  expect(player.events[0]).toBeGreaterThan(goodScore);
  expect(player.sound.length).toBeGreaterThan(20);
  expect(new Set(player.picture().pixels).size).toBeGreaterThan(3);

  player.play("1:go");
  expect([isOver(player.state), player.state.best]).toEqual([0, player.events[0]]);
});

test("in trails a hop leaves a gap, and riding into the wall ends the round with nothing saved", () => {
  const player = switchOn(example("trails"));
  const column = () => [172, 168, 164, 160, 156, 152, 148].map((y) => getDotColor(player.state.pc, 160, y)).join("");
  player.play("5:");
  expect(column()).toBe("1000000");
  player.play("1:up 2: 1:hop 8: 1:left 30:");
  expect(column()).toBe("1100011");
  player.play("300:");
  expect([column(), player.events]).toEqual(["1000000", []]);
});

test("outlasting the rivals in trails is saved on the disk", () => {
  const player = switchOn(example("trails"));
  const steps = { up: [0, -4], right: [4, 0], down: [0, 4], left: [-4, 0] };
  let [x, y, way] = [160, 172, "up"];
  const ahead = (name, count = 1) =>
    getDotColor(player.state.pc, x + count * steps[name][0], y + count * steps[name][1]);
  const room = (name) => Array.from({ length: 80 }, (_, at) => ahead(name, at + 1)).findIndex(Boolean);
  player.play("5: 1:hop");
  // The rider is followed by its trail, and turned to the most room when something is close.
  while (!player.events.length && player.ms < 60_000) {
    const hasMoved = ahead(way) === 1;
    if (hasMoved) [x, y] = [x + steps[way][0], y + steps[way][1]];
    const turns = hasMoved && room(way) < 2;
    if (turns) way = Object.keys(steps).reduce((one, other) => (room(other) > room(one) ? other : one));
    player.tick({ pressed: turns ? [way] : [] });
  }
  expect(player.events).toEqual([{ name: "BEST.DAT", text: "1" }]);
});

test("in trails a turn does not wait behind a held arrow's repeats", () => {
  const player = switchOn(example("trails"));
  const stroke = (code) => ({ code, text: "", repeat: true });
  player.play("5: 1:up 2:");
  player.tick({ typed: [...Array(10).fill(stroke("ArrowUp")), stroke("ArrowLeft")] });
  player.play("5:");
  expect(getDotColor(player.state.pc, 156, 168)).toBe(1);
});
