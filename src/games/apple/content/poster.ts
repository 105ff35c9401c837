// The loading picture. It is painted in ovals with no thought for cells, then each cell keeps its two main colours.
import {
  attribute,
  BLACK,
  BRIGHT,
  COLUMNS,
  colourCells,
  createScreen,
  HEIGHT,
  plot,
  ROWS,
  type Screen,
  WHITE,
  WIDTH,
} from "../../../machines/spectrum/index.ts";

/**
 * From the back to the front. Each is a colour (blacK, Blue, Red, Magenta, Green, Cyan, Yellow or White), then the
 * centre, the two radii, a clockwise tilt in degrees, and shade from 0 to 9. A capital letter has a black outline.
 */
const OVALS = `
w 234 16 14 14 0 4, k 227 11 12 12 0 0, g 128 206 600 30 0 0
r 209 103 29 42 24 7, r 180 106 27 37 -8 6, r 177 88 26 29 4 0, r 190 103 24 26 0 0, k 201 60 8 9 0 0, k 199 71 11 1 14 0
g 203 55 2 12 20 0, G 224 47 17 7 -18 6, k 222 48 13 1 -18 0, w 165 81 4 10 30 0, w 158 98 2 4 0 0
W 199 149 10 3 45 0, W 195 157 10 3 20 0, y 211 171 1 5 45 0, y 223 171 1 5 -50 0
W 216 158 16 9 -5 3, W 233 153 5 10 25 0, r 238 141 6 2 0 0, y 249 148 5 2 10 0, w 237 149 6 5 0 0, k 239 148 1 1 0 0
W 213 153 11 4 28 0
Y 26 116 17 4 30 0, Y 12 106 6 6 0 0, Y 17 100 2 4 20 0
C 50 155 8 13 8 5, Y 57 171 16 4 0 3
C 89 137 25 9 -14 4, Y 120 122 7 16 8 4, Y 118 135 6 6 0 0
Y 84 113 15 4 -25 0, Y 99 105 6 5 0 0, Y 97 98 2 4 -10 0
C 54 136 25 22 0 5, k 54 143 25 2 -6 0, k 48 128 1 15 -8 0, k 69 127 1 14 -14 0, C 62 142 4 3 0 0
Y 54 103 19 16 0 2, k 59 108 10 7 10 0, y 59 103 12 6 10 0, Y 76 103 8 6 0 2, Y 37 105 4 5 0 0
Y 61 97 4 5 0 0, k 63 98 2 3 0 0
Y 48 81 16 12 -12 4, k 50 84 17 2 -12 0, Y 52 88 34 3 -12 0
w 137 100 7 1 -60 0, w 145 133 7 1 30 0, w 137 145 6 1 65 0, w 124 95 6 1 80 0
`;

const STARS = 50;
const OUTLINE_PIXELS = 2;
/** An ordered dither: the order in which the pixels of a square of four by four go dark. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

function paintOval(canvas: Uint8Array, oval: string): void {
  const [letter, ...numbers] = oval.split(" ");
  const [centreX, centreY, across, down, degrees, shade] = numbers.map(Number);
  const colour = "kbrmgcyw".indexOf(letter.toLowerCase());
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio((degrees * Math.PI) / 180));
  const reach = Math.min(WIDTH / 2, Math.max(across, down) + OUTLINE_PIXELS);
  for (let y = centreY - reach; y <= centreY + reach; y++) {
    for (let x = Math.max(0, centreX - reach); x <= Math.min(WIDTH - 1, centreX + reach); x++) {
      const along = (x - centreX) * cosine + (y - centreY) * sine;
      const aside = (y - centreY) * cosine - (x - centreX) * sine;
      const isWithin = (rim: number): boolean => (along / (across + rim)) ** 2 + (aside / (down + rim)) ** 2 < 1;
      // The light comes from the top left.
      const dark = ((along / across + 0.4) ** 2 + (aside / down + 0.4) ** 2 - 0.5) * shade * 1.4;
      if (isWithin(0.3)) canvas[y * WIDTH + x] = dark > DITHER[(y & 3) * 4 + (x & 3)] + 0.5 ? BLACK : colour;
      else if (letter < "a" && isWithin(OUTLINE_PIXELS)) canvas[y * WIDTH + x] = BLACK;
    }
  }
}

export function paintPoster(): Screen {
  const canvas = new Uint8Array(WIDTH * HEIGHT);
  for (let star = 1; star < STARS; star++) canvas[(star ** 3 * 397) % (WIDTH * 110)] = WHITE;
  for (const oval of OVALS.trim().split(/, |\n/)) paintOval(canvas, oval);

  const screen = createScreen();
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    const column = cell % COLUMNS;
    const row = Math.floor(cell / COLUMNS);
    const pixels = Array.from({ length: 64 }, (_, at) => [column * 8 + (at & 7), row * 8 + (at >> 3)]);
    const counts = Array(8).fill(0);
    for (const [x, y] of pixels) counts[canvas[y * WIDTH + x]]++;
    const [ink, second] = [1, 2, 3, 4, 5, 6, 7].sort((one, other) => counts[other] - counts[one]);
    const paper = counts[second] > counts[BLACK] * 2 ? second : BLACK;
    colourCells(screen, column, row, 1, 1, attribute(ink, paper, BRIGHT));
    for (const [x, y] of pixels) {
      const colour = canvas[y * WIDTH + x];
      if (colour !== BLACK && colour !== paper) plot(screen, x, y);
    }
  }
  return screen;
}
