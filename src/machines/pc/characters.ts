// The character set: ASCII from our font, and the lines, shades and blocks that DOS programs drew their screens with.
import { isInked } from "./bitmap-font.ts";

/** Codes 176 to 223 of code page 437. */
const DRAWING = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";
const FIRST_SHADE = 176;
const FIRST_LINE = 179;
const FIRST_BLOCK = 219;
const QUESTION_MARK = 63;

/** For each of the line characters, how many lines run up, right, down and left from its middle. */
const ARMS = `1010 1011 1012 2021 0021 0012 2022 2020 0022 2002 2001 1002 0011 1100 1101 0111 1110 0101 1111 1210
2120 2200 0220 2202 0222 2220 0202 2222 1202 2101 0212 0121 2100 1200 0210 0120 2121 1212 1001 0110`;

/** The code that the card knows a character by. */
export function codeOf(character: string): number {
  if (character <= "\x7f") return character.charCodeAt(0);
  return DRAWING.includes(character) ? FIRST_SHADE + DRAWING.indexOf(character) : QUESTION_MARK;
}

/** A double line is a band three pixels wide with its middle left out, which gets every corner and junction right. */
function isOnLines(index: number, x: number, y: number): boolean {
  const arms = [0, 1, 2, 3].map((arm) => ({
    lines: Number(ARMS[5 * index + arm]),
    along: [3 - y, x - 3, y - 3, 3 - x][arm],
    aside: Math.abs((arm & 1 ? y : x) - 3),
  }));
  const covers = (count: number, reach: number): boolean =>
    arms.some(({ lines, along, aside }) => lines === count && along >= -reach && aside <= reach);
  return covers(1, 0) || (covers(2, 1) && !covers(2, 0));
}

/** Whether a pixel of a code's 8 x 8 cell is set. */
export function isLit(code: number, x: number, y: number): boolean {
  if (code < FIRST_SHADE || code >= FIRST_SHADE + DRAWING.length) {
    return code > 0 && isInked(String.fromCharCode(code), x, y);
  }
  if (code >= FIRST_BLOCK) return [true, y > 3, x < 4, x > 3, y < 4][code - FIRST_BLOCK];
  if (code >= FIRST_LINE) return isOnLines(code - FIRST_LINE, x, y);
  return [(x + 2 * y) % 4 === 0, (x + y) % 2 === 0, (x + 2 * y) % 4 !== 0][code - FIRST_SHADE];
}
