import { expect, test } from "vitest";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { STRUCTURES } from "../../src/games/chopper/rules/enemies/sites.ts";
import { addSoldier } from "../../src/games/chopper/rules/enemies/soldiers.ts";
import { onPlain, overPlain, sortie } from "./sortie.ts";

const hovering = (zone, options) => sortie({ zone, at: { x: 20, y: 30 }, ...options });

/** The ticks in which shots were fired, with the first shot's place and speed after its first move. */
function watchFire(game, ticks) {
  const [seen, volleys] = [new Set(), []];
  for (let tick = 0; tick < ticks; tick++) {
    game.flight.chopper.hull = 50;
    game.wait(1);
    const fresh = game.flight.projectiles.filter((shot) => !seen.has(shot) && seen.add(shot));
    if (fresh.length) volleys.push({ tick: game.flight.tick, shots: fresh.length, ...fresh[0] });
  }
  return volleys;
}

const aimed = (x, y, target) => ({
  vx: expect.closeTo((target.x - x) / 7.5 / 1.1),
  vy: expect.closeTo((target.y - y) / 10 - 2.7),
});

test.each([
  [1, 150, [20]],
  [2, 75, [20, 35]],
  [3, 50, [20, 35, 50]],
])("level %i gives %i rounds, and the gun fires at the pilot on beats %j", (level, rounds, beats) => {
  const game = hovering(7, { level });
  const volleys = watchFire(game, 60);
  expect([game.flight.rounds, volleys.map(({ tick }) => tick)]).toEqual([rounds, beats]);
  expect(volleys[0]).toMatchObject(aimed(104, 150, { x: 27, y: 28 }));
});

test.each([
  [5, 285],
  [6, 270],
  [10, 80],
])("a helicopter takes off in zone %i, once, and follows", (zone, x) => {
  const game = hovering(zone);
  expect(game.flight.helicopters).toMatchObject([{ x }]);
  game.jumpTo(zone + 20);
  game.jumpTo(zone);
  expect(game.flight.helicopters).toHaveLength(1);
  Object.assign(game.flight.chopper, { x: 305, y: 70, vx: 3 });
  game.wait(1);
  expect(game.flight.helicopters[0].x).toBe(x - 320);
});

test("a helicopter chases, hovers overhead and fires", () => {
  const game = overPlain({ y: 100 });
  game.flight.helicopters.push({ name: "firstHelicopter", x: 300, y: 75, vx: 0, vy: 0 });
  expect(watchFire(game, 100).map(({ tick }) => tick)).toEqual([20, 80]);
  const { x, y } = game.flight.helicopters[0];
  expect([Math.abs(x - 107) < 10, y]).toEqual([true, 75]);
});

test("the three helicopters fly together and are three kills", () => {
  const game = hovering(5);
  for (const zone of [6, 10]) game.jumpTo(zone);
  for (const helicopter of game.flight.helicopters) helicopter.y = 300;
  game.wait(1);
  expect(game.comeHome().damage).toBe(3 * 1900);
});

test("a shot helicopter falls and explodes, and its pilot parachutes out", () => {
  const game = overPlain({ x: 10, y: 60 });
  const { flight } = game;
  flight.helicopters.push({ name: "firstHelicopter", x: 290, y: 36, vx: 0, vy: 0 });
  game.burst(280, 36);
  expect(flight).toMatchObject({ destroyed: ["firstHelicopter"], soldiers: [{ state: "bailing" }] });
  game.until(() => !flight.helicopters.length);
  expect([flight.scars.at(-1).shape, flight.scars.at(-1).y > 155]).toEqual(["blast", true]);
  expect(flight.soldiers).toMatchObject([{ state: "parachute" }]);
});

test.each([20, 280])("a soldier lands at x %i, closes in and fires", (x) => {
  const game = overPlain({ x: 143, y: 40 });
  addSoldier(game.flight, x, 140, "parachute");
  const [soldier] = game.flight.soldiers;
  expect(watchFire(game, 145).map(({ tick }) => tick)).toEqual([140]);
  expect(Math.abs(soldier.x - 150)).toBeCloseTo(34, -1);
});

