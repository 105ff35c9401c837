import { inSlices } from "../../../browser/in-slices.ts";
import { levelSetOf, type Replay } from "../../../core/replay/replay-file.ts";
import { createReplayPlayer, type ReplayPlayer } from "../../../core/replay/replay-player.ts";
import type { Run } from "../../../core/replay/run.ts";
import { verifyInSlices } from "../../../core/replay/verify.ts";
import type { GameManifest } from "../../../games/manifest.ts";
import { GAMES } from "../../site.ts";
import { discOriginals } from "../disc/originals.tsx";
import { loadGame, type WiredGame } from "../load-game.ts";

export interface Checked {
  readonly title: GameManifest;
  /** It is played on the layouts of the player's own disc. */
  readonly hasOriginals: boolean;
  readonly loadedGame: WiredGame;
  readonly replayPlayer: ReplayPlayer;
}

export function gameOf({ game }: Replay): GameManifest {
  const title = GAMES.find(({ id }) => id === game);
  if (!title) throw new Error(`This replay is of a game that the arcade does not have, "${game}".`);
  return title;
}

/** True if it was played on the layouts of the player's own disc, which it does not hold. */
export async function needsOriginals({ game, levels }: Replay): Promise<boolean> {
  const title = GAMES.find(({ id }) => id === game);
  return title?.loadOriginals !== undefined && levels !== levelSetOf((await title.load()).replaySupport);
}

/**
 * Finds a replay's game and plays it through. Throws an error whose message is for the player. A long one is played a
 * little at a time, until the signal is aborted. `watch` is shown the run at each tick.
 */
export async function checkReplay(
  replay: Replay,
  onProgress: (share: number) => void,
  signal: AbortSignal,
  watch?: (run: Run) => void,
): Promise<Checked> {
  const title = gameOf(replay);
  const needsDisc = await needsOriginals(replay);
  const originals = needsDisc ? await discOriginals(title) : undefined;
  // A run on a player-made level holds all that it needs, whichever layouts were chosen.
  if (needsDisc && !originals && replay.played?.length !== 0) {
    throw new Error(
      `This replay needs the original layouts of ${title.name}. Add the original disc to this arcade, and open it again.`,
    );
  }
  const today = await loadGame(title, originals);

  const run = await inSlices(verifyInSlices(today, replay, watch), onProgress, signal);
  return {
    title,
    hasOriginals: originals !== undefined,
    loadedGame: { ...today, ...run.replayable },
    replayPlayer: createReplayPlayer(today, replay, run),
  };
}
