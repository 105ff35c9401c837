import { expect, test } from "vitest";
import { STRUCTURES } from "../../src/games/chopper/rules/enemies/sites.ts";
import { cgaColour } from "../../src/machines/pc/index.ts";
import { sortie, storedRun, tapping } from "./sortie.ts";

function replay(name) {
  const game = tapping();
  game.play(storedRun(name));
  return game;
}

test.each([
  [1, 3, 75],
  [2, 3, 100],
  [3, 3, 50],
  [4, 3, 60],
  [5, 3, 70],
  [6, 3, 105],
  [7, 3, 65],
  [8, 3, 130],
  [9, 15, 35],
  [10, 15, 40],
  [11, 3, 160],
  [12, 15, 45],
  [13, 15, 65],
  [14, 3, 90],
  [15, 15, 115],
  [16, 3, 130],
  [17, 15, 150],
  [18, 3, 150],
  [19, 3, 135],
  [20, 3, 130],
])("mission %i is won with keys alone, from the base in zone %i, for %i points", (mission, base, points) => {
  const game = tapping();
  const stretches = storedRun(`mission-${mission}`).split(/\s+/);
  while (!game.state.flight) game.play(stretches.shift());
  expect(game.state.flight).toMatchObject({ mission, zone: base });
  game.play(stretches.join(" "));
  expect(game.state).toMatchObject({ scene: "result", report: { mood: "pleased", status: "alive" } });
  expect(game.state.report.basePoints).toBe(game.state.report.outcome === "tankToo" ? 150 : points);
});

test("a pilot lands, steps out, grenades a building, boards and flies home", () => {
  const game = tapping();
  const story = new Set();
  for (const stretch of storedRun("on-foot").split(/\s+/)) {
    game.play(stretch);
    const { flight } = game.state;
    if (flight?.zone === 7)
      story.add(
        `${flight.pilot.state === "aboard" ? "in" : "out"}, ${flight.destroyed.includes("intelligence") ? "down" : "up"}`,
      );
  }
  expect([...story]).toEqual(["in, up", "out, up", "out, down", "in, down"]);
  expect(game.state).toMatchObject({ flight: { ejections: 0, zone: 3 }, report: { outcome: "done", status: "alive" } });
});

test.each([
  [2, { cruiseMissile: { x: 3200, vx: -4 } }],
  [3, { helicopters: [{ x: 1500, y: 50 }], waitingZones: [10] }],
  [1, { waitingZones: [5, 10] }],
  [7, { waitingZones: [6] }],
  [14, { plane: { x: 3000 } }],
  [15, { plane: { x: 2940 } }],
  [16, { plane: { x: 3000 }, helicopters: [{ x: -600 }], waitingZones: [10] }],
  [17, { cruiseMissile: { x: 2140, vx: -4 } }],
  [18, { cruiseMissile: { x: 2000, vx: -3 } }],
  [19, { plane: { x: 2800 } }],
  [20, { cruiseMissile: { x: 2000, vx: -5 }, helicopters: [{ x: 600 }], plane: { x: 5000 }, waitingZones: [6, 10] }],
])("mission %i sets out its raiders", (mission, raiders) => {
  expect(sortie({ mission }).flight).toMatchObject(raiders);
});

const TARGETS = STRUCTURES.filter(({ points }) => points > 0).map(({ name }) => name);
const HELICOPTER = "firstHelicopter";