test("a shot soldier leaves a corpse, however fast the chopper is going", () => {
  const game = overPlain({ x: 10, y: 40, vx: 3 });
  addSoldier(game.flight, 200, 159, "standing");
  game.burst(193, 152);
  game.wait(5);
  expect(game.flight).toMatchObject({ soldiers: [{ state: "corpse" }], panel: { message: "One soldier fewer." } });
  expect(game.count(190, 156, 210, 159)).toBe(4);
});

test("a soldier hit while bailing out is fit again under the canopy, whose top can be shot away", () => {
  const game = overPlain({ x: 10, y: 40 });
  addSoldier(game.flight, 200, 100, "bailing");
  const [soldier] = game.flight.soldiers;
  game.burst(193, 100);
  expect(soldier.health).toBe(0);
  game.wait(25);
  expect(soldier).toMatchObject({ state: "parachute", health: 3 });
  game.burst(193, soldier.y - 8);
  expect(soldier).toMatchObject({ state: "air", health: 2 });
});

test("a guard stands in zone 10, except in the mission with the papers", () => {
  expect(hovering(10).flight.soldiers).toMatchObject([{ x: 245, y: 170, health: 4 }]);
  expect(hovering(10, { mission: 7 }).flight.soldiers).toEqual([]);
});

test("the tank chases and fires, and stops at edges and walls", () => {
  const game = hovering(11);
  expect(watchFire(game, 40)).toMatchObject([{ tick: 20, ...aimed(130, 149, { x: 27, y: 28 }) }]);
  expect(game.flight.tank).toMatchObject({ x: expect.closeTo(126, -0.5), y: 149 });
  Object.assign(game.flight.chopper, { x: 290, y: 20 });
  game.flight.tick = 21;
  game.wait(58);
  game.flight.tick = 21;
  game.wait(10);
  expect(game.flight.tank.x).toBe(188);
});

test("the tank falls into craters, and out of the world", () => {
  const game = hovering(11, { at: { x: 150, y: 30 } });
  game.burst(153, 163, 15);
  game.wait(15);
  expect(game.flight.tank.y).toBeGreaterThan(152);
  paintBox(game.flight.pc, 130, 150, 50, 50, 0);
  game.flight.tick = 21;
  game.wait(50);
  expect(game.flight.destroyed).toContain("tank");
});

test.each([-3, 9])("a hit %i pixels along the tank destroys it, and two of the crew bail out", (along) => {
  const game = hovering(11, { at: { x: 150, y: 30 } });
  game.burst(150 + along, 142);
  expect(game.flight).toMatchObject({ destroyed: ["tank"], soldiers: [{ state: "bailing" }, { state: "bailing" }] });
});

test.each([6, 12])("the tower in zone %i lights up and then fires at the chopper", (zone) => {
  const game = hovering(zone, { peace: true, level: 3 });
  game.wait(19);
  expect(game.pixel(250, 125)).toBe(0);
  game.wait(1);
  expect(game.pixel(250, 125)).toBe(2);
  expect(watchFire(game, 40)).toMatchObject([{ tick: 35, ...aimed(250, 125, { x: 20, y: 30 }) }]);
});

test("no lamp is blanked where there is no tower", () => {
  const game = hovering(15);
  game.wait(60);
  expect(game.count(249, 124, 251, 126)).toBe(9);
});

test("the friendly gun fires at enemy helicopters, and losing it costs points", () => {
  const game = hovering(3, { mission: 5, at: { x: 100, y: 60 } });
  expect(watchFire(game, 60)).toEqual([]);
  game.flight.helicopters.push({ name: "secondHelicopter", x: 150, y: 36, vx: 0, vy: 0 });
  expect(watchFire(game, 20)).toMatchObject([{ shots: 2 }]);
  game.flight.projectiles = [];
  game.burst(240, 150);
  expect(game.comeHome().score).toBe(Math.trunc(Math.round((1 - 15) * 0.8) / 3));
});

test.each(STRUCTURES)(
  "$name stands on its key pixels, falls with a message and stays down",
  ({ name, zone, corner: [left, top], keyPixels, message }) => {
    const game = sortie({ zone, peace: true, at: { x: 130, y: 20 } });
    const windows = () => game.count(left, top, left + 17, top + 12, 2);
    expect(keyPixels.map(([x, y]) => game.pixel(x, y) > 0)).not.toContain(false);
    expect(windows()).toBeGreaterThan(0);
    game.burst(left + 3, top + 3);
    expect([game.flight.destroyed[0], message.length <= 28]).toEqual([name, true]);
    expect(game.flight.panel.message).toBe(
      STRUCTURES.find((last) => last.name === game.flight.destroyed.at(-1)).message,
    );
    game.flight.scars.length = 0;
    game.jumpTo(zone);
    expect(windows()).toBe(0);
  },
);

