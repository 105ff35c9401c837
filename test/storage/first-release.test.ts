// What version 0.1.0 stored. The sample was taken from a browser in which that build had been played.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parse } from "devalue";
import { expect, test } from "vitest";
import { textInLink } from "../../src/arcade/ui/link.ts";
import { createRecorder } from "../../src/core/replay/recorder.ts";
import { decodeReplay } from "../../src/core/replay/replay-file.ts";
import { verifyReplay } from "../../src/core/replay/verify.ts";
import { GAMES } from "../replay/support.ts";
import { newProfile, unheard } from "./support.ts";

const SAMPLE = JSON.parse(`${gunzipSync(readFileSync("test/storage/samples/0.1.0.json.gz"))}`);
const DISC_ID = SAMPLE.links.disc.split("/").at(-1);
const LOADED = Object.fromEntries(GAMES);

const dataIn = (name) => JSON.parse(SAMPLE.local[`bedroom-arcade:${name}`]).data;
const recordsIn = (store) => parse(SAMPLE.databases).find((database) => database.store === store).records;

async function sampleProfile() {
  const profile = newProfile({ ...SAMPLE.local });
  for (const { name, store, records } of parse(SAMPLE.databases)) {
    const request = profile.databases.open(name);
    request.onupgradeneeded = () => {
      const created = request.result.createObjectStore(store);
      for (const [id, record] of records) created.put(record, id);
    };
    await new Promise((done) => request.addEventListener("success", done));
  }
  return profile;
}

async function expectStoresWhole(tab) {
  expect((await tab.localStores([])).filter(({ problem, format }) => problem || !format)).toEqual([]);
  const read = (name, format) => tab.openStore(name, name, format, expect.unreachable).read();
  expect(read("settings", tab.SETTINGS)).toEqual({ ...dataIn("settings"), ...dataIn("preferences") });
  expect(read("egg", LOADED.egg.game.save)).toEqual(dataIn("egg"));
  expect(read("deluxe", LOADED.deluxe.game.save)).toEqual(dataIn("deluxe"));
  expect(read("chopper", LOADED.chopper.game.save).roster).toEqual(dataIn("chopper"));
  expect(read("achievements", tab.ACHIEVEMENTS.format)).toEqual(dataIn("achievements"));
  expect(read("levels", tab.LEVELS.format).levels).toEqual(dataIn("levels").levels);
  expect(read(`port:${DISC_ID}`, tab.SAVED_FILES)).toEqual(dataIn(`port:${DISC_ID}`));
  expect(read(`port-keys:${DISC_ID}`, tab.KEY_CHOICES.format)).toEqual(dataIn(`port-keys:${DISC_ID}`));

  for (const [id, loadedGame] of GAMES) {
    const saved = read(id, loadedGame.game.save);
    const { resumed } = await tab.openSuspension(loadedGame, () => saved, expect.unreachable);
    const { ticks, ms, score, table } = Object.values(dataIn(`suspended:${id}`))[0];
    const recorder = createRecorder(loadedGame, { saved, seed: 1, runStart: resumed.runStart });
    expect(recorder.replay()).toMatchObject({ ticks, ms, score, table });
  }
  const { runs, unreadable } = await tab.readLibrary();
  expect(unreadable).toBe(0);
  expect(Object.fromEntries(runs)).toMatchObject(
    Object.fromEntries(recordsIn("replays").map(([id, { data }]) => [id, data])),
  );
  for (const [, { replay }] of runs) verifyReplay(LOADED[replay.game], replay);
}

async function expectDiscWhole(tab) {
  const [[, { data }]] = recordsIn("discs");
  const disc = await tab.findDisc(DISC_ID);
  expect(disc).toMatchObject({ title: data.title, files: data.files, hasOriginals: false });
  const files = data.files.map(({ bytes }) => ({ name: "Renamed.ssd", bytes }));
  expect(await tab.idFor({ ...disc, files, medium: "Renamed.ssd" })).toBe(DISC_ID);

  const [{ saved }] = await tab.SUSPENDED.collection.list(`port:${DISC_ID}/`);
  expect(saved.snapshot).toEqual({ version: 1, state: recordsIn("machines")[0][1].data });
  expect(saved.snapshot.state.bbc.variables.buffer).toBe(saved.snapshot.state.bbc.memory.buffer);
}

test("its local storage and its three databases open whole, and so does an export of them elsewhere", async () => {
  const tab = (await sampleProfile()).openTab();
  await tab.moveOldStores();
  await expectStoresWhole(tab);
  await expectDiscWhole(tab);
  // One more was still waiting in local storage.
  expect((await tab.readLibrary()).runs).toHaveLength(recordsIn("replays").length + 1);
  expect(tab.replacedByOldImport().stores.get("levels")).toContain("name: Replaced");

  const elsewhere = newProfile().openTab();
  await elsewhere.import(await tab.exportSaves());
  await expectStoresWhole(elsewhere);
  await expectDiscWhole(elsewhere);
});

test("nothing leaves its old place while there is no room for it in its new one", async () => {
  const profile = Object.assign(await sampleProfile(), { isLocalFull: true, areDatabasesFull: true });
  await profile.openTab().moveOldStores();
  expect(profile.local).toEqual(SAMPLE.local);
  const tab = Object.assign(profile, { isLocalFull: false, areDatabasesFull: false }).openTab();
  await tab.moveOldStores();
  await expectDiscWhole(tab);
});

test("its save file imports whole, once", async () => {
  const tab = newProfile().openTab();
  const bytes = new TextEncoder().encode(SAMPLE.saveFile);
  await tab.import(bytes);
  await expectStoresWhole(tab);
  expect((await tab.import(bytes)).hasChanges).toBe(false);
});

test("a disc of its that is here under another id gets its saved files from a file", async () => {
  const old = (await sampleProfile()).openTab();
  const disc = await old.findDisc(DISC_ID);
  const tab = newProfile().openTab();
  const id = await tab.idFor(disc);
  await tab.keepDisc(id, disc);
  await tab.import(await old.exportSaves());
  expect((await tab.keptDiscs()).map((kept) => kept.id)).toEqual([id]);
  expect(tab.openStore(`port:${id}`, "", tab.SAVED_FILES, unheard).read()).toEqual(dataIn(`port:${DISC_ID}`));
});

test("its replay file and its replay link play as they claim", () => {
  const replay = decodeReplay(SAMPLE.replayFile);
  expect(decodeReplay(textInLink(SAMPLE.links.replay.split("/").at(-1)))).toEqual(replay);
  expect(verifyReplay(LOADED.egg, replay).now.ticks).toBe(replay.ticks);
});
