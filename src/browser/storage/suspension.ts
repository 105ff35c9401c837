// Unfinished runs, kept for the next visit: as replays, or for a game that has `snapshots`, as copies of its state.

import type { SoundWrite } from "../../core/index.ts";
import { openRecording } from "../../core/replay/recording.ts";
import {
  checkLength,
  openReplay,
  REPLAY,
  type Replay,
  type Replayable,
  replayOf,
} from "../../core/replay/replay-file.ts";
import type { Run, RunStart } from "../../core/replay/run.ts";
import { anything, fields, flag, listOf, number, optional, parserOf, text, where, whole } from "../../core/schema.ts";
import { openCollection } from "./collection.ts";
import { newId } from "./ids.ts";
import { readText, STORAGE_REFUSED, storedUnder, writeText } from "./store.ts";

interface Snapshot {
  readonly version: number;
  readonly state: unknown;
  readonly sound?: readonly SoundWrite[];
}

export interface Suspendable extends Replayable {
  /** For a game that may be edited with no care for its old runs: a hash of its code. It carries on no other's. */
  readonly build?: string;
}

export interface SuspendedRun {
  /** When it was last played, in milliseconds since 1970. */
  readonly date: number;
  readonly replay?: Replay;
  readonly snapshot?: Snapshot;
  readonly build?: string;
  readonly borrowed?: boolean;
  /** For a run that is over and waits for a name, the id under which its replay has been kept. */
  readonly replayId?: string;
  /** The id of the race that it is part of. */
  readonly race?: string;
}

const ANY_NUMBER = number(-Infinity, Infinity);

const SUSPENDED_RUN = where(
  fields<SuspendedRun>({
    date: whole(),
    replay: optional(REPLAY),
    snapshot: optional(
      fields<Snapshot>({
        version: ANY_NUMBER,
        state: anything,
        sound: optional(listOf(fields<SoundWrite>({ ms: ANY_NUMBER, register: ANY_NUMBER, value: ANY_NUMBER }))),
      }),
    ),
    build: optional(text()),
    borrowed: optional(flag()),
    replayId: optional(text()),
    race: optional(text()),
  }),
  ({ replay, snapshot }) => Boolean(replay ?? snapshot),
);

/** Each id is the name of a game's save, a slash, and the run's own name. */
export const suspendedRuns = openCollection<SuspendedRun>("suspended", {
  version: 1,
  parse: parserOf(SUSPENDED_RUN),
  survivesJson: ({ snapshot }) => !snapshot,
});

/**
 * Under this and a run's id is the name of the tab that took it last, which alone may write it. That is in local
 * storage so that even a closing page can look first.
 */
const HOLDER_PREFIX = "bedroom-arcade-holder:";
/** A name outlasts its run, to stop a forgotten tab from bringing that back. */
const MOST_HOLDERS = 100;
/** A few are kept in case an edit is undone, but every edit leaves one. */
const MOST_FROM_OTHER_BUILDS = 3;

export type Left = SuspendedRun & { readonly id: string };

interface Resumed {
  /** The version of the game that the run was begun on. */
  readonly version: Replayable;
  readonly runStart: RunStart;
  readonly replayId?: string;
}

/** One tab's part in keeping a game's runs. */
export interface Suspension {
  /** The run that this tab has taken, so that no other can go on with it. */
  readonly resumed?: Resumed;
  /** The game's other unfinished runs, the latest first. */
  readonly others: readonly Left[];
  keep(run: Run, ids: Pick<SuspendedRun, "replayId" | "race">, isRoutine: boolean): void;
  /** True if another tab has taken this tab's run. */
  wasTaken(): boolean;
  /** Forgets this tab's run. The next that is kept is another. */
  clear(): void;
}

