// The lives of an attempt.
import { controlsOf } from "../buttons.ts";
import { TUTORIAL } from "../map.ts";
import { type Moment, record, show } from "../moment.ts";
import { causeOfDeath, nextLife, playTick } from "../play/attempt.ts";
import { happen } from "../play/happenings.ts";
import { DYING_TICKS, type Show } from "../state.ts";
import { lessonOf } from "../tutorial.ts";
import { showCleared, showFailed } from "./results.ts";

/** A key that is still down from the last life starts the next one only after this long. */
const BREATHER_TICKS = 20;

export function tickReady({ state, input }: Moment): void {
  const isMoving = input.pressed.length > 0 || (input.held.length > 0 && state.sceneTicks > BREATHER_TICKS);
  if (isMoving && state.isUnderWay) show(state, { name: "play" });
  state.isUnderWay = true;
}

function teach(state: Show): void {
  const lesson = lessonOf(state.attempt);
  if (lesson && lesson.text !== state.attempt.lesson?.text) happen(state, "lesson");
  state.attempt.lesson = lesson;
}

function die(state: Show): void {
  const { attempt } = state;
  const { x, y } = attempt.turn.harry;
  attempt.deaths++;
  if (attempt.level.id !== TUTORIAL) attempt.purse.lives--;
  happen(state, "death", x + 4, y - 8);
  show(state, { name: "dying", cause: causeOfDeath(attempt) });
}

export function tickPlay(moment: Moment): void {
  const { state, input } = moment;
  const { level, hasKey } = state.attempt;
  const outcome = playTick(state, controlsOf(input.held));
  // A key is kept even if the level is then lost.
  if (state.attempt.hasKey && !hasKey) record(moment, { type: "key", id: level.id });
  if (level.id === TUTORIAL) teach(state);
  if (outcome === "died") die(state);
  else if (outcome === "cleared") showCleared(moment);
}

export function tickDying(moment: Moment): void {
  const { state } = moment;
  if (state.sceneTicks < DYING_TICKS) return;
  if (state.attempt.purse.lives === 0) showFailed(moment);
  else {
    nextLife(state.attempt);
    show(state, { name: "ready" });
  }
}
