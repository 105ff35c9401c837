import { type Box, clickedLine, type Input, type Target } from "../../core/index.ts";

export interface MenuKeys {
  /** How many lines to move the mark down by. */
  readonly by: number;
  /** The buttons that choose the marked line. */
  readonly confirm: readonly string[];
  /** A key for each line, in lower case, that chooses it at once. */
  readonly shortcuts?: string;
}

/** Steps round the numbers from 0 to `count - 1`. */
export const cycle = (value: number, by: number, count: number): number => (value + by + count) % count;

export const isPressed = ({ pressed }: Input, buttons: readonly string[]): boolean =>
  buttons.some((button) => pressed.includes(button));

/** A player who steers with W, A, S and D must not set off the lines with those letters. Digits are always shortcuts. */
function shortcutTyped({ held, typed }: Input, { confirm, shortcuts = "" }: MenuKeys): number | undefined {
  const isSteering = ["up", "down", "left", "right", ...confirm].some((button) => held.includes(button));
  // Some keyboards need Shift for a digit, so those go by their place.
  return typed
    .map(({ code, text, repeat }) => (repeat ? "" : (/^Digit(\d)/.exec(code)?.[1] ?? text.toLowerCase())))
    .filter((key) => key && (!isSteering || /\d/.test(key)))
    .map((key) => shortcuts.indexOf(key))
    .find((line) => line >= 0);
}

/**
 * One tick of a menu of `count` lines, which takes a click, a tap, a shortcut or the stick. It moves `menu.choice`, and
 * returns true when that line has been chosen.
 */
export function tickMenu(menu: { choice: number }, count: number, input: Input, keys: MenuKeys): boolean {
  const line = clickedLine(input) ?? shortcutTyped(input, keys);
  const isDirect = line !== undefined && line < count;
  menu.choice = isDirect ? line : cycle(menu.choice, keys.by, count);
  return isDirect || isPressed(input, keys.confirm);
}

/** The targets for a menu of `count` lines, given the box that each is drawn in. */
export const lineTargets = (count: number, boxOf: (line: number) => Box): Target<never>[] =>
  Array.from({ length: count }, (_, line) => [boxOf(line), line]);