/** Throws an error whose message is for the player. */
function resume(replayable: Replayable, saved: unknown, { replay, snapshot, borrowed, replayId }: Left): Resumed {
  if (!replay) {
    const setup = snapshot && replayable.replaySupport.snapshots?.restore(snapshot.state, snapshot.version, saved);
    if (setup === undefined) throw new Error("It is damaged, or is from another version of the arcade.");
    return { version: replayable, runStart: { setup, sound: snapshot?.sound, recording: { inputs: [], ends: [] } } };
  }
  checkLength(replay);
  const { version, setup: original } = openReplay(replayable, replay);
  const { isAtStake, practice } = version.replaySupport;
  const setup = isAtStake?.(saved, original) === false ? practice?.(original) : original;
  const runStart = { setup, recording: openRecording(replay), assisted: replay.assisted, borrowed };
  return { version, runStart, replayId };
}

function contentsOf(run: Run): Pick<SuspendedRun, "replay" | "snapshot"> | undefined {
  const { snapshots } = run.replayable.replaySupport;
  if (!snapshots) return { replay: replayOf(run) };
  const state = snapshots.take(run.timeline.now.state);
  if (state === undefined) return undefined;
  return { snapshot: { version: snapshots.version, state, sound: run.timeline.soundNow() } };
}

function hold(id: string, holder: string): void {
  // Even if there is no room for this tab's name, another's must not stay.
  if (!writeText(HOLDER_PREFIX + id, holder)) writeText(HOLDER_PREFIX + id);
  const latestFirst = storedUnder(HOLDER_PREFIX).sort(([, a], [, b]) => b.localeCompare(a));
  for (const [old] of latestFirst.slice(MOST_HOLDERS)) writeText(HOLDER_PREFIX + old);
}

/** Which run to take: the one with this id, the one in this race, or none. Unless told, it is the player's own latest. */
export type RunChoice = { readonly id: string } | { readonly race: string } | "none";

const isChosen = (run: Left, choice?: RunChoice): boolean =>
  !choice || (choice !== "none" && ("id" in choice ? run.id === choice.id : run.race === choice.race));

const isAside = ({ borrowed, race }: Left): number => Number(Boolean(borrowed || race));

export async function openSuspension(
  replayable: Suspendable,
  readSaved: () => unknown,
  report: (problem: string) => void,
  choice?: RunChoice,
): Promise<Suspension> {
  const { id: gameId, saveId = gameId } = replayable.game;
  const items = await suspendedRuns.list(`${saveId}/`);
  const readable = items
    .flatMap((item) => ("saved" in item ? { ...item.saved, id: item.id } : []))
    .sort((a, b) => b.date - a.date);
  const { build } = replayable;
  const left = readable.filter((run) => run.build === build);
  for (const old of readable.filter((run) => run.build !== build).slice(MOST_FROM_OTHER_BUILDS)) {
    suspendedRuns.remove(old.id);
  }
  const tab = newId();
  const failed = new Set<Left>();
  let id: string | undefined;
  let resumed: Resumed | undefined;

  const ownFirst = left.toSorted((a, b) => isAside(a) - isAside(b));
  const wanted = ownFirst.filter((run) => isChosen(run, choice));
  for (const run of wanted) {
    try {
      resumed = resume(replayable, readSaved(), run);
      id = run.id;
      hold(id, tab);
      break;
    } catch (error) {
      failed.add(run);
      report(`An unfinished game is kept, but cannot be carried on. ${(error as Error).message}`);
    }
  }
  if (!choice && !readable.length && items.length) {
    report("An unfinished game is kept, but is damaged or is from a newer version of the arcade.");
  }

  const wasTaken = (): boolean => id !== undefined && (readText(HOLDER_PREFIX + id) ?? tab) !== tab;

  return {
    resumed,
    others: left.filter((run) => run.id !== id && !failed.has(run)),
    wasTaken,
    async keep(run, ids, isRoutine) {
      const contents = !wasTaken() && contentsOf(run);
      if (!contents) return;
      id ??= `${saveId}/${newId()}`;
      const suspended = { date: Date.now(), build, borrowed: run.borrowed, ...ids, ...contents };
      if (!(await suspendedRuns.put(id, suspended, isRoutine))) report(STORAGE_REFUSED);
    },
    clear() {
      if (id && !wasTaken()) suspendedRuns.remove(id);
      id = undefined;
    },
  };
}
