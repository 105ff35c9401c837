// One go at a game, followed tick by tick, whether it is being played or played back.
import type { Tick } from "../game.ts";
import type { SoundWrite } from "../sound.ts";
import { lengthOf, type Recording } from "./recording.ts";
import { type Replay, type Replayable, replayOf } from "./replay-file.ts";
import type { Entry, RunStatus } from "./support.ts";
import { createTimeline, type Keyframing, type Timeline } from "./timeline.ts";

export interface Run<State = unknown> {
  readonly replayable: Replayable<State>;
  readonly setup: unknown;
  readonly timeline: Timeline<State>;
  readonly entries: Entry[];
  /** The places, among the game's levels, of those that it has played. */
  readonly levels: Set<number>;
  readonly borrowed: boolean;
  runStatus: RunStatus;
  assisted: boolean;
  /** From when it was last over. */
  replay?: Replay;
}

/** A run to begin with, in place of the game's title. With a recording, it waits at the end of that for a button. */
export interface RunStart {
  readonly setup: unknown;
  readonly recording?: Recording;
  /** What the sound chip was playing, if the run begins in mid-game. */
  readonly sound?: readonly SoundWrite[];
  readonly assisted?: boolean;
  /** It began as someone else's. */
  readonly borrowed?: boolean;
}

export interface RunListener<State = unknown> {
  /** The run is over, or has been left. After a rewind, this can happen again. */
  finished?(run: Run<State>, replay: Replay): void;
  entered?(run: Run<State>): void;
  /** After each tick that stays within the run. */
  played?(run: Run<State>): void;
}

/** So many ticks of any of our games play in a few hundredths of a second. */
export const SLICE_TICKS = 2000;

function noteLevel({ replayable, timeline, levels }: Run): void {
  const place = replayable.replaySupport.levelIn?.(timeline.now.state);
  if (place !== undefined) levels.add(place);
}

/** A run at its first tick. */
export function beginRun<State, Saved>(
  replayable: Replayable<State, Saved>,
  saved: Saved,
  { setup, recording, sound = [], assisted = false, borrowed = false }: RunStart,
  keyframing: Keyframing<State>,
): Run<State> {
  const { game, replaySupport } = replayable;
  const first = replaySupport.begin(saved, setup);
  if (assisted) replaySupport.markAssisted(first);
  const timeline = createTimeline(game, first, keyframing, recording, sound);
  const runStatus = replaySupport.runStatus(first) as RunStatus;
  const run = { replayable, setup, timeline, entries: [], levels: new Set<number>(), assisted, borrowed, runStatus };
  noteLevel(run);
  return run;
}

/** Brings a run up to date with its latest tick. Gives false if that has left it. */
export function follow<State>(run: Run<State>, { events }: Tick, listener?: RunListener<State>): boolean {
  const { replaySupport } = run.replayable;
  const before = run.runStatus;
  const now = replaySupport.runStatus(run.timeline.now.state);
  if (now) noteLevel(run);
  run.runStatus = now ?? { ...before, over: true };
  if (run.runStatus.over && !before.over) {
    run.replay = replayOf(run);
    listener?.finished?.(run, run.replay);
  }
  for (const event of events) {
    const entry = replaySupport.entryOf?.(event);
    if (!entry) continue;
    run.entries.push(entry);
    listener?.entered?.(run);
  }
  return now !== undefined;
}

/** Plays up to `mostTicks` more of a run's recording, unless it `isDone` first. Gives true if there is more to play. */
export function playRecorded<State>(
  run: Run<State>,
  mostTicks: number,
  { isDone, ...listener }: RunListener<State> & { isDone?(run: Run<State>): boolean },
): boolean {
  const { timeline } = run;
  const end = lengthOf(timeline.recording);
  for (let played = 0; timeline.now.ticks < end && !isDone?.(run); played++) {
    if (played === mostTicks) return true;
    if (follow(run, timeline.replay(), listener)) listener.played?.(run);
  }
  return false;
}
