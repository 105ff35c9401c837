import { buildSync } from "esbuild";
import { IDBFactory, IDBKeyRange } from "fake-indexeddb";
import { GAMES } from "../../src/games/list.ts";
import { readMedia } from "../../src/porter/index.ts";

const { outputFiles } = buildSync({
  entryPoints: ["test/storage/tab.ts"],
  bundle: true,
  format: "cjs",
  // These hold no state, and are too large to load again for each tab.
  external: ["*/games/list.ts", "*/porter/index.ts"],
  write: false,
});
const load = new Function(
  "module",
  "require",
  "localStorage",
  "indexedDB",
  "IDBKeyRange",
  "setTimeout",
  outputFiles[0].text,
);

/** A browser profile, whose local storage or databases can be made full, and whose databases can stop answering. */
export function newProfile(local = {}) {
  const databases = new IDBFactory();
  const profile = { local, databases, isLocalFull: false, areDatabasesFull: false, areDatabasesLost: false, openTab };

  /** A tab with a memory of its own. Once it has crashed, it writes nothing more. */
  function openTab() {
    let hasCrashed = false;
    const timers = [];
    function allow(isFull) {
      if (isFull || hasCrashed) throw new DOMException("Refused", "QuotaExceededError");
    }
    const methods = {
      getItem: (key) => local[key] ?? null,
      setItem: (key, text) => allow(profile.isLocalFull) ?? Object.assign(local, { [key]: text }),
      removeItem: (key) => allow(false) ?? delete local[key],
    };
    const localStorage = new Proxy(local, { get: (_, name) => methods[name] });

    function open(name) {
      const request = databases.open(name);
      request.addEventListener("success", () => {
        const database = request.result;
        const transaction = database.transaction.bind(database);
        database.transaction = (store, mode) =>
          allow(profile.areDatabasesLost || (mode === "readwrite" && profile.areDatabasesFull)) ??
          transaction(store, mode);
      });
      return request;
    }

    const module = { exports: {} };
    load(
      module,
      () => ({ GAMES, readMedia }),
      localStorage,
      { open },
      IDBKeyRange,
      (job) => void timers.push(job),
    );
    const tab = {
      ...module.exports,
      crash() {
        hasCrashed = true;
      },
      /** Lets time pass, so that whatever was refused is tried again. */
      wait: () => Promise.all(timers.splice(0).map((job) => job())),
      async import(bytes, theirsWanted) {
        const plan = await tab.planImport(tab.readSaveFile(bytes), theirsWanted);
        await plan.apply();
        return plan;
      },
    };
    return tab;
  }
  return profile;
}

export const unheard = () => undefined;
