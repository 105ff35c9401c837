// Each side of the edges in the rules, which a whole flight seldom touches.
import { expect, test } from "vitest";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { addSoldier } from "../../src/games/chopper/rules/enemies/soldiers.ts";
import { leaveChopper, mustAutoEject } from "../../src/games/chopper/rules/flight/ejection.ts";
import { inSky, onPlain } from "./sortie.ts";

test.each([
  [19, -0.5],
  [20, 0],
  [25, 0],
  [26, 0.5],
])("a helicopter %i pixels over the pilot changes its descent by %d", (above, vy) => {
  const game = inSky({ y: 100 });
  game.flight.helicopters.push({ name: "firstHelicopter", x: 250, y: game.flight.pilot.y - above, vx: 0, vy: 0 });
  game.wait(1);
  expect(game.flight.helicopters[0].vy).toBe(vy);
});

test.each([20, 80])("a pilot who ejects at height %i leaves two pixels along the chopper", (y) => {
  const { flight } = inSky({ y });
  leaveChopper(flight, false);
  expect(flight.pilot.x).toBe(102);
});

test("auto-eject needs ground under both of two pixels in the middle of the chopper", () => {
  const { flight } = inSky({ vy: 2 });
  paintBox(flight.pc, 105, 87, 1, 1, 1);
  expect(mustAutoEject(flight)).toBe(false);
  paintBox(flight.pc, 104, 88, 1, 1, 1);
  expect(mustAutoEject(flight)).toBe(true);
});

test("a soldier in the air is stopped by a wall two pixels above his feet", () => {
  const game = inSky();
  addSoldier(game.flight, 200, 100, "air");
  const [soldier] = game.flight.soldiers;
  Object.assign(soldier, { x: 200, y: 100, vx: 1, vy: 0 });
  paintBox(game.flight.pc, 203, 98, 1, 1, 1);
  game.wait(1);
  expect(soldier.vx).toBe(0);
});

test.each([
  [-18, 0],
  [18, 0],
  [0, -18],
  [0, 18],
])("a burst %i across and %i down from the cruise missile misses it", (across, down) => {
  const game = onPlain(50);
  game.flight.cruiseMissile = { x: 200, y: 40, vx: 0, vy: 0 };
  game.burst(200 + across, 40 + down, 1);
  expect(game.flight.destroyed).toEqual([]);
});

test("nobody bails out of a sound plane that is in view away from the base", () => {
  const game = inSky({ x: 20, y: 150 }, { mission: 14, zone: 4, peace: true });
  Object.assign(game.flight.plane, { x: 280, y: 30 });
  game.wait(30);
  expect(game.flight.soldiers).toEqual([]);
});

test.each([
  [0, 2],
  [8, 1],
  [16, 0],
])("a hard landing at a sideways speed of %i leaves health %i", (vx, health) => {
  const game = onPlain(60);
  const { pilot } = game.flight;
  Object.assign(pilot, { state: "air", y: 156, vx, vy: 3.2, parachuteTimer: -120 });
  game.until(() => pilot.health < 3);
  expect(pilot.health).toBe(health);
});
