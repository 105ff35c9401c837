// Gives a user's plain `Game` all that a player needs of it.
import type { Suspendable } from "../../browser/storage/suspension.ts";
import type { Game } from "../../core/index.ts";
import { idleTick } from "../../core/replay/recorder.ts";
import { endlessRun, plainSnapshots } from "../../core/replay/snapshots.ts";
import type { ReplaySupport } from "../../core/replay/support.ts";
import { machineOf, silenceOf } from "../../games/kit/chips.ts";
import { checkGame, checkPicture, checkTick, spoiledByCopying } from "./checks.ts";
import { removeFaultNotice } from "./fault-notice.ts";
import { stopWatching, watched } from "./loop-watch.ts";
import type { OwnGame } from "./script.ts";

/** What the user's file exports. */
export interface Source {
  readonly default: Game & { readonly replaySupport?: ReplaySupport };
  readonly title?: string;
}

/** The first state is played on itself, and not a copy, so that a game which is never rewound is never copied. */
const plainRuns = ({ chip }: Game): ReplaySupport => ({
  ...endlessRun(plainSnapshots(1), silenceOf(chip)),
  begin: (_, state) => state,
});

function load(game: Source["default"]): Suspendable {
  const support = game.replaySupport ?? plainRuns(game);
  const { snapshots } = support;
  /** A game that has gone wrong stands still until it is started again. */
  let hasFailed = false;
  let canCopy = true;

  function attempt<Result>(work: () => Result): Result {
    try {
      return watched(work);
    } catch (error) {
      hasFailed = true;
      throw error instanceof Error ? error : new Error(`${error}`);
    }
  }

  function isCopyable(state: unknown): boolean {
    const path = spoiledByCopying(state);
    if (path && canCopy) console.warn(`${path} is not plain data, so the game cannot be rewound or suspended.`);
    return !path;
  }

  return {
    build: ownScript.build,
    game: {
      ...game,
      start(saved, seed) {
        hasFailed = false;
        removeFaultNotice();
        const state = attempt(() => game.start(saved, seed));
        canCopy = isCopyable(state);
        return state;
      },
      tick: (state, input) =>
        hasFailed ? idleTick(support.silence) : attempt(() => checkTick(game.tick(state, input))),
      createPainter() {
        const paint = game.createPainter();
        let picture: unknown;
        return (state, view, progress) => {
          if (!hasFailed || !picture) picture = attempt(() => checkPicture(paint(state, view, progress)));
          return picture;
        };
      },
    },
    replaySupport: {
      ...support,
      runStatus: (state) => (canCopy ? support.runStatus(state) : undefined),
      snapshots: snapshots && { ...snapshots, take: (state) => (!hasFailed && isCopyable(state) ? state : undefined) },
    },
  };
}

/** "megaBomb" is listed as "Mega bomb". A program has a button for every key, and those say nothing. */
function controlsOf({ keys }: Game): Record<string, string> {
  const labelOf = (button: string): string =>
    button[0].toUpperCase() + button.slice(1).replace(/[A-Z]/g, " $&").toLowerCase();
  const listed = Object.keys(keys).filter((button) => keys[button].length && `${keys[button]}` !== button);
  return Object.fromEntries(listed.map((button) => [button, labelOf(button)]));
}

export function ownGameOf({ default: game, title }: Source): OwnGame {
  stopWatching();
  checkGame(game);
  const controls = controlsOf(game);
  return {
    id: game.id,
    name: `${title || ownScript.name}`,
    machine: machineOf(game.chip),
    keys: game.keys,
    controls,
    // A program reads the keys themselves, whatever the player calls them.
    fixedControls: Object.keys(controls).filter((button) => game.keys[button][0] in game.keys),
    load: () => load(game),
  };
}
