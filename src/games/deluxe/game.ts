import type { StereoChip } from "../../audio/index.ts";
import type { Game, PauseAction } from "../../core/index.ts";
import type { VectorFrame } from "../../core/vector-frame.ts";
import { TICK_MS } from "../egg/rules/turn.ts";
import { KEYS } from "./buttons.ts";
import { createDeluxePainter } from "./draw/painter.ts";
import { notesOf } from "./hints.ts";
import { TUTORIAL } from "./map.ts";
import { PROGRESS, type Progress, type ProgressEvent } from "./records.ts";
import { advanceScene } from "./scenes/advance.ts";
import { type DeluxeState, isAtStake, type SceneContext } from "./scenes/context.ts";
import { titleScene } from "./scenes/menus.ts";
import { beginAttempt } from "./setups.ts";
import { createChip, DIALS, soundOf } from "./sound/index.ts";
import type { Button, Level } from "./state.ts";
import { SWITCHES } from "./switches.ts";
import { targetsOf } from "./targets.ts";

function pauseActions(state: DeluxeState): PauseAction<Button>[] {
  const { scene, isUnderWay, attempt } = state;
  if (scene.name === "story") return [{ label: "Skip the story", button: "back" }];
  if (scene.name === "map") return [{ label: "Title and options", button: "back" }];
  if (!isUnderWay) return [];
  const question = isAtStake(state)
    ? `Give up this attempt at ${attempt.level.name}? Its eggs and score are lost.`
    : undefined;
  const retry: PauseAction<Button> = { label: "Try this level again", button: "retryNow", question };
  // A player's own level has no place on the map.
  return attempt.level.id ? [retry, { label: "Back to the map", button: "backNow", question }] : [retry];
}

export const createDeluxe = (
  levels: readonly Level[],
): Game<DeluxeState, Button, Progress, ProgressEvent, VectorFrame, StereoChip> => ({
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
    const context: SceneContext = { state, levels, input, events: [] };
    advanceScene(context);
    return { ms: TICK_MS, sound: soundOf(state), events: context.events };
  },

  createPainter: createDeluxePainter,
  targets: targetsOf,
  glides: () => true,
  notes: notesOf,
  pauseActions,
});
