import { idleTick, type Opening, type Reel } from "./deck.ts";
import { openRecording, truncate } from "./recording.ts";
import { type Replay, type Replayable, setupIn, verifyReplay } from "./replay.ts";
import type { Moment } from "./timeline.ts";

/** A replay being watched. Its events go nowhere. */
export interface Viewer<State = unknown> extends Reel<State> {
  readonly now: Readonly<Moment<State>>;
  seek(ticks: number): void;
  /** What a deck needs for the watcher to play on from here. Gives `undefined` once the run is over. */
  takeOver(): Opening | undefined;
}

/** Plays the replay through first, which checks it and lays the keyframes for seeking. */
export function createViewer(replayable: Replayable, replay: Replay): Viewer {
  const { extras } = replayable;
  const timeline = verifyReplay(replayable, replay);
  const { silence = [] } = extras;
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
      if (extras.standing(timeline.now.state)?.over !== false) return undefined;
      const recording = openRecording(replay);
      truncate(recording, timeline.now.ticks);
      const setup = setupIn(replayable, replay);
      return { setup: extras.practice?.(setup) ?? setup, recording, assisted: true, borrowed: true };
    },
  };
}
