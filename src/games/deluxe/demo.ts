import type { Demo } from "../../core/demo.ts";
import { parseRun } from "../../core/input-script.ts";
import type { VectorFrame } from "../../core/vector-frame.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { controlsOf, KEYS, PLAY_BUTTONS } from "./buttons.ts";
import { HAY_HOIST } from "./content/levels/hay-hoist.ts";
import { readDeluxeLevel } from "./content/levels/read.ts";
import { createFieldPainter } from "./draw/field.ts";
import { FARMYARD } from "./draw/worlds/farmyard.ts";
import { playTick, startAttempt } from "./rules/attempt.ts";
import { passTime } from "./rules/cues.ts";
import type { Button, DisplayState } from "./state.ts";
import { SWITCHES } from "./switches.ts";

const RUN = `
1:right+jump 17:right 12: 4:right 1:right+jump 33:right 50: 1:right+jump 24:right 1:left+jump 11:left 1:up+left
8:up 1:left+jump 34:left 3: 1:left+jump 20:left 28: 1:left+jump 28:left 27: 31:left 20:right 12:up 1:down 50:
5:down 1:right+jump 23:right 1:right+jump 22:right 48: 1:left+jump 26:left 1:right+jump 27:right 12: 2:right
1:right+jump 18:right 1:right+jump 17:right 1:up+right 1:right+jump 31:right 23:left 1:left+jump 19:left
1:left+jump 32:left 1:left+jump 79:left 15:right 4:up 16: 8:up 16: 1:right+jump 71:right 51:left 109:right
1:right+jump 19:right
30:`;

export const deluxeDemo = (): Demo<DisplayState, Button, VectorFrame> => ({
  game: {
    id: "deluxe",
    keys: KEYS,
    switches: SWITCHES,
    createPainter: () => createFieldPainter(FARMYARD),
    tick(state, { held }) {
      passTime(state);
      if (state.attempt.turn.eggsLeft) playTick(state, controlsOf(held));
      return { ms: TICK_MS };
    },
  },
  start: () => ({
    scene: { name: "play" },
    ticks: 0,
    sceneTicks: 0,
    difficulty: "hard",
    attempt: startAttempt(readDeluxeLevel(HAY_HOIST, "farmyard"), "hard"),
    cues: [],
  }),
  inputs: parseRun(RUN, PLAY_BUTTONS),
});
