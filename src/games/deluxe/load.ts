import type { LoadedGame } from "../manifest.ts";
import { readLevels } from "./content/levels/all.ts";
import { createDeluxe } from "./game.ts";
import { deluxeReplaySupport } from "./replay-support.ts";
import type { DeluxeState } from "./scenes/context.ts";

export const bareGame = (): LoadedGame["game"] => createDeluxe(readLevels());

export function loadGame(): LoadedGame {
  const levels = readLevels();
  return {
    game: createDeluxe(levels),
    replaySupport: deluxeReplaySupport(levels),
    hasCleared: ({ scene }: DeluxeState) => scene.name === "cleared",
    levelSetup: ({ setup }: DeluxeState) => setup,
  };
}
