import { FRAME_MS } from "../../../machines/spectrum/index.ts";
import { startName, tickName } from "../../kit/name-entry.ts";
import { NAME_LENGTH, namelessRank } from "../../kit/scores.ts";
import { scoreOf } from "../field.ts";
import { MODES } from "../rules/world.ts";
import { play } from "../sounds.ts";
import { type AppleState, record, type SceneContext, show } from "../state.ts";
import { DEAF_TICKS } from "./play.ts";

const GAME_OVER_TICKS = 170;
const NAME_RULES = { longest: NAME_LENGTH, confirm: ["kick"] };

export function tickGameOver({ state, input }: SceneContext): void {
  if (state.ticks < (input.pressed.includes("kick") ? DEAF_TICKS : GAME_OVER_TICKS)) return;
  state.naming = { mode: state.world.mode, score: scoreOf(state), assisted: state.assisted, ...startName() };
  show(state, state.isNameDue ? "name" : "title");
}

/** Asks for the name of a score that an earlier visit left without one. Returns false if there is none. */
export function askLateName(state: AppleState): boolean {
  for (const mode of MODES) {
    const { scores } = state.records[mode];
    const nameless = scores[namelessRank(scores)];
    if (!nameless) continue;
    state.naming = { ...nameless, mode, ...startName() };
    show(state, "lateName");
    return true;
  }
  return false;
}

export function tickNameQuestion(context: SceneContext): void {
  const { state, input } = context;
  const { naming } = state;
  const before = naming.text;
  const outcome = tickName(naming, input, FRAME_MS, NAME_RULES);
  // Space is also the kick that may have skipped the screen before.
  naming.text = naming.text.toUpperCase().trimStart();
  if (naming.text !== before) play(state.voice, "move");
  if (outcome !== "done") return;
  const { mode, score, assisted, text } = naming;
  record(context, { mode, score, assisted, name: text.trim() || "HARRY" });
  if (state.scene === "name" || !askLateName(state)) show(state, "scores");
}
