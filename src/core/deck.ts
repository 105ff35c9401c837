// A tape deck for a game: it records each run, and can wind it back.
import type { Entry, Standing } from "./extras.ts";
import type { Tick } from "./game.ts";
import type { Input } from "./input.ts";
import { lengthOf, type Recording } from "./recording.ts";
import { type Replay, type Replayable, replayOf } from "./replay.ts";
import type { SoundWrite } from "./sound.ts";
import { createTimeline, FOR_REWINDING, type Keyframing, type Timeline } from "./timeline.ts";

/** The deck's own button. The game never sees it. */
export const REWIND = "rewind";

/** Something that gives a game's states one after another: live play, or a replay. */
export interface Reel<State = unknown> {
  readonly state: State;
  /** What it is doing, if that is not playing. `refusing` is playing on with the rewind button down. */
  readonly mode?: "waiting" | "rewinding" | "refusing" | "ended";
  /** At a `speed` below 1, a run is assisted. */
  tick(input: Input, speed: number): Tick;
}

export interface Run<State = unknown> {
  readonly setup: unknown;
  readonly timeline: Timeline<State>;
  readonly entries: Entry[];
  readonly borrowed: boolean;
  standing: Standing;
  assisted: boolean;
  /** From when it was last over. */
  replay?: Replay;
}

/** A run to begin with, in place of the game's title. With a recording, it waits at the end of that for a button. */
export interface Opening {
  readonly setup: unknown;
  readonly recording?: Recording;
  readonly assisted?: boolean;
  /** It began as someone else's. */
  readonly borrowed?: boolean;
}

export interface Deck<State = unknown> extends Reel<State> {
  readonly run?: Run<State>;
  /** The run so far. */
  replay(): Replay | undefined;
}

export interface DeckListener<State = unknown> {
  /** After each new tick of a run. */
  played?(run: Run<State>): void;
  /** The run is over, or has been left. After a rewind, this can happen again. */
  finished?(run: Run<State>, replay: Replay): void;
  entered?(run: Run<State>): void;
  /** The game is back in its menus. */
  left?(): void;
}

export interface DeckOptions<State, Saved> extends Pick<Keyframing<State>, "thin"> {
  /** The deck keeps this up to date with the game's events. */
  readonly saved: Saved;
  readonly seed: number;
  readonly opening?: Opening;
  readonly listener?: DeckListener<State>;
}

/** Rewinding goes about twice as fast as play. */
const IDLE_MS = 50;

export const idleTick = (sound: readonly SoundWrite[] = []): Tick => ({ ms: IDLE_MS, sound, events: [] });

const isForGame = (button: string): boolean => button !== REWIND;

export function createDeck<State, Saved, Event>(
  replayable: Replayable<State, Saved, Event>,
  { saved, seed, opening, listener, thin }: DeckOptions<State, Saved>,
): Deck<State> {
  const { game, extras } = replayable;
  const { silence = [] } = extras;
  let run: Run<State> | undefined = opening && begin(opening);
  let menus = run?.timeline.now.state ?? game.start(saved, seed);
  let mode: Reel["mode"] = opening?.recording && "waiting";

  function begin({ setup, recording, assisted = false, borrowed = false }: Opening): Run<State> {
    const first = extras.begin(saved, setup);
    if (assisted) extras.markAssisted(first);
    const timeline = createTimeline(game, first, { ...FOR_REWINDING, thin }, recording);
    const begun = { setup, timeline, entries: [], assisted, borrowed, standing: extras.standing(first) as Standing };
    for (const end = lengthOf(timeline.recording); timeline.now.ticks < end; ) follow(begun, timeline.replay());
    return begun;
  }

  /** Brings a run up to date with its latest tick. Gives false if that has left it. */
  function follow(current: Run<State>, { events }: Tick<string, Event>, told?: DeckListener<State>): boolean {
    const { timeline, standing: before } = current;
    const now = extras.standing(timeline.now.state);
    current.standing = now ?? { ...before, over: true };
    if (current.standing.over && !before.over) {
      current.replay = replayOf(replayable, timeline, current);
      told?.finished?.(current, current.replay);
    }
    for (const event of events) {
      const entry = extras.entryOf?.(event);
      if (!entry) continue;
      timeline.forgetPast();
      current.entries.push(entry);
      told?.entered?.(current);
    }
    return now !== undefined;
  }

  function assist(current: Run<State>): void {
    current.assisted = true;
    extras.markAssisted(current.timeline.now.state);
  }

  function rewind(current: Run<State>): Tick {
    const { timeline } = current;
    const from = timeline.now.ticks;
    timeline.stepBack();
    // A keyframe may be older than the mark.
    if (current.assisted || timeline.now.ticks < from) assist(current);
    current.standing = extras.standing(timeline.now.state) as Standing;
    const sound = mode === "rewinding" ? [] : silence;
    mode = "rewinding";
    return idleTick(sound);
  }

  function keepEvents({ events }: Tick<string, Event>): void {
    for (const event of events) game.save.record(saved, event);
  }

  function playRun(current: Run<State>, input: Input, speed: number): Tick<string, Event> {
    if (speed < 1 && !current.assisted && !current.standing.over) assist(current);
    const tick = current.timeline.play(input) as Tick<string, Event>;
    keepEvents(tick);
    if (follow(current, tick, listener)) listener?.played?.(current);
    else {
      [run, menus] = [undefined, current.timeline.now.state];
      listener?.left?.();
    }
    return tick;
  }

  function playMenus(input: Input): Tick<string, Event> {
    const tick = game.tick(menus, input);
    keepEvents(tick);
    // Beginning again from the setup alone is what makes the replay exact.
    if (extras.standing(menus)) run = begin({ setup: extras.setupOf(menus) });
    return tick;
  }

  /** A key's repeats would swell the recording, and only typing wants them. */
  function forGame(input: Input, state: State): Input {
    const { held, pressed, typed } = input;
    if (!typed.length && !held.includes(REWIND)) return input;
    const keystrokes = game.isTyping?.(state, "") ? typed : typed.filter(({ repeat }) => !repeat);
    return { ...input, held: held.filter(isForGame), pressed: pressed.filter(isForGame), typed: keystrokes };
  }

  const deck: Deck<State> = {
    get state() {
      return run ? run.timeline.now.state : menus;
    },
    get run() {
      return run;
    },
    get mode() {
      return mode;
    },

    replay: () => run && replayOf(replayable, run.timeline, run),

    tick(input, speed) {
      const wantsRewind = run !== undefined && input.held.includes(REWIND);
      if (run && wantsRewind && !run.standing.permanent) return rewind(run);
      if (mode === "waiting" && !input.pressed.some(isForGame)) return idleTick();

      const before = run && (mode === "waiting" || mode === "rewinding") ? run.timeline.soundNow() : undefined;
      mode = wantsRewind ? "refusing" : undefined;
      const played = forGame(input, deck.state);
      const tick = run ? playRun(run, played, speed) : playMenus(played);
      return before ? { ...tick, sound: [...before, ...tick.sound] } : tick;
    },
  };
  return deck;
}