test("undermining a structure brings it down, with larger blasts", () => {
  const game = hovering(6, { peace: true });
  game.burst(232, 147, 12);
  expect([game.flight.destroyed, game.flight.scars.map(({ radius }) => radius)]).toEqual([["westTower"], [12, 15, 15]]);
});

test("one wound makes the plane sink and shed paratroopers, and dooms it", () => {
  const game = sortie({ mission: 14, zone: 11, at: { x: 20, y: 100 } });
  const { flight } = game;
  flight.tank = undefined;
  game.until(() => flight.plane.x < 280);
  game.burst(flight.plane.x - 20, 25);
  expect(flight.plane).toMatchObject({ toughness: 6, vy: 0.25 });
  game.wait(45);
  expect([flight.plane.vy, flight.soldiers.length]).toEqual([1, 3]);
  game.jumpTo(30);
  game.until(() => !flight.plane);
  expect(flight.destroyed).toEqual(["plane"]);
});

test("blasts weaken and then stop the plane's engine, and enough wounds explode it", () => {
  const game = overPlain({ x: 10, y: 140 });
  const plane = { x: 250, y: 20, vx: 0, vy: 0, toughness: 7, engine: "strong" };
  game.flight.plane = plane;
  const engines = [1, 2].map(() => {
    game.burst(plane.x + 30, plane.y, 8);
    return plane.engine;
  });
  expect(engines).toEqual(["weak", "dead"]);
  for (let wound = 0; wound < 3; wound++) game.burst(plane.x - 10, plane.y + 5);
  expect([game.flight.destroyed, game.flight.scars.slice(-2).map(({ radius }) => radius)]).toEqual([
    ["plane"],
    [15, 10],
  ]);
});

test("paratroopers dropped on the West Base attack its headquarters", () => {
  const game = sortie({ mission: 14, at: { x: 130, y: 100, gear: "parked" } });
  game.flight.plane.x = 330;
  game.until(() => game.flight.plane.x < 0);
  expect(game.flight.destroyed).toEqual([]);
  expect(game.flight.soldiers.length).toBeGreaterThanOrEqual(6);
  game.wait(900);
  expect(game.flight.destroyed).toContain("westHeadquarters");
});

test("the cruise missile zigzags, dives on the base and takes the shelf away", () => {
  const game = sortie({ mission: 2, at: { x: 250, y: 100 } });
  const heights = new Set();
  game.until(() => !heights.add(game.flight.cruiseMissile.y) || game.flight.cruiseMissile.x < 110);
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([9, 56]);
  game.until(() => !game.flight.cruiseMissile);
  game.jumpTo(3);
  expect([game.flight.destroyed, game.count(0, 75, 80, 150)]).toEqual([["westHeadquarters"], 0]);
});

test("the cruise missile can be shot down", () => {
  const game = onPlain(50);
  game.flight.cruiseMissile = { x: 200, y: 40, vx: -4, vy: 1 };
  game.burst(185, 45);
  expect([game.flight.destroyed, game.flight.scars.map(({ radius }) => radius)]).toEqual([
    ["cruiseMissile"],
    [5, 20, 20],
  ]);
});

test.each([
  ["helicopter", 16, 335],
  ["plane", 14, 955],
  ["missile", 2, 810],
])("an unopposed %s destroys the west headquarters", (_raider, mission, ticks) => {
  const game = sortie({ mission, zone: 4, at: { x: 200, y: 100 } });
  game.wait(ticks - 40);
  expect(game.flight.destroyed).toEqual([]);
  game.wait(40);
  expect(game.flight.destroyed).toEqual(["westHeadquarters"]);
});

test("the helicopter of mission 3 has a second gun, for the base", () => {
  const game = sortie({ mission: 3, at: { x: 100, y: 60 } });
  game.flight.destroyed.push("friendlyGun");
  game.flight.helicopters[0].x = 200;
  expect(watchFire(game, 20)).toMatchObject([{ shots: 2 }]);
});
