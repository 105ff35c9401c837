// Records each run of a game as it is played, and can wind it back.

import type { Tick } from "../game.ts";
import type { Input } from "../input.ts";
import type { SoundWrite } from "../sound.ts";
import { type Replay, type Replayable, replayOf } from "./replay-file.ts";
import { beginRun, follow, playRecorded, type Run, type RunListener, type RunStart, SLICE_TICKS } from "./run.ts";
import type { Entry, RunStatus } from "./support.ts";
import { FOR_REWINDING, type Keyframing } from "./timeline.ts";

/** The recorder's own button. The game never sees it. */
export const REWIND = "rewind";

/** Something that gives a game's states one after another: live play, or a replay. */
export interface StateSource<State = unknown> {
  readonly state: State;
  /**
   * What it is doing, if that is not playing. `loading` is getting to the end of a long recording, and `refusing` is
   * playing on with the rewind button down.
   */
  readonly mode?: "loading" | "waiting" | "rewinding" | "refusing" | "ended";
  /** At a `speed` below 1, a run is assisted. */
  tick(input: Input, speed: number): Tick;
}

export interface Recorder<State = unknown> extends StateSource<State> {
  readonly run?: Run<State>;
  /** The run so far. */
  replay(): Replay | undefined;
  /** Outside a run, switches the game on again with a save that has been changed elsewhere. */
  restart(saved: unknown): void;
}

export interface RecorderListener<State = unknown> extends RunListener<State> {
  /** The game is back in its menus. */
  left?(): void;
  /** In its menus, the game has got the name for a score that an earlier visit left without one. */
  namedLate?(entry: Entry): void;
}

export interface RecorderOptions<State, Saved> extends Pick<Keyframing<State>, "thin"> {
  /** The recorder keeps this up to date with the game's events. */
  readonly saved: Saved;
  readonly seed: number;
  readonly runStart?: RunStart;
  readonly listener?: RecorderListener<State>;
}

/** Rewinding goes about twice as fast as play. */
const IDLE_MS = 50;

/** Most runs are shorter than this, and are carried on with no wait. */
const TICKS_LOADED_AT_ONCE = 10 * SLICE_TICKS;

export const idleTick = (sound: readonly SoundWrite[] = []): Tick => ({ ms: IDLE_MS, sound, events: [] });

export const isForGame = (button: string): boolean => button !== REWIND;

export function createRecorder<State, Saved, Event>(
  replayable: Replayable<State, Saved, Event>,
  { saved, seed, runStart, listener, thin }: RecorderOptions<State, Saved>,
): Recorder<State> {
  const { game, replaySupport } = replayable;
  const { silence = [] } = replaySupport;
  /** Rewinding stops at an entry, so that nothing is entered twice. */
  const closePast = ({ timeline }: Run<State>): void => timeline.forgetPast();
  const runListener: RunListener<State> = {
    finished: listener?.finished,
    entered(current) {
      closePast(current);
      listener?.entered?.(current);
    },
  };
  const begin = (start: RunStart): Run<State> => beginRun(replayable, saved, start, { ...FOR_REWINDING, thin });
  const load = (current: Run<State>, mostTicks: number): StateSource["mode"] =>
    playRecorded(current, mostTicks, { entered: closePast }) ? "loading" : "waiting";

  let run = runStart && begin(runStart);
  let mode = run && runStart?.recording && load(run, TICKS_LOADED_AT_ONCE);
  let menus = run?.timeline.now.state ?? game.start(saved, seed);

  function assist(current: Run<State>): void {
    current.assisted = true;
    replaySupport.markAssisted(current.timeline.now.state);
  }

  function rewind(current: Run<State>): Tick {
    const { timeline } = current;
    const from = timeline.now.ticks;
    timeline.stepBack();
    // A keyframe may be older than the mark.
    if (current.assisted || timeline.now.ticks < from) assist(current);
    current.runStatus = replaySupport.runStatus(timeline.now.state) as RunStatus;
    const sound = mode === "rewinding" ? [] : silence;
    mode = "rewinding";
    return idleTick(sound);
  }

  function keepEvents({ events }: Tick<string, Event>): void {
    for (const event of events) game.save.record(saved, event);
  }

  function playRun(current: Run<State>, input: Input, speed: number): Tick<string, Event> {
    if (speed < 1 && !current.assisted && !current.runStatus.over) assist(current);
    const tick = current.timeline.play(input) as Tick<string, Event>;
    keepEvents(tick);
    if (follow(current, tick, runListener)) listener?.played?.(current);
    else {
      run = undefined;
      menus = current.timeline.now.state;
      listener?.left?.();
    }
    return tick;
  }

  function playMenus(input: Input): Tick<string, Event> {
    const tick = game.tick(menus, input);
    keepEvents(tick);
    for (const event of tick.events) {
      const entry = replaySupport.entryOf?.(event);
      if (entry) listener?.namedLate?.(entry);
    }
    // Beginning again from the setup alone is what makes the replay exact.
    if (replaySupport.runStatus(menus)) run = begin({ setup: replaySupport.setupOf(menus) });
    return tick;
  }

  /** A key's repeats would swell the recording, and only typing wants them. */
  function forGame(input: Input, state: State): Input {
    const { held, pressed, typed } = input;
    if (!typed.length && !held.includes(REWIND)) return input;
    const keystrokes = game.isTyping?.(state, "") ? typed : typed.filter(({ repeat }) => !repeat);
    return { ...input, held: held.filter(isForGame), pressed: pressed.filter(isForGame), typed: keystrokes };
  }

  /** Such a game would wait for ever. */
  const hasNothingToPress = !game.isTyping && !Object.keys(game.keys).length;
  /** A game that is played by typing may have no buttons. */
  const isPlaying = ({ pressed, typed }: Input, state: State): boolean =>
    hasNothingToPress || pressed.some(isForGame) || typed.some(({ text }) => text && game.isTyping?.(state, text));

  const recorder: Recorder<State> = {
    get state() {
      return run ? run.timeline.now.state : menus;
    },
    get run() {
      return run;
    },
    get mode() {
      return mode;
    },

    replay: () => run && replayOf(run),

    restart(changed) {
      saved = changed as Saved;
      menus = game.start(saved, seed);
    },

    tick(input, speed) {
      if (run && mode === "loading") {
        mode = load(run, SLICE_TICKS);
        return idleTick();
      }
      const wantsRewind = run !== undefined && input.held.includes(REWIND);
      if (run && wantsRewind && !run.runStatus.permanent) return rewind(run);
      if (mode === "waiting" && !isPlaying(input, recorder.state)) return idleTick();

      const before = run && (mode === "waiting" || mode === "rewinding") ? run.timeline.soundNow() : undefined;
      mode = wantsRewind ? "refusing" : undefined;
      const played = forGame(input, recorder.state);
      const tick = run ? playRun(run, played, speed) : playMenus(played);
      return before ? { ...tick, sound: [...before, ...tick.sound] } : tick;
    },
  };
  return recorder;
}
