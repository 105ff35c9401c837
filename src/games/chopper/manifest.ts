import { withCommas } from "../../core/with-commas.ts";
import type { GameManifest } from "../manifest.ts";
import { KEYS } from "./buttons.ts";
import type { Records } from "./records.ts";

export const CHOPPER_COMMANDO: GameManifest = {
  id: "chopper",
  keys: KEYS,
  name: "Chopper Commando",
  origin: "IBM PC, 1990",
  machine: "pc",
  story: ["Twenty missions and one ejector seat.", "Every hill can be blown up. So can you."],
  controls: {
    left: "West",
    right: "East",
    up: "Climb",
    down: "Descend",
    gun: "Gun",
    bomb: "Bomb",
    megaBomb: "Mega bomb",
    missile: "Missile",
    gear: "Gear",
    eject: "Eject",
    grenadeWest: "Throw west",
    grenadeEast: "Throw east",
    autoEject: "Auto-eject",
    mouse: "Mouse",
    speed: "Speed",
    sound: "Sound",
  },
  bestIn({ roster }: Records) {
    const [best] = roster.filter(({ missions }) => missions).sort((a, b) => b.score - a.score);
    return best && `Best ${withCommas(best.score)}, by ${best.name}`;
  },
  load: async () => (await import("./load.ts")).loadGame(),
  loadMerge: async () => (await import("./merge-saves.ts")).mergeSaves,
  loadDemo: async () => (await import("./demo.ts")).chopperDemo(),
};
