import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { BUTTONS } from "../../src/games/chopper/buttons.ts";
import { loadGame } from "../../src/games/chopper/load.ts";
import { ROSTER } from "../../src/games/chopper/rules/career/roster.ts";
import { beginRun, spoken } from "../support/runs.ts";
import { calm, look, readOn, reloaded, rosterWith } from "./menus.ts";
import { storedRun, tapping } from "./sortie.ts";

const loadedGame = loadGame();
const { game, replaySupport } = loadedGame;
const begin = (setup, saved) => beginRun(loadedGame, setup, { saved, switches: { holdToFly: false, flashing: false } });

/** Plays a stored run as far as its briefing, and gives the setup, what has been reported, and the rest of the run. */
function briefed(name, saved) {
  const menus = tapping({ saved });
  const inputs = parseRun(storedRun(name), BUTTONS);
  while (!replaySupport.runStatus(menus.state)) menus.tick(inputs.shift());
  return { setup: replaySupport.setupOf(menus.state), events: menus.events, inputs };
}

function fly({ setup, inputs }, saved) {
  const player = begin(setup, saved);
  for (const input of inputs) player.tick(input);
  player.until(() => player.runStatus().over);
  return player;
}

const TOWER = briefed("mission-12");

describe("a career mission", () => {
  test("is permanent, and is over on the tick of its debriefing", () => {
    expect(begin(TOWER.setup).runStatus()).toEqual({ table: "Mission A-12", score: 0, over: false, permanent: true });
    const player = begin(TOWER.setup);
    for (const input of TOWER.inputs) {
      const { events } = player.tick(input);
      expect(player.runStatus().over).toBe(events.some(replaySupport.entryOf));
    }
    expect([player.runStatus().score, replaySupport.entryOf(player.events.at(-1))]).toEqual([
      40,
      { name: "Rookie Biscuit", score: 40 },
    ]);
  });

  test("is credited though the page is closed while its last picture is held", () => {
    const player = begin(TOWER.setup);
    for (const input of TOWER.inputs) if (player.state.flight.endedMs === undefined) player.tick(input);
    expect(player.state.scene).toBe("flight");
    expect(reloaded([...TOWER.events, ...player.events]).roster[0]).toMatchObject({ score: 40, status: "alive" });
  });

  test("that is resumed at a later visit is debriefed as usual", () => {
    const saved = reloaded(TOWER.events);
    expect(saved.roster[0].status).toBe("missing");
    const player = fly(TOWER, saved);
    const pilot = { name: "Rookie Biscuit", rank: 0, missions: 1, score: 40, damage: 1000, status: "alive" };
    expect([reloaded([...TOWER.events, ...player.events]).roster[0], player.state.roster[0]]).toEqual([pilot, pilot]);
  });

  test("that is resumed in two tabs counts once, and the second cannot undo a desertion", () => {
    const { events } = fly(TOWER, reloaded(TOWER.events));
    expect(reloaded([...TOWER.events, ...events, ...events]).roster[0]).toMatchObject({ missions: 1, score: 40 });
    const deserter = begin(TOWER.setup);
    deserter.play("1:leave");
    expect(reloaded([...TOWER.events, ...deserter.events, ...events]).roster[0]).toMatchObject({
      status: "missing",
      score: 0,
    });
  });

  test("and another flown by the same pilot in a second tab both count", () => {
    const other = briefed("mission-9");
    const debriefings = [TOWER, other].flatMap((flight) => fly(flight).events);
    const [pilot] = reloaded([...TOWER.events, ...other.events, ...debriefings]).roster;
    expect(pilot).toMatchObject({ missions: 2, score: 40 + debriefings.at(-1).score, status: "alive" });
    expect(pilot.away).toBeUndefined();
  });

  test("shows its own pilot's debriefing though he has been replaced, and leaves even a namesake alone", () => {
    const replaced = [...TOWER.events, { kind: "enlisted", slot: 0, name: "Rookie Biscuit" }];
    const [usual, late] = [TOWER.events, replaced].map((events) => fly(TOWER, reloaded(events)));
    for (const player of [usual, late]) player.until(({ scene }) => scene === "statistics", { pressed: ["gun"] });
    expect(look(late) === look(usual)).toBe(true);
    expect(reloaded([...replaced, ...late.events]).roster[0]).toEqual(ROSTER.fresh()[0]);
  });

  test("flown slowly marks the pilot on the roster for good", () => {
    const [plain, slowed] = [false, true].map((assisted) => {
      const player = begin(TOWER.setup, reloaded(TOWER.events));
      if (assisted) replaySupport.markAssisted(player.state);
      for (const input of TOWER.inputs) player.tick(input);
      readOn(player);
      return player;
    });
    expect([plain, slowed].map(({ events }) => reloaded([...TOWER.events, ...events]).roster[0].assisted)).toEqual([
      undefined,
      true,
    ]);
    expect(look(slowed) === look(plain)).toBe(false);
    expect(spoken(game, slowed)[1]).toContain("average 40 assisted");
  });

  test("costs nothing until its grade is chosen", () => {
    const player = calm();
    player.play("1:gun 1: 1:gun 1: 1:gun 1:left 1: 1:left");
    expect([player.state.scene, player.events]).toEqual(["roster", []]);
  });
});

