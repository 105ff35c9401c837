import { openStore, type Store } from "../../browser/store.ts";
import { isRecord, type Replayable, type SaveFormat } from "../../core/index.ts";

/** The best progress so far, by game and achievement, as in "egg/duck". */
type Progress = Record<string, number>;

export const PROGRESS: SaveFormat<Progress, { key: string; progress: number }> = {
  version: 1,
  fresh: () => ({}),
  parse: (data) => (isRecord(data) && Object.values(data).every(Number.isFinite) ? (data as Progress) : undefined),
  record(saved, { key, progress }) {
    saved[key] = Math.max(saved[key] ?? 0, progress);
  },
};

export const openProgress = (report: (problem: string) => void): Store<Progress, { key: string; progress: number }> =>
  openStore("achievements", "achievements", PROGRESS, report);

/** Gives a function to call with each state of a run. */
export function watchAchievements(
  { game, extras }: Replayable,
  announce: (news: string) => void,
  report: (problem: string) => void,
): (state: unknown) => void {
  const store = openProgress(report);
  const saved = store.read();
  const watched = (extras.achievements ?? []).map((achievement) => {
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
