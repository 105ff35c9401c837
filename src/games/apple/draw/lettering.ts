import {
  BRIGHT,
  COLUMNS,
  colourCells,
  createSprite,
  dotOf,
  drawSprite,
  enlarged,
  GREEN,
  glyph,
  print,
  RED,
  type Screen,
  type Sprite,
  YELLOW,
} from "../../../machines/spectrum/index.ts";
import { printTall, remembered } from "./tall-text.ts";

export function centre(screen: Screen, row: number, text: string, colours: number): void {
  print(screen, (COLUMNS - text.length) >> 1, row, text, colours);
}

/** Lines of text ten pixels apart, which are easier to read than rows of cells. */
export function paragraph(screen: Screen, x: number, y: number, text: string, colours: number): void {
  text.split("\n").forEach((words, line) => {
    const top = y + line * 10;
    for (const [at, letter] of [...words].entries()) drawSprite(screen, glyph(letter), x + at * 8, top);
    colourCells(screen, x >> 3, top >> 3, words.length + 1, 2, colours);
  });
}

export function heading(screen: Screen, row: number, text: string): void {
  printTall(screen, (COLUMNS - text.length) >> 1, row, text, YELLOW | BRIGHT, YELLOW);
}

/** A letter enlarged with its corners rounded off, and hatched toward the foot. */
function plumpLetter(letter: string, scale: number): Sprite {
  const blocky = enlarged(glyph(letter), scale, scale);
  return createSprite(8 * scale, 7 * scale, (x, y) => {
    let inked = 0;
    for (let near = 0; near < 25; near++)
      inked += +(dotOf(blocky, x + (near % 5) - 3, y + Math.floor(near / 5) - 2) === "#");
    return inked > 10 && (y < 5 * scale || y & 1 || (x + (y >> 1)) & 1) ? "#" : ".";
  });
}

/** The name of the game: 21 columns by 7 rows. */
export function drawLogo(screen: Screen, column: number, row: number): void {
  const word = (text: string, scale: number, x: number, y: number): void => {
    [...text].forEach((letter, index) => {
      drawSprite(
        screen,
        remembered(letter + scale, () => plumpLetter(letter, scale)),
        x + index * 8 * scale,
        y,
      );
    });
  };
  word("CHUCKIE", 3, column * 8, row * 8);
  word("APPLE", 4, column * 8 + 4, row * 8 + 26);
  colourCells(screen, column, row, 21, 3, YELLOW | BRIGHT);
  colourCells(screen, column, row + 3, 21, 1, GREEN | BRIGHT);
  colourCells(screen, column, row + 4, 21, 3, RED | BRIGHT);
}
