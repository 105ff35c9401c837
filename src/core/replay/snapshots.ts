// Rewind and suspend for a game that says nothing of its runs: a ported program, or any plain `Game`.
import type { SoundWrite } from "../sound.ts";
import type { ReplaySupport, Snapshots } from "./support.ts";

/** Keeps the state just as it is. `version` must change with the game's code, so a hash of that will do. */
export const plainSnapshots = <State>(version: number): Snapshots<State> => ({
  version,
  take: (state) => state,
  restore: (snapshot, taken) => (taken === version ? (snapshot as State) : undefined),
});

/** Makes all of a game one run, with no score and no end, whose setup is a whole state. */
export const endlessRun = <State, Saved>(
  snapshots: Snapshots<State, Saved>,
  silence?: readonly SoundWrite[],
): ReplaySupport<State, string, Saved, unknown, State> => ({
  rules: 1,
  levels: [],
  silence,
  snapshots,
  runStatus: () => ({ table: "", score: 0, over: false }),
  setupOf: (state) => state,
  parseSetup: () => undefined,
  begin: (_, state) => structuredClone(state),
  markAssisted: () => undefined,
});
