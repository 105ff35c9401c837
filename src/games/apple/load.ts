import { narrated } from "../kit/narrated.ts";
import type { LoadedGame } from "../manifest.ts";
import { createApple } from "./game.ts";
import { formatSheet } from "./level-file.ts";
import { narrate, subjectOf } from "./narration.ts";
import { appleReplaySupport } from "./replay-support.ts";
import { LEVELS_IN_ROUND } from "./rules/tuning.ts";
import type { AppleState } from "./state.ts";

export const bareGame = createApple;

export const loadGame = (): LoadedGame => ({
  game: narrated(createApple(), narrate, subjectOf),
  replaySupport: appleReplaySupport(),
  hasCleared: ({ scene }: AppleState) => scene === "cleared",
  levelSetup: ({ isCustom, world: { mode, level, sheet } }: AppleState) =>
    isCustom ? { sheet: formatSheet(sheet) } : { mode, level: ((level - 1) % LEVELS_IN_ROUND) + 1 },
});
