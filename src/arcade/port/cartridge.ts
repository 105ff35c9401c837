import type { Extras } from "../../core/index.ts";
import { createPortGame, type Program } from "../../porter/index.ts";
import type { Cartridge } from "../title.ts";

/** The arcade knows nothing of a ported program's scores, so it is one endless run. Its setup is a whole machine. */
const ONE_RUN: Extras = {
  rules: 1,
  levels: null,
  silence: [4, 5, 6, 7].map((register) => ({ ms: 0, register, value: 15 })),
  standing: () => ({ table: "", score: 0, over: false }),
  setupOf: (state) => state,
  parseSetup: () => undefined,
  begin: (_, state) => structuredClone(state),
  markAssisted: () => undefined,
};

export const portCartridge = (program: Program): Cartridge => ({
  game: { ...createPortGame(program), isTyping: (_, key) => key !== "PageUp" },
  extras: ONE_RUN,
  suspension: { take: () => undefined, keep: () => undefined, wasTaken: () => false, clear: () => undefined },
});
