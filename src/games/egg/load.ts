import { narrated } from "../kit/narrated.ts";
import type { LoadedGame } from "../manifest.ts";
import type { Edition } from "./edition.ts";
import { createEgg } from "./game.ts";
import { playerOf } from "./match.ts";
import { narrate } from "./narration.ts";
import { ourEdition } from "./our-edition.ts";
import { eggReplaySupport, setupOn } from "./replay-support.ts";
import type { EggState } from "./state.ts";

export { createOurEgg as bareGame } from "./our-edition.ts";

export const loadGame = (edition: Edition = ourEdition()): LoadedGame => ({
  game: narrated(createEgg(edition), narrate),
  replaySupport: eggReplaySupport(edition),
  hasCleared: ({ scene }: EggState) => scene.name === "gameOver" && scene.won === true,
  levelSetup({ match }: EggState) {
    return match.custom ? setupOn(match.custom) : { players: 1, level: playerOf(match).level };
  },
});
