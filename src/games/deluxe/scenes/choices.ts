import type { Input } from "../../../core/index.ts";
import { isPressed, tickMenu } from "../../kit/menu.ts";
import { addCue } from "../rules/cues.ts";
import type { Button, Menu } from "../state.ts";
import type { SceneContext } from "./context.ts";

/** An entry of a menu, and what choosing it does. */
export type Choice = readonly [label: string, act: (context: SceneContext) => void];

export const menuOf = (choices: readonly Choice[], choice = 0): Menu => ({
  labels: choices.map(([label]) => label),
  choice,
});

const confirm: readonly Button[] = ["jump", "start"];

export const isConfirmed = (input: Input<Button>): boolean => isPressed(input, confirm);

const WAYS: readonly Button[] = ["up", "down", "left", "right"];

/** The way that the stick has just been pushed. Rolling it on into a diagonal is not a second push. */
export function nudgeOf({ held, pressed }: Input<Button>): Button | undefined {
  const isRolling = WAYS.some((way) => held.includes(way) && !pressed.includes(way));
  return isRolling ? undefined : pressed.find((button) => WAYS.includes(button));
}

/** Either axis of the stick moves through a menu, since some are rows and some are columns. */
export function tickChoices(context: SceneContext, menu: Menu, choices: readonly Choice[]): void {
  const { state, input } = context;
  const nudge = nudgeOf(input);
  const by = nudge ? (nudge === "down" || nudge === "right" ? 1 : -1) : 0;
  if (by) addCue(state, "menuMove");
  if (!tickMenu(menu, choices.length, input, { by, confirm })) return;
  addCue(state, "menuChoose");
  choices[menu.choice][1](context);
}
