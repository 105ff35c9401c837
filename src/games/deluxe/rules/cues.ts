// Tells the painter and the sound what a tick did, by comparing it with the tick before.
import { EGG, GRAIN } from "../../egg/rules/grid.ts";
import { columnOf, type Harry } from "../../egg/rules/harry.ts";
import { GRAIN_SCORE } from "../../egg/rules/turn.ts";
import { type Attempt, type Cell, CUE_TICKS, type Cue, type DisplayState } from "../state.ts";
import { GOLDEN_EGG_SCORE, KEY_SCORE } from "./step.ts";

/** The time at which about fifteen seconds are left. */
const HURRY = 60;

const STRIDE_TICKS = 6;

export function addCue(state: DisplayState, kind: Cue["kind"], x = 0, y = 0, points = 0): void {
  state.cues.push({ kind, tick: state.ticks, x, y, points });
}

/** Counts a tick, and forgets what is too old to show. */
export function passTime(state: DisplayState): void {
  state.ticks++;
  state.sceneTicks++;
  while (state.cues.length && state.ticks - state.cues[0].tick > CUE_TICKS) state.cues.shift();
}

export const snapshotOf = ({ turn, snowballs, hasGoldenEgg, hasKey }: Attempt) => ({
  state: turn.harry.state,
  steps: turn.hens.map((hen) => hen.step),
  time: turn.time,
  wasLoose: turn.round.duckIsLoose,
  snowballs,
  hasGoldenEgg,
  hasKey,
});

type Snapshot = ReturnType<typeof snapshotOf>;

const isInAir = (state: Harry["state"]): boolean => state === "jump" || state === "fall";

function tellOfHarry(state: DisplayState, before: Snapshot): void {
  const { harry, ticks } = state.attempt.turn;
  const atFeet = (kind: Cue["kind"]): void => addCue(state, kind, harry.x + 4, harry.y - 16);
  if (harry.state === "jump" && before.state !== "jump") atFeet("jump");
  else if (isInAir(before.state) && !isInAir(harry.state)) atFeet(harry.state === "climb" ? "rung" : "land");
  else if (ticks % STRIDE_TICKS === 0 && !isInAir(harry.state)) {
    if (harry.dx) atFeet("step");
    else if (harry.dy && harry.state === "climb") atFeet("rung");
  }
}

function tellOfPickUps(state: DisplayState, before: Snapshot): void {
  const { turn, hasGoldenEgg, hasKey } = state.attempt;
  const [column, row]: Cell = [columnOf(turn.harry), (turn.harry.y - 12) >> 3];
  const inCell = (kind: Cue["kind"], points: number): void => addCue(state, kind, column * 8 + 4, row * 8 + 4, points);
  if (turn.pickedUp === EGG) inCell("egg", turn.round.eggScore);
  if (turn.pickedUp === GRAIN) inCell("seed", GRAIN_SCORE);
  if (hasGoldenEgg !== before.hasGoldenEgg) inCell("goldenEgg", GOLDEN_EGG_SCORE);
  if (hasKey !== before.hasKey) inCell("key", KEY_SCORE);
}

function tellOfDangers(state: DisplayState, before: Snapshot): void {
  const { turn, snowballs } = state.attempt;
  for (const [at, { x, y, step, direction }] of turn.hens.entries()) {
    if (step === "peck" && before.steps[at] !== "peck")
      addCue(state, "peck", x + (direction === "left" ? -4 : 12), y - 18);
  }
  if (turn.round.duckIsLoose && !before.wasLoose) addCue(state, "cageOpens", turn.duck.x + 8, turn.duck.y - 12);
  for (const ball of snowballs)
    if (!before.snowballs.includes(ball)) addCue(state, "snowballStarts", ball.x + 4, ball.y - 4);
  for (const ball of before.snowballs)
    if (!snowballs.includes(ball)) addCue(state, "snowballBursts", ball.x + 4, ball.y - 4);
  if (turn.time === HURRY && before.time > HURRY) addCue(state, "hurry");
}

export function tellOfStep(state: DisplayState, before: Snapshot): void {
  tellOfHarry(state, before);
  tellOfPickUps(state, before);
  tellOfDangers(state, before);
}
