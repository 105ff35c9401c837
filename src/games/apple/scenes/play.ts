import { rankOf } from "../../kit/scores.ts";
import { sheetFor } from "../content/sheets/all.ts";
import type { Sheet } from "../content/sheets/sheet.ts";
import { scoreOf, tickField } from "../field.ts";
import { TABLE_SIZE } from "../records.ts";
import { revive } from "../rules/hens.ts";
import { EXTRA_LIFE_POINTS, LIVES, SUPER_LEVELS } from "../rules/tuning.ts";
import { createWorld, type Mode } from "../rules/world.ts";
import { hush, play } from "../sounds.ts";
import { type AppleState, record, type SceneContext, show } from "../state.ts";

const CAUGHT_TICKS = 90;
const CLEARED_TICKS = 130;
/** A key that was meant for the sheet must not skip what follows it. */
export const DEAF_TICKS = 30;

export function startSheet(state: AppleState, level: number, mode: Mode, sheet: Sheet = sheetFor(level)): void {
  Object.assign(state, { world: createWorld(sheet, level, mode), sparks: [], tallyTicks: 0 });
  show(state, "play");
}

export function startGame(state: AppleState, level: number, mode: Mode): void {
  Object.assign(state, { banked: 0, lives: LIVES, extraLivesWon: 0, isCustom: undefined, assisted: undefined });
  startSheet(state, level, mode);
}

/** The sheet, the tally and the score go back, and the bonus stands. */
function restart(state: AppleState): void {
  const { level, mode, sheet, bonus, bonusTicks } = state.world;
  startSheet(state, level, mode, sheet);
  Object.assign(state.world, { bonus, bonusTicks });
}

/** The score is kept at once, since the page may be closed before its name is asked for. */
function endGame(context: SceneContext): void {
  const { state } = context;
  const highScore = { mode: state.world.mode, score: scoreOf(state), name: "", assisted: state.assisted };
  state.isNameDue = !state.isCustom && rankOf(state.records[highScore.mode].scores, TABLE_SIZE, highScore.score) >= 0;
  if (state.isNameDue) record(context, highScore);
  show(state, "gameOver");
  hush(state.voice);
  play(state.voice, "gameOver");
}

export const nextLevel = ({ world }: AppleState): number => world.level + (world.superBonus ? SUPER_LEVELS : 1);

function playOn(context: SceneContext): void {
  const { state, input } = context;
  const { world, voice } = state;
  tickField(state, input);
  for (const { kind } of world.cues) play(voice, kind);
  while (world.mode === "arcade" && scoreOf(state) >= (state.extraLivesWon + 1) * EXTRA_LIFE_POINTS) {
    state.extraLivesWon++;
    state.lives++;
    play(voice, "extraLife");
  }
  if (world.outcome === "caught") {
    state.lives--;
    show(state, "caught");
  } else if (world.outcome === "out") {
    if (!state.isCustom) record(context, { mode: world.mode, reached: nextLevel(state) });
    show(state, "cleared");
  }
}

export function tickPlay(context: SceneContext): void {
  const { state, input } = context;
  if (input.pressed.includes("quit")) endGame(context);
  else if (input.pressed.includes("restart")) restart(state);
  else playOn(context);
}

export function tickCaught(context: SceneContext): void {
  const { state } = context;
  if (state.ticks < CAUGHT_TICKS) return;
  if (state.lives) {
    revive(state.world);
    show(state, "play");
  } else endGame(context);
}

export function tickCleared({ state, input }: SceneContext): void {
  if (state.ticks < (input.pressed.includes("kick") ? DEAF_TICKS : CLEARED_TICKS)) return;
  if (state.isCustom) {
    show(state, "title");
    return;
  }
  state.banked = scoreOf(state);
  startSheet(state, nextLevel(state), state.world.mode);
}
