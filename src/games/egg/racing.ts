import type { Picture } from "../../core/index.ts";
import type { Racing } from "../../core/replay/race.ts";
import { createGhostPainter } from "./draw/ghost.ts";
import { playerOf } from "./match.ts";
import type { EggSetup } from "./replay-support.ts";
import type { Harry } from "./rules/harry.ts";
import { TICK_MS } from "./rules/turn.ts";
import type { EggState } from "./state.ts";

export const RACING: Racing<EggState, Harry, Picture, EggSetup> = {
  tickMs: TICK_MS,
  sight({ match }) {
    const { level, score } = playerOf(match);
    const { eggsLeft, ticks, harry } = match.turn;
    return { level, score, eggsLeft, lifeTicks: ticks, pose: { ...harry } };
  },
  soloSetup: (setup) => ("custom" in setup ? setup : { players: 1, level: setup.level }),
  createPainter: createGhostPainter,
};
