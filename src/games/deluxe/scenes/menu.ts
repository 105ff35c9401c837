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

export function tickMenu(moment: Moment, menu: Menu, choices: readonly Choice[]): void {
  const { state, input } = moment;
  const isPressed = (...buttons: Button[]): number => +buttons.some((button) => input.pressed.includes(button));
  const move = isPressed("down", "right") - isPressed("up", "left");
  if (move) {
    menu.chosen = (menu.chosen + move + choices.length) % choices.length;
    happen(state, "menuMove");
  }
  if (!isConfirmed(input)) return;
  happen(state, "menuChoose");
  choices[menu.chosen][1](moment);
}
