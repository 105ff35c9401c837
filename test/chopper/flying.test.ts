import { expect, test } from "vitest";
import { cgaColour, getPic } from "../../src/machines/pc/index.ts";
import { inSky, overPlain, sortie } from "./sortie.ts";

test("the panel shows message, gear, rounds and both conditions, in solid letters", () => {
  const game = sortie({ base: 15 });
  game.play("1: 1:up");
  expect(game.flight.panel).toEqual({
    message: "Lift-off.",
    gear: "Gear down",
    rounds: "Ammo 150",
    chopper: "Chopper shiny",
  });
  expect(game.count(0, 0, 71, 7, 3)).toBeGreaterThan(100);
  Object.assign(game.flight.chopper, { hull: 2 });
  game.wait(20);
  game.tap("gear", "gun", "eject");
  expect(game.flight.panel).toMatchObject({
    gear: "Gear up",
    rounds: "Ammo 10",
    chopper: "Chopper smoking",
    pilot: "Pilot fit",
  });
});

test.each([
  [false, [1, 2, 4, 6]],
  [true, [0, 3, 5, 7]],
])("night %s has its own colours", (night, colours) => {
  const game = sortie({ night });
  game.wait(80);
  expect(new Set(game.picture().pixels)).toEqual(new Set(colours.map(cgaColour)));
  expect(game.flight.panel.message.startsWith("Night")).toBe(night);
});

test.each([
  [1, "0 40 80 112 136 160 163 166 169 172 175 165 155 136 107 78"],
  [2, "50 90 130 152 157 162 167 172 170 160 150 144 138 134 131 128"],
  [3, "125 125 125 128 175 175 187 190 190 190 170 170 153 160 175 158"],
  [4, "140 144 148 152 156 160 159 157 156 154 148 142 136 130 133 137"],
  [5, "140 144 148 160 170 150 130 140 139 139 175 161 141 143 170 170"],
  [6, "170 175 168 170 147 142 160 169 160 180 180 155 155 155 155 162"],
  [7, "170 162 154 152 155 155 155 155 155 155 155 155 145 131 124 140"],
  [8, "130 129 127 126 130 150 130 129 135 140 140 140 140 140 140 140"],
  [9, "150 143 137 130 120 100 80 97 127 150 150 150 150 150 150 150"],
  [10, "140 140 140 140 140 140 150 167 175 175 175 175 175 175 175 175"],
  [11, "175 175 175 175 173 163 153 150 150 150 150 150 135 129 131 116"],
  [12, "100 120 140 140 130 150 170 160 140 130 150 153 156 156 175 175"],
  [13, "175 175 175 175 175 175 175 175 175 175 175 175 175 175 175 175"],
  [14, "175 175 175 175 175 175 175 175 155 133 165 141 144 135 105 75"],
  [15, "100 125 125 137 150 150 160 170 165 148 138 128 95 85 88 44"],
])("zone %i has its own landscape", (zone, heights) => {
  const game = sortie({ zone, at: { x: 105, y: 20 } });
  for (const [step, height] of heights.split(" ").entries()) {
    const surface = Array.from({ length: 200 }, (_, y) => game.pixel(20 * step, y)).indexOf(1);
    expect(Math.abs(surface - height), `at x ${20 * step}`).toBeLessThanOrEqual(3);
  }
});

test("the view flips at the edges, and projectiles are left behind", () => {
  const game = sortie({ zone: 4, at: { x: 300, y: 50, vx: 5 } });
  game.tap("bomb");
  game.wait(1);
  expect(game.flight).toMatchObject({ zone: 5, chopper: { x: 15, vx: 5 }, projectiles: [] });
  game.flight.chopper.vx = -12;
  game.wait(2);
  expect(game.flight).toMatchObject({ zone: 4, chopper: { x: 291 } });
});

test("the West Base has a roof over its pad, and the East Base has none", () => {
  const [west, east] = [3, 15].map((base) => sortie({ base }));
  for (const game of [west, east]) {
    game.wait(1);
    expect(game.flight.chopper.gear).toBe("parked");
    game.tap("up");
    game.wait(30);
  }
  expect([west.flight.chopper.hull, east.flight.chopper.hull]).toEqual([3, 4]);
});

test("each tap is worth 0.5, and a sound chopper coasts for ever", () => {
  const game = inSky({ x: 10 });
  game.tap("right", "right", "left", "up", "down");
  game.wait(400);
  expect(game.flight.chopper).toMatchObject({ x: 213, y: 79.5, vx: 0.5, vy: 0 });
});

