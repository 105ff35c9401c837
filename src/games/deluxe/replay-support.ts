import type { ReplaySupport, RunStatus } from "../../core/replay/support.ts";
import { fields, optional, parserOf, text } from "../../core/schema.ts";
import { writeLevel } from "../egg/level-file.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { readOwnLevel } from "./content/levels/read.ts";
import { DIFFICULTIES, DIFFICULTY } from "./difficulties.ts";
import type { Progress, ProgressEvent } from "./records.ts";
import type { DeluxeState, Setup } from "./scenes/context.ts";
import { beginAttempt } from "./setups.ts";
import type { Button, Difficulty, Level } from "./state.ts";

function runStatus({
  scene,
  attempt: { level, difficulty, scorecard },
  isUnderWay,
}: DeluxeState): RunStatus | undefined {
  if (!isUnderWay) return undefined;
  return {
    table: `${level.id ? level.name : "Custom level"}, ${DIFFICULTIES[difficulty].label}`,
    score: scorecard.score,
    over: scene.name === "cleared" || scene.name === "failed",
  };
}

/** The text is written afresh, so that one level always gives one setup, however it was typed. */
const custom = (text: string, difficulty: Difficulty = "normal"): Setup => ({
  difficulty,
  text: writeLevel(readOwnLevel(text)),
});

const SETUP = fields<{ difficulty: Difficulty; id?: string; text?: string }>({
  difficulty: DIFFICULTY,
  id: optional(text()),
  text: optional(text()),
});

function setupAmong(levels: readonly Level[], data: unknown): Setup {
  const { difficulty, id, text: ownLevel = "" } = SETUP(data);
  const level = levels.find((one) => one.id === id);
  return level ? { id: level.id, difficulty } : custom(ownLevel, difficulty);
}

export const deluxeReplaySupport = (
  levels: readonly Level[],
): ReplaySupport<DeluxeState, Button, Progress, ProgressEvent, Setup> => ({
  rules: 1,
  // Rewording a level does not spoil its replays.
  levels: levels.map(({ name: _name, idea: _idea, ...level }) => level),
  levelSet: "2645e01d",
  levelIn: ({ attempt: { level } }) => (level.id ? levels.findIndex(({ id }) => id === level.id) : undefined),
  // It has no `silence`: effects end by themselves, and music that was stopped would start again after every rewind.
  runStatus,
  setupOf: ({ setup }) => setup,
  parseSetup: parserOf((data) => setupAmong(levels, data)),
  begin: (saved, setup) => beginAttempt(levels, saved, setup),
  custom: (text) => custom(text),
  markAssisted({ attempt }) {
    attempt.assisted = true;
  },
  achievements: ACHIEVEMENTS,
  helpWithholds: true,
});
