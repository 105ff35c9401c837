// Plays any game with a recorder: it can be rewound and slowed, and its unfinished run is saved as it goes.
import type { AnyGame } from "../core/game.ts";
import type { Input } from "../core/index.ts";
import { createPlayback, type PlaybackSettings } from "../core/replay/playback.ts";
import type { Race } from "../core/replay/raced-game.ts";
import { createRecorder, REWIND, type Recorder, type RecorderListener } from "../core/replay/recorder.ts";
import type { Run, RunStart } from "../core/replay/run.ts";
import type { Entry } from "../core/replay/support.ts";
import type { Devices } from "./devices.ts";
import { playOn, type Session, type Status } from "./play.ts";
import { newId } from "./storage/ids.ts";
import { openSettings, type Settings } from "./storage/settings.ts";
import { openStore, STORE_PREFIX } from "./storage/store.ts";
import { type Left, openSuspension, type RunChoice, type Suspendable } from "./storage/suspension.ts";

export interface LiveGame<State = unknown> extends Suspendable {
  readonly devices?: Devices<unknown, unknown>;
  /** Turns the player's input into the game's. Unlike a game's `assist`, it is asked while waiting and rewinding too. */
  route?(state: State, input: Input): Input;
  /** See `Keyframing`. */
  thin?(copy: State): void;
  /** A race to begin or carry on, unless another run is asked for. */
  readonly race?: Race;
}

export type PluggedIn = LiveGame & Required<Pick<LiveGame, "devices">>;

export interface LiveOptions {
  /** A run to begin with, in place of one that was left. */
  readonly runStart?: RunStart;
  readonly choice?: RunChoice;
  /** Makes the opening run a trial, which is not suspended. It is called when that has been left. */
  readonly onLeave?: () => void;
  /** Once this is aborted the game stops, or never starts. */
  readonly signal: AbortSignal;
  onChange(status: Status): void;
  report(problem: string): void;
  /** This session can go no further, and another should take its place. */
  onRestart(): void;
  /** After each new tick of a run. */
  onPlayed?(run: Run): void;
  /** A run is over. It is called again, with the same id, for each name that the run then enters. */
  onReplay?(run: Run, id: string): void;
  /** A score from an earlier visit has got its name. */
  onLateName?(entry: Entry): void;
}

export interface Live {
  readonly session: Session;
  /** The game as it is played, with its rewind button. */
  readonly game: AnyGame;
  readonly recorder: Recorder;
  /** The game's race, unless another run was asked for. */
  readonly race?: Race;
  readonly wasResumed: boolean;
  readonly otherRuns: readonly Left[];
  /** For a button on the page. */
  holdRewind(held: boolean): void;
  /** Throws the unfinished run away, and keeps no more. */
  discard(): void;
}

/** The most play that a crash can cost. Where death is for ever, a crash must be no way round it. */
const SAVE_EVERY_MS = { usual: 2000, permanent: 500 };

const TAKEN = "That game was opened in another tab. It carries on here from where it got to, unless it has ended.";

export const playbackSettingsOf = ({ speedPercent, smooth, effects }: Settings): PlaybackSettings => ({
  speed: speedPercent / 100,
  smooth,
  effects,
});