test("the chopper faces the way it flies, and its rotor turns", () => {
  const pictures = [0, -0.001].flatMap((vx) => {
    const game = inSky({ vx });
    return [0, 1].map(() => {
      game.wait(1);
      return { all: getPic(game.flight.pc, 100, 75, 109, 80).join(), tail: [game.pixel(100, 76), game.pixel(109, 76)] };
    });
  });
  expect(new Set(pictures.map(({ all }) => all)).size).toBe(4);
  expect(pictures.map(({ tail }) => tail)).toEqual([
    [3, 0],
    [3, 0],
    [0, 3],
    [0, 3],
  ]);
});

test("speed is limited to 12; with gear down the chopper judders and falls back to 9", () => {
  const [up, down] = ["up", "down"].map((gear) => inSky({ vx: 12, gear }));
  for (const game of [up, down]) game.tap("right");
  expect([up.flight.chopper, down.flight.chopper]).toMatchObject([
    { vx: 12, x: 112 },
    { vx: 9, x: 104.5 },
  ]);
});

test("the chopper stops at the ceiling", () => {
  const game = inSky({ vy: -7 });
  game.wait(12);
  expect(game.flight.chopper).toMatchObject({ y: 15, vy: 0, hull: 4 });
});

test("a slow descent parks on a roof, and Up takes off", () => {
  const game = sortie({ zone: 7, at: { x: 208, y: 105, vy: 0.5, gear: "down" } });
  game.wait(16);
  expect(game.flight.chopper).toMatchObject({ gear: "parked", y: 112.5, hull: 4 });
  game.tap("up");
  expect(game.flight.chopper).toMatchObject({ gear: "down", vy: -1 });
});

test.each([
  ["down", { vy: 1 }, 3],
  ["up", { vy: 1, vx: 2 }, 2],
])("hitting the ground with gear %s bounces, thuds and costs hull", (gear, speed, hull) => {
  const game = overPlain({ y: 154, gear, ...speed });
  game.flight.settings.autoEject = false;
  game.until(() => game.flight.chopper.vy < 0);
  expect(game.flight).toMatchObject({ chopper: { hull }, effects: { thud: game.flight.tick } });
  expect(game.flight.chopper.sink).toBeCloseTo(0.105);
});

test("a damaged chopper sinks until it is repaired", () => {
  const game = sortie({ zone: 4, at: { x: 100, y: 30 } });
  game.burst(115, 30, 1);
  game.burst(105, 36);
  game.wait(20);
  expect(game.flight.chopper.vy).toBeCloseTo(1);
  game.comeHome();
  expect(game.flight.chopper).toMatchObject({ hull: 4, sink: 0 });
});

test("the chopper bites pieces out of what it hits", () => {
  const game = overPlain({ y: 155, vy: 3, hull: 9 });
  game.flight.settings.autoEject = false;
  game.wait(5);
  expect([game.count(100, 160, 109, 161), game.count(100, 162, 109, 162)]).toEqual([0, 10]);
});

test("water takes no craters, splashes silently and swallows the chopper", () => {
  const game = sortie({ zone: 13, at: { x: 100, y: 100 } });
  const before = game.count(80, 175, 130, 199);
  game.burst(105, 175, 15);
  expect(before - game.count(80, 175, 130, 199)).toBeLessThan(5);
  Object.assign(game.flight.chopper, { gear: "down", y: 170, vy: 4 });
  game.until(() => game.flight.endedMs);
  expect([game.flight.effects.thud, game.flight.scars]).toEqual([undefined, []]);
  expect(game.flight.panel.message).toContain("Splash");
});

test("the lake's east bank is dry", () => {
  const game = sortie({ zone: 9, at: { x: 302, y: 143, vy: 1, gear: "down" } });
  game.until(() => game.flight.chopper.hull < 4);
  expect(game.flight.effects.thud).toBeDefined();
});

test("a crash grows with speed, leaves a ring of fire and ends the mission", () => {
  const fire = [4, 8].map((vy) => {
    const game = overPlain({ y: 135, vy, gear: "down" });
    expect(game.report().status).toBe("dead");
    expect(game.count(98, 157, 102, 161)).toBeLessThan(5);
    return game.count(40, 100, 160, 175, 2);
  });
  expect(fire[0]).toBeGreaterThan(500);
  expect(fire[1]).toBeGreaterThan(1.5 * fire[0]);
});

test("a crash is seen growing, and a hull of exactly -7 crashes like any other", () => {
  const game = overPlain({ y: 138, vy: 11, gear: "down" });
  game.until(() => game.flight.interludes.length);
  const areas = Array.from({ length: 8 }, () => {
    game.tick();
    return game.picture().pixels.filter((pixel) => pixel === cgaColour(4)).length;
  });
  expect(new Set(areas).size).toBe(8);
  expect(areas).toEqual(areas.toSorted((a, b) => a - b));
});
