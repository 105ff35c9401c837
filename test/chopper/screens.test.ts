import { expect, test } from "vitest";
import { BRIEFINGS } from "../../src/games/chopper/content/briefings.ts";
import { DEBRIEFINGS, PRACTICE_ENDINGS } from "../../src/games/chopper/content/debriefings.ts";
import { SCENES } from "../../src/games/chopper/content/office.ts";
import { wrap } from "../../src/games/chopper/draw/lettering.ts";
import { createChopper } from "../../src/games/chopper/game.ts";
import { MISSIONS } from "../../src/games/chopper/rules/career/missions.ts";
import { pickScene } from "../../src/games/chopper/rules/career/report.ts";
import { judgePractice } from "../../src/games/chopper/rules/career/verdict.ts";
import { atRoster, calm, look, readOn, reloaded, rosterWith } from "./menus.ts";
import { sortie, storedRun, tapping } from "./sortie.ts";

const chopper = createChopper();

test("the title is stamped in four times", () => {
  const game = calm();
  const stamps = new Set();
  for (let tick = 0; tick < 12; tick++, game.tick()) stamps.add(look(game));
  expect(stamps.size).toBe(4);
});

test.each([
  ["s", 0, "roster"],
  ["P", 1, "briefing"],
  ["a", 2, "missions"],
  ["i", 3, "instructions"],
  ["o", 4, "credits"],
  ["q", 5, "dos"],
])("the title's %s, or choice %i, leads to %s", (key, downs, screen) => {
  const [typist, steerer] = [calm(), calm()];
  typist.type(key);
  steerer.play(`${"1:down 1: ".repeat(downs)} 1:gun`);
  expect([typist.state.scene, steerer.state.scene]).toEqual([screen, screen]);
});

test("three pages of instructions and one of credits lead back to the title", () => {
  const game = calm();
  const pages = new Set();
  for (const key of "ixxxo") {
    game.type(key);
    if (game.state.scene !== "title") pages.add(look(game));
  }
  game.play("1:left");
  expect([pages.size, game.state.scene]).toEqual([4, "title"]);
});

test("the roster shows each pilot's record, and arrows and digits choose", () => {
  const changes = [{}, { name: "Z" }, { status: "dead" }, { rank: 2 }, { missions: 4 }, { missions: 4, score: 9 }];
  expect(new Set(changes.map((career) => look(atRoster({ saved: rosterWith(career) })))).size).toBe(6);
  const game = atRoster();
  game.play("1:up");
  expect(game.state.slot).toBe(5);
  // 4 and 6 also mean left and right.
  for (const digit of "46") game.key(`Digit${digit}`, digit);
  game.key("Digit2", "2");
  game.key("Enter");
  expect(game.state).toMatchObject({ scene: "skill", slot: 1 });
});

test("F1 makes a new pilot with a typed, correctable name", () => {
  const game = atRoster();
  game.type("3");
  game.key("F1");
  game.type("Zoë");
  game.key("Space", " ");
  game.key("KeyN", "N");
  game.type("oxx");
  for (const code of ["Backspace", "ArrowLeft"]) game.key(code);
  game.type("-Brakes-At-All");
  game.key("Enter");
  game.type("2");
  expect(reloaded(game.events).roster[2]).toEqual({
    name: "Zoe No-Brakes-A",
    rank: 0,
    missions: 0,
    score: 0,
    damage: 0,
    status: "alive",
  });
});

test("a name can be spelled with buttons alone, and no name replaces nobody", () => {
  const game = atRoster();
  game.play("1:right 1:gun");
  expect([game.state.scene, game.events]).toEqual(["roster", []]);
  game.play("1:right 1:up 1:right 1:up 1:right 1:left 1:right 1:down 1: 1:down 1:gun 1:down 1:gun");
  expect(game.state.roster[0].name).toBe("AB!");
});

test.each([
  ["dead", "dead"],
  ["missing", "missing"],
  ["retired", "retired"],
  ["contaminated", "glows"],
])("a %s pilot is refused", (status, reason) => {
  const game = atRoster({ saved: rosterWith({ status }) });
  const before = look(game);
  game.key("Enter");
  expect([game.state.scene, game.state.refusal, game.events, look(game) === before]).toEqual([
    "roster",
    expect.stringContaining(reason),
    [],
    false,
  ]);
});

test.each([
  ["1", [3, 7, 9, 10, 12]],
  ["2", [1, 4, 5, 13, 14]],
  ["3", [2, 6, 8, 11, 15]],
  ["4", [16, 17, 18, 19, 20]],
])("grade %s draws one of %j, with its own briefing", (grade, missions) => {
  const sheets = new Map();
  for (let seed = 0; seed < 40; seed++) {
    const game = atRoster({ seed });
    game.key("Enter");
    game.type(`3${grade}`);
    expect(game.state).toMatchObject({ scene: "briefing", flight: { level: 3 } });
    if (!sheets.has(game.state.flight.mission)) sheets.set(game.state.flight.mission, look(game));
  }
  expect([new Set(sheets.keys()), new Set(sheets.values()).size]).toEqual([new Set(missions), 5]);
});