describe("a free flight", () => {
  test.each([1, 10, 11, 20])("of mission %i can be chosen with the stick", (mission) => {
    const player = calm();
    const way = `${mission > 10 ? "1:right" : ""} ${"1:down 1: ".repeat((mission - 1) % 10)}`;
    player.play(`1:down 1: 1:down 1:gun 1: ${way} 1:gun 1:down 1:gun`);
    expect(replaySupport.setupOf(player.state)).toMatchObject({ mission, level: 2 });
    expect([replaySupport.runStatus(player.state).permanent, player.events]).toEqual([false, []]);
  });

  test("plays as the career mission does, keeps nothing, and leads back to the list", () => {
    const player = fly({ ...TOWER, setup: replaySupport.practice(TOWER.setup) });
    expect(player.runStatus()).toEqual({ table: "Free flight A-12", score: 40, over: true, permanent: false });
    player.until(({ scene }) => scene !== "result", { pressed: ["gun"] });
    expect([player.state.scene, player.state.choice, player.events]).toEqual(["missions", 11, []]);
  });
});

test("a damaged setup is refused, or else can be flown to its debriefing", () => {
  const { setup } = TOWER;
  const { sortie, settings } = setup;
  for (const damage of [
    { mission: 21 },
    { mission: 0 },
    { level: 0 },
    { zone: 7 },
    { night: 1 },
    { seed: -1 },
    { slot: 6 },
    { settings: { ...settings, speed: "constructor" } },
    { sortie: null },
    { sortie: { ...sortie, career: { ...sortie.career, rank: 8 } } },
  ]) {
    expect(replaySupport.parseSetup({ ...setup, ...damage }), JSON.stringify(damage)).toBeUndefined();
  }
  const value = fc.oneof(fc.integer({ min: -1, max: 22 }), fc.jsonValue());
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(setup)), value, (key, data) => {
      const parsed = replaySupport.parseSetup({ ...setup, [key]: data });
      if (!parsed) return;
      const player = begin(parsed);
      player.play("1:gun 2:");
      player.state.flight.pilot.health = 0;
      player.until(() => player.runStatus().over);
      expect(player.picture().width).toBe(320);
    }),
  );
});

test.each([
  ["not-a-scratch", "mission-9", {}],
  ["urban-renewal", "mission-11", {}],
  ["promotion", "mission-12", { missions: 3, score: 200 }],
])("the achievement %s is earned by play", (id, run, career) => {
  expect(fly(briefed(run, rosterWith(career))).earned()).toContain(id);
});

test("a pilot who crashes at once earns nothing", () => {
  const player = begin(TOWER.setup);
  player.play("1:gun 2: 1:autoEject 1:up 1:gear");
  player.until(() => player.runStatus().over, { pressed: ["down"] });
  expect([player.state.report.status, player.earned()]).toEqual(["dead", []]);
});

test("every menu works with a stick and one button, and is read out", () => {
  const player = calm();
  const after = (run) => {
    player.play(`1: ${run}`);
    return spoken(game, player).join(" ");
  };
  expect(after("1:up")).toMatch(/Start; Practice; Free flight;.* Quit selected, 6 of 6\.$/);
  expect(after("1:gun")).toContain("The war will carry on");
  expect(after("1:gun 1:up 1: 1:up 1:gun")).toContain("Mark Currie");
  expect(after("1:gun 1:up 1: 1:up 1: 1:up 1:gun")).toContain("Gun: Space.");
  expect(after("1:gun")).toMatch(/^The Job\./);
  expect(after("1:gun 1: 1:gun 1:down 1: 1:down 1:gun 20:down")).toMatch(/A-[5-9], .* selected/);
  // A thumb that wanders on its way up neither leaves the roster nor replaces anybody.
  expect(after("1:left 1:gun 1:up+right 1:up+left")).toContain("Shortcut Sid, 2nd Lieutenant, missing, 4 flown");
  expect(after("1:gun")).toMatch(/Shortcut Sid [^,]/);
  expect(after("1:right 1:up 1:right 13:up")).toMatch(/Name: A [C-F]\.$/);
  expect(after("1:gun")).toContain("Replace Shortcut Sid?");
  expect(after("1:down 1:gun")).toMatch(/A[C-F], Private, alive, 0 flown, average 0, selected, 6 of 6\.$/);
  expect(after("1:gun 1:down")).toContain("Proper pilot selected, 2 of 3.");
  expect(after("1:gun")).toContain("Easy: Back for lunch selected, 1 of 4.");
  expect(after("1:gun")).toMatch(/^MISSION A-\d+, .{80,} Press Space\.$/s);
});

test("the question on the pad and every sheet after it are read out", () => {
  const { setup, inputs } = briefed("mission-12", rosterWith({ missions: 3, score: 200 }));
  const player = begin(setup);
  const heard = new Set();
  const listen = () => heard.add(spoken(game, player).join(" "));
  for (const input of inputs) player.tick(input) && listen();
  player.until(({ scene }) => listen() && scene === "roster", { pressed: ["gun"] });
  expect([...heard].join("\n")).toMatch(/Coming home\?.*Debriefing.*Score 40.*General.*promoted.*Total score 240/s);
});
