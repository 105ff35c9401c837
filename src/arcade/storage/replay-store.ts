// The replays of this browser's runs. They can outgrow local storage, so they are in IndexedDB, each under its own key.

import { REPLAY, type Replay } from "../../core/replay/replay-file.ts";
import type { Entry } from "../../core/replay/support.ts";
import { fields, flag, listOf, optional, text, whole } from "../../core/schema.ts";
import { declareCollection } from "./declare.ts";

interface SavedReplay {
  /** In milliseconds since 1970. */
  readonly date: number;
  /** The scores that the run put into the game's own table. */
  readonly entries: readonly Entry[];
  readonly replay: Replay;
  /** It came in a save file, and is kept until the player deletes it. */
  readonly imported?: boolean;
}

export interface Library {
  /** By id, the newest first. */
  readonly runs: readonly (readonly [string, SavedReplay])[];
  /** How many are damaged or from a newer version. They are left alone. */
  readonly unreadable: number;
}

export const REPLAYS = declareCollection<SavedReplay>({
  name: "replays",
  label: "Replays",
  schema: fields<SavedReplay>({
    date: whole(0, 8e15),
    entries: listOf(fields<Entry>({ name: text(), score: whole(Number.MIN_SAFE_INTEGER) })),
    replay: REPLAY,
    imported: optional(flag()),
  }),
  survivesJson: true,
  // A run is saved again when it gets its name.
  merge: (mine, theirs) => (theirs.date > mine.date ? { ...theirs, imported: true } : mine),
  asImported: (run) => ({ ...run, imported: true }),
});

const RECENT = 20;
const BEST = 3;
/** Twice a game's table, to leave room for the runs that come with an imported one. */
const BEST_NAMED = 20;

export async function readLibrary(): Promise<Library> {
  const items = await REPLAYS.collection.list();
  const runs = items.flatMap((item) => ("saved" in item ? [[item.id, item.saved] as const] : []));
  return { runs: runs.sort(([, a], [, b]) => b.date - a.date), unreadable: items.length - runs.length };
}

/** Runs that can be compared, each set with its best first. Of equal scores the earlier is the better. */
export function inTables(runs: Library["runs"]): Library["runs"][] {
  const tables = new Map<string, (readonly [string, SavedReplay])[]>();
  for (const run of runs.toSorted(([, a], [, b]) => b.replay.score - a.replay.score || a.date - b.date)) {
    const { game, levels, table } = run[1].replay;
    const key = JSON.stringify([game, levels, table]);
    tables.set(key, [...(tables.get(key) ?? []), run]);
  }
  return [...tables.values()];
}

const playedHere = (runs: Library["runs"]): Library["runs"] => runs.filter(([, { imported }]) => !imported);

/** Of one table's runs, those that are kept however old they get. */
export function bestOf(table: Library["runs"]): Library["runs"] {
  const own = playedHere(table);
  const named = own.filter(([, { entries }]) => entries.length).slice(0, BEST_NAMED);
  // A few runs that were rewound or taken over must not cost the player their real best.
  const unaided = own.filter(([, { replay }]) => !replay.assisted);
  const best = [...own.slice(0, BEST), ...unaided.slice(0, BEST), ...named];
  return table.filter((run) => run[1].imported || best.includes(run));
}

export const recentOf = (runs: Library["runs"]): Library["runs"] => runs.slice(0, RECENT);

/** Adds a run, or replaces it, and drops those that are now not recent, imported or among the best. False if refused. */
export async function saveReplay(id: string, run: SavedReplay): Promise<boolean> {
  const isKept = await REPLAYS.collection.put(id, run);
  const { runs } = await readLibrary();
  const kept = new Set([...recentOf(playedHere(runs)), ...inTables(runs).flatMap(bestOf)]);
  await Promise.all(runs.filter((one) => !kept.has(one)).map(([old]) => REPLAYS.collection.remove(old)));
  return isKept;
}

/** Gives a name to the run that left its score without one, if that run is still kept. False if refused. */
export async function nameReplay(game: string, named: Entry): Promise<boolean> {
  const { runs } = await readLibrary();
  // Of equal scores, a game asks about the earliest first.
  for (const [id, run] of runs.toReversed()) {
    const at = run.entries.findIndex(({ name, score }) => !name && score === named.score);
    if (run.replay.game !== game || at < 0) continue;
    // The later date makes this the copy that an import keeps.
    return REPLAYS.collection.put(id, { ...run, date: run.date + 1, entries: run.entries.with(at, named) });
  }
  return true;
}
