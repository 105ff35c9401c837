import { isCleared, type Progress } from "./records.ts";
import type { Difficulty, Level, Stop } from "./state.ts";

export const TUTORIAL = "0";

export const isHidden = ({ id }: Pick<Level, "id">): boolean => id.endsWith("?");

/** The path winds across each world's page, and a hidden level lies above it. */
function placeOf(level: Level, path: readonly Level[]): Pick<Stop, "x" | "y"> {
  const fellows = path.filter(({ world }) => world === level.world);
  const at = fellows.indexOf(level);
  return { x: fellows.length > 1 ? 0.12 + (0.76 * at) / (fellows.length - 1) : 0.5, y: at % 2 ? 0.5 : 0.62 };
}

/** `levels` are in the map's order, each hidden one just after the level that holds its key. */
export function stopsOf(levels: readonly Level[], progress: Progress, difficulty: Difficulty): Stop[] {
  const path = levels.filter((level) => !isHidden(level));
  return levels.flatMap((level, at): Stop[] => {
    const { id, name, world } = level;
    const stop = { id, name, world, hidden: isHidden(level), best: progress.bests[difficulty][id] };
    if (stop.hidden) {
      const door = levels[at - 1];
      return progress.keys.includes(door.id) ? [{ ...stop, x: placeOf(door, path).x + 0.08, y: 0.3, open: true }] : [];
    }
    // Nobody has to sit through the tutorial.
    const before = path[path.indexOf(level) - 1]?.id ?? TUTORIAL;
    const open = progress.allOpen || before === TUTORIAL || isCleared(progress, before) || isCleared(progress, id);
    return [{ ...stop, ...placeOf(level, path), open }];
  });
}
