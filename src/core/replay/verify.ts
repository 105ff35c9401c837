// Playing a whole run through, to make a replay or to check one.
import type { Input } from "../input.ts";
import { openRecording, recordingOf } from "./recording.ts";
import { checkLength, DAMAGED_REPLAY, openReplay, type Replay, type Replayable, replayOf } from "./replay-file.ts";
import { beginRun, playRecorded, type Run, SLICE_TICKS } from "./run.ts";
import { FOR_SEEKING, type Timeline } from "./timeline.ts";

/** A longer replay has them further apart, so that a day's takes no more memory than an hour's. */
const MOST_KEYFRAMES = 360;

const isOver = ({ runStatus }: Run): boolean => runStatus.over;

/** Plays inputs from a setup, until they end or the run is over, and gives the replay. */
export function makeReplay(replayable: Replayable, setup: unknown, inputs: Iterable<Input>): Replay {
  const start = { setup, recording: recordingOf(inputs) };
  const run = beginRun(replayable, replayable.game.save.fresh(), start, { everyMs: Infinity, reachMs: Infinity });
  playRecorded(run, Infinity, { isDone: isOver });
  return replayOf(run);
}

/**
 * Plays a replay to its end, where its run is left. Throws if it does not do what it claims. Between slices it yields
 * the share that has been played, so that a page can stay awake. `watch` is shown the run at each tick.
 */
export function* verifyInSlices(
  replayable: Replayable,
  replay: Replay,
  watch?: (run: Run) => void,
): Generator<number, Run> {
  checkLength(replay);
  const { version, setup } = openReplay(replayable, replay);
  const start = { setup, recording: openRecording(replay), assisted: replay.assisted };
  const everyMs = Math.max(FOR_SEEKING.everyMs, replay.ms / MOST_KEYFRAMES);
  const run = beginRun(version, version.game.save.fresh(), start, { ...FOR_SEEKING, everyMs });
  const isOverdue = (): boolean => Math.round(run.timeline.now.ms) > replay.ms;
  watch?.(run);
  while (playRecorded(run, SLICE_TICKS, { isDone: () => isOver(run) || isOverdue(), played: watch })) {
    yield run.timeline.now.ticks / replay.ticks;
  }

  if (isOverdue()) throw new Error(`This replay claims to last ${replay.ms} ms, but plays for longer.`);
  const { ticks, ms } = run.timeline.now;
  const { score, table } = run.runStatus;
  if (ticks !== replay.ticks || score !== replay.score) {
    throw new Error(
      `This replay claims ${replay.ticks} ticks and a score of ${replay.score}, but plays for ${ticks} and scores ${score}.`,
    );
  }
  if (Math.round(ms) !== replay.ms || table !== replay.table) throw new Error(DAMAGED_REPLAY);
  return run;
}

export function verifiedRun(replayable: Replayable, replay: Replay): Run {
  const slices = verifyInSlices(replayable, replay);
  for (;;) {
    const { done, value } = slices.next();
    if (done) return value;
  }
}

export const verifyReplay = (replayable: Replayable, replay: Replay): Timeline =>
  verifiedRun(replayable, replay).timeline;