/** Gives `undefined` if it was stopped before it had started. */
export async function playLive(
  liveGame: PluggedIn,
  stage: HTMLElement,
  options: LiveOptions,
): Promise<Live | undefined> {
  const { onLeave, report, signal } = options;
  const { id, saveId = id, save } = liveGame.game;
  // `play` reports any trouble with these.
  const saves = openStore(saveId, "", save, () => undefined);
  let settings = playbackSettingsOf(openSettings(() => undefined).read());
  const race = options.runStart || options.choice ? undefined : liveGame.race;
  const choice = options.runStart ? "none" : (options.choice ?? (race && { race: race.id }));
  let suspension = onLeave ? undefined : await openSuspension(liveGame, saves.read, report, choice);
  if (signal.aborted) return undefined;

  const { resumed, others = [] } = suspension ?? {};
  const version = resumed?.version ?? liveGame;
  let recorder!: Recorder;
  let replayId = resumed?.replayId;
  /** The run is over, and the game has saved its result. */
  let isSettled = false;
  let unsavedMs = 0;
  /** Another tab has changed the scores or the pilots that the menus show. */
  let isStale = false;
  let ticksBetweenRuns = 0;
  let isPaused = false;
  let isRewindHeld = false;

  function suspend(isRoutine = false): void {
    const { run, mode } = recorder;
    if (run && mode !== "loading" && !(isSettled && run.runStatus.over)) {
      suspension?.keep(run, { replayId, race: race?.isRaced(run) ? race.id : undefined }, isRoutine);
    }
    unsavedMs = 0;
  }

  function settle(): void {
    isSettled = true;
    suspension?.clear();
  }

  const listener: RecorderListener = {
    played(run) {
      isSettled &&= run.runStatus.over;
      options.onPlayed?.(run);
    },
    finished(run) {
      // An ending that is rewound and played again keeps its own replay.
      replayId = newId();
      options.onReplay?.(run, replayId);
      if (version.replaySupport.entryOf) suspend();
      else settle();
    },
    entered(run) {
      if (!run.runStatus.over) {
        // What was kept is from before the entry, and would make it again.
        suspend();
        return;
      }
      replayId ??= newId();
      options.onReplay?.(run, replayId);
      settle();
    },
    namedLate: options.onLateName,
    left() {
      settle();
      if (version !== liveGame) options.onRestart();
    },
  };

  function loadRecorder(saved: unknown, seed: number): Recorder {
    const runStart = options.runStart ?? resumed?.runStart ?? race?.start();
    recorder = createRecorder(version, { saved, seed, runStart, listener, thin: liveGame.thin });
    return recorder;
  }

  function onChange(status: Status): void {
    const wasPaused = isPaused;
    const before = settings;
    isPaused = status.paused;
    isRewindHeld &&= !isPaused;
    settings = playbackSettingsOf(status.settings);
    options.onChange(status);
    if (isPaused && unsavedMs) suspend();
    if (wasPaused && !isPaused && suspension?.wasTaken()) {
      report(TAKEN);
      options.onRestart();
    }
    // The picture was painted before this was heard of.
    if (settings.smooth !== before.smooth || settings.effects !== before.effects) session.refresh();
  }

  function onOtherTab({ key }: StorageEvent): void {
    isStale ||= key === STORE_PREFIX + saveId;
    if (!isPaused && suspension?.wasTaken()) session.pause();
  }

  const playback = createPlayback(version, loadRecorder, () => settings);
  const game: typeof playback = race?.addTo(playback as AnyGame<Recorder>) ?? playback;
  const { tick } = game;
  game.tick = (source, given) => {
    // Trying again spends one tick between runs.
    ticksBetweenRuns = recorder.run ? 0 : ticksBetweenRuns + 1;
    if (ticksBetweenRuns === 2) onLeave?.();
    if (isStale && !recorder.run && !onLeave) {
      recorder.restart(saves.read());
      isStale = false;
    }
    const hadRun = recorder.run !== undefined;
    const input = isRewindHeld ? { ...given, held: [...given.held, REWIND] } : given;
    const played = tick(source, liveGame.route?.(source.state, input) ?? input);

    const { run, mode } = recorder;
    if (!run || mode === "waiting" || mode === "loading") return played;
    const { permanent } = run.runStatus;
    unsavedMs += played.ms;
    // The game has just saved that a life is at stake, so the run that can redeem it must be saved too.
    if (permanent && !hadRun) suspend();
    else if (unsavedMs >= SAVE_EVERY_MS[permanent ? "permanent" : "usual"]) suspend(true);
    return played;
  };

  const session: Session = playOn(liveGame.devices, game, stage, onChange);
  // A tab that is closed is not always hidden first, and one that comes back from the history is not loaded again.
  addEventListener("pagehide", session.pause, { signal });
  // WebKit drops a database write that is begun as late as that.
  addEventListener("beforeunload", () => unsavedMs && suspend(), { signal });
  // A flat battery should not cost a life.
  addEventListener("gamepaddisconnected", session.pause, { signal });
  addEventListener("storage", onOtherTab, { signal });
  signal.addEventListener("abort", () => {
    if (unsavedMs) suspend();
    session.stop();
  });

  return {
    session,
    game,
    recorder,
    race,
    wasResumed: resumed !== undefined,
    otherRuns: others,
    holdRewind(held) {
      isRewindHeld = held;
    },
    discard() {
      suspension?.clear();
      suspension = undefined;
    },
  };
}
