import fc from "fast-check";
import { expect, test } from "vitest";
import { NO_INPUT } from "../../src/core/index.ts";
import { makeReplay } from "../../src/core/replay/verify.ts";
import { GAMES } from "../replay/support.ts";
import { newProfile, unheard } from "./support.ts";

const LOADED = Object.fromEntries(GAMES);
const REPLAY = makeReplay(LOADED.egg, { players: 1, level: 1 }, [NO_INPUT]);

const game = (id) => (tab) => tab.openStore(id, "", LOADED[id].game.save, unheard);
const hasScore = (scores, n) => scores.some(({ score, name }) => score === 2000 + n && name === `N${n}`);

/** For a store: how to save the nth thing in it, and how to find that again. `room` is how many it can hold. */
const inStore = (open, eventFor, has, room = Infinity) => ({
  room,
  save: (tab, n, id) => open(tab).record(eventFor(n, id)),
  has: (tab, n) => has(open(tab).read(), n),
});

const inCollection = (kind, dataFor) => ({
  room: Infinity,
  save: (tab, n) => kind(tab).collection.put(`egg/${n}`, dataFor(n)),
  async has(tab, n) {
    expect((await kind(tab).collection.get(`egg/${n}`))?.saved).toEqual(dataFor(n));
    return true;
  },
});

const KINDS = {
  settings: inStore(
    (tab) => tab.openStore("settings", "", tab.SETTINGS, unheard),
    (n) => ({ game: "egg", switches: { [n]: true } }),
    ({ games }, n) => games.egg.switches[n],
  ),
  port: inStore(
    (tab) => tab.openStore("port:disc", "", tab.SAVED_FILES, unheard),
    (n) => ({ name: `F${n}`, directory: "$", drive: 0, load: 0, exec: 0, contents: `\xff${n}` }),
    (files, n) => files.some(({ contents }) => contents === `\xff${n}`),
  ),
  pascal: inStore(
    (tab) => tab.openStore("pascal:disc", "", tab.STORES.find(({ name }) => name === "pascal").format, unheard),
    (n) => ({ path: `F${n}.DAT`, contents: `\xff${n}` }),
    (files, n) => files[`F${n}.DAT`] === `\xff${n}`,
  ),
  "port-keys": inStore(
    (tab) => tab.KEY_CHOICES.open(unheard, "disc"),
    (n) => ({ keys: { [`Key${n}`]: "Z" } }),
    ({ keys }, n) => keys[`Key${n}`] === "Z",
  ),
  achievements: inStore(
    (tab) => tab.ACHIEVEMENTS.open(unheard),
    (n) => ({ key: `egg/${n % 2}`, progress: n }),
    (progress, n) => progress[`egg/${n % 2}`] >= n,
  ),
  // Both profiles use the same ids, for different levels.
  levels: inStore(
    (tab) => tab.LEVELS.open(unheard),
    (n, id) => ({ id: `${id}`, text: `level ${n}` }),
    ({ levels }, n) => levels.some(({ text }) => text === `level ${n}`),
  ),
  drafts: inStore(
    (tab) => tab.DRAFTS.open(unheard),
    (n) => ({ id: "sound", text: `draft ${n}`, isOwn: true }),
    ({ sound }, n) => [sound.text, ...sound.earlier].includes(`draft ${n}`),
  ),
  egg: inStore(
    game("egg"),
    (n) => ({ type: "name", score: 2000 + n, name: `N${n}` }),
    ({ scores }, n) => hasScore(scores, n),
    10,
  ),
  apple: inStore(
    game("apple"),
    (n) => ({ mode: "arcade", score: 2000 + n, name: `N${n}` }),
    ({ arcade }, n) => hasScore(arcade.scores, n),
    8,
  ),
  deluxe: inStore(
    game("deluxe"),
    (n) => ({
      type: "cleared",
      id: `${n % 3}`,
      difficulty: "hard",
      result: { score: n, ticks: 99 - n, medals: [], assisted: false },
    }),
    ({ bests }, n) => bests.hard[n % 3].score >= n && bests.hard[n % 3].ticks <= 99 - n,
  ),
  chopper: {
    room: 3,
    save(tab, n) {
      // Each profile takes the first of its slots that nobody has used, so that the two clash.
      const slot = game("chopper")(tab)
        .read()
        .roster.findIndex(({ name }) => !/^P\d/.test(name));
      game("chopper")(tab).record({ kind: "enlisted", slot, name: `P${n}` });
    },
    has: (tab, n) =>
      game("chopper")(tab)
        .read()
        .roster.some(({ name }) => name === `P${n}`),
  },
  // A run is saved again and again under one id, by the one tab that has it.
  replays: {
    room: Infinity,
    save: (tab, n, id) => tab.REPLAYS.collection.put(id, { date: n, entries: [], replay: REPLAY }),
    has: async (tab, n, id) => (await tab.REPLAYS.collection.get(id))?.saved.date >= n,
  },
  suspended: inCollection(
    (tab) => tab.SUSPENDED,
    (n) =>
      n % 2
        ? { date: n, replay: REPLAY }
        : { date: n, snapshot: { version: 1, state: new Map([[n, Uint8Array.of(n)]]) } },
  ),
  discs: inCollection(
    (tab) => tab.COLLECTIONS[0],
    (n) => ({
      title: `Disc ${n}`,
      files: [{ name: "a.ssd", bytes: Uint8Array.of(n) }],
      medium: "a.ssd",
      hasOriginals: false,
    }),
  ),
};

