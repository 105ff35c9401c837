// Live play in the arcade, whose runs are also kept as replays and watched for achievements.

import type { Devices } from "../../browser/index.ts";
import { EIGHT_BIT } from "../../browser/index.ts";
import { type Live, type LiveOptions, playLive } from "../../browser/live-play.ts";
import { STORAGE_REFUSED } from "../../browser/storage/store.ts";
import type { Replay } from "../../core/replay/replay-file.ts";
import type { Entry } from "../../core/replay/support.ts";
import { racingOf } from "../site.ts";
import { watchAchievements } from "../storage/achievement-store.ts";
import { moveOldStores } from "../storage/old-stores.ts";
import { nameReplay, saveReplay } from "../storage/replay-store.ts";
import type { WiredGame } from "./load-game.ts";
import { sharePads } from "./pad-owners.ts";

export interface ArcadeLive extends Live {
  readonly loadedGame: WiredGame;
  /** The last run to have finished. */
  lastReplay(): Replay | undefined;
  readonly hasGhosts: boolean;
}

/** A score may be entered first and named afterwards. */
const withoutDoubles = (entries: readonly Entry[]): Entry[] =>
  entries.filter(({ name, score }) => name || !entries.some((other) => other.name && other.score === score));

/** A trial, and a run that was taken over, earn no achievements. */
export async function playInArcade(
  loadedGame: WiredGame,
  stage: HTMLElement,
  options: LiveOptions & { announce(news: string): void; onFinished?(replay: Replay, state: unknown): void },
): Promise<ArcadeLive | undefined> {
  const { onLeave, announce, report } = options;
  const noteProgress = watchAchievements(loadedGame, announce, report);
  const heldRoles = sharePads(() => live?.recorder.run?.runStatus.player);
  const devices = { ...(loadedGame.devices ?? (EIGHT_BIT as Devices<unknown, unknown>)), heldRoles };
  const hasGhosts = racingOf(loadedGame.game.id) !== undefined;
  let live: Live | undefined;
  let last: Replay | undefined;

  await moveOldStores();
  live = await playLive({ ...loadedGame, devices }, stage, {
    ...options,
    onPlayed({ borrowed, timeline }) {
      if (!borrowed && !onLeave) noteProgress(timeline.now.state);
    },
    async onReplay({ replay, entries, timeline }, id) {
      if (!replay) return;
      last = replay;
      options.onFinished?.(replay, timeline.now.state);
      const isKept = await saveReplay(id, { date: Date.now(), entries: withoutDoubles(entries), replay });
      if (!isKept) report(STORAGE_REFUSED);
    },
    async onLateName(entry) {
      if (!(await nameReplay(loadedGame.game.id, entry))) report(STORAGE_REFUSED);
    },
  });
  return live && { ...live, loadedGame, lastReplay: () => last, hasGhosts };
}
