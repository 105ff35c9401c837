import type { Game, PauseAction } from "../../core/index.ts";
import { createBeeper, FRAME_MS } from "../../machines/spectrum/index.ts";
import { startName } from "../kit/name-entry.ts";
import { NAME_LENGTH } from "../kit/scores.ts";
import { type Button, KEYS } from "./buttons.ts";
import { sheetFor } from "./content/sheets/all.ts";
import { createApplePainter } from "./draw/painter.ts";
import { passTime, type Scene, scoreOf } from "./field.ts";
import { createHinter } from "./hints.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import { createWorld } from "./rules/world.ts";
import { tickInstructions, tickLoading, tickScores, tickSelect, tickTitle } from "./scenes/menus.ts";
import { tickGameOver, tickNameQuestion } from "./scenes/name.ts";
import { tickCaught, tickCleared, tickPlay } from "./scenes/play.ts";
import { sing } from "./sounds.ts";
import type { AppleState, SceneContext } from "./state.ts";
import { targetsOf } from "./targets.ts";

const SCENES: Readonly<Record<Scene, (context: SceneContext) => void>> = {
  loading: tickLoading,
  title: tickTitle,
  instructions: tickInstructions,
  scores: tickScores,
  select: tickSelect,
  play: tickPlay,
  caught: tickCaught,
  cleared: tickCleared,
  gameOver: tickGameOver,
  name: tickNameQuestion,
  lateName: tickNameQuestion,
};

const isNaming = ({ scene }: AppleState): boolean => scene === "name" || scene === "lateName";

function pauseActions(state: AppleState): PauseAction<Button>[] {
  if (state.scene !== "play") return [];
  const { name } = state.world.sheet;
  return [
    { label: "Restart this sheet", button: "restart", question: `Start ${name} again? Its apples and points go back.` },
    {
      label: "End this game",
      button: "quit",
      question: `End this game at ${name}, with a score of ${scoreOf(state)}?`,
    },
  ];
}

export const createApple = (): Game<AppleState, Button, Records, RecordEvent> => ({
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
    heldMs: 0,
    world: createWorld(sheetFor(1), 1, "1983"),
    banked: 0,
    lives: 0,
    extraLivesWon: 0,
    tallyTicks: 0,
    sparks: [],
    naming: { mode: "1983", score: 0, ...startName() },
    // Recording replaces a table and never changes it, so the tables themselves can be shared.
    records: { 1983: { ...saved[1983] }, arcade: { ...saved.arcade } },
    voice: { sound: "tape", ticks: 0, noise: 1 },
  }),

  tick(state, input) {
    const events: RecordEvent[] = [];
    passTime(state);
    SCENES[state.scene]({ state, input, events });
    return { ms: FRAME_MS, sound: sing(state.voice), events };
  },

  createPainter: createApplePainter,
  isTyping: isNaming,
  textField: (state) =>
    isNaming(state) ? { label: "Your name", text: state.naming.text, longest: NAME_LENGTH } : undefined,
  targets: targetsOf,
  notes: createHinter(),
  pauseActions,
});
