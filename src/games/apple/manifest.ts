import { withCommas } from "../../core/with-commas.ts";
import type { GameManifest } from "../manifest.ts";
import { KEYS } from "./buttons.ts";
import type { Records } from "./records.ts";

export const CHUCKIE_APPLE: GameManifest = {
  id: "apple",
  keys: KEYS,
  name: "Chuckie Apple",
  origin: "ZX Spectrum, designed in 1983",
  machine: "spectrum",
  story: ["The sequel that was never finished.", "Dig, push, carry and kick six apples."],
  controls: { left: "Left", right: "Right", up: "Up", down: "Down", kick: "Kick" },
  bestIn(records: Records) {
    const best = Math.max(...Object.values(records).map(({ scores }) => scores[0]?.score ?? 0));
    return best ? `Best ${withCommas(best)}` : undefined;
  },
  load: async () => (await import("./load.ts")).loadGame(),
  solver: { reads: "sheet", load: async () => (await import("./level-solver.ts")).SOLVER },
  loadMerge: async () => (await import("./merge-saves.ts")).mergeSaves,
  loadDemo: async () => (await import("./demo.ts")).appleDemo(),
};
