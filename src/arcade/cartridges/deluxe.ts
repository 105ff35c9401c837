import { createStereoNode } from "../../browser/stereo-node.ts";
import { createTapEasel, createTapper } from "../../browser/tap-easel.ts";
import { deluxeExtras } from "../../games/deluxe/extras.ts";
import { createDeluxe } from "../../games/deluxe/game.ts";
import { readLevels } from "../../games/deluxe/levels/all.ts";
import type { DeluxeState } from "../../games/deluxe/moment.ts";
import type { Cartridge } from "../title.ts";

export function deluxeCartridge(): Cartridge {
  const levels = readLevels();
  return {
    game: createDeluxe(levels),
    extras: deluxeExtras(levels),
    levelSetup: ({ setup }: DeluxeState) => setup,
    devices: { createMonitor: createTapEasel, createMouse: createTapper, createSoundNode: createStereoNode },
  };
}
