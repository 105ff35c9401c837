import { expect, test } from "vitest";
import { decodeSave } from "../../src/core/save.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { ROSTER } from "../../src/games/chopper/rules/career/roster.ts";
import { atRoster, look, readOn, reloaded, rosterWith } from "./menus.ts";
import { sortie, storedRun, tapping } from "./sortie.ts";

const chopper = createChopper();

test.each([
  [1, 201, 1],
  [1, 200, 0],
  [3, 224, 1],
  [6, 217, 1],
  [2, 363, 2],
  [4, 355, 2],
  [9, 510, 2],
  [3, 524, 3],
  [6, 567, 3],
  [10, 671, 3],
  [4, 705, 4],
  [7, 768, 4],
  [11, 792, 4],
  [5, 906, 5],
  [8, 954, 5],
  [12, 988, 5],
  [6, 1057, 6],
  [9, 1110, 6],
  [13, 1134, 6],
  [7, 2008, 7],
  [7, 2000, 6],
  [10, 1991, 7],
  [15, 1616, 7],
])("after %i missions and one more, a total of %i makes rank %i", (missions, total, rank) => {
  const saved = rosterWith({ missions }).roster;
  const pilot = { slot: 0, name: saved[0].name, sortie: 1 };
  ROSTER.record(saved, { ...pilot, kind: "departed" });
  ROSTER.record(saved, { ...pilot, kind: "debriefed", score: total, damage: 0, status: "alive" });
  expect(saved[0]).toMatchObject({ rank, status: rank === 7 ? "retired" : "alive" });
});

test.each([
  [1, 400, "remarkable scores"],
  [6, 300, "long service"],
  [3, 300, "general merit"],
  [7, 3000, "beyond the mountains"],
])("a promotion after %i missions and one more, on %i points, speaks of %s", (missions, score, words) => {
  const game = sortie({ saved: rosterWith({ missions, score }) });
  expect(game.comeHome().promotion).toContain(words);
  expect(readOn(game)).toBe("result office promotion statistics roster");
});

test("the statistics show the mission's figures and the career's", () => {
  const game = sortie({ saved: rosterWith({ damage: 5000 }), switches: { flashing: false } });
  game.flight.destroyed.push("radar");
  const report = game.comeHome();
  game.until(({ scene }) => scene === "statistics", { pressed: ["gun"] });
  const { career } = game.state.sortie;
  expect([report.damage, report.seconds, career.damage]).toEqual([2000, 2, 7000]);
  const sights = new Set([look(game)]);
  for (const [figures, names] of [
    [report, "score seconds damage hitsTaken"],
    [career, "missions score rank damage"],
  ]) {
    for (const name of names.split(" ")) {
      figures[name] += name === "damage" ? 100 : 1;
      sights.add(look(game));
    }
  }
  expect(sights.size).toBe(9);
});

test.each([
  [6, "dead"],
  [7, "missing"],
  [8, "missing"],
])("death in zone %i reads as %s, for good", (zone, status) => {
  const game = sortie({ zone, at: { x: 20, y: 20 } });
  game.die();
  expect(readOn(game)).toBe("result office statistics roster");
  game.play("1: 1:gun");
  expect([game.state.scene, reloaded(game.events).roster[0].status]).toEqual(["roster", status]);
});

test("the pause menu leaves the game, and a pilot who was on a mission is missing", () => {
  const game = atRoster();
  game.play("1:gun 1: 1:gun 1: 1:gun 1: 1:gun 5:");
  const { label, button } = chopper.pauseActions(game.state).at(-1);
  expect([game.state.scene, label]).toEqual(["flight", expect.stringContaining("missing")]);
  game.tick({ pressed: [button] });
  expect([game.state.scene, game.sound.at(-1).value]).toEqual(["title", 0]);
  expect(reloaded(game.events).roster[0]).toMatchObject({ status: "missing", missions: 1 });
});

test("the roster survives a restart", () => {
  const game = tapping();
  game.play(storedRun("mission-12"));
  const saved = reloaded(game.events);
  expect(saved.roster[0]).toMatchObject({ status: "alive", missions: 1, score: 40, damage: 1000 });
  expect(tapping({ saved }).state.roster).toEqual(game.state.roster);
});

test("a result from one tab is not given to a pilot enlisted in another, and does not raise the dead", () => {
  const pilot = { slot: 0, name: ROSTER.fresh()[0].name, sortie: 1 };
  const [departed, home] = [
    { ...pilot, kind: "departed" },
    { ...pilot, kind: "debriefed", score: 50, damage: 0, status: "alive" },
  ];
  expect(reloaded([departed, { slot: 0, name: "Other", kind: "enlisted" }, home]).roster[0]).toMatchObject({
    name: "Other",
    score: 0,
  });
  expect(reloaded([departed, departed, { ...home, status: "dead" }, home]).roster[0].status).toBe("dead");
});

test.each([
  null,
  [],
  rosterWith({ name: "" }),
  rosterWith({ rank: 8 }),
  rosterWith({ score: "9" }),
  rosterWith({ status: "asleep" }),
])("a damaged roster is refused", (data) => {
  expect(decodeSave(ROSTER, JSON.stringify({ version: 1, data }))).toEqual({ problem: "damaged" });
});

test("a roster stored as version 1 is still read", () => {
  const data = ["alive", "dead", "missing", "contaminated", "retired", "alive"].map((status, rank) => ({
    name: "Max",
    rank,
    missions: 3,
    score: -6,
    damage: 1900,
    status,
  }));
  expect(decodeSave(ROSTER, JSON.stringify({ version: 1, data })).saved).toEqual(data);
});
