// Live play in the arcade: a game on a deck, whose runs are suspended, shelved and watched for achievements.
import { type Devices, EIGHT_BIT, play, type Session, type Status } from "../../browser/index.ts";
import {
  type AnyGame,
  createDeck,
  type Deck,
  type DeckListener,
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
  /** A run to begin with. It earns no achievements, since it may be another's, or on a level made to be easy. */
  readonly opening?: Opening;
  /** Called when the opening run has been left. Such a trial is not suspended. */
  readonly onLeave?: () => void;
  onChange(status: Status): void;
  report(problem: string): void;
  announce(news: string): void;
  /** The run has gone on in another tab, and this one must start afresh. */
  onTaken(): void;
}

export function playLive(cartridge: WiredCartridge, stage: HTMLElement, options: LiveOptions): Live {
  const { preferences, onLeave, report } = options;
  const { devices = EIGHT_BIT as Devices<unknown, unknown> } = cartridge;
  const stopped = new AbortController();
  const suspension = onLeave ? undefined : (cartridge.suspension ?? openSuspension(cartridge, report));
  const noteProgress = watchAchievements(cartridge, options.announce, report);
  const ids = new WeakMap<Run, string>();
  let deck!: Deck;
  let borrowed: Run | undefined;
  let finished: { run: Run; replay: Replay } | undefined;
  let [isPaused, isRewindHeld] = [false, false];

  function shelveFinished(run: Run): void {
    if (finished?.run !== run) return;
    const id = ids.get(run) ?? newId();
    ids.set(run, id);
    const entries = run.entries.filter(({ name }) => name);
    shelve(id, { date: Date.now(), entries, replay: finished.replay }).catch(() =>
      report("Replays cannot be kept: this browser's storage is turned off or full."),
    );
  }

  const listener: DeckListener = {
    played: (run) => run === borrowed || noteProgress(run.timeline.now.state),
    finished(run, replay) {
      finished = { run, replay };
      shelveFinished(run);
      suspension?.clear();
    },
    entered: shelveFinished,
    left: onLeave,
  };

  function loadDeck(saved: unknown, seed: number): Deck {
    const opening = options.opening ?? suspension?.take();
    deck = createDeck(cartridge, { saved, seed, opening, listener, thin: cartridge.thin });
    borrowed = options.opening && deck.run;
    if (!deck.run?.standing.permanent) suspend();
    return deck;
  }

  function suspend(): void {
    if (deck.run && !deck.run.standing.over && !suspension?.wasTaken()) suspension?.keep(deck);
  }

  /** A life that is for ever is kept only while it is not being played, so that it cannot be had twice. */
  function carryOn(): void {
    const wasTaken = suspension?.wasTaken();
    if (wasTaken || deck.run?.standing.permanent) suspension?.clear();
    if (wasTaken && deck.run?.standing.permanent) {
      deck.run.standing = { ...deck.run.standing, over: true };
      options.onTaken();
    }
  }

  function onChange(status: Status): void {
    if (status.paused !== isPaused) (status.paused ? suspend : carryOn)();
    isPaused = status.paused;
    isRewindHeld &&= !isPaused;
    options.onChange(status);
  }

  const played = project(cartridge, loadDeck, () => preferences.projection);
  const { tick } = played;
  played.tick = (reel, given) => {
    const input = isRewindHeld ? { ...given, held: [...given.held, REWIND] } : given;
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
    lastReplay: () => finished?.replay,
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