test("the property below covers every store", () => {
  const { STORES, COLLECTIONS } = newProfile().openTab();
  const names = [...STORES.map(({ name }) => name), ...COLLECTIONS.map(({ collection }) => collection.name)];
  expect(Object.keys(KINDS).sort()).toEqual([...names, ...Object.keys(LOADED)].sort());
});

const step = fc.record({
  action: fc.constantFrom(
    "save",
    "save",
    "save",
    "save",
    "save",
    "close",
    "crash",
    "fill",
    "empty",
    "export",
    "import",
  ),
  pick: fc.nat(2),
  device: fc.nat(1),
  place: fc.nat(1),
  which: fc.nat(2),
});

test("through saves, crashes, second tabs, full storage, exports and imports, nothing acknowledged is lost", async () => {
  async function play(kinds, steps) {
    const devices = [newProfile(), newProfile()].map((profile) => ({
      profile,
      /** What was stored without a complaint. A tab's `waiting` is what it has said that it could not store yet. */
      safe: [],
      tabs: [0, 1].map(() => ({ tab: profile.openTab(), waiting: [] })),
    }));
    const files = [];
    const counts = {};

    async function expectAll(tab, things) {
      for (const { kind, n, id } of things) expect(await KINDS[kind].has(tab, n, id), `${kind} ${n}`).toBe(true);
    }

    async function save(kind, n, device, place) {
      const { profile, safe, tabs } = devices[device];
      const { tab, waiting } = tabs[place];
      const nth = counts[kind] ?? 0;
      // A new pilot is enlisted on purpose over whoever is in the slot, which a tab can know only if storage works.
      if (nth >= KINDS[kind].room || (kind === "chopper" && profile.isLocalFull)) return;
      counts[kind] = nth + 1;
      const id = kind === "levels" ? levelId(profile, n) : `tab ${device} ${place}`;
      await KINDS[kind].save(tab, n, id);
      (tab.hasUnsaved() ? waiting : safe).push({ kind, n, id });
    }

    for (const [n, { action, pick, device, place, which }] of steps.entries()) {
      const { profile, safe, tabs } = devices[device];
      const { tab, waiting } = tabs[place];
      const kind = kinds[pick];
      if (action === "save") await save(kind, n, device, place);
      else if (action === "close") {
        // The page goes before the database has the run that ended with it.
        const id = `tab ${device} ${place}`;
        const writing = KINDS.replays.save(tab, n, id);
        tab.crash();
        if (!profile.isLocalFull) safe.push({ kind: "replays", n, id });
        await writing;
        tabs[place] = { tab: profile.openTab(), waiting: [] };
      } else if (action === "crash") {
        tab.crash();
        tabs[place] = { tab: profile.openTab(), waiting: [] };
      } else if (action === "fill") Object.assign(profile, { isLocalFull: which !== 1, areDatabasesFull: which !== 2 });
      else if (action === "empty") await makeRoom(devices[device]);
      else if (action === "export") files.push({ bytes: await tab.exportSaves(), things: [...safe, ...waiting] });
      else if (files.length) {
        await makeRoom(devices[device]);
        const { bytes, things } = files[which % files.length];
        const plan = await tab.planImport(tab.readSaveFile(bytes));
        // The other tab plays on while the player looks at the plan.
        if (!["chopper", "replays"].includes(kind)) await save(kind, n, device, 1 - place);
        await plan.apply();
        expect(plan.conflicts).toEqual([]);
        safe.push(...things);
        expect((await tab.import(bytes)).hasChanges).toBe(false);
      }
      await expectAll(tabs[place].tab, [...tabs[place].waiting, ...safe.filter((thing) => thing.kind === kind)]);
    }
    for (const { profile, safe } of devices) await expectAll(profile.openTab(), safe);
  }

  async function makeRoom({ profile, safe, tabs }) {
    Object.assign(profile, { isLocalFull: false, areDatabasesFull: false });
    for (const { tab, waiting } of tabs) {
      await tab.wait();
      expect(tab.hasUnsaved()).toBe(false);
      safe.push(...waiting.splice(0));
    }
  }

  /** The first level of each profile has the same id, unless the profile has been sent one. */
  function levelId(profile, n) {
    const isFirst = !profile.hasLevel && !profile.local["bedroom-arcade:levels"];
    profile.hasLevel = true;
    return isFirst ? "first" : n;
  }

  // A run keeps to a few kinds, so that its saves meet.
  const kinds = fc.shuffledSubarray(Object.keys(KINDS), { minLength: 3, maxLength: 3 });
  await fc.assert(fc.asyncProperty(kinds, fc.array(step, { minLength: 30, maxLength: 60 }), play), {
    numRuns: 40,
    endOnFailure: true,
  });
});