// The mission, what was destroyed, base points and mood at home, and base points when dead in zone 4.
test.each([
  [1, [HELICOPTER], "75 pleased 40"],
  [1, [], "0 furious 4"],
  [2, ["cruiseMissile"], "100 pleased 2"],
  [2, [], "2 furious 2"],
  [3, [HELICOPTER], "50 pleased 35"],
  [3, [], "1 furious 2"],
  [4, ["intelligence"], "60 pleased 45"],
  [4, [], "1 furious 2"],
  [5, ["radar"], "70 pleased 45"],
  [5, ["radarBuilding"], "1 furious 2"],
  [6, [], "0 furious 2"],
  [7, [], "0 furious 1"],
  [8, [], "0 furious 3"],
  [9, ["eastTower"], "35 pleased 20"],
  [9, ["westTower"], "1 disappointed 1"],
  [10, ["laboratory"], "40 pleased 25"],
  [10, [], "1 disappointed 1"],
  [11, TARGETS, "160 pleased 140"],
  [11, [...TARGETS.slice(1), "eastHeadquarters"], "90 disappointed 80"],
  [11, TARGETS.slice(3), "90 disappointed 80"],
  [11, TARGETS.slice(4), "30 disappointed 50"],
  [11, TARGETS.slice(7), "30 disappointed 5"],
  [11, [], "1 furious 5"],
  [12, ["eastTower"], "45 pleased 25"],
  [12, [], "1 furious 2"],
  [13, ["tank"], "65 pleased 30"],
  [13, [], "0 furious 1"],
  [14, ["plane"], "90 pleased 45"],
  [14, [], "5 furious 5"],
  [15, ["plane"], "115 pleased 50"],
  [15, [], "5 furious 5"],
  [16, ["plane", HELICOPTER], "130 pleased 90"],
  [16, ["plane"], "105 disappointed 65"],
  [16, [HELICOPTER], "25 furious 25"],
  [16, [], "0 furious 0"],
  [17, ["cruiseMissile"], "150 pleased 40"],
  [17, [], "0 furious 2"],
  [18, ["cruiseMissile"], "150 pleased 40"],
  [18, [], "0 furious 2"],
  [19, ["plane"], "135 pleased 40"],
  [19, ["plane", "tank"], "150 pleased 40"],
  [19, ["tank"], "1 furious 2"],
  [20, ["cruiseMissile", HELICOPTER], "130 pleased 110"],
  [20, ["cruiseMissile"], "105 disappointed 85"],
  [20, [HELICOPTER], "25 furious 25"],
  [20, [], "0 furious 0"],
])("mission %i with %j destroyed comes to %s", (mission, destroyed, expected) => {
  const [alive, dead] = [(game) => game.comeHome(), (game) => game.die()].map((end) => {
    const game = sortie({ mission, zone: 4, at: { x: 100, y: 100 } });
    game.flight.destroyed.push(...destroyed);
    return end(game);
  });
  expect(`${alive.basePoints} ${alive.mood} ${dead.basePoints}`).toBe(expected);
  expect([dead.mood, dead.text === alive.text]).toEqual([mission === 2 ? "silent" : "callous", false]);
});

test.each([
  [12, 1, ["eastTower"], 0, 3, 40],
  [7, 1, [], 0, 15, 52],
  [11, 2, TARGETS, 0, 3, 251],
  [4, 3, ["intelligence"], 2, 3, 48],
  [2, 1, ["westHeadquarters"], 0, 0, -6],
])("mission %i at level %i scores as the original did", (mission, level, destroyed, ejections, home, score) => {
  const game = sortie({ mission, level });
  Object.assign(game.flight, { destroyed, ejections });
  expect((home ? game.comeHome(home) : game.die()).score).toBe(score);
});

test("the timed missions nag, and have a late outcome", () => {
  const race = sortie({ mission: 1, zone: 4, at: { x: 100, y: 50 } });
  race.flight.destroyed.push(HELICOPTER);
  race.wait(200);
  expect(race.flight.panel.message).toContain("Hurry");
  race.wait(1500);
  expect(race.comeHome()).toMatchObject({ basePoints: 45, mood: "disappointed" });

  const errand = sortie({ mission: 6, base: 15 });
  errand.flight.pc.clockMs = 110_000;
  errand.wait(460);
  expect([errand.flight.deliveredMs > 120_000, errand.flight.panel.question]).toEqual([true, undefined]);
  expect(errand.comeHome()).toMatchObject({ basePoints: 65, mood: "disappointed" });
});

test("the capsule is taken on foot, and is worth less at the wrong base", () => {
  const game = sortie({ mission: 8, zone: 11, at: { x: 5, y: 174, gear: "parked" }, onFoot: { x: 40, y: 174 } });
  game.wait(1);
  expect(game.pixel(50, 174)).toBe(2);
  game.play("1:right 1: ".repeat(5));
  game.flight.pilot.state = "aboard";
  expect(game.comeHome()).toMatchObject({ outcome: "wrongBase", basePoints: 65, mood: "disappointed" });
});

