// A Pascal program's unfinished game is kept as its whole state.
import type { AnyGame } from "../../../core/game.ts";
import type { SoundWrite } from "../../../core/index.ts";
import type { Snapshots } from "../../../core/replay/support.ts";
import { SPEAKER_DIVISOR } from "../../../machines/pc/speaker.ts";
import type { PascalState } from "./state.ts";

/** Raise it whenever a part of `PascalState` or of `Pc` is added or changes its meaning. */
const VERSION = 2;

export const SILENCE: readonly SoundWrite[] = [{ ms: 0, register: SPEAKER_DIVISOR, value: 0 }];

export const pascalSnapshots = (game: AnyGame<PascalState>): Snapshots<PascalState> => ({
  version: VERSION,
  take: (state) => state,
  restore(snapshot, version, saved) {
    const state = snapshot as Partial<PascalState> | undefined;
    const fresh = game.start(saved, state?.ticks ?? 0);
    const isWhole =
      state?.pc?.memory?.length === fresh.pc.memory.length && Object.keys(fresh).every((key) => key in state);
    if (version !== VERSION || !isWhole) return undefined;
    if (state.hasEnded) return fresh;
    // Another tab, or an import, may have saved files since.
    return {
      ...state,
      disk: { ...state.disk, written: { ...state.disk?.written, ...fresh.disk.written } },
    } as PascalState;
  },
});
