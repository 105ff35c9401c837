import { idleTick, type StateSource } from "./recorder.ts";
import { openRecording, truncate } from "./recording.ts";
import type { Replay, Replayable } from "./replay-file.ts";
import type { RunStart } from "./run.ts";
import type { TimelinePosition } from "./timeline.ts";
import { verifiedRun } from "./verify.ts";

/** A replay being watched. Its events go nowhere. */
export interface ReplayPlayer<State = unknown> extends StateSource<State> {
  readonly now: Readonly<TimelinePosition<State>>;
  seek(ticks: number): void;
  /** What a recorder needs for the watcher to play on from here. Gives `undefined` once the run is over. */
  takeOver(): RunStart | undefined;
}

/** Plays the replay through first, unless that has been done, which checks it and lays the keyframes for seeking. */
export function createReplayPlayer(
  replayable: Replayable,
  replay: Replay,
  verified = verifiedRun(replayable, replay),
): ReplayPlayer {
  const { timeline, setup } = verified;
  const { replaySupport } = verified.replayable;
  const { silence = [] } = replaySupport;
  const hasEnded = (): boolean => timeline.now.ticks === replay.ticks;
  let hasJumped = false;
  timeline.seek(0);

  return {
    get state() {
      return timeline.now.state;
    },
    get now() {
      return timeline.now;
    },
    get mode() {
      return hasEnded() ? "ended" : undefined;
    },

    tick() {
      if (hasEnded()) return idleTick(silence);
      const before = hasJumped ? [...silence, ...timeline.soundNow()] : [];
      hasJumped = false;
      const { ms, sound } = timeline.replay();
      return { ms, sound: [...before, ...sound], events: [] };
    },

    seek(ticks) {
      timeline.seek(Math.max(0, ticks));
      hasJumped = true;
    },

    takeOver() {
      if (replaySupport.runStatus(timeline.now.state)?.over !== false) return undefined;
      const recording = openRecording(replay);
      truncate(recording, timeline.now.ticks);
      return { setup: replaySupport.practice?.(setup) ?? setup, recording, assisted: true, borrowed: true };
    },
  };
}
