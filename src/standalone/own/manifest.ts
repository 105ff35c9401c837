import type { Demo } from "../../core/demo.ts";
import { NO_INPUT } from "../../core/index.ts";
import type { GameManifest } from "../../games/manifest.ts";
import type { OwnGame } from "./script.ts";

const DEMO_TICKS = 1000;

/** Nobody has recorded a run of it, so it is shown as it plays with no key pressed. */
function demoOf({ load }: OwnGame): Demo<unknown, string, unknown> {
  const { game, replaySupport } = load();

  /** Past the score table, if it has one. */
  function start(): unknown {
    const saved = game.save.fresh();
    return replaySupport.begin(saved, replaySupport.setupOf(game.start(saved, 1)));
  }

  return { game, start, inputs: Array(DEMO_TICKS).fill(NO_INPUT) };
}

/** From a score table, or from `BEST_SCORE`. */
function bestIn(saved: { best?: unknown; highScores?: { score: number }[] } | null): string | undefined {
  const best = saved?.highScores?.[0]?.score ?? saved?.best;
  return typeof best === "number" && best > 0 ? `Best ${best.toLocaleString("en")}` : undefined;
}

/** A user's game, as an arcade lists it. */
export const manifestOf = (ownGame: OwnGame): GameManifest => ({
  ...ownGame,
  origin: "",
  story: ["", ""],
  bestIn,
  load: async () => ownGame.load(),
  loadDemo: async () => demoOf(ownGame),
});
