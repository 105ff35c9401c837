import { createEasel } from "../browser/easel.ts";
import { createStereoNode } from "../browser/stereo-node.ts";
import { PLAY_BUTTONS } from "../games/deluxe/buttons.ts";
import { createDeluxe } from "../games/deluxe/game.ts";
import { readLevels } from "../games/deluxe/levels/all.ts";
import { runPage } from "./page.ts";

runPage(createDeluxe(readLevels()), [...PLAY_BUTTONS, "retry", "back"], {
  createMonitor: createEasel,
  createSoundNode: createStereoNode,
});
