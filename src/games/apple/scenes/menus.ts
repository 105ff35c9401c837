import type { Button } from "../buttons.ts";
import { MODES, type Mode } from "../rules/world.ts";
import { SHEETS } from "../sheets/all.ts";
import { hush, play } from "../sounds.ts";
import { type AppleState, enter, type Moment } from "../state.ts";
import { startGame } from "./play.ts";

export const PILOT_TICKS = 30;
export const DATA_TICKS = 120;
const LOADING_TICKS = 330;
const REPEAT_DELAY_TICKS = 18;
const REPEAT_TICKS = 5;

export const MENU = ["1983 GAME", "ARCADE GAME", "INSTRUCTIONS", "HIGH SCORES"];
const INSTRUCTION_PAGES = 4;

/** 1 or -1 if one of two buttons has been pressed, or held long enough to repeat, and otherwise 0. */
export function nudge({ state, input }: Moment, less: Button, more: Button): number {
  const repeats = state.heldTicks > REPEAT_DELAY_TICKS && state.heldTicks % REPEAT_TICKS === 0;
  const buttons = repeats ? input.held : input.pressed;
  const by = +buttons.includes(more) - +buttons.includes(less);
  if (by) play(state.voice, "move");
  return by;
}

function chooses({ state, input }: Moment): boolean {
  if (!input.pressed.includes("kick")) return false;
  hush(state.voice);
  play(state.voice, "choose");
  return true;
}

export function tickLoading({ state, input }: Moment): void {
  if (state.ticks < LOADING_TICKS && !input.pressed.length && !input.typed.length) return;
  enter(state, "title");
  hush(state.voice);
  play(state.voice, "tune");
}

/** Beyond the last sheet there is nothing new to choose. */
const levelsOnOffer = ({ records }: AppleState, mode: Mode): number => Math.min(records[mode].reached, SHEETS.length);

/** Shows a level as it will start. A player who has reached no other goes straight into it. */
function offer(state: AppleState, level: number, mode: Mode): void {
  startGame(state, level, mode);
  if (levelsOnOffer(state, mode) > 1) enter(state, "select");
}

export function tickTitle(moment: Moment): void {
  const { state, input } = moment;
  const typed = input.typed.map(({ text }) => +text).find((digit) => digit >= 1 && digit <= MENU.length);
  state.choice = typed ? typed - 1 : (state.choice + nudge(moment, "up", "down") + MENU.length) % MENU.length;
  if (typed) hush(state.voice);
  else if (!chooses(moment)) return;
  const mode = MODES[state.choice];
  if (mode) offer(state, levelsOnOffer(state, mode), mode);
  else enter(state, state.choice === MODES.length ? "instructions" : "scores");
}

export function tickSelect(moment: Moment): void {
  const { state, input } = moment;
  const { level, mode } = state.world;
  const levels = levelsOnOffer(state, mode);
  const chosen = ((level - 1 + nudge(moment, "left", "right") + levels) % levels) + 1;
  if (chosen !== level) offer(state, chosen, mode);
  if (chooses(moment)) enter(state, "play");
  else if (input.pressed.includes("up")) enter(state, "title", MODES.indexOf(mode));
}

export function tickInstructions(moment: Moment): void {
  const { state } = moment;
  state.choice += chooses(moment) ? 1 : nudge(moment, "left", "right");
  if (state.choice < 0 || state.choice === INSTRUCTION_PAGES) enter(state, "title");
}

export function tickScores(moment: Moment): void {
  if (chooses(moment)) enter(moment.state, "title");
}
