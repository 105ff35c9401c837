// The lives of an attempt.
import { controlsOf } from "../buttons.ts";
import { lessonOf } from "../content/tutorial.ts";
import { TUTORIAL } from "../map.ts";
import { causeOfDeath, nextLife, playTick } from "../rules/attempt.ts";
import { addCue } from "../rules/cues.ts";
import { type DisplayState, DYING_TICKS } from "../state.ts";
import { record, type SceneContext, show } from "./context.ts";
import { showCleared, showFailed } from "./results.ts";

/** A key that is still down from the last life starts the next one only after this long. */
const BREATHER_TICKS = 20;

export function tickReady({ state, input }: SceneContext): void {
  const isMoving = input.pressed.length > 0 || (input.held.length > 0 && state.sceneTicks > BREATHER_TICKS);
  if (isMoving && state.isUnderWay) show(state, { name: "play" });
  state.isUnderWay = true;
}

function teach(state: DisplayState): void {
  const lesson = lessonOf(state.attempt);
  if (lesson && lesson.text !== state.attempt.lesson?.text) addCue(state, "lesson");
  state.attempt.lesson = lesson;
}

function die(state: DisplayState): void {
  const { attempt } = state;
  const { x, y } = attempt.turn.harry;
  attempt.deaths++;
  if (attempt.level.id !== TUTORIAL) attempt.scorecard.lives--;
  addCue(state, "death", x + 4, y - 8);
  show(state, { name: "dying", cause: causeOfDeath(attempt) });
}

export function tickPlay(context: SceneContext): void {
  const { state, input } = context;
  const { level, hasKey } = state.attempt;
  const outcome = playTick(state, controlsOf(input.held));
  // A key is kept even if the level is then lost.
  if (state.attempt.hasKey && !hasKey) record(context, { type: "key", id: level.id });
  if (level.id === TUTORIAL) teach(state);
  if (outcome === "died") die(state);
  else if (outcome === "cleared") showCleared(context);
}

export function tickDying(context: SceneContext): void {
  const { state } = context;
  if (state.sceneTicks < DYING_TICKS) return;
  if (state.attempt.scorecard.lives === 0) showFailed(context);
  else {
    nextLife(state.attempt);
    show(state, { name: "ready" });
  }
}
