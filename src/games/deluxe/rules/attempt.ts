import { duckTouches } from "../../egg/rules/duck.ts";
import type { Controls } from "../../egg/rules/harry.ts";
import { henTouches } from "../../egg/rules/hens.ts";
import { type Outcome, TICK_MS } from "../../egg/rules/turn.ts";
import { DIFFICULTIES } from "../difficulties.ts";
import {
  type Attempt,
  type Cause,
  type Difficulty,
  type DisplayState,
  type Level,
  MEDALS,
  type Medal,
} from "../state.ts";
import { snapshotOf, tellOfStep } from "./cues.ts";
import { moveGlides, stillGlides } from "./glides.ts";
import { isSnowballed, startLife, step } from "./step.ts";

export function startAttempt(level: Level, difficulty: Difficulty): Attempt {
  const { lives, round } = DIFFICULTIES[difficulty];
  const turn = startLife(level, difficulty);
  return {
    level,
    difficulty,
    turn,
    scorecard: { score: 0, lives, bonus: round.bonus, bonusIsSpent: false },
    snowballs: [],
    glides: stillGlides(turn),
    hasGoldenEgg: false,
    hasKey: false,
    ticks: 0,
    deaths: 0,
    assisted: false,
  };
}

/** Everything goes back to its place, but what he has collected stays collected. */
export function nextLife(attempt: Attempt): void {
  attempt.turn = startLife(attempt.level, attempt.difficulty, attempt.turn.grid);
  attempt.snowballs = [];
  attempt.glides = stillGlides(attempt.turn);
}

/** One tick of play, with all that the painter and the sound need to know of it. */
export function playTick(state: DisplayState, controls: Controls): Outcome {
  const { attempt } = state;
  const before = snapshotOf(attempt);
  const outcome = step(attempt, controls);
  attempt.ticks++;
  moveGlides(attempt);
  tellOfStep(state, before);
  return outcome;
}

export function causeOfDeath(attempt: Attempt): Cause {
  const { harry, hens, duck, round, time } = attempt.turn;
  if (hens.some((hen) => henTouches(hen, harry))) return "ostrich";
  if (round.duckIsLoose && duckTouches(duck, harry)) return "bigBird";
  if (isSnowballed(attempt)) return "snowball";
  if (time === 0) return "time";
  return harry.y > 100 ? "lift" : "fall";
}

export function medalsOf({ level, hasGoldenEgg, deaths, ticks }: Attempt): Medal[] {
  const earned = { golden: hasGoldenEgg, flawless: deaths === 0, swift: ticks * TICK_MS <= level.par * 1000 };
  return MEDALS.filter((medal) => earned[medal]);
}
