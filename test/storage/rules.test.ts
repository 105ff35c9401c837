import { expect, test } from "vitest";
import { BEST_SCORE, NO_INPUT } from "../../src/core/index.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { endlessRun, plainSnapshots } from "../../src/core/replay/snapshots.ts";
import { decodeSave } from "../../src/core/save.ts";
import { mergeSaves } from "../../src/games/chopper/merge-saves.ts";
import { RECORDS } from "../../src/games/chopper/records.ts";
import { newProfile, unheard } from "./support.ts";

test("a record that lacks a newer field takes its default, in anybody's format", () => {
  const format = {
    version: 1,
    fresh: () => ({ best: 0, options: { hard: false } }),
    parse: (data) => (typeof data.best === "number" && typeof data.options?.hard === "boolean" ? data : undefined),
  };
  const open = (data) => decodeSave(format, JSON.stringify({ version: 1, data }));
  for (const old of [{ best: 7 }, { best: 7, options: {} }]) {
    expect(open(old)).toEqual({ saved: { best: 7, options: { hard: false } } });
  }
  expect(open({ best: "7" })).toEqual({ problem: "damaged" });
});

/** A game with no more than the manual shows. */
const counter = (version) => ({
  game: {
    id: "counter",
    keys: { go: ["Space"] },
    save: BEST_SCORE,
    start: () => ({ count: 0 }),
    tick: (state) => ({ ms: 20, sound: [{ ms: 0, register: 0, value: ++state.count }], events: [] }),
  },
  replaySupport: endlessRun(plainSnapshots(version)),
});

async function visit(profile, replayable, ticks, report = expect.unreachable) {
  const suspension = await profile.openTab().openSuspension(replayable, BEST_SCORE.fresh, report);
  const recorder = createRecorder(replayable, { saved: { best: 0 }, seed: 1, runStart: suspension.resumed?.runStart });
  async function play(count) {
    for (let tick = 0; tick < count; tick++) recorder.tick({ ...NO_INPUT, pressed: ["go"] }, 1);
    await suspension.keep(recorder.run, undefined, true);
  }
  await play(ticks);
  return { suspension, recorder, play };
}

test("any game carries on from a snapshot, and a forgotten tab can neither overwrite nor delete the newer game", async () => {
  const profile = newProfile();
  const forgotten = await visit(profile, counter(1), 5);
  await visit(profile, counter(1), 10);
  expect(forgotten.suspension.wasTaken()).toBe(true);
  await forgotten.play(1);
  forgotten.suspension.clear();
  const { recorder } = await visit(profile, counter(1), 0);
  expect([recorder.state, recorder.run.timeline.soundNow()]).toEqual([
    { count: 15 },
    [{ ms: 0, register: 0, value: 15 }],
  ]);
});

test("a snapshot that cannot be carried on is kept, and blocks no other", async () => {
  const profile = newProfile();
  await visit(profile, counter(1), 5);
  const told = [];
  await visit(profile, counter(2), 30, (problem) => told.push(problem));
  expect(told).toEqual([expect.stringContaining("is kept, but cannot be carried on")]);
  expect((await visit(profile, counter(2), 0, unheard)).recorder.state.count).toBe(30);
  expect((await visit(profile, counter(1), 0, unheard)).recorder.state.count).toBe(5);
});

test("importing an older roster neither revives a pilot nor asks, and only careers that have parted conflict", () => {
  const pilot = { slot: 0, name: "Zed", sortie: 1 };
  const ending = (status) => ({ ...pilot, kind: "debriefed", score: 9, damage: 0, status });
  function after(...events) {
    const records = RECORDS.fresh();
    for (const event of [{ ...pilot, kind: "enlisted" }, ...events]) RECORDS.record(records, event);
    return records;
  }
  const departed = { ...pilot, kind: "departed" };
  const dead = after(departed, ending("dead"));
  for (const older of [RECORDS.fresh(), after(), after(departed)]) {
    expect(mergeSaves(dead, older, expect.unreachable)).toEqual(dead);
    expect(mergeSaves(older, dead, expect.unreachable)).toEqual(dead);
  }
  const asked = [];
  mergeSaves(dead, after(departed, ending("alive")), (what, mine) => asked.push(what) && mine);
  expect(asked).toEqual(["your Zed (1 mission, dead), or the file's Zed (1 mission, alive)"]);
});

test("an import brings the run that cleared a level which is already here", async () => {
  const [there, here] = [newProfile().openTab(), newProfile().openTab()];
  there.LEVELS.open(unheard).record({ id: "theirs", text: "a level", proof: "a run" });
  here.LEVELS.open(unheard).record({ id: "mine", text: "a level" });
  const file = await there.exportSaves();
  await here.import(file);
  expect(here.LEVELS.open(unheard).read().levels).toEqual([{ id: "mine", text: "a level", proof: "a run" }]);
  expect((await here.import(file)).hasChanges).toBe(false);
});

test("databases that have stopped answering are not taken for empty ones", async () => {
  const profile = newProfile();
  const tab = profile.openTab();
  expect(await tab.outOfReach()).toEqual([]);
  profile.areDatabasesLost = true;
  expect(await tab.outOfReach()).toEqual(["Discs", "Unfinished games", "Replays"]);
});
