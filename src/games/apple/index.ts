import type { Game } from "../../core/index.ts";
import { createBeeper, FRAME_MS } from "../../machines/spectrum/index.ts";
import { type Button, KEYS } from "./buttons.ts";
import { passTime, type Scene } from "./field.ts";
import { createHinter } from "./hints.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import { createWorld } from "./rules/world.ts";
import { tickInstructions, tickLoading, tickScores, tickSelect, tickTitle } from "./scenes/menus.ts";
import { tickGameOver, tickName } from "./scenes/name.ts";
import { tickCaught, tickCleared, tickPlay } from "./scenes/play.ts";
import { createApplePainter } from "./screen/painter.ts";
import { sheetFor } from "./sheets/all.ts";
import { sing } from "./sounds.ts";
import type { AppleState, Moment } from "./state.ts";

const SCENES: Readonly<Record<Scene, (moment: Moment) => void>> = {
  loading: tickLoading,
  title: tickTitle,
  instructions: tickInstructions,
  scores: tickScores,
  select: tickSelect,
  play: tickPlay,
  caught: tickCaught,
  cleared: tickCleared,
  gameOver: tickGameOver,
  name: tickName,
};

export const chuckieApple = (): Game<AppleState, Button, Records, RecordEvent> => ({
  id: "apple",
  keys: KEYS,
  // A stick that strayed into a diagonal would dig where it was not meant to.
  thumbs: { diagonals: false, actions: [{ label: "Kick", button: "kick" }] },
  switches: {
    flashing: {
      label: "Flashing",
      hint: "Loading stripes, and the border's colours for a super bonus.",
      initial: true,
    },
  },
  chip: createBeeper,
  save: RECORDS,

  start: (saved) => ({
    scene: "loading",
    ticks: 0,
    choice: 0,
    heldTicks: 0,
    world: createWorld(sheetFor(1), 1, "1983"),
    banked: 0,
    lives: 0,
    extraLivesWon: 0,
    tallyTicks: 0,
    sparks: [],
    name: "",
    // Recording replaces a table and never changes it, so the tables themselves can be shared.
    records: { 1983: { ...saved[1983] }, arcade: { ...saved.arcade } },
    voice: { sound: "tape", ticks: 0, noise: 1 },
  }),

  tick(state, input) {
    const events: RecordEvent[] = [];
    passTime(state);
    state.heldTicks = input.held.length && !input.pressed.length ? state.heldTicks + 1 : 0;
    SCENES[state.scene]({ state, input, events });
    return { ms: FRAME_MS, sound: sing(state.voice), events };
  },

  createPainter: createApplePainter,
  isTyping: ({ scene }) => scene === "name",
  notes: createHinter(),
  pauseActions: ({ scene }) =>
    scene === "play"
      ? [
          { label: "Restart this sheet", button: "restart" },
          { label: "End this game", button: "quit" },
        ]
      : [],
});
