import type { Demo } from "../../core/demo.ts";
import { parseRun } from "../../core/input-script.ts";
import { createDisplay, createScreen, FRAME_MS } from "../../machines/spectrum/index.ts";
import { type Button, KEYS, PLAY_BUTTONS } from "./buttons.ts";
import { BIG_APPLE } from "./content/sheets/big-apple.ts";
import { readSheet } from "./content/sheets/sheet.ts";
import { createSheetDrawer } from "./draw/sheet.ts";
import { type Field, passTime, tickField } from "./field.ts";
import { LIVES } from "./rules/tuning.ts";
import { createWorld } from "./rules/world.ts";

/** The Big Apple in the Arcade game, which has a little of everything. */
const LEVEL = 24;
const RUN = `
  56:right 3: 24:down 3: 12:left 4: 24:right 3: 19:up 2: 8:down 3: 20:right 4: 3:left 2: 8:down 3: 20:right 4:
  29:left 3: 19:up 2: 35:down 3: 14:left 2: 1:kick 1: 20:right 77: 14:right 2: 1:kick 1: 29:right 37: 52:left
  29: 30:left 2: 40:up 3: 51:left 2: 72:down 20: 1:right+kick 8: 51:right 3: 3:up 3: 1:kick 1: 25:up 64: 19:up
  3: 14:right 2: 19:up 43: 40:down 3: 13:left 3: 3:down 5: 1:down+kick 8: 19:down 3: 8:right 3: 3:up 2: 1:kick
  1: 25:up 54: 1:right+kick 10: 19:up 3: 3:right 23: 1:right+kick 8: 19:up 3: 30:down 32: 1:left+kick 8: 8:down
  3: 3:left 2: 14:down 52: 1:up+kick 8: 8:down 3: 8:right 3: 3:up 3: 1:kick 1: 25:up 49: 1:right+kick 12:
  1:left+kick 10: 19:up 3: 3:left 3: 3:up 3: 14:up 2: 40:down 4: 1:down+kick 8: 24:down 3: 13:right 3: 3:up 2:
  1:kick 1: 25:up 43: 1:left+kick 20: 19:up 3: 14:left 2: 19:up 3: 19:down 9: 1:down+kick 8: 46:down 2: 78:right
  2:`;

export const appleDemo = (): Demo<Field, Button> => ({
  game: {
    id: "apple",
    keys: KEYS,
    switches: {},
    tick(field, input) {
      passTime(field);
      if (field.scene === "play") tickField(field, input);
      if (field.scene === "play" && field.world.outcome === "out") Object.assign(field, { scene: "cleared", ticks: 0 });
      return { ms: FRAME_MS };
    },
    createPainter() {
      const screen = createScreen();
      const display = createDisplay();
      const drawSheet = createSheetDrawer(screen);
      return (field) => {
        drawSheet(field);
        return display(screen, field.ticks);
      };
    },
  },
  start: () => ({
    scene: "play",
    ticks: 0,
    world: createWorld(readSheet(BIG_APPLE), LEVEL, "arcade"),
    banked: 0,
    lives: LIVES,
    tallyTicks: 0,
    sparks: [],
  }),
  inputs: parseRun(`${RUN} 50:`, PLAY_BUTTONS),
});
