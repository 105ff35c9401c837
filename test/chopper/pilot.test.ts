import { expect, test } from "vitest";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { onPlain, overPlain, sortie } from "./sortie.ts";

test.each([
  [80, 80 - 10 - 2.25],
  [20, 20 + 10 + 0.25],
])("ejecting at height %i throws the pilot back, and up if there is room", (y, pilotY) => {
  const game = overPlain({ y, vx: 1 });
  game.tap("eject");
  expect(game.flight).toMatchObject({ pilot: { state: "air", y: pilotY, vx: -2 / 1.1 }, rounds: 10, ejections: 1 });
});

test("the parachute opens after 20 ticks, and can be shot away", () => {
  const game = overPlain({ y: 50, vx: 5 });
  const { pilot } = game.flight;
  game.tap("eject");
  game.wait(19);
  expect(pilot.vy).toBe(2.5);
  game.wait(1);
  const [x, y] = [Math.round(pilot.x), Math.round(pilot.y)];
  expect([pilot.vy, game.count(x - 1, y - 9, x + 3, y - 7, 2)]).toEqual([1, 13]);
  game.burst(x - 6, y);
  game.wait(8);
  expect(pilot).toMatchObject({ health: 2, vy: 3 });
});

test.each([
  ["on", [], "air"],
  ["off", ["autoEject"], "aboard"],
  ["on, with gear down,", ["gear"], "aboard"],
])("auto-eject %s leaves the pilot %j %s", (_name, keys, state) => {
  const game = overPlain({ y: 130, vy: 2 });
  game.tap(...keys);
  game.wait(14 - keys.length);
  expect(game.flight.pilot.state).toBe(state);
});

test("the empty chopper falls, crashes and destroys what it hits", () => {
  const game = sortie({ zone: 7, at: { x: 60, y: 40, vx: 4 } });
  game.tap("eject");
  game.until(() => game.flight.chopper.rescuing);
  expect(game.flight).toMatchObject({ destroyed: ["intelligence"], pilot: { health: 3 } });
});

test.each([
  [150, 0, 3],
  [120, 0, 2],
  [120, 8, 1],
])("a fall from %i, thrown sideways at %i, leaves health %i", (y, vx, health) => {
  const game = onPlain(60);
  Object.assign(game.flight.pilot, { state: "air", y, parachuteTimer: -120 });
  game.until(() => game.flight.pilot.y > 148);
  game.flight.pilot.vx = vx;
  game.until(() => game.flight.pilot.state === "standing");
  expect(game.flight.pilot.health).toBe(health);
});

test("a blow to the head kills, and the mission ends at the next beat 31", () => {
  const game = onPlain(100);
  paintBox(game.flight.pc, 90, 150, 20, 3, 1);
  game.tap("up");
  expect([game.report().status, game.flight.tick]).toEqual(["dead", 31]);
});

test("a fall off the screen kills", () => {
  const game = sortie({ zone: 30, at: { x: 20, y: 20 }, onFoot: { x: 150, y: 190 } });
  game.wait(12);
  expect(game.flight.pilot.health).toBe(0);
});

test("the pilot steps out and walks back in, and the chopper has kept its rounds", () => {
  const game = overPlain({ y: 159, gear: "parked" });
  game.play("1:eject 30:");
  expect(game.flight).toMatchObject({ pilot: { state: "standing" }, rounds: 10, ejections: 0 });
  game.play("1:left 3: ".repeat(6));
  expect(game.flight).toMatchObject({ pilot: { state: "aboard", health: 3 }, rounds: 150 });
});

test("the pilot runs, jumps, hops up slopes and crosses zones, and the chopper stays put", () => {
  const game = sortie({ zone: 4, at: { x: 100, y: 20, gear: "parked" }, onFoot: { x: 200, y: 147 }, peace: true });
  const { flight } = game;
  game.play("1:up 7:");
  expect(flight.pilot.y).toBe(140);
  game.until(() => flight.pilot.x > 260, { pressed: ["right"] });
  expect(flight.pilot.y).toBeLessThan(133);
  game.until(() => flight.zone === 5, { pressed: ["right"] });
  game.until(() => flight.zone === 4, { pressed: ["left"] });
  expect(flight).toMatchObject({ chopper: { x: 100 }, pilot: { health: 3 } });
});

test("grenades fly both ways, from the ground or the air, and dig", () => {
  const game = onPlain(160);
  game.play("1:grenadeWest 1:up 1:grenadeEast 40:");
  const [west, east] = game.flight.scars;
  expect([west.x < 100, east.x > 220, game.flight.rounds]).toEqual([true, true, 148]);
  expect(game.pixel(Math.round(west.x), 162)).toBe(0);
});

test.each([
  [5, "standing"],
  [3, "air"],
])("in zone %i a rescue chopper comes from the West Base for a pilot who is %s", (zone, state) => {
  const game = sortie({
    zone,
    level: 2,
    peace: true,
    at: { x: 200, y: 210 },
    onFoot: zone === 3 ? { x: 90, y: 40, state, parachuteTimer: 30 } : { x: 295, y: 169 },
  });
  const { flight } = game;
  game.wait(1);
  expect([Math.round(flight.chopper.x), flight.rounds]).toEqual([320 * (3 - zone) || 0, 40]);
  let before = "";
  game.until(() => {
    if (flight.pilot.state !== "aboard") before = flight.pilot.state;
    return flight.pilot.state === "aboard";
  });
  expect([before, flight.rounds, flight.chopper.vx]).toEqual([state, 30, 0]);
});

test("a lost rescue chopper is replaced", () => {
  const game = sortie({ zone: 4, at: { x: 20, y: 210 }, onFoot: { x: 260, y: 129 } });
  game.until(() => game.flight.chopper.x > 50 && game.flight.chopper.rescuing);
  game.burst(game.flight.chopper.x + 8, game.flight.chopper.y + 10, 15);
  expect(game.flight.chopper).toMatchObject({ x: -320, hull: 4, rescuing: true });
});

test("a pad rearms, repairs and asks again until the answer is yes", () => {
  const game = sortie({ level: 2 });
  const { flight } = game;
  const asked = () => game.until(() => flight.panel.question);
  Object.assign(flight, { rounds: 1, missiles: 0, megaBombs: 0 });
  flight.chopper.hull = 2;
  flight.pilot.health = 1;
  expect(asked()).toBeCloseTo(334 * 35 + 2050);
  expect(flight).toMatchObject({ rounds: 75, missiles: 5, megaBombs: 5, chopper: { hull: 4 }, pilot: { health: 3 } });
  game.type("n");
  asked();
  expect(flight.tick).toBe(394);
  game.key("ShiftLeft");
  game.type("Y");
  expect(game.until(({ scene }) => scene === "result")).toBe(2000);
});

test("a pilot on foot can finish at the East Base", () => {
  const game = sortie({ mission: 7, zone: 15, at: { x: -900, y: 20, gear: "parked" }, onFoot: { x: 80, y: 149 } });
  game.until(() => game.flight.panel.question);
  game.play("1:gun");
  expect([game.report().outcome, game.flight.rounds]).toEqual(["done", 10]);
});