test("chance decides night, and the base of the total war", () => {
  const starts = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const game = atRoster({ seed });
    game.key("Enter");
    game.type("13");
    const { mission, zone, night } = game.state.flight;
    if (mission === 11 || mission === 6) starts.add(`${mission} ${zone} ${night}`);
  }
  expect(starts).toEqual(new Set(["11 3 false", "11 15 false", "6 3 true", "6 3 false"]));
});

test("every outcome has its own debriefing, and all the text fits its paper", () => {
  const lines = (text, columns) =>
    text.split("\n").reduce((total, part) => total + wrap(part, columns).length + 0.5, 0);
  const texts = Object.values(DEBRIEFINGS).flatMap((outcomes) => Object.values(outcomes).flat());
  expect(new Set(texts).size).toBe(texts.length);
  for (const [mission, outcomes] of Object.entries(DEBRIEFINGS)) {
    expect(Object.keys(outcomes).sort()).toEqual(Object.keys(MISSIONS[mission].rewards).sort());
  }
  for (const text of texts) expect(lines(text, 38), text).toBeLessThanOrEqual(6);
  for (const { text } of Object.values(BRIEFINGS)) expect(lines(text, 38), text).toBeLessThanOrEqual(11);
  for (const [, ...scene] of Object.values(SCENES).flat()) {
    expect(lines(scene.join("\n").replace(/^\w+: /gm, ""), 36), scene[0]).toBeLessThanOrEqual(9);
  }
});

test("the General has five moods, and varies his scenes", () => {
  const dice = { randSeed: 1 };
  const shares = (mood) => {
    const counts = new Map();
    for (let draw = 0; draw < 5000; draw++) {
      const [line] = pickScene(dice, mood);
      counts.set(line, (counts.get(line) ?? 0) + 1 / 50);
    }
    return [...counts.values()].sort((a, b) => b - a);
  };
  expect(["pleased", "disappointed", "furious", "silent"].map((mood) => shares(mood).length)).toEqual([7, 2, 1, 1]);
  expect(shares("callous")).toEqual([38, 23, 8, 8, 8, 8, 8].map((share) => expect.closeTo(share, -0.6)));
  const game = sortie();
  const report = game.die();
  game.play("10: 1:gun");
  expect([game.state.scene, SCENES.callous.some(([, line]) => line === report.scene[0])]).toEqual(["office", true]);
  expect(new Set(Object.keys(SCENES).map((mood) => Object.assign(report, { mood }) && look(game))).size).toBe(5);
});

test("practice gives running hints, is passed with keys alone, and saves nothing", () => {
  const game = tapping();
  const hints = new Set();
  for (const stretch of storedRun("practice").split(/\s+/)) {
    game.play(stretch);
    hints.add(game.state.flight?.panel.message);
  }
  expect([...hints].join(" ")).toMatch(/Up flies.*then east.*(fly home|Land in the cave)/);
  expect([judgePractice(game.state.flight), readOn(game), game.events]).toEqual([
    PRACTICE_ENDINGS.passed,
    "result roster",
    [],
  ]);
});

test("practice has a tip for a crash in the hangar, and otherwise says to try again", () => {
  const [indoors, idle] = [sortie({ mission: 0 }), sortie({ mission: 0 })];
  indoors.play("1: 1:up 1: ".repeat(8));
  indoors.report();
  idle.comeHome();
  expect([indoors, idle].map(({ flight }) => judgePractice(flight))).toEqual([
    PRACTICE_ENDINGS.hangar,
    PRACTICE_ENDINGS.again,
  ]);
});

test("the aim, the stocks, the clock and the keys are shown outside the picture", () => {
  const game = sortie({ mission: 1, zone: 4, at: { x: 100, y: 50 } });
  game.tap("missile");
  game.wait(99);
  const notes = chopper
    .notes(game.state, game.view)
    .map(({ label = "", text }) => `${label} ${text}`)
    .join("|");
  expect(notes).toMatch(/Aim Destroy the helicopter.*Missiles 4\|Mega bombs 5.*Time left 57 s.*Space fire/);
});

const aimShown = (game) => chopper.notes(game.state, game.view)[0].text;

test.each([
  [9, "eastTower", 12],
  [10, "laboratory", 11],
  [12, "eastTower", 12],
  [13, "tank", 11],
])("the aim of mission %i names the mile shown at its target, and then the way home", (mission, target, zone) => {
  const game = sortie({ mission, base: 15, zone, at: { x: 20, y: 30 } });
  const mile = chopper.notes(game.state, game.view).find(({ label }) => label === "Mile");
  expect(aimShown(game)).toContain(`mile ${mile.text}`);
  game.flight.destroyed.push(target);
  expect(aimShown(game)).toMatch(/^Done. Land/);
});

test("an errand's aim stays, since only one pad will do", () => {
  const game = sortie({ mission: 6 });
  game.flight.deliveredMs = 1000;
  expect(aimShown(game)).toBe(BRIEFINGS[6].aim);
});

test("a player with no Enter key is told another way to sign a name", () => {
  const game = atRoster();
  game.play("1:right");
  const withKeyboard = look(game);
  game.view.keyNames.megaBomb = ["Mega"];
  expect(look(game)).not.toBe(withKeyboard);
});
