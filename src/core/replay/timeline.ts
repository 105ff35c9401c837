import type { AnyGame, Tick } from "../game.ts";
import type { Input } from "../input.ts";
import type { SoundWrite } from "../sound.ts";
import { append, inputAt, lengthOf, type Recording, truncate } from "./recording.ts";

/** A run at one tick. */
export interface TimelinePosition<State = unknown> {
  readonly state: State;
  ticks: number;
  ms: number;
  /** The last value written to each of the sound chip's registers. */
  readonly registers: Map<number, number>;
}

/** A run that can be played on, or gone back through. Keyframes plus input give any tick. */
export interface Timeline<State = unknown, Event = unknown> {
  readonly now: Readonly<TimelinePosition<State>>;
  readonly recording: Recording;
  /** Plays a new tick, in place of any that were recorded after this one. */
  play(input: Input): Tick<string, Event>;
  /** Plays the next recorded tick. */
  replay(): Tick<string, Event>;
  /** Goes to a recorded tick, or to the oldest keyframe if that is later. */
  seek(ticks: number): void;
  /** Goes back by about `REWIND_STEP_MS`, if there is anywhere to go. */
  stepBack(): void;
  /** Makes this the earliest tick that can be gone back to. */
  forgetPast(): void;
  /** Writes that make a chip sound as it did at this tick. */
  soundNow(): SoundWrite[];
}

export interface Keyframing<State = unknown> {
  readonly everyMs: number;
  /** Older keyframes are dropped. */
  readonly reachMs: number;
  /** Makes a copy smaller, by having it share what has not changed. The copy itself will never be played on. */
  thin?(copy: State): void;
}

/** For play: a little over a minute of the past, close enough together to fill in within a frame. */
export const FOR_REWINDING: Keyframing = { everyMs: 2000, reachMs: 62_000 };
export const FOR_SEEKING: Keyframing = { everyMs: 10_000, reachMs: Infinity };
const REWIND_STEP_MS = 100;

/** Starts at `first`, the state before the recording's first tick, with the chip playing `sound`. */
export function createTimeline<State, Event>(
  game: Pick<AnyGame<State, string, unknown, Event>, "tick">,
  first: State,
  { everyMs, reachMs, thin }: Keyframing<State>,
  recording: Recording = { inputs: [], ends: [] },
  sound: readonly SoundWrite[] = [],
): Timeline<State, Event> {
  const registers = new Map(sound.map(({ register, value }) => [register, value]));
  let now: TimelinePosition<State> = { state: first, ticks: 0, ms: 0, registers };
  let keyframes = [keep(now)];
  /** While rewinding, the steps between the nearest keyframe and now. */
  let steps: TimelinePosition<State>[] = [];
  /** Those of the stretch before, so far, and what gives the rest. */
  let earlier: TimelinePosition<State>[] = [];
  let filling: Generator<TimelinePosition<State>> | undefined;

  function keep(moment: TimelinePosition<State>): TimelinePosition<State> {
    const copy = structuredClone(moment);
    thin?.(copy.state);
    return copy;
  }

  function run(moment: TimelinePosition<State>, input: Input): Tick<string, Event> {
    const tick = game.tick(moment.state, input);
    moment.ticks++;
    moment.ms += tick.ms;
    for (const { register, value } of tick.sound) moment.registers.set(register, value);
    return tick;
  }

  function advance(input: Input): Tick<string, Event> {
    const tick = run(now, input);
    if (now.ms - keyframes[keyframes.length - 1].ms >= everyMs) {
      keyframes.push(keep(now));
      while (now.ms - keyframes[1].ms >= reachMs) keyframes.shift();
    }
    return tick;
  }

  const replay = (): Tick<string, Event> => advance(inputAt(recording, now.ticks));

  const keyframeBy = (ticks: number): TimelinePosition<State> =>
    keyframes.findLast((keyframe) => keyframe.ticks <= ticks) ?? keyframes[0];

  /** The steps from the last keyframe before `ticks`, in order. */
  function* stepsBefore(ticks: number): Generator<TimelinePosition<State>> {
    const moment = structuredClone(keyframeBy(ticks - 1));
    for (let dueMs = moment.ms; moment.ticks < ticks; run(moment, inputAt(recording, moment.ticks))) {
      if (moment.ms < dueMs) continue;
      yield keep(moment);
      dueMs = moment.ms + REWIND_STEP_MS;
    }
  }

  function forgetSteps(): void {
    steps = [];
    earlier = [];
    filling = undefined;
  }

  return {
    get now() {
      return now;
    },
    recording,
    replay,

    play(input) {
      if (now.ticks < lengthOf(recording)) {
        truncate(recording, now.ticks);
        keyframes = keyframes.filter(({ ticks }) => ticks <= now.ticks);
        forgetSteps();
      }
      append(recording, input);
      return advance(input);
    },

    seek(ticks) {
      const keyframe = keyframeBy(ticks);
      if (ticks < now.ticks || keyframe.ticks > now.ticks) now = structuredClone(keyframe);
      forgetSteps();
      for (const end = Math.min(ticks, lengthOf(recording)); now.ticks < end; ) replay();
    },

    stepBack() {
      if (!steps.length) {
        steps = [...earlier, ...(filling ?? stepsBefore(now.ticks))];
        earlier = [];
        filling = steps[0] && stepsBefore(steps[0].ticks);
      }
      now = structuredClone(steps.pop() ?? now);
      // One step is filled in for each that is used, so that passing a keyframe is no jolt.
      while (filling && earlier.length + steps.length < everyMs / REWIND_STEP_MS) {
        const { done, value } = filling.next();
        if (done) break;
        earlier.push(value);
      }
    },

    forgetPast() {
      keyframes = [keep(now)];
    },

    soundNow: () => [...now.registers].map(([register, value]) => ({ ms: 0, register, value })),
  };
}
