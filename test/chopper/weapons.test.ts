import { expect, test } from "vitest";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { overPlain, sortie } from "./sortie.ts";

const landed = (game) => game.until(() => !game.flight.projectiles.length && !game.flight.interludes.length);

test.each([
  [0, 110 + 16 / 1.1],
  [-1, 99 - 17 / 1.1],
])("at speed %i the gun fires forward in a slowing, dropping arc", (vx, x) => {
  const game = overPlain({ y: 50, vx });
  game.tap("gun");
  const [shot] = game.flight.projectiles;
  expect([shot.x, shot.y]).toEqual([expect.closeTo(x), expect.closeTo(47.8)]);
  game.wait(14);
  expect([Math.abs(shot.vx) < 4.1, shot.vy]).toEqual([true, expect.closeTo(3)]);
});

test("a bomb keeps the chopper's speed and leaves a clean round crater", () => {
  const game = overPlain({ x: 20, y: 50, vx: 4 });
  game.tap("bomb");
  landed(game);
  const { x, y } = game.flight.scars[0];
  const [left, top] = [Math.round(x), Math.round(y)];
  expect(left).toBeGreaterThan(55);
  expect([
    game.count(left - 3, top - 3, left + 3, top + 3),
    game.pixel(left, top + 5),
    game.pixel(left + 5, top + 4),
  ]).toEqual([0, 0, 1]);
});

test("there are five mega bombs, each a blast of 15", () => {
  const game = overPlain({ x: 10, y: 30, vx: 2 });
  for (let bomb = 0; bomb < 6; bomb++) {
    game.tap("megaBomb");
    landed(game);
  }
  expect(game.flight.scars).toMatchObject(Array(5).fill({ shape: "blast", radius: 15 }));
});

test("there are five missiles, which drop, level out, speed up and burst twice", () => {
  const game = overPlain({ x: 10, y: 50 });
  paintBox(game.flight.pc, 280, 20, 30, 100, 1);
  game.tap("missile");
  const [missile] = game.flight.projectiles;
  landed(game);
  expect([missile.vx, Math.round(missile.y), game.flight.missiles]).toEqual([expect.closeTo(12.6), 65, 4]);
  expect(game.flight.scars).toMatchObject([
    { x: missile.x, radius: 8 },
    { x: missile.x - 9, radius: 8 },
  ]);
});

test("craters are still there on returning to a zone, but bites are not", () => {
  const game = sortie({ zone: 4, at: { x: 250, y: 30 } });
  game.burst(100, 165);
  game.burst(50, 170, 15);
  const scarred = game.count(0, 140, 150, 199);
  paintBox(game.flight.pc, 130, 180, 10, 6, 0);
  game.jumpTo(2);
  game.jumpTo(4);
  expect([game.count(0, 140, 150, 199), game.pixel(100, 165)]).toEqual([scarred, 0]);
});

test("a blast stops the world for as long as its rings take, and leaves a few specks", () => {
  const game = sortie({ zone: 17, at: { x: 60, y: 104 } });
  game.burst(240, 100, 20);
  const { tick } = game.flight;
  expect(game.until(() => !game.flight.interludes.length)).toBeCloseTo(158, -1);
  expect(game.flight.tick).toBe(tick);
  const discs = [
    [240, 100],
    [245, 104],
    [245, 96],
  ];
  const square = Array.from({ length: 60 * 60 }, (_, at) => [212 + (at % 60), 70 + Math.floor(at / 60)]);
  const burnt = square.filter(([x, y]) => discs.some(([cx, cy]) => Math.hypot(x - cx, y - cy) <= 20));
  const specks = burnt.filter(([x, y]) => game.pixel(x, y)).length / burnt.length;
  expect(specks).toBeGreaterThan(0.03);
  expect(specks).toBeLessThan(0.06);
});

test.each([
  [15, { chopper: { hull: 0 }, pilot: { health: 0 } }],
  [-22, { chopper: { hull: 2, sink: 0.15 }, pilot: { health: 2 } }],
  [38, { chopper: { hull: 4, sink: 0.25 }, pilot: { health: 1 } }],
  [48, { chopper: { hull: 4 }, pilot: { health: 2 } }],
  [53, { chopper: { hull: 4 }, pilot: { health: 3 } }],
])("a blast %i pixels east hurts the player", (distance, left) => {
  const game = overPlain({ y: 80 });
  game.burst(100 + distance, 80, 15);
  expect(game.flight).toMatchObject(left);
});

test("explosions set each other off", () => {
  const game = overPlain({ x: 10, y: 120 });
  game.flight.helicopters.push({ name: "firstHelicopter", x: 200, y: 40, vx: 0, vy: 0 });
  game.flight.cruiseMissile = { x: 170, y: 40, vx: 0, vy: 0 };
  game.burst(235, 40, 8);
  expect(game.flight.destroyed).toEqual(["firstHelicopter", "cruiseMissile"]);
});

test("a shot finishes a chopper that is sinking badly", () => {
  const game = overPlain({ y: 80, sink: 0.3 });
  game.burst(105, 88);
  expect(game.report()).toMatchObject({ status: "dead", hitsTaken: 1 });
});

test("projectiles are independent: one bursting does not hold up the next", () => {
  const game = overPlain({ y: 120 });
  game.tap("bomb", "gun");
  const [, shot] = game.flight.projectiles;
  game.wait(14);
  expect([game.flight.scars.length, shot.vy]).toEqual([1, expect.closeTo(3)]);
});
