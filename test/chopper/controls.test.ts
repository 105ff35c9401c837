import { expect, test } from "vitest";
import { paintBox } from "../../src/games/chopper/draw/shapes.ts";
import { blast } from "../../src/games/chopper/rules/flight/things.ts";
import { inSky, overPlain, sortie } from "./sortie.ts";

test("a tick lasts 35 ms, less under heavy fire, and takes one key from a queue of 16", () => {
  const game = inSky({ x: 10 });
  expect(game.tick({ pressed: ["right", "down", "right"] }).ms).toBe(35);
  expect(game.flight.chopper).toMatchObject({ vx: 0.5, vy: 0 });
  game.wait(2);
  expect(game.flight.chopper).toMatchObject({ vx: 1, vy: 0.5 });
  game.tick({ pressed: Array(30).fill("gun") });
  game.wait(4);
  expect(game.tick().ms).toBe(33);
  game.wait(30);
  expect(game.flight.rounds).toBe(150 - 16);
});

test("a held key repeats after half a second, 20 times a second", () => {
  const game = inSky();
  game.play("14:right");
  expect(game.flight.chopper.vx).toBe(0.5);
  game.wait(29, { held: ["right"] });
  expect(game.flight.chopper.vx).toBe(0.5 + 20 * 0.5);
});

test("the mouse flies, fires and bombs while T has it on", () => {
  const game = inSky();
  game.tick({ pointer: { dx: 500, dy: 0 }, held: ["leftClick"] });
  expect(game.flight).toMatchObject({ chopper: { vx: 0 }, rounds: 150 });
  game.key("KeyT");
  game.tick({ pointer: { dx: 100, dy: -25 } });
  game.wait(4, { held: ["leftClick", "rightClick"] });
  expect(game.flight.chopper).toMatchObject({ vx: 2, vy: -0.5 });
  expect(game.flight.projectiles.map(({ kind }) => kind)).toEqual(["bomb", "shot", "bomb", "shot"]);
});

test("the mouse takes off, walks, jumps and throws", () => {
  const parked = sortie();
  parked.tap("mouse");
  parked.tick({ pointer: { dx: 0, dy: -51 } });
  expect(parked.flight.chopper.gear).toBe("down");
  const game = overPlain({ x: 10, y: 159, gear: "parked" }, { onFoot: { x: 100, y: 159 } });
  game.tap("mouse");
  game.tick({ pointer: { dx: 120, dy: 0 }, held: ["rightClick"] });
  expect([game.flight.pilot.x, game.flight.projectiles[0].vx > 0]).toEqual([101, true]);
  game.tick({ pointer: { dx: 0, dy: -6 } });
  expect(game.flight.pilot.state).toBe("air");
});

test("there are three speeds, and the mission's clock keeps game time", () => {
  const game = inSky();
  expect([1, 2, 3].map(() => game.key("KeyS").ms)).toEqual([52.5, 26.25, 35]);
  expect(game.flight.pc.clockMs).toBe(105);
});

test("the palette cycles for good, and the background until the next zone", () => {
  const game = sortie({ zone: 4, at: { x: 100, y: 50 } });
  const registers = ["palette", "palette", "palette", "background", "background"].map((key) => {
    game.tap(key);
    return game.flight.pc.cga.colourRegister;
  });
  expect(registers).toEqual([0x21, 0x11, 0x31, 0x32, 0x33]);
  game.jumpTo(5);
  expect(game.flight.pc.cga.colourRegister).toBe(0x31);
});

test("terraform slams the chopper down and removes most of a zone", () => {
  const game = sortie({ zone: 4, at: { x: 155, y: 40, gear: "down" } });
  const land = game.count(0, 100, 319, 199, 1);
  game.tap("terraform");
  expect(game.report().status).toBe("dead");
  expect(game.flight.scars[0].radius).toBeGreaterThan(125);
  expect(game.count(0, 100, 319, 199, 1)).toBeLessThan(land / 3);
});

test("hold-to-fly speeds up while a direction is held, and settles to a hover", () => {
  const game = inSky({}, { switches: { holdToFly: true } });
  game.play("50:right+up");
  expect(game.flight.chopper).toMatchObject({ vx: 12, y: 15 });
  game.play("10:right+down 36:");
  expect(game.flight.chopper).toMatchObject({ vx: 0, vy: 0 });
});

test("hold-to-fly holds a damaged chopper up, and lands it softly", () => {
  const game = overPlain({ y: 60, hull: 2, sink: 0.155, gear: "down" }, { switches: { holdToFly: true } });
  game.wait(200);
  expect(Math.abs(game.flight.chopper.y - 60)).toBeLessThan(10);
  game.wait(150, { held: ["down"] });
  expect(game.flight.chopper).toMatchObject({ gear: "parked", hull: 2 });
});

test("hold-to-fly stops short of the hangar's roof, and fire throws grenades on foot", () => {
  const game = sortie({ switches: { holdToFly: true } });
  game.play("1: 100:up");
  expect(game.flight.chopper).toMatchObject({ hull: 4, vy: 0 });
  game.play("1:down");
  game.until(() => game.flight.chopper.gear === "parked", { held: ["down"] });
  paintBox(game.flight.pc, 60, 165, 100, 5, 1);
  game.play("1:eject 20: 20:right 1:bomb");
  expect(game.flight.pilot.x).toBeGreaterThan(60);
  expect(game.flight.projectiles).toMatchObject([{ kind: "grenade" }]);
});

test.each(["100:up 30:right", "3:up 30:right", "10:up 10: 30:right", "45:up+right"])(
  "with hold-to-fly, %s leaves the hangar unscratched",
  (run) => {
    const game = sortie({ switches: { holdToFly: true } });
    game.play(`1: ${run}`);
    expect([game.flight.chopper.hull, game.flight.chopper.x > 90]).toEqual([4, true]);
  },
);

test("fire held through a long explosion does not hold up the steering after it", () => {
  const game = inSky({}, { switches: { holdToFly: true } });
  game.play("20:gun");
  blast(game.flight, 20, 180, 50);
  game.wait(2, { held: ["gun"] });
  game.wait(6, { held: ["gun", "up"] });
  expect(game.flight.chopper.vy).toBeLessThan(0);
});

test.each([3, 15])("with hold-to-fly, one tap of Up lifts off from the pad in zone %i and hovers", (base) => {
  const game = sortie({ base, switches: { holdToFly: true } });
  game.play("2:");
  const parkedAt = game.flight.chopper.y;
  game.play("1:up 30:");
  expect(game.flight.chopper).toMatchObject({ gear: "down", vy: 0, hull: 4 });
  expect(parkedAt - game.flight.chopper.y).toBeGreaterThan(2);
});

test("speed and sound can be changed while the pad is rearming", () => {
  const game = sortie();
  game.until(() => game.flight.interludes.length);
  game.tick({ pressed: ["speed", "sound", "gun"] });
  expect(game.state.settings).toMatchObject({ speed: "slow", sound: "no engine" });
  expect(game.flight.keyboard.queue).toEqual([]);
});

test("a mouse pushed a very long way makes a crash no wider than the screen", () => {
  const game = sortie({ base: 15 });
  game.tap("mouse");
  game.tick({ pointer: { dx: 0, dy: 30_000 } });
  game.tap("up");
  expect([game.report().status, game.flight.scars[0].radius]).toEqual(["dead", 400]);
});
