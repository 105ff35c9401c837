import type { LevelSolver } from "../kit/solver.ts";
import { readLevels } from "./content/levels/all.ts";
import type { Setup } from "./scenes/context.ts";
import { solveSetup } from "./solve.ts";

const LEVELS = readLevels();

export const SOLVER: LevelSolver<Setup> = {
  lastLevel: LEVELS.length,
  setupAt: (level) => ({ id: LEVELS[level - 1].id, difficulty: "normal" }),
  solve: (setup, goOn) => solveSetup(LEVELS, setup, goOn),
};
