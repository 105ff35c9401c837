import { mergeMaps } from "../../core/merge.ts";
import type { Replayable } from "../../core/replay/replay-file.ts";
import { mapOf, number } from "../../core/schema.ts";
import { declareStore } from "./declare.ts";

/** The best progress so far, by game and achievement, as in "egg/duck". */
export const ACHIEVEMENTS = declareStore<Record<string, number>, { key: string; progress: number }>({
  name: "achievements",
  label: "Achievements",
  schema: mapOf(number(-Infinity, Infinity)),
  fresh: () => ({}),
  record(saved, { key, progress }) {
    saved[key] = Math.max(saved[key] ?? 0, progress);
  },
  merge: (mine, theirs) => mergeMaps(mine, theirs, (one, other) => Math.max(one, other)),
});

/** Gives a function to call with each state of a run. */
export function watchAchievements(
  { game, replaySupport }: Replayable,
  announce: (news: string) => void,
  report: (problem: string) => void,
): (state: unknown) => void {
  const store = ACHIEVEMENTS.open(report);
  const saved = store.read();
  const watched = (replaySupport.achievements ?? []).map((achievement) => {
    const key = `${game.id}/${achievement.id}`;
    return { achievement, key, best: saved[key] ?? 0 };
  });

  return (state) => {
    for (const one of watched) {
      const { achievement, key, best } = one;
      const progress = best < achievement.goal ? Math.min(achievement.progress(state), achievement.goal) : best;
      if (progress <= best) continue;
      one.best = progress;
      store.record({ key, progress });
      if (progress === achievement.goal) announce(`Achievement: ${achievement.name}`);
    }
  };
}
