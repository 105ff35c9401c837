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

/** A run that is over, and waits for a name, is in the library already. */
interface Shelving {
  readonly shelvedAs?: string;
}

type Suspended = Replay & Shelving & Pick<Opening, "borrowed">;

/** Where one tab's unfinished run waits for the next visit. */
export interface Suspension {
  /** Takes the run that was left last, so that no other tab can. */
  take(): (Opening & Shelving) | undefined;
  keep(deck: Deck, shelving: Shelving): void;
  /** True if another tab has taken the run since this one kept it. */
  wasTaken(): boolean;
  clear(): void;
}

/** Unfinished runs by id, as replays. Each tab has its own, so there can be several. */
export const SUSPENDED: SaveFormat<Record<string, Suspended>, { id: string; replay?: Suspended }> = {
  version: 1,
  fresh: () => ({}),
  parse: (data) =>
    isRecord(data) && Object.values(data).every(isReplay) ? (data as Record<string, Suspended>) : undefined,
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
          const { assisted, borrowed, shelvedAs } = replay;
          return { setup, recording: openRecording(replay), assisted, borrowed, shelvedAs };
        } catch (error) {
          report(`An unfinished game is kept, but cannot be carried on. ${(error as Error).message}`);
        }
      }
      return undefined;
    },
    keep(deck, { shelvedAs }) {
      store.record({ id, replay: { ...(deck.replay() as Replay), borrowed: deck.run?.borrowed, shelvedAs } });
      isKept = true;
    },
    wasTaken: () => isKept && !(id in store.read()),
    clear() {
      if (isKept) store.record({ id });
      isKept = false;
    },
  };
}
