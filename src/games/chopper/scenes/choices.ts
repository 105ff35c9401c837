// Every menu can be worked by typing, by clicking, or with the four directions and fire alone.
import type { Input } from "../../../core/index.ts";
import { tickMenu } from "../../kit/menu.ts";
import type { Button } from "../buttons.ts";
import type { SceneContext } from "../state.ts";

export const CONFIRM: readonly Button[] = ["gun", "megaBomb"];

/** Moves the mark on a menu that has a key for each line. Returns true when a line has been chosen. */
export const chooses = ({ state, input, step }: SceneContext, shortcuts: string): boolean =>
  tickMenu(state, shortcuts.length, input, { by: -step.up, confirm: CONFIRM, shortcuts });

export const hasDigit = ({ typed }: Input<Button>): boolean =>
  typed.some(({ code, text }) => code.startsWith("Digit") || /\d/.test(text));

/** The 4 key steers left too, and is a line of the menu as well. */
export const goesBack = ({ input, step }: SceneContext): boolean => step.across < 0 && !hasDigit(input);
