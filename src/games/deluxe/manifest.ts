import { withCommas } from "../../core/with-commas.ts";
import type { GameManifest } from "../manifest.ts";
import { KEYS } from "./buttons.ts";
import type { Progress } from "./records.ts";

export const DELUXE: GameManifest = {
  id: "deluxe",
  keys: KEYS,
  name: "Chuckie Egg Deluxe",
  origin: "New, on the rules of 1983",
  machine: "modern",
  story: ["Baroness Grizelda has stolen the lot.", "Thirty-four levels, farmyard to summit."],
  controls: { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump", retry: "Try again", back: "Map" },
  bestIn({ bests }: Progress) {
    const cleared = Object.values({ ...bests.hard, ...bests.normal });
    const score = cleared.reduce((sum, best) => sum + best.score, 0);
    return cleared.length ? `${cleared.length} cleared, for ${withCommas(score)} points` : undefined;
  },
  load: async () => (await import("./load.ts")).loadGame(),
  solver: { reads: "level", load: async () => (await import("./level-solver.ts")).SOLVER },
  loadMerge: async () => (await import("./merge-saves.ts")).mergeSaves,
  loadRacing: async () => (await import("./racing.ts")).RACING,
  loadDemo: async () => (await import("./demo.ts")).deluxeDemo(),
};
