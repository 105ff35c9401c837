// The screens around the game.
import type { View } from "../../../core/index.ts";
import {
  attribute,
  BLACK,
  BRIGHT,
  COLUMNS,
  CYAN,
  colourCells,
  drawSprite,
  GREEN,
  MAGENTA,
  print,
  RED,
  type Screen,
  type Sprite,
  WHITE,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import { NAME_LENGTH } from "../../kit/scores.ts";
import type { Button } from "../buttons.ts";
import { APPLE, BOX, HARRY, HEN, NEST, OUTLINE, PECKING_HEN } from "../content/sprites.ts";
import { LOOK } from "../content/tiles.ts";
import { withKeys } from "../hints.ts";
import { TABLE_SIZE } from "../records.ts";
import { MODES } from "../rules/world.ts";
import { MENU } from "../scenes/menus.ts";
import type { AppleState } from "../state.ts";
import { centre, drawLogo, heading, paragraph } from "./lettering.ts";
import { digits } from "./status.ts";
import { printTall } from "./tall-text.ts";

const ABOUT_MENU = ["Race the bonus, as designed", "Our addition: hens and lives", "", ""];

/** Each page is a heading, then paragraphs with a picture beside each. */
export const INSTRUCTIONS: readonly [string, ...[Sprite, number, string][]][] = [
  [
    "HARRY",
    [HARRY.dig[0][0], YELLOW, "He digs, and never falls.\n{up} {down}\n{left} {right}"],
    [HARRY.push[0][0], YELLOW, "Push apples sideways,\nthrough stuff too."],
    [HARRY.climb[1][0], YELLOW, "Get under one to carry it.\nGo up, then down, to toss."],
    [HARRY.kick[0][0], YELLOW, "To kick one, face it and\npress {kick}"],
  ],
  [
    "APPLES",
    [APPLE[0], RED, "Get all six into striped\ngates, or drop one on\nanother. Then walk out."],
    [OUTLINE, RED, "Kick one that cannot move\nand it explodes. Cross its\npip to bring it back."],
    [BOX[0], CYAN, "Boxes fill holes, and\nblock gates."],
    [APPLE[1], GREEN, "Push six through a gate in\na line: SUPER BONUS!"],
  ],
  [
    "SCORING",
    [APPLE[0], RED, "200 for a gate, and 100\nfor a burst apple."],
    [HARRY.stride[0][0], YELLOW, "Be quick: you win what is\nleft of the bonus."],
    [BOX[0], CYAN, "Stuck? Pause, and restart\nthe sheet."],
    [HARRY.stand[0][0], YELLOW, "To enter your score, pause\nand end the game."],
  ],
  [
    "ARCADE",
    [NEST, YELLOW, "The 1983 design has no\nenemies. We added hens."],
    [HEN.strut[0], WHITE, "Kick one to daze it, or\nsquash it with an apple."],
    [PECKING_HEN.step[0], MAGENTA, "Later, striped hens peck\nthrough stuff."],
    [HARRY.stand[0][0], YELLOW, "Three lives, and one more\nevery 10000 points."],
  ],
];

export function figure(screen: Screen, sprite: Sprite, x: number, row: number, ink: number): void {
  drawSprite(screen, sprite, x, row * 8);
  colourCells(screen, x >> 3, row, x & 7 ? 3 : 2, 2, ink | BRIGHT);
}

function drawWall(screen: Screen, row: number): void {
  const [wall, wallColours] = LOOK.orchard;
  for (let column = 0; column < COLUMNS; column++) drawSprite(screen, wall, column * 8, row * 8);
  colourCells(screen, 0, row, COLUMNS, 1, wallColours);
}

export const MENU_COLUMN = 7;
export const MENU_COLUMNS = 18;
export const menuRow = (line: number): number => 8 + line * 2;

export function drawTitle(screen: Screen, { choice, ticks }: AppleState): void {
  drawLogo(screen, 6, 0);
  MENU.forEach((item, at) => {
    const colours = at === choice ? attribute(BLACK, YELLOW, BRIGHT) : CYAN | BRIGHT;
    print(screen, MENU_COLUMN, menuRow(at), ` ${at + 1}. ${item}`.padEnd(MENU_COLUMNS), colours);
  });
  centre(screen, 16, ABOUT_MENU[choice], GREEN | BRIGHT);

  // Harry pushes an apple along the wall, for ever a little ahead of a hen.
  const x = (((ticks >> 1) + 150) % 360) - 24;
  const beat = x & 4;
  figure(screen, HEN[beat ? "step" : "strut"][0], x - 64, 18, WHITE);
  figure(screen, HARRY[beat ? "shove" : "push"][0][0], x - 16, 18, YELLOW);
  drawSprite(screen, APPLE[0], x, 18 * 8);
  colourCells(screen, (x + 4) >> 3, 18, 3, 2, RED | BRIGHT);
  drawWall(screen, 20);
  paragraph(screen, 16, 173, "Design © 1983 Nigel Alderton\n  adapted under CC BY 2.5", WHITE);
}

export function drawInstructions(screen: Screen, { choice }: AppleState, view: View<Button>): void {
  const [title, ...paragraphs] = INSTRUCTIONS[choice];
  heading(screen, 0, title);
  paragraphs.forEach(([sprite, ink, text], at) => {
    const row = 3 + at * 5;
    figure(screen, sprite, 8, row, ink);
    paragraph(screen, 40, row * 8, withKeys(text, view), (at & 1 ? CYAN : WHITE) | BRIGHT);
  });
  centre(screen, 23, `Page ${choice + 1} of ${INSTRUCTIONS.length}`, GREEN);
}

export function drawScores(screen: Screen, { records }: AppleState): void {
  heading(screen, 0, "PICK OF THE CROP");
  MODES.forEach((mode, side) => {
    const column = side * 17;
    print(screen, column, 4, ` ${MENU[side]}`.padEnd(15), attribute(WHITE, RED, BRIGHT));
    for (let place = 0; place < TABLE_SIZE; place++) {
      const { name = "", score = 0, assisted } = records[mode].scores[place] ?? {};
      const points = (assisted ? "*" : "") + digits(score, 6);
      const colours = score ? (place ? CYAN : YELLOW) | BRIGHT : WHITE;
      print(screen, column, 6 + place * 2, name.padEnd(15 - points.length, ".") + points, colours);
      if (assisted) centre(screen, 23, "* assisted", WHITE);
    }
  });
  drawWall(screen, 22);
}

export function drawName(screen: Screen, { scene, naming: { score, text }, ticks }: AppleState): void {
  heading(screen, 3, scene === "name" ? "A HIGH SCORE" : "YOUR LAST GAME");
  centre(screen, 7, digits(score, 6), WHITE | BRIGHT);
  centre(screen, 10, "Who picked all those?", CYAN | BRIGHT);
  printTall(screen, 12, 13, text.padEnd(NAME_LENGTH, "_"), WHITE | BRIGHT);
  // The cursor is on the last letter, which is the one that the stick turns.
  const cursor = ticks & 16 ? attribute(BLACK, YELLOW, BRIGHT) : attribute(WHITE, RED, BRIGHT);
  printTall(screen, 12 + Math.max(0, text.length - 1), 13, text.at(-1) ?? " ", cursor);
  figure(screen, APPLE[0], 120, 18, RED);
  figure(screen, HARRY.climb[1][(ticks >> 4) & 1], 120, 20, YELLOW);
  drawWall(screen, 22);
}
