import type { Game, PauseAction } from "../../core/index.ts";
import { createSn76489, playSound, runSound } from "../../machines/bbc/index.ts";
import { NAME_LENGTH } from "../kit/scores.ts";
import { type Button, KEYS } from "./buttons.ts";
import { createEggPainter } from "./draw/painter.ts";
import type { Edition } from "./edition.ts";
import { hint } from "./hints.ts";
import { ladderHelp } from "./ladder-help.ts";
import { playerOf, startMatch } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import { advanceScene, isCancellable } from "./scenes/advance.ts";
import { firstScene } from "./scenes/name.ts";
import { createEggSound } from "./sounds.ts";
import type { EggState, SceneContext } from "./state.ts";
import { targetsOf } from "./targets.ts";

export type EggGame = Game<EggState, Button, Records, RecordEvent>;

function pauseActions({ scene, match }: EggState): PauseAction<Button>[] {
  if (scene.name === "keys") return [{ label: "Keep the old keys", button: "abort" }];
  if (scene.name !== "play" && !isCancellable(scene)) return [];
  const { level, score } = playerOf(match);
  const question = `Abort this game of Chuckie Egg on level ${level}? Its score of ${score} is not kept.`;
  return [{ label: "Abort this game", button: "abort", question }];
}

/** Chuckie Egg, with one set of layouts, pictures and tune. */
export const createEgg = (edition: Edition): EggGame => ({
  id: "egg",
  saveId: edition.id,
  keys: KEYS,
  thumbs: { diagonals: true, actions: [{ label: "Jump", button: "jump" }] },
  switches: {
    ladderHelp: {
      label: "Ladder help",
      hint: "Up or down alone catches a ladder from three pixels away.",
      initial: true,
    },
    flicker: { label: "Original flicker", hint: "The picture catches things half drawn, as in 1983.", initial: false },
  },
  chip: createSn76489,
  save: RECORDS,

  start: (saved) => ({
    scene: firstScene(saved),
    sceneMs: 0,
    match: startMatch(edition.layouts, 1, 1),
    records: { ...saved },
    sound: createEggSound(),
    calls: [],
  }),

  tick(state, input) {
    const context: SceneContext = { state, edition, input, events: [] };
    const ms = advanceScene(context);
    const { sound, calls } = state;
    while (calls.length && playSound(sound, ...calls[0])) calls.shift();
    return { ms, sound: runSound(sound, ms / 10), events: context.events, rebind: context.rebind };
  },

  createPainter: () => createEggPainter(edition.pictures),

  assist({ scene, match }, input, switches) {
    const extra = switches.ladderHelp && scene.name === "play" && ladderHelp(match.turn, input.held);
    return extra ? { ...input, held: [...input.held, extra] } : input;
  },

  isTyping: ({ scene }) => "entry" in scene || scene.name === "keys",
  textField: ({ scene }) =>
    "entry" in scene ? { label: "Your name", text: scene.entry.text, longest: NAME_LENGTH } : undefined,
  targets: targetsOf,
  notes: (state, view) => [{ text: hint(state, view) }],
  pauseActions,
});
