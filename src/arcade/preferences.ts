import { openStore } from "../browser/store.ts";
import { isRecord, isWhole, type Projection, type SaveFormat } from "../core/index.ts";

/** The settings that only the arcade has. They hold for every game. */
export interface Preferences {
  /** Of the machine's own. */
  speedPercent: number;
  smooth: boolean;
  crt: boolean;
  effects: boolean;
}

export const SLOWEST_PERCENT = 50;

export const PREFERENCES: SaveFormat<Preferences, Partial<Preferences>> = {
  version: 1,
  fresh: () => ({ speedPercent: 100, smooth: false, crt: false, effects: true }),
  parse(data) {
    if (!isRecord(data)) return undefined;
    const { speedPercent, smooth, crt, effects } = data;
    const areSwitches = typeof smooth === "boolean" && typeof crt === "boolean" && typeof effects === "boolean";
    return areSwitches && isWhole(speedPercent, SLOWEST_PERCENT, 100)
      ? { speedPercent, smooth, crt, effects }
      : undefined;
  },
  record: (preferences, change) => void Object.assign(preferences, change),
};

/** Storage is too slow to read at each tick, so this keeps what it last read. */
export interface LivePreferences {
  readonly now: Preferences;
  readonly projection: Projection;
  change(change: Partial<Preferences>): void;
}

export function openPreferences(report: (problem: string) => void): LivePreferences {
  const store = openStore("preferences", "picture and speed settings", PREFERENCES, report);
  const read = (now = store.read()): Omit<LivePreferences, "change"> => ({
    now,
    projection: { ...now, speed: now.speedPercent / 100 },
  });
  const live = {
    ...read(),
    change(change: Partial<Preferences>) {
      store.record(change);
      Object.assign(live, read());
    },
  };
  return live;
}
