// The first release kept some things in places that are no longer used. Its save files name those places too.
import { createStore, del, entries } from "idb-keyval";
import { SETTINGS, type Settings, SLOWEST_PERCENT } from "../../browser/storage/settings.ts";
import { readText, STORE_PREFIX, storedUnder, writeText } from "../../browser/storage/store.ts";
import { type SuspendedRun, suspendedRuns } from "../../browser/storage/suspension.ts";
import { REPLAY } from "../../core/replay/replay-file.ts";
import { decodeSave, encodeSave, type Reader } from "../../core/save.ts";
import { anything, fields, flag, mapOf, optional, parserOf, text, whole } from "../../core/schema.ts";
import { readerOf } from "./declare.ts";
import { saveIdOf } from "./disc-store.ts";
import { REPLAYS } from "./replay-store.ts";

const SUSPENDED_PREFIX = "suspended:";
const TRAY_PREFIX = "bedroom-arcade-tray:";

const RUN = fields<{ borrowed?: boolean; shelvedAs?: string }>({
  borrowed: optional(flag()),
  shelvedAs: optional(text()),
});

/** Unfinished runs by name, the latest last, each a replay with a little more. */
const OLD_RUNS = readerOf({ schema: mapOf((data) => ({ ...RUN(data), replay: REPLAY(data) })) });

const OLD_PREFERENCES = readerOf({
  schema: fields<Pick<Settings, "speedPercent" | "smooth" | "crt" | "effects">>({
    speedPercent: whole(SLOWEST_PERCENT, 100),
    smooth: flag(),
    crt: flag(),
    effects: flag(),
  }),
});

const parseRecord = parserOf(fields<{ version: number; data: unknown }>({ version: whole(), data: anything }));

/** The format of an old store, which is still there if it could not be read. */
export function oldFormatOf(name: string): Reader<unknown> | undefined {
  if (name === "preferences") return OLD_PREFERENCES;
  return name.startsWith(SUSPENDED_PREFIX) ? OLD_RUNS : undefined;
}

/** The settings' text with the old preferences in it, if both can be read. */
export function withPreferences(settings: string | null | undefined, preferences: string): string | undefined {
  const opened = settings ? decodeSave(SETTINGS, settings) : { saved: SETTINGS.fresh() };
  const old = decodeSave(OLD_PREFERENCES, preferences);
  return "saved" in opened && "saved" in old ? encodeSave(SETTINGS, { ...opened.saved, ...old.saved }) : undefined;
}

/** If this is an old store of unfinished runs, and can be read, gives them by their new ids. */
export function runsIn(name: string, text: string): [string, SuspendedRun][] | undefined {
  const opened = name.startsWith(SUSPENDED_PREFIX) && decodeSave(OLD_RUNS, text);
  if (!opened || "problem" in opened) return undefined;
  // They have no dates, only an order.
  return Object.entries(opened.saved).map(([id, { replay, borrowed, shelvedAs }], date) => [
    `${name.slice(SUSPENDED_PREFIX.length)}/${id}`,
    { date, replay, borrowed, replayId: shelvedAs },
  ]);
}

function movePreferences(): void {
  const preferences = readText(`${STORE_PREFIX}preferences`);
  const settings = preferences && withPreferences(readText(`${STORE_PREFIX}settings`), preferences);
  if (settings && writeText(`${STORE_PREFIX}settings`, settings)) writeText(`${STORE_PREFIX}preferences`);
}

async function moveRuns([name, text]: [string, string]): Promise<void> {
  const written = runsIn(name, text)?.map(([id, run]) => suspendedRuns.put(id, run));
  if (written && (await Promise.all(written)).every(Boolean)) writeText(STORE_PREFIX + name);
}

async function moveReplay([id, text]: [string, string]): Promise<void> {
  const opened = decodeSave(REPLAYS.collection.format, text);
  if ("saved" in opened && (await REPLAYS.collection.put(id, opened.saved))) writeText(TRAY_PREFIX + id);
}

const machines = createStore("bedroom-arcade-machines", "machines");

async function moveMachines(): Promise<void> {
  for (const [id, record] of await entries<string>(machines)) {
    const { version, data } = parseRecord(record) ?? { version: 0, data: record };
    const run = { date: 0, snapshot: { version, state: data } };
    if (await suspendedRuns.put(`${saveIdOf(id)}/first`, run)) await del(id, machines);
  }
}

/** Each thing leaves its old place only once it is safe in its new one. The settings are moved at once. */
export async function moveOldStores(): Promise<void> {
  movePreferences();
  await Promise.allSettled([
    ...storedUnder(STORE_PREFIX).map(moveRuns),
    ...storedUnder(TRAY_PREFIX).map(moveReplay),
    moveMachines(),
  ]);
}
