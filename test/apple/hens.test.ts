import { expect, test } from "vitest";
import { revive } from "../../src/games/apple/rules/hens.ts";
import { cellOf, drawn } from "./support.ts";

const lane = (row, level = 1, mode = "arcade") => drawn(`${row} ${row}`, level, mode);

test("the 1983 game has no hens", () => {
  const run = lane("HH......NN", 20, "1983");
  run.play("2000:");
  expect(run.count("hatch")).toBe(0);
});

test("a hen leaves the nest and hunts Harry along the channels, round a corner", () => {
  const run = drawn("HH#NN HH#NN ..#.. ..... .....", 1, "arcade");
  run.until(() => run.world.outcome === "caught");
  revive(run.world);
  expect([run.world.hens, cellOf(run.world.harry), run.world.outcome]).toEqual([[], [0, 0], "playing"]);
});

test("stuff keeps hens out until level 10, when every second one pecks through", () => {
  const safe = lane("HH::::..NN", 9);
  safe.play("3000:");
  expect([safe.world.hens.length, safe.world.outcome]).toEqual([2, "playing"]);
  const pecked = lane("HH::::..NN", 10);
  pecked.until(() => pecked.world.outcome === "caught");
  expect(pecked.world.hens.map(({ pecks }) => pecks)).toEqual([false, true]);
});

test("one apple squashes several hens for rising points", () => {
  const run = lane("HH()........NN", 12);
  run.until(() => run.world.hens.length === 3);
  run.play("20: 1:kick 60:");
  expect(run.cues.filter(({ kind }) => kind === "squash").map(({ points }) => points)).toEqual([250, 500, 1000]);
});

test("the points for a squash stop doubling at 2,000", () => {
  const run = lane("HH()..................NN");
  const [apple] = run.things;
  run.until(() => run.world.hens.length);
  const [hen] = run.world.hens;
  run.world.hens = Array.from({ length: 6 }, () => ({ ...hen, x: apple.x + 32, dazedTicks: 200 }));
  run.play("1:kick 30:");
  const points = run.cues.filter(({ kind }) => kind === "squash").map(({ points }) => points);
  expect(points).toEqual([250, 500, 1000, 2000, 2000, 2000]);
});

test("a pushed box and a falling apple squash too", () => {
  const pushed = lane("HH[]..NN");
  pushed.until(() => pushed.world.hens.length);
  pushed.until(() => pushed.count("squash"), "right");

  const dropped = drawn("HH().. HH().. ####.. ####NN ####NN", 1, "arcade");
  dropped.play("325:");
  dropped.until(() => dropped.count("squash"), "right");
  expect([pushed.world.points, dropped.world.points]).toEqual([250, 250]);
});

test("a kick dazes the hen that he faces, and he can walk past it", () => {
  const run = lane("HH......NN....");
  run.until(() => run.world.hens[0]?.x < 30);
  run.play("1:kick 70:right");
  expect([run.count("daze"), run.world.outcome, run.world.harry.x > run.world.hens[0].x]).toEqual([1, "playing", true]);
  run.until(() => run.world.outcome === "caught");
});

test("a nest holds eight hens, and hatches none while it is covered", () => {
  const run = lane("HH#NN");
  for (let hen = 0; hen < 12; hen++) {
    run.play("400:");
    run.world.hens = [];
  }
  expect(run.count("hatch")).toBe(8);

  const covered = lane("HH[]NN");
  covered.play("40:right 1000:");
  expect(covered.count("hatch")).toBe(0);
});

test("hens are faster when the sheets come round again", () => {
  const [first, second] = [1, 25].map((level) => {
    const run = lane("HH..................NN", level);
    run.until(() => run.world.hens.length);
    return run.until(() => run.world.outcome === "caught");
  });
  expect(second).toBeLessThan(first * 0.8);
});
