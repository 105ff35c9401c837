// What decides an attempt: Chuckie Egg's tick, and the little that Deluxe adds. The solver searches this too.
import { type Grid, gridOf } from "../../egg/rules/grid.ts";
import { type Controls, columnOf, type Harry } from "../../egg/rules/harry.ts";
import { addScore } from "../../egg/rules/scorecard.ts";
import { type Outcome, startTurn, type Turn, tickTurn } from "../../egg/rules/turn.ts";
import { DIFFICULTIES } from "../difficulties.ts";
import type { Attempt, Cell, Difficulty, Level } from "../state.ts";
import { forgive } from "./forgive.ts";
import { newSnowballs, roll, snowballTouches } from "./snowballs.ts";

export const GOLDEN_EGG_SCORE = 1000;
export const KEY_SCORE = 500;

/** The part of an attempt that the rules change. */
export type Play = Pick<
  Attempt,
  "level" | "difficulty" | "turn" | "scorecard" | "snowballs" | "hasGoldenEgg" | "hasKey"
>;

/** `grid` is what the last life left, if there was one. */
export function startLife(level: Level, difficulty: Difficulty, grid: Grid = gridOf(level.layout)): Turn {
  const turn = startTurn(level.layout, DIFFICULTIES[difficulty].round, grid);
  if (level.start) Object.assign(turn.harry, { x: level.start[0] * 8, y: level.start[1] * 8 + 16 });
  return turn;
}

/** He takes these as he takes an egg. */
const isAt = (harry: Harry, cell: Cell | undefined): boolean =>
  cell !== undefined && columnOf(harry) === cell[0] && (harry.y - 12) >> 3 === cell[1];

function takePrizes(play: Play): void {
  const { level, turn, scorecard } = play;
  if (!play.hasGoldenEgg && isAt(turn.harry, level.goldenEgg)) {
    play.hasGoldenEgg = true;
    addScore(scorecard, GOLDEN_EGG_SCORE);
  }
  if (!play.hasKey && isAt(turn.harry, level.key)) {
    play.hasKey = true;
    addScore(scorecard, KEY_SCORE);
  }
}

export const isSnowballed = ({ snowballs, turn }: Play): boolean =>
  snowballs.some((ball) => snowballTouches(ball, turn.harry));

export function step(play: Play, controls: Controls): Outcome {
  const { level, turn } = play;
  const { harry, grid, round } = turn;
  const outcome = tickTurn(
    turn,
    play.scorecard,
    DIFFICULTIES[play.difficulty].forgives ? forgive(harry, grid, controls) : controls,
  );
  takePrizes(play);
  if (level.chutes.length) {
    play.snowballs = [...play.snowballs.filter((ball) => roll(ball, grid)), ...newSnowballs(level.chutes, turn.ticks)];
    if (isSnowballed(play)) return "died";
  }
  if (outcome === "playing" && turn.eggsLeft <= level.wakesAt && !round.duckIsLoose)
    play.turn = { ...turn, round: { ...round, duckIsLoose: true } };
  return outcome;
}
