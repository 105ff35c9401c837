import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { makeReplay } from "../../src/core/replay/verify.ts";
import { loadGame } from "../../src/games/egg/load.ts";
import { newProfile } from "./support.ts";

const replay = makeReplay(loadGame(), { players: 1, level: 1 }, [NO_INPUT]);

test("imported replays outlast any number of new runs, and push out none of the player's own", async () => {
  const [there, here] = [newProfile().openTab(), newProfile().openTab()];
  for (let n = 0; n < 25; n++) {
    await there.REPLAYS.collection.put(`theirs ${n}`, { date: 100 + n, entries: [], replay: { ...replay, score: 9 } });
  }
  await here.import(await there.exportSaves());
  for (let date = 0; date < 30; date++) await here.saveReplay(`mine ${date}`, { date, entries: [], replay });
  const ids = (await here.readLibrary()).runs.map(([id]) => id);
  const count = (owner) => ids.filter((id) => id.startsWith(owner)).length;
  // The latest twenty and the best three.
  expect([count("theirs"), count("mine")]).toEqual([25, 23]);
});

test("higher scores that had help do not push out the best run that had none", async () => {
  const tab = newProfile().openTab();
  await tab.saveReplay("unaided", { date: 0, entries: [], replay });
  const helped = { ...replay, score: 9, assisted: true };
  for (let date = 1; date < 25; date++) await tab.saveReplay(`helped ${date}`, { date, entries: [], replay: helped });
  expect((await tab.readLibrary()).runs.map(([id]) => id)).toContain("unaided");
});
