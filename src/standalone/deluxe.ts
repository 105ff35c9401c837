import { createStereoNode } from "../browser/stereo-node.ts";
import { createTapEasel, createTapper } from "../browser/tap-easel.ts";
import { PLAY_BUTTONS } from "../games/deluxe/buttons.ts";
import { createDeluxe } from "../games/deluxe/game.ts";
import { readLevels } from "../games/deluxe/levels/all.ts";
import { hintOf } from "../games/deluxe/notes.ts";
import { runPage } from "./page.ts";

const game = createDeluxe(readLevels());

// The page's one line has no room for what the picture shows already.
runPage({ ...game, notes: (state, view) => [hintOf(state, view)] }, [...PLAY_BUTTONS, "retry", "back"], {
  createMonitor: createTapEasel,
  createMouse: createTapper,
  createSoundNode: createStereoNode,
});
