import type { StereoChip } from "../../audio/index.ts";
import type { Game, PauseAction } from "../../core/index.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { createDeluxePainter } from "./art/painter.ts";
import { KEYS } from "./buttons.ts";
import { TUTORIAL } from "./map.ts";
import type { DeluxeState, Moment } from "./moment.ts";
import { notesOf } from "./notes.ts";
import { PROGRESS, type Progress, type ProgressEvent } from "./progress.ts";
import { advanceScene } from "./scenes/advance.ts";
import { titleScene } from "./scenes/front.ts";
import { beginAttempt } from "./setups.ts";
import { createChip, DIALS, soundOf } from "./sound/index.ts";
import type { Button, Level } from "./state.ts";
import { SWITCHES } from "./switches.ts";
import { type Screen, tappable } from "./taps.ts";

function pauseActions({ scene, isUnderWay }: DeluxeState): PauseAction<Button>[] {
  if (scene.name === "story") return [{ label: "Skip the story", button: "back" }];
  if (scene.name === "map") return [{ label: "Title and options", button: "back" }];
  if (!isUnderWay) return [];
  return [
    { label: "Try this level again", button: "retry" },
    { label: "Back to the map", button: "back" },
  ];
}

export const createDeluxe = (
  levels: readonly Level[],
): Game<DeluxeState, Button, Progress, ProgressEvent, Screen, StereoChip> => ({
  id: "deluxe",
  keys: KEYS,
  thumbs: { diagonals: true, actions: [{ label: "Jump", button: "jump" }] },
  switches: SWITCHES,
  dials: DIALS,
  chip: createChip,
  save: PROGRESS,

  start(saved) {
    const state = beginAttempt(levels, saved, { id: TUTORIAL, difficulty: saved.difficulty });
    return { ...state, scene: titleScene(state), isUnderWay: false };
  },

  tick(state, input) {
    const moment: Moment = { state, levels, input, events: [] };
    advanceScene(moment);
    return { ms: TICK_MS, sound: soundOf(state), events: moment.events };
  },

  createPainter: () => tappable(createDeluxePainter()),
  glides: () => true,
  notes: notesOf,
  pauseActions,
});
