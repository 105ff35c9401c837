import { scoreOf, tickField } from "../field.ts";
import { revive } from "../rules/hens.ts";
import { EXTRA_LIFE_POINTS, LIVES, SUPER_LEVELS } from "../rules/tuning.ts";
import { createWorld, type Mode } from "../rules/world.ts";
import { sheetFor } from "../sheets/all.ts";
import type { Sheet } from "../sheets/sheet.ts";
import { hush, play } from "../sounds.ts";
import { type AppleState, enter, keep, type Moment } from "../state.ts";

const CAUGHT_TICKS = 90;
const CLEARED_TICKS = 130;
/** A key that was meant for the sheet must not skip what follows it. */
export const DEAF_TICKS = 30;

export function startSheet(state: AppleState, level: number, mode: Mode, sheet: Sheet = sheetFor(level)): void {
  Object.assign(state, { world: createWorld(sheet, level, mode), sparks: [], tallyTicks: 0 });
  enter(state, "play");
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

function endGame(state: AppleState): void {
  enter(state, "gameOver");
  hush(state.voice);
  play(state.voice, "gameOver");
}

export const nextLevel = ({ world }: AppleState): number => world.level + (world.superBonus ? SUPER_LEVELS : 1);

function playOn(moment: Moment): void {
  const { state, input } = moment;
  const { world, voice } = state;
  tickField(state, input);
  for (const { kind } of world.happenings) play(voice, kind);
  while (world.mode === "arcade" && scoreOf(state) >= (state.extraLivesWon + 1) * EXTRA_LIFE_POINTS) {
    state.extraLivesWon++;
    state.lives++;
    play(voice, "extraLife");
  }
  if (world.outcome === "caught") {
    state.lives--;
    enter(state, "caught");
  } else if (world.outcome === "out") {
    if (!state.isCustom) keep(moment, { mode: world.mode, reached: nextLevel(state) });
    enter(state, "cleared");
  }
}

export function tickPlay(moment: Moment): void {
  const { state, input } = moment;
  if (input.pressed.includes("quit")) endGame(state);
  else if (input.pressed.includes("restart")) restart(state);
  else playOn(moment);
}

export function tickCaught({ state }: Moment): void {
  if (state.ticks < CAUGHT_TICKS) return;
  if (state.lives) {
    revive(state.world);
    enter(state, "play");
  } else endGame(state);
}

export function tickCleared({ state, input }: Moment): void {
  if (state.ticks < (input.pressed.includes("kick") ? DEAF_TICKS : CLEARED_TICKS)) return;
  if (state.isCustom) {
    enter(state, "title");
    return;
  }
  state.banked = scoreOf(state);
  startSheet(state, nextLevel(state), state.world.mode);
}
