// Looking into what the arcade has stored.
import { parse } from "devalue";
import { strFromU8, unzipSync } from "fflate";
import { downloadFrom } from "./arcade.ts";

/** The unfinished runs, the latest first, without the insides of their snapshots. `change` is done to each record first. */
export const suspendedRuns = (page, change) =>
  page.evaluate(async (change) => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const opening = indexedDB.open("bedroom-arcade-suspended");
    opening.onupgradeneeded = () => opening.result.createObjectStore("suspended");
    const database = await result(opening);
    const store = database.transaction("suspended", "readwrite").objectStore("suspended");
    for (const id of change ? await result(store.getAllKeys()) : []) {
      const record = await result(store.get(id));
      store.put({ ...record, data: { ...record.data, ...change } }, id);
    }
    const runs = (await result(store.getAll())).map(({ data }) => ({ ...data, snapshot: data.snapshot?.version }));
    database.close();
    return runs.sort((a, b) => b.date - a.date);
  }, change);

export async function exportFile(page) {
  await page.goto("#/saves");
  return (await downloadFrom(page.getByRole("button", { name: "Export" }))).bytes;
}

/** What is in an export: `stores` and `unreadable`, and each collection's data by id. */
export function contentsOf(zip) {
  const { "saves.json": index, ...files } = unzipSync(zip);
  const contents = { ...JSON.parse(strFromU8(index)), discs: {}, suspended: {}, replays: {} };
  for (const [path, bytes] of Object.entries(files)) {
    const [collection, id] = path.replace(/\.json$/, "").split("/");
    contents[collection][decodeURIComponent(id)] = parse(strFromU8(bytes)).data;
  }
  return contents;
}

export async function offer(page, contents) {
  await page.goto("#/saves");
  await page
    .getByLabel("Import a save file")
    .setInputFiles({ name: "mine", mimeType: "", buffer: Buffer.from(contents) });
}

/** From now on, and in later loads, neither local storage nor the databases take any more, until `makeRoom`. */
export async function fillStorage(page, { databasesToo = true } = {}) {
  function fill(databasesToo) {
    function refuse(prototype, method) {
      const real = prototype[method];
      prototype[method] = function (...given) {
        if (!window.hasRoom) throw new DOMException("Full", "QuotaExceededError");
        return real.apply(this, given);
      };
    }
    refuse(Storage.prototype, "setItem");
    if (databasesToo) refuse(IDBObjectStore.prototype, "put");
  }
  await page.addInitScript(fill, databasesToo);
  await page.evaluate(fill, databasesToo);
}

export const makeRoom = (page) => page.evaluate(() => void Object.assign(window, { hasRoom: true }));

/** Kills the page's renderer, which gets no warning. */
export async function crash(page) {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent("crash");
  session.send("Page.crash").catch(() => undefined);
  await crashed;
  await page.close();
}
