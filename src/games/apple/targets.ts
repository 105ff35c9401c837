// What can be clicked or tapped, in the screen's pixels.
import type { Box, Target, Targets } from "../../core/index.ts";
import { lineTargets } from "../kit/menu.ts";
import type { Button } from "./buttons.ts";
import { MENU_COLUMN, MENU_COLUMNS, menuRow } from "./draw/menus.ts";
import { SELECT_LABELS } from "./draw/notices.ts";
import { MENU } from "./scenes/menus.ts";
import type { AppleState } from "./state.ts";

/** With the border. */
const box: Box = [-16, -12, 288, 216];

/** The two halves of the line that shows a sheet's name between arrows. */
const NAME_ARROWS: readonly Target<Button>[] = [
  [[0, 32, 104, 8], "left"],
  [[104, 32, 104, 8], "right"],
];

export function targetsOf({ scene }: AppleState): Targets<Button> | undefined {
  switch (scene) {
    case "title":
      return {
        box,
        targets: lineTargets(MENU.length, (line) => [MENU_COLUMN * 8, menuRow(line) * 8, MENU_COLUMNS * 8, 8]),
      };
    case "select": {
      const targets = SELECT_LABELS.map(
        ([column, row, text, button]): Target<Button> => [[column * 8, row * 8, text.length * 8, 8], button],
      );
      return { box, targets: [...NAME_ARROWS, ...targets], elsewhere: "kick" };
    }
    case "name":
    case "lateName":
      return { box, targets: [] };
    case "play":
    case "caught":
      return undefined;
    default:
      return { box, targets: [], elsewhere: "kick" };
  }
}
