import { FRAME_MS } from "../../../machines/spectrum/index.ts";
import { cycle, tickMenu } from "../../kit/menu.ts";
import { readStep, type Step } from "../../kit/repeat.ts";
import { SHEETS } from "../content/sheets/all.ts";
import { MODES, type Mode } from "../rules/world.ts";
import { hush, play } from "../sounds.ts";
import { type AppleState, type SceneContext, show } from "../state.ts";
import { askLateName } from "./name.ts";
import { startGame } from "./play.ts";

export const PILOT_TICKS = 30;
export const DATA_TICKS = 120;
const LOADING_TICKS = 330;

export const MENU = ["1983 GAME", "ARCADE GAME", "INSTRUCTIONS", "HIGH SCORES"];
const INSTRUCTION_PAGES = 4;

/** The stick's step along one axis, with its click. */
function step({ state, input }: SceneContext, axis: keyof Step): number {
  const by = readStep(state, input, FRAME_MS, axis)[axis];
  if (by) play(state.voice, "move");
  return by;
}

function playChosen({ voice }: AppleState): void {
  hush(voice);
  play(voice, "choose");
}

function chooses({ state, input }: SceneContext): boolean {
  const isKicked = input.pressed.includes("kick");
  if (isKicked) playChosen(state);
  return isKicked;
}

export function tickLoading({ state, input }: SceneContext): void {
  if (state.ticks < LOADING_TICKS && !input.pressed.length && !input.typed.length) return;
  if (!askLateName(state)) show(state, "title");
  hush(state.voice);
  play(state.voice, "tune");
}

/** Beyond the last sheet there is nothing new to choose. */
const levelsOnOffer = ({ records }: AppleState, mode: Mode): number => Math.min(records[mode].reached, SHEETS.length);

/** Shows a level as it will start. A player who has reached no other goes straight into it. */
function offer(state: AppleState, level: number, mode: Mode): void {
  startGame(state, level, mode);
  if (levelsOnOffer(state, mode) > 1) show(state, "select");
}

export function tickTitle(context: SceneContext): void {
  const { state, input } = context;
  if (!tickMenu(state, MENU.length, input, { by: -step(context, "up"), confirm: ["kick"], shortcuts: "1234" })) return;
  playChosen(state);
  const mode = MODES[state.choice];
  if (mode) offer(state, levelsOnOffer(state, mode), mode);
  else show(state, state.choice === MODES.length ? "instructions" : "scores");
}

export function tickSelect(context: SceneContext): void {
  const { state, input } = context;
  const { level, mode } = state.world;
  const levels = levelsOnOffer(state, mode);
  const chosen = cycle(level - 1, step(context, "across"), levels) + 1;
  if (chosen !== level) offer(state, chosen, mode);
  if (chooses(context)) show(state, "play");
  else if (input.pressed.includes("up")) show(state, "title", MODES.indexOf(mode));
}

export function tickInstructions(context: SceneContext): void {
  const { state } = context;
  state.choice += chooses(context) ? 1 : step(context, "across");
  if (state.choice < 0 || state.choice === INSTRUCTION_PAGES) show(state, "title");
}

export function tickScores(context: SceneContext): void {
  if (chooses(context)) show(context.state, "title");
}
