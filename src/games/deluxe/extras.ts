import { type Extras, isRecord, type Standing } from "../../core/index.ts";
import { writeLevel } from "../egg/level-file.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { DIFFICULTIES, isDifficulty } from "./difficulties.ts";
import { readOwnLevel } from "./levels/read.ts";
import type { DeluxeState, Setup } from "./moment.ts";
import type { Progress, ProgressEvent } from "./progress.ts";
import { beginAttempt } from "./setups.ts";
import type { Button, Difficulty, Level } from "./state.ts";

function standing({ scene, attempt: { level, difficulty, purse }, isUnderWay }: DeluxeState): Standing | undefined {
  if (!isUnderWay) return undefined;
  return {
    table: `${level.id ? level.name : "Custom level"}, ${DIFFICULTIES[difficulty].label}`,
    score: purse.score,
    over: scene.name === "cleared" || scene.name === "failed",
  };
}

/** The text is written afresh, so that one level always gives one setup, however it was typed. */
const custom = (text: string, difficulty: Difficulty = "normal"): Setup => ({
  difficulty,
  text: writeLevel(readOwnLevel(text)),
});

function parseSetup(levels: readonly Level[], data: unknown): Setup | undefined {
  if (!isRecord(data) || !isDifficulty(data.difficulty)) return undefined;
  const { difficulty, text } = data;
  const level = levels.find(({ id }) => id === data.id);
  if (level) return { id: level.id, difficulty };
  try {
    return typeof text === "string" ? custom(text, difficulty) : undefined;
  } catch {
    return undefined;
  }
}

export const deluxeExtras = (
  levels: readonly Level[],
): Extras<DeluxeState, Button, Progress, ProgressEvent, Setup> => ({
  rules: 1,
  // Rewording a level does not spoil its replays.
  levels: levels.map(({ name: _name, idea: _idea, ...level }) => level),
  // It has no `silence`: effects end by themselves, and music that was stopped would start again after every rewind.
  standing,
  setupOf: ({ setup }) => setup,
  parseSetup: (data) => parseSetup(levels, data),
  begin: (saved, setup) => beginAttempt(levels, saved, setup),
  custom: (text) => custom(text),
  markAssisted({ attempt }) {
    attempt.assisted = true;
  },
  achievements: ACHIEVEMENTS,
});
