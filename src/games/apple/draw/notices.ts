// The notices that cover a sheet.
import {
  attribute,
  BLACK,
  BLUE,
  BRIGHT,
  COLUMNS,
  print,
  type Screen,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import type { Button } from "../buttons.ts";
import { scoreOf } from "../field.ts";
import { SUPER_TIMES } from "../rules/tuning.ts";
import { nextLevel } from "../scenes/play.ts";
import type { AppleState } from "../state.ts";
import { centre } from "./lettering.ts";
import { TOP_ROWS } from "./scenery.ts";
import { printTall } from "./tall-text.ts";

function notice(screen: Screen, title: string, ...lines: string[]): void {
  const column = 6;
  const row = 11;
  const across = 20;
  for (let down = 0; down < 4 + 2 * lines.length; down++) {
    print(screen, column, row + down, " ".repeat(across), attribute(WHITE, BLUE, BRIGHT));
  }
  printTall(screen, (COLUMNS - title.length) >> 1, row + 1, title, attribute(YELLOW, BLUE, BRIGHT));
  for (const [at, text] of lines.entries()) centre(screen, row + 4 + 2 * at, text, attribute(WHITE, BLUE, BRIGHT));
}

/** A sheet on offer would otherwise look like one in play that ignores the keys. Each label presses its button. */
export const SELECT_LABELS: readonly (readonly [column: number, row: number, text: string, button: Button])[] = [
  [8, TOP_ROWS, " CHOOSE A LEVEL ", "kick"],
  [4, 23, " BACK ", "up"],
  [22, 23, " PLAY ", "kick"],
];

export function drawNotice(screen: Screen, state: AppleState): void {
  const { scene, world } = state;
  if (scene === "select") {
    for (const [column, row, text] of SELECT_LABELS) print(screen, column, row, text, attribute(BLACK, YELLOW, BRIGHT));
  }
  if (scene === "gameOver") notice(screen, "GAME  OVER", `Score ${scoreOf(state)}`);
  if (scene !== "cleared" || state.ticks < 16) return;
  notice(
    screen,
    world.superBonus ? "SUPER BONUS!" : "WELL PICKED!",
    `Bonus ${world.bonus}`,
    ...(world.superBonus ? [`Super ${SUPER_TIMES * world.bonus}`] : []),
    state.isCustom ? `Score ${scoreOf(state)}` : `On to level ${nextLevel(state)}`,
  );
}
