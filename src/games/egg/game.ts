import type { Game, PauseAction } from "../../core/index.ts";
import { createSn76489, playSound, runSound } from "../../machines/bbc/index.ts";
import { type Button, KEYS } from "./buttons.ts";
import type { Edition } from "./edition.ts";
import { hint } from "./hints.ts";
import { ladderHelp } from "./ladder-help.ts";
import { startMatch } from "./match.ts";
import { RECORDS, type RecordEvent, type Records } from "./records.ts";
import { advanceScene, isCancellable } from "./scenes/advance.ts";
import { FIRST_TITLE } from "./scenes/title.ts";
import { createEggPainter } from "./screen/painter.ts";
import { createEggSound } from "./sounds.ts";
import type { EggState, Moment } from "./state.ts";

export type EggGame = Game<EggState, Button, Records, RecordEvent>;

function pauseActions({ scene }: EggState): PauseAction<Button>[] {
  const label = scene.name === "keys" ? "Keep the old keys" : "Abort this game";
  return scene.name === "play" || isCancellable(scene) ? [{ label, button: "abort" }] : [];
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

  start: ({ scores, reached }) => ({
    scene: FIRST_TITLE,
    sceneMs: 0,
    match: startMatch(edition.layouts, 1, 1),
    records: { scores: [...scores], reached },
    sound: createEggSound(),
    calls: [],
  }),

  tick(state, input) {
    const moment: Moment = { state, edition, input, events: [] };
    const ms = advanceScene(moment);
    const { sound, calls } = state;
    while (calls.length && playSound(sound, ...calls[0])) calls.shift();
    return { ms, sound: runSound(sound, ms / 10), events: moment.events, rebind: moment.rebind };
  },

  createPainter: () => createEggPainter(edition.pictures),

  assist({ scene, match }, input, switches) {
    const extra = switches.ladderHelp && scene.name === "play" && ladderHelp(match.turn, input.held);
    return extra ? { ...input, held: [...input.held, extra] } : input;
  },

  isTyping: ({ scene }) => scene.name === "name" || scene.name === "keys",
  notes: (state, view) => [{ text: hint(state, view) }],
  pauseActions,
});
