import type { LevelSolver } from "../kit/solver.ts";
import { ourEdition } from "./our-edition.ts";
import type { EggSetup } from "./replay-support.ts";
import type { Layout } from "./rules/grid.ts";
import { LAST_LEVEL } from "./rules/round.ts";
import { solveSetup } from "./solver/setup.ts";

export const SOLVER: LevelSolver<EggSetup, readonly Layout[]> = {
  lastLevel: LAST_LEVEL,
  setupAt: (level) => ({ players: 1, level }),
  solve: (setup, goOn, layouts) => solveSetup({ ...ourEdition(), layouts }, setup, goOn),
};
