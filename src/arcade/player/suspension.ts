import { openStore } from "../../browser/store.ts";
import {
  type Deck,
  isRecord,
  isReplay,
  type Opening,
  openRecording,
  type Replay,
  type Replayable,
  type SaveFormat,
  setupIn,
} from "../../core/index.ts";
import { newId } from "../ids.ts";

/** Where one tab's unfinished run waits for the next visit. */
export interface Suspension {
  /** Takes the run that was left last, so that no other tab can. */
  take(): Opening | undefined;
  keep(deck: Deck): void;
  /** True if another tab has taken the run since this one kept it. */
  wasTaken(): boolean;
  clear(): void;
}

/** Unfinished runs by id, as replays. Each tab has its own, so there can be several. */
export const SUSPENDED: SaveFormat<Record<string, Replay>, { id: string; replay?: Replay }> = {
  version: 1,
  fresh: () => ({}),
  parse: (data) =>
    isRecord(data) && Object.values(data).every(isReplay) ? (data as Record<string, Replay>) : undefined,
  record(runs, { id, replay }) {
    delete runs[id];
    if (replay) runs[id] = replay;
  },
};

export function openSuspension(replayable: Replayable, report: (problem: string) => void): Suspension {
  const { id: gameId, saveId = gameId } = replayable.game;
  const store = openStore(`suspended:${saveId}`, "unfinished games", SUSPENDED, report);
  const id = newId();
  let isKept = false;

  return {
    take() {
      for (const [left, replay] of Object.entries(store.read()).reverse()) {
        try {
          const setup = setupIn(replayable, replay);
          store.record({ id: left });
          return { setup, recording: openRecording(replay), assisted: replay.assisted };
        } catch (error) {
          report(`An unfinished game is kept, but cannot be carried on. ${(error as Error).message}`);
        }
      }
      return undefined;
    },
    keep(deck) {
      store.record({ id, replay: deck.replay() });
      isKept = true;
    },
    wasTaken: () => isKept && !(id in store.read()),
    clear() {
      if (isKept) store.record({ id });
      isKept = false;
    },
  };
}
