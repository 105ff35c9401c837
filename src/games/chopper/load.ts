import { narrated } from "../kit/narrated.ts";
import type { LoadedGame } from "../manifest.ts";
import { createChopper } from "./game.ts";
import { narrate } from "./narration.ts";
import { chopperReplaySupport } from "./replay-support.ts";

export const bareGame = createChopper;

export const loadGame = (): LoadedGame => ({
  game: narrated(createChopper(), narrate),
  replaySupport: chopperReplaySupport(),
});
