// The search takes seconds, and the page goes on meanwhile. It is cancelled by ending the worker.

import type { LevelSolver, Solution, SolverProgress } from "../../../games/kit/solver.ts";

export interface Job {
  readonly game: string;
  /** The game's `ReplaySupport.levels`, which may be those of the player's own disc. */
  readonly levels: unknown;
  readonly setup: unknown;
  readonly limitMs: number;
}

export type News = { readonly progress: SolverProgress; readonly ms: number } | Solution;

/** The files that the manifests' `solver` loads. The list itself would bring a second copy of every game with it. */
const SOLVERS = import.meta.glob<LevelSolver>("../../../games/*/level-solver.ts", { eager: true, import: "SOLVER" });

const NEWS_MS = 100;

self.onmessage = ({ data: { game, levels, setup, limitMs } }: MessageEvent<Job>) => {
  const began = performance.now();
  let toldMs = -Infinity;
  function goOn(progress: SolverProgress): boolean {
    const ms = performance.now() - began;
    if (ms - toldMs >= NEWS_MS) {
      toldMs = ms;
      postMessage({ progress, ms } satisfies News);
    }
    return ms < limitMs;
  }
  postMessage(SOLVERS[`../../../games/${game}/level-solver.ts`].solve(setup, goOn, levels));
};
