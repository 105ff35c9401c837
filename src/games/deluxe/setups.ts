import { readOwnLevel } from "./content/levels/read.ts";
import { lessonOf } from "./content/tutorial.ts";
import { TUTORIAL } from "./map.ts";
import type { Progress } from "./records.ts";
import { startAttempt } from "./rules/attempt.ts";
import type { DeluxeState, Setup } from "./scenes/context.ts";
import type { Attempt, Level } from "./state.ts";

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
  cues: [],
  progress: structuredClone(saved),
  setup,
  isUnderWay: true,
});
