import type { LoadedGame } from "../manifest.ts";
import { readLevels } from "./content/levels/all.ts";
import { createDeluxe } from "./game.ts";
import { deluxeReplaySupport } from "./replay-support.ts";
import type { DeluxeState } from "./scenes/context.ts";
import type { Level } from "./state.ts";

export const bareGame = (): LoadedGame["game"] => createDeluxe(readLevels());

/** Checking them takes some 30 ms, and the game is loaded again for each replay, race and trial. */
let levels: readonly Level[] | undefined;

export function loadGame(): LoadedGame {
  levels ??= readLevels();
  return {
    game: createDeluxe(levels),
    replaySupport: deluxeReplaySupport(levels),
    hasCleared: ({ scene }: DeluxeState) => scene.name === "cleared",
    levelSetup: ({ setup }: DeluxeState) => setup,
  };
}
