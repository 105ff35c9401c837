import { readOwnLevel } from "./levels/read.ts";
import { TUTORIAL } from "./map.ts";
import type { DeluxeState, Setup } from "./moment.ts";
import { startAttempt } from "./play/attempt.ts";
import type { Progress } from "./progress.ts";
import type { Attempt, Level } from "./state.ts";
import { lessonOf } from "./tutorial.ts";

export function attemptOf(levels: readonly Level[], setup: Setup): Attempt {
  const level = "text" in setup ? readOwnLevel(setup.text) : levels.find(({ id }) => id === setup.id);
  if (!level) throw new Error("There is no such level.");
  const attempt = startAttempt(level, setup.difficulty);
  if (level.id === TUTORIAL) attempt.lesson = lessonOf(attempt);
  return attempt;
}

/** An attempt that is waiting for the player's first move. */
export const beginAttempt = (levels: readonly Level[], saved: Progress, setup: Setup): DeluxeState => ({
  scene: { name: "ready" },
  ticks: 0,
  sceneTicks: 0,
  difficulty: setup.difficulty,
  attempt: attemptOf(levels, setup),
  happenings: [],
  // `structuredClone` is the host's, and not the language's.
  progress: JSON.parse(JSON.stringify(saved)),
  setup,
  isUnderWay: true,
});
