import { NO_INPUT } from "../../core/index.ts";
import type { GameManifest } from "../manifest.ts";

export const TALLY: GameManifest = {
  id: "tally",
  keys: { count: ["Space"] },
  name: "Tally",
  origin: "A test, today",
  machine: "spectrum",
  story: ["Press Space three times.", "That is all."],
  controls: { count: "Count" },
  load: async () => (await import("./load.ts")).loadGame(),
  async loadDemo() {
    const { game } = (await import("./load.ts")).loadGame();
    return { game, start: () => game.start({ best: 0 }, 0), inputs: [NO_INPUT] };
  },
};
