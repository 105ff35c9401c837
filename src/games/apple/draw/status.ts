// The six rows above the sheet.
import {
  BLUE,
  BRIGHT,
  COLUMNS,
  CYAN,
  colourCells,
  drawSprite,
  GREEN,
  line,
  MAGENTA,
  print,
  RED,
  type Screen,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import { SMALL_APPLE } from "../content/sprites.ts";
import { type Field, type Scene, scoreOf } from "../field.ts";
import { APPLES, type World } from "../rules/world.ts";
import { TOP_ROWS } from "./scenery.ts";
import { printTall } from "./tall-text.ts";

const TALLY_COLUMN = 30;
const BONUS_COLUMN = 16;

export const digits = (value: number, places: number): string => `${value}`.padStart(places, "0");

const printValue = (screen: Screen, column: number, value: string): void =>
  printTall(screen, column, 1, value, WHITE | BRIGHT, WHITE);

function drawStatus(screen: Screen, state: Field): void {
  for (let row = 0; row < TOP_ROWS; row++) print(screen, 0, row, " ".repeat(COLUMNS), BLUE | BRIGHT);
  const { level, sheet, bonus, tally, mode, superBonus } = state.world;
  const reading = (column: number, label: string, value: string, ink: number): void => {
    print(screen, column, 0, label, ink | BRIGHT);
    printValue(screen, column, value);
  };
  reading(0, "SCORE", digits(scoreOf(state), 6), CYAN);
  reading(9, "LEVEL", ` ${digits(level, 2)}`, GREEN);
  reading(BONUS_COLUMN, "BONUS", digits(bonus, 4), YELLOW);
  if (mode === "arcade") reading(23, "LIVES", `  ${state.lives}`, MAGENTA);
  else reading(23, "GAME", mode, MAGENTA);

  const name = state.scene === "select" ? `< ${sheet.name} >` : sheet.name;
  const title = superBonus ? "SUPER BONUS!" : tally === APPLES ? "The exit is open" : name;

  for (const y of [28, 30, 41, 43]) line(screen, 0, y, (TALLY_COLUMN - 2) * 8 - 1, y);
  print(screen, (TALLY_COLUMN - 2 - title.length) >> 1, 4, title, (tally === APPLES ? GREEN : WHITE) | BRIGHT);

  for (let apple = 0; apple < APPLES; apple++) {
    print(screen, TALLY_COLUMN - 1, apple, "[ ]", apple < tally ? GREEN | BRIGHT : CYAN);
    if (apple < tally) drawSprite(screen, SMALL_APPLE, TALLY_COLUMN * 8, apple * 8);
    colourCells(screen, TALLY_COLUMN, apple, 1, 1, RED | BRIGHT);
  }
}

/** Keeps the status drawn on a screen, and redraws it when it would differ. */
export function createStatus(screen: Screen): (state: Field) => void {
  let shown: { world: World; scene: Scene; lives: number; score: number; bonus: number } | undefined;
  return (state) => {
    const { world, scene, lives } = state;
    const score = scoreOf(state);
    // The tally and the super bonus never change without the score.
    const isSame = shown?.world === world && shown.scene === scene && shown.lives === lives;
    if (!isSame || shown?.score !== score) drawStatus(screen, state);
    else if (shown.bonus !== world.bonus) printValue(screen, BONUS_COLUMN, digits(world.bonus, 4));
    else return;
    shown = { world, scene, lives, score, bonus: world.bonus };
  };
}
