// The lines, shades and blocks that DOS programs drew their screens with, at any height.

/** Codes 176 to 223 of code page 437: three shades, forty pieces of line and five blocks. */
export const DRAWING = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";
const FIRST_LINE = 3;
const FIRST_BLOCK = 43;

/** For each of the line characters, how many lines run up, right, down and left from its middle. */
const ARMS = `1010 1011 1012 2021 0021 0012 2022 2020 0022 2002 2001 1002 0011 1100 1101 0111 1110 0101 1111 1210
2120 2200 0220 2202 0222 2220 0202 2222 1202 2101 0212 0121 2100 1200 0210 0120 2121 1212 1001 0110`;

/**
 * x and y count from the middle. A double line is a band three pixels wide with its middle left out, which gets every
 * corner and junction right.
 */
function isOnLines(index: number, x: number, y: number): boolean {
  const arms = [0, 1, 2, 3].map((arm) => ({
    lines: Number(ARMS[5 * index + arm]),
    along: [-y, x, y, -x][arm],
    aside: Math.abs(arm & 1 ? y : x),
  }));
  const covers = (count: number, reach: number): boolean =>
    arms.some(({ lines, along, aside }) => lines === count && along >= -reach && aside <= reach);
  return covers(1, 0) || (covers(2, 1) && !covers(2, 0));
}

function isLit(index: number, x: number, y: number, height: number): boolean {
  const half = height / 2;
  if (index >= FIRST_BLOCK) return [true, y >= half, x < 4, x > 3, y < half][index - FIRST_BLOCK];
  if (index >= FIRST_LINE) return isOnLines(index - FIRST_LINE, x - 3, y - half + 1);
  return [(x + 2 * y) % 4 === 0, (x + y) % 2 === 0, (x + 2 * y) % 4 !== 0][index];
}

export const drawingGlyph = (character: string, height: number): number[] =>
  Array.from({ length: height }, (_, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].reduce((bits, x) => 2 * bits + Number(isLit(DRAWING.indexOf(character), x, y, height)), 0),
  );