test.each([
  [14, 35],
  [15, 35],
  [16, 2],
])("mission %i ended in the east with the West Base lost gives %i", (mission, points) => {
  const game = sortie({ mission });
  game.flight.destroyed.push("plane", "westHeadquarters");
  expect(game.comeHome(15).basePoints).toBe(points);
});

test.each([
  [8, 20, "alive", "pleased", 150],
  [8, 150, "contaminated", "pleased", 115],
  [4, 20, "contaminated", "silent", 115],
])("the nuclear missile, shot in zone %i from x %i, leaves the pilot %s", (zone, x, status, mood, basePoints) => {
  const game = sortie({ mission: 18, zone, at: { x, y: 110 } });
  Object.assign(game.flight.cruiseMissile, { x: 200, y: 20 });
  game.burst(187, 20);
  expect(game.picture().pixels[60 * 320]).toBe(cgaColour(15));
  game.view.switches.flashing = false;
  expect(game.picture().pixels[60 * 320]).toBe(cgaColour(1));
  expect(game.comeHome()).toMatchObject({ status, mood, basePoints });
});

test("the plane carries the tank, and drops it when it starts to sink", () => {
  const game = sortie({ mission: 19, zone: 11, at: { x: 20, y: 100 } });
  const { flight } = game;
  game.until(() => flight.plane.x < 180);
  expect(flight.tank).toMatchObject({ x: flight.plane.x + 9, y: 36 });
  game.burst(flight.plane.x - 20, 25);
  flight.chopper.hull = 100;
  game.wait(120);
  expect(flight.tank).toMatchObject({ zone: 11, y: expect.closeTo(149, 0) });
});

test.each([
  [4, "dead", "shot at dawn"],
  [3, "alive", "helicopter"],
  [14, "alive", "plane"],
  [2, "alive", "missile"],
])("losing the base in mission %i brings an inquiry that leaves the pilot %s", (mission, status, finding) => {
  const game = sortie({ mission });
  game.flight.destroyed.push("westHeadquarters");
  expect(game.comeHome()).toMatchObject({ basePoints: 0, status, finding: expect.stringContaining(finding) });
  game.play("26:");
  const suspense = game.picture().pixels.slice();
  game.play("1:gun 1:");
  expect([game.state.scene, game.picture().pixels.some((pixel, at) => pixel !== suspense[at])]).toEqual([
    "result",
    true,
  ]);
});

test("the East Base counts too, but dying midway does not", () => {
  const [east, midway] = [3, 9].map((zone) => sortie({ zone, at: { x: 20, y: 20 } }));
  for (const { flight } of [east, midway]) flight.destroyed.push("eastHeadquarters", "westHeadquarters");
  expect([east.comeHome(15).outcome, midway.die().outcome]).toEqual(["baseLost", "failed"]);
});

test("zone 0 can be broken into, and rearms", () => {
  const game = replay("bedroom");
  expect(game.state.flight).toMatchObject({ zone: 0, rounds: 150, missiles: 10, megaBombs: 10, chopper: { hull: 4 } });
  expect(new Set(game.picture().pixels)).toEqual(new Set([0, 6].map(cgaColour)));
});

test("the cave gives the power, and both secrets give 999 rounds and a paratrooper drop", () => {
  const game = tapping();
  const stretches = storedRun("both-secrets").split(/\s+/);
  while (!game.state.flight?.hasPower) game.play(stretches.shift());
  const { flight } = game.state;
  expect(flight).toMatchObject({ zone: 16, rounds: 250, missiles: 10, chopper: { hull: 200 }, pilot: { health: 4 } });
  game.play(stretches.join(" "));
  expect([flight.zone, flight.rounds, flight.soldiers.length]).toEqual([2, 999, 25]);
  game.play("1:gun");
  expect(flight.projectiles.at(-1).strength).toBe(8);
});

test("digging into the cave gives a tougher hull, which mends its own sink", () => {
  const game = sortie({ zone: 17, at: { x: 60, y: 102, gear: "parked" }, onFoot: { x: 60, y: 158 } });
  expect(game.flight).toMatchObject({ zone: 17, rounds: 250, chopper: { hull: 300 } });
  for (let hit = 0; hit < 9; hit++) game.burst(65, 112);
  expect(game.flight.chopper).toMatchObject({ hull: 291, sink: 0.05 });
});
