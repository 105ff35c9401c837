// Live play in the arcade: a game on a deck, whose runs are suspended, shelved and watched for achievements.
import { type Devices, EIGHT_BIT, play, type Session, type Status } from "../../browser/index.ts";
import {
  type AnyGame,
  createDeck,
  type Deck,
  type DeckListener,
  type Entry,
  type Input,
  type Opening,
  project,
  REWIND,
  type Replay,
  type Run,
} from "../../core/index.ts";
import { watchAchievements } from "../achievements/progress.ts";
import { newId } from "../ids.ts";
import type { LivePreferences } from "../preferences.ts";
import { shelve } from "../replays/library.ts";
import type { Cartridge } from "../title.ts";
import { sharePads } from "./pad-owners.ts";
import { openSuspension } from "./suspension.ts";

/** A cartridge that has more to do with the deck than most. */
export interface WiredCartridge<State = unknown> extends Cartridge {
  /** Turns the player's input into the game's. Unlike a game's `assist`, it is asked while waiting and rewinding too. */
  route?(state: State, input: Input): Input;
  /** See `Keyframing`. */
  thin?(copy: State): void;
}

export interface Live {
  readonly session: Session;
  /** The game as it is played, with its rewind button. */
  readonly game: AnyGame;
  readonly deck: Deck;
  readonly cartridge: Cartridge;
  /** The last run to have finished. */
  lastReplay(): Replay | undefined;
  /** For a button on the page. */
  holdRewind(held: boolean): void;
  stop(): void;
}

export interface LiveOptions {
  readonly preferences: LivePreferences;
  /** A run to begin with. */
  readonly opening?: Opening;
  /** Called when the opening run has been left. Such a trial is not suspended, and earns no achievements. */
  readonly onLeave?: () => void;
  onChange(status: Status): void;
  report(problem: string): void;
  announce(news: string): void;
  /** The run has gone on in another tab, and this one must start afresh. */
  onTaken(): void;
}

/** A score may be entered first and named afterwards. */
const withoutDoubles = (entries: readonly Entry[]): Entry[] =>
  entries.filter(({ name, score }) => name || !entries.some((other) => other.name && other.score === score));

export function playLive(cartridge: WiredCartridge, stage: HTMLElement, options: LiveOptions): Live {
  const { preferences, onLeave, report } = options;
  const { devices = EIGHT_BIT as Devices<unknown, unknown> } = cartridge;
  const stopped = new AbortController();
  const suspension = onLeave ? undefined : (cartridge.suspension ?? openSuspension(cartridge, report));
  const noteProgress = watchAchievements(cartridge, options.announce, report);
  let deck!: Deck;
  let last: Replay | undefined;
  let shelvedAs: string | undefined;
  /** The run is over, and the game has saved its result. */
  let isSettled = false;
  let ticksBetweenRuns = 0;
  let [isPaused, isRewindHeld] = [false, false];

  function shelveRun({ replay, entries, standing }: Run): void {
    if (!replay || !standing.over) return;
    shelvedAs ??= newId();
    shelve(shelvedAs, { date: Date.now(), entries: withoutDoubles(entries), replay }).catch(() =>
      report("Replays cannot be kept: this browser's storage is turned off or full."),
    );
  }

  function settle(): void {
    isSettled = true;
    suspension?.clear();
  }

  const listener: DeckListener = {
    played({ standing, borrowed, timeline }) {
      isSettled &&= standing.over;
      // A life that is for ever is kept only while it is not being played, so that it cannot be had twice.
      if (standing.permanent) suspension?.clear();
      if (!borrowed && !onLeave) noteProgress(timeline.now.state);
    },
    finished(run, replay) {
      // An ending that is rewound and played again keeps its own replay.
      [last, shelvedAs] = [replay, undefined];
      shelveRun(run);
      if (!cartridge.extras.entryOf) settle();
    },
    entered(run) {
      shelveRun(run);
      // What was kept is from before the entry, and would make it again.
      suspension?.clear();
      isSettled = run.standing.over;
    },
    left: settle,
  };

  function loadDeck(saved: unknown, seed: number): Deck {
    const left = options.opening ? undefined : suspension?.take();
    const opening = options.opening ?? left;
    shelvedAs = left?.shelvedAs;
    // Without storage, `saved` is the store's own copy, and would get each event twice.
    deck = createDeck(cartridge, { saved: structuredClone(saved), seed, opening, listener, thin: cartridge.thin });
    suspend();
    return deck;
  }

  function suspend(): void {
    if (!deck.run || (isSettled && deck.run.standing.over) || suspension?.wasTaken()) return;
    suspension?.keep(deck, { shelvedAs });
  }

  function onChange(status: Status): void {
    if (status.paused && !isPaused) suspend();
    if (isPaused && !status.paused && suspension?.wasTaken()) options.onTaken();
    isPaused = status.paused;
    isRewindHeld &&= !isPaused;
    options.onChange(status);
  }

  const played = project(cartridge, loadDeck, () => preferences.projection);
  const { tick } = played;
  played.tick = (reel, given) => {
    const input = isRewindHeld ? { ...given, held: [...given.held, REWIND] } : given;
    // Trying again spends one tick between runs.
    ticksBetweenRuns = deck.run ? 0 : ticksBetweenRuns + 1;
    if (ticksBetweenRuns === 2) onLeave?.();
    return tick(reel, cartridge.route?.(reel.state, input) ?? input);
  };
  const heldRoles = sharePads(() => deck.run?.standing.player);
  const session = play(played, stage, onChange, { ...devices, heldRoles });
  // A tab that is closed is not always hidden first, and one that comes back from the history is not loaded again.
  addEventListener("pagehide", session.pause, { signal: stopped.signal });
  // A flat battery should not cost a life.
  addEventListener("gamepaddisconnected", session.pause, { signal: stopped.signal });

  return {
    session,
    game: played,
    deck,
    cartridge,
    lastReplay: () => last,
    holdRewind(held) {
      isRewindHeld = held;
    },
    stop() {
      suspend();
      stopped.abort();
      session.stop();
    },
  };
}
