import type { Input } from "../../../core/index.ts";
import type { Moment } from "../moment.ts";
import { happen } from "../play/happenings.ts";
import type { Button, Menu } from "../state.ts";

/** An entry of a menu, and what choosing it does. */
export type Choice = readonly [label: string, act: (moment: Moment) => void];

export const menuOf = (choices: readonly Choice[], chosen = 0): Menu => ({
  labels: choices.map(([label]) => label),
  chosen,
});

export const isConfirmed = ({ pressed }: Input<Button>): boolean =>
  pressed.includes("jump") || pressed.includes("start");

const WAYS: readonly Button[] = ["up", "down", "left", "right"];

/** The way that the stick has just been pushed. Rolling it on into a diagonal is not a second push. */
export function nudgeOf({ held, pressed }: Input<Button>): Button | undefined {
  const isRolling = WAYS.some((way) => held.includes(way) && !pressed.includes(way));
  return isRolling ? undefined : pressed.find((button) => WAYS.includes(button));
}

export function tickMenu(moment: Moment, menu: Menu, choices: readonly Choice[]): void {
  const { state, input } = moment;
  const nudge = nudgeOf(input);
  if (nudge) {
    const move = nudge === "down" || nudge === "right" ? 1 : -1;
    menu.chosen = (menu.chosen + move + choices.length) % choices.length;
    happen(state, "menuMove");
  }
  if (!isConfirmed(input)) return;
  happen(state, "menuChoose");
  choices[menu.chosen][1](moment);
}
