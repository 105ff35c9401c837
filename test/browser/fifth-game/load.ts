import { BEST_SCORE, type Game } from "../../core/index.ts";
import type { ReplaySupport } from "../../core/replay/support.ts";
import * as zx from "../../machines/spectrum/index.ts";
import type { LoadedGame } from "../manifest.ts";

interface State {
  count: number;
}

const game: Game<State, "count", { best: number }, number> = {
  id: "tally",
  keys: { count: ["Space"] },
  switches: {},
  chip: zx.createBeeper,
  save: BEST_SCORE,
  start: () => ({ count: 0 }),
  tick(state, { pressed }) {
    state.count += pressed.length;
    return { ms: zx.FRAME_MS, sound: [], events: [] };
  },
  createPainter() {
    const display = zx.createDisplay();
    return () => display(zx.createScreen(), 0);
  },
  notes: ({ count }) => [{ text: `Counted ${count}` }],
};

const replaySupport: ReplaySupport<State> = {
  rules: 1,
  levels: [],
  runStatus: ({ count }) => (count ? { table: "Tally", score: count, over: count >= 3 } : undefined),
  setupOf: () => ({}),
  parseSetup: () => ({}),
  begin: () => ({ count: 1 }),
  markAssisted() {},
};

export const loadGame = (): LoadedGame => ({ game, replaySupport });
