import type { LevelSolver } from "../kit/solver.ts";
import { RUNS_1983, RUNS_ARCADE } from "./content/runs.ts";
import { RECORDS } from "./records.ts";
import { type AppleSetup, appleReplaySupport } from "./replay-support.ts";
import { LEVELS_IN_ROUND } from "./rules/tuning.ts";
import { solveSheet } from "./solver/solve.ts";

export const SOLVER: LevelSolver<AppleSetup> = {
  lastLevel: LEVELS_IN_ROUND,
  setupAt: (level) => ({ mode: "1983", level }),
  solve(setup, goOn) {
    if ("sheet" in setup) return solveSheet(appleReplaySupport().begin(RECORDS.fresh(), setup).world, goOn);
    // A stored run shows the idea that the sheet is there to teach, where a search takes any way that it finds.
    return { run: (setup.mode === "arcade" ? RUNS_ARCADE : RUNS_1983)[setup.level], isStored: true };
  },
};
