// The replays of this browser's runs. They can outgrow local storage, so they are in IndexedDB, each under its own key.
import { createStore, delMany, entries, set, setMany } from "idb-keyval";
import { type Entry, isRecord, isReplay, isWhole, type Replay } from "../../core/index.ts";
import { emptyTray, throughTray } from "./tray.ts";

export interface Shelved {
  /** In milliseconds since 1970. */
  readonly date: number;
  /** The scores that the run put into the game's own table. */
  readonly entries: readonly Entry[];
  readonly replay: Replay;
}

export interface Library {
  /** By id, the newest first. */
  readonly runs: readonly (readonly [string, Shelved])[];
  /** How many are damaged or from a newer version. They are left alone. */
  readonly unreadable: number;
}

const VERSION = 1;
const store = createStore("bedroom-arcade-replays", "replays");

const RECENT = 20;
const BEST = 3;
/** Twice a game's table, since an imported table's runs join those of the table that it replaced. */
const BEST_NAMED = 20;

const isEntry = (entry: unknown): boolean =>
  isRecord(entry) && typeof entry.name === "string" && Number.isInteger(entry.score);

export const isShelved = (data: unknown): data is Shelved =>
  isRecord(data) &&
  isWhole(data.date, 0, 8e15) &&
  Array.isArray(data.entries) &&
  data.entries.every(isEntry) &&
  isReplay(data.replay);

const write = async (id: string, record: unknown): Promise<void> => set(id, record, store);

export async function readLibrary(): Promise<Library> {
  await emptyTray(write);
  const stored = await entries<string>(store);
  const runs = stored.flatMap(([id, record]) =>
    record?.version === VERSION && isShelved(record.data) ? [[id, record.data] as [string, Shelved]] : [],
  );
  return { runs: runs.sort(([, a], [, b]) => b.date - a.date), unreadable: stored.length - runs.length };
}

/** Runs that can be compared, each set with its best first. Of equal scores the earlier is the better. */
export function inTables(runs: Library["runs"]): Library["runs"][] {
  const tables = new Map<string, (readonly [string, Shelved])[]>();
  for (const run of runs.toSorted(([, a], [, b]) => b.replay.score - a.replay.score || a.date - b.date)) {
    const { game, levels, table } = run[1].replay;
    const key = JSON.stringify([game, levels, table]);
    tables.set(key, [...(tables.get(key) ?? []), run]);
  }
  return [...tables.values()];
}

/** Of one table's runs, those that are kept however old they get. */
export function bestOf(table: Library["runs"]): Library["runs"] {
  const named = table.filter(([, { entries }]) => entries.length).slice(0, BEST_NAMED);
  return table.filter((run, place) => place < BEST || named.includes(run));
}

export const recentOf = (runs: Library["runs"]): Library["runs"] => runs.slice(0, RECENT);

export const addToLibrary = async (runs: Library["runs"]): Promise<void> =>
  setMany(
    runs.map(([id, data]) => [id, { version: VERSION, data }]),
    store,
  );

/** Adds a run, or replaces it, and drops those that are now neither recent nor among the best. */
export async function shelve(id: string, run: Shelved): Promise<void> {
  await throughTray(id, { version: VERSION, data: run }, write);
  // There is now something to lose if the browser runs short of room.
  if (run.entries.length) navigator.storage?.persist();
  const { runs } = await readLibrary();
  const kept = new Set([...recentOf(runs), ...inTables(runs).flatMap(bestOf)]);
  await delMany(
    runs.flatMap((one) => (kept.has(one) ? [] : one[0])),
    store,
  );
}
