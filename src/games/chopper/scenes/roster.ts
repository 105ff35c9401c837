// Choosing a pilot, and putting a new one in another's place.
import { isPressed } from "../../kit/menu.ts";
import { startName, tickName } from "../../kit/name-entry.ts";
import { REFUSALS } from "../content/office.ts";
import { LONGEST_NAME, SLOTS } from "../rules/career/roster.ts";
import { MENU_TICK_MS, record, type SceneContext, show } from "../state.ts";
import { CONFIRM, chooses, goesBack, hasDigit } from "./choices.ts";

/** The second line of the question. No comes first, so that a double press is harmless. */
const YES = 1;

export function tickRoster(context: SceneContext): void {
  const { state, input, step } = context;
  const isChosen = chooses(context, "123456".slice(0, SLOTS));
  if (state.slot !== state.choice) state.refusal = "";
  state.slot = state.choice;
  const { name, status } = state.roster[state.slot];
  // A digit only marks a pilot.
  if (hasDigit(input)) return;
  if (isChosen && status !== "alive") state.refusal = `${name} ${REFUSALS[status]}`;
  else if (isChosen) show(state, "skill", state.level - 1);
  else if (input.pressed.includes("gear") || step.across > 0) {
    state.naming = startName();
    show(state, "name");
  } else if (goesBack(context)) show(state, "title");
}

export function tickNameQuestion({ state, input }: SceneContext): void {
  const { naming } = state;
  const outcome = tickName(naming, input, MENU_TICK_MS, { longest: LONGEST_NAME, confirm: CONFIRM });
  if (outcome === "done" && naming.text.trim()) show(state, "replace");
  else if (outcome === "done" || (!naming.text && isPressed(input, CONFIRM))) show(state, "roster", state.slot);
}

export function tickReplace(context: SceneContext): void {
  const { state } = context;
  const isChosen = chooses(context, "12");
  if (isChosen && state.choice === YES) {
    record(context, { kind: "enlisted", slot: state.slot, name: state.naming.text.trim() });
  }
  if (isChosen || goesBack(context)) show(state, "roster", state.slot);
}
