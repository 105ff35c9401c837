import { withCommas } from "../../core/with-commas.ts";
import type { GameManifest } from "../manifest.ts";
import { KEYS } from "./buttons.ts";
import type { Records } from "./records.ts";

export const CHUCKIE_EGG: GameManifest = {
  id: "egg",
  keys: KEYS,
  name: "Chuckie Egg",
  origin: "BBC Micro, 1983",
  machine: "bbc",
  story: ["A dozen eggs, and the hens object.", "Then somebody lets the duck out."],
  controls: { left: "Left", right: "Right", up: "Up", down: "Down", jump: "Jump", hold: "Hold", abort: "Abort" },
  fixedControls: ["hold", "abort"],
  bestIn({ scores, reached }: Records) {
    const best = scores.find(({ name }) => name !== "A&F");
    return best && `Best ${withCommas(best.score)}, level ${reached}`;
  },
  load: async () => (await import("./load.ts")).loadGame(),
  solver: { reads: "level", load: async () => (await import("./level-solver.ts")).SOLVER },
  loadMerge: async () => (await import("./merge-saves.ts")).mergeSaves,
  loadRacing: async () => (await import("./racing.ts")).RACING,
  loadDemo: async () => (await import("./demo.ts")).eggDemo(),
  async loadOriginals(files) {
    const [{ findEdition }, { loadGame }] = await Promise.all([import("./original.ts"), import("./load.ts")]);
    const edition = findEdition(files);
    return edition && loadGame(edition);
  },
};
