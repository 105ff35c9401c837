// Draws the score table over a dimmed copy of the game's own picture, whatever that picture's size.
import { createPicture, type Painter, type Picture, rgb } from "../../../core/index.ts";
import { systemFont } from "../../../machines/bbc/font.ts";
import { NAME_LENGTH } from "../scores.ts";
import { isNaming, type ScoredState, TABLE_SIZE } from "./state.ts";

const WIDTH = 256;
const HEIGHT = 192;
const LETTER = 8;
const LINE_HEIGHT = 11;
const TOP = 12;

const WHITE = rgb(255, 255, 255);
const YELLOW = rgb(255, 216, 61);
const CYAN = rgb(96, 224, 255);
const GREY = rgb(128, 128, 128);

type Line = readonly [text: string, colour: number];

function placeLine(state: ScoredState, rank: number): Line {
  const { name = "", score = "", assisted } = state.saved.highScores[rank] ?? {};
  const isTaken = rank === state.rank;
  const shown = isTaken && isNaming(state) ? `${state.naming.text}_` : name || ".".repeat(NAME_LENGTH);
  const text = `${`${rank + 1}`.padStart(2)} ${shown.padEnd(NAME_LENGTH + 1)}${`${score}`.padStart(9)}`;
  return [text + (assisted ? "*" : " "), isTaken ? YELLOW : score ? WHITE : GREY];
}

const linesOf = (state: ScoredState): Line[] => [
  ["HIGH SCORES", CYAN],
  [state.score ? `You scored ${state.score}` : "", WHITE],
  ["", WHITE],
  ...Array.from({ length: TABLE_SIZE }, (_, rank) => placeLine(state, rank)),
  [state.saved.highScores.some(({ assisted }) => assisted) ? "* rewound or slowed" : "", GREY],
  [isNaming(state) ? "Type your name, then Enter" : "Press a button to play", CYAN],
];

function dimInto({ pixels }: Picture, from: Picture): void {
  for (let y = 0; y < HEIGHT; y++) {
    const row = Math.floor((y * from.height) / HEIGHT) * from.width;
    for (let x = 0; x < WIDTH; x++) {
      const pixel = from.pixels[row + Math.floor((x * from.width) / WIDTH)];
      pixels[y * WIDTH + x] = ((pixel >>> 3) & 0x1f1f1f) | rgb(0, 0, 0);
    }
  }
}

function drawLine({ pixels }: Picture, font: Uint8Array, [text, colour]: Line, top: number): void {
  const left = (WIDTH - text.length * LETTER) / 2;
  for (let x = 0; x < text.length * LETTER; x++) {
    const shape = text.charCodeAt(Math.floor(x / LETTER)) * LETTER;
    for (let y = 0; y < LETTER; y++) {
      if (font[shape + y] & (0x80 >> (x % LETTER))) pixels[(top + y) * WIDTH + left + x] = colour;
    }
  }
}

export function createScoredPainter(paintOwn: Painter<unknown>): Painter<ScoredState> {
  const font = systemFont();
  let table: Picture | undefined;
  /** What `table` says, while it is being shown. */
  let shown: string | undefined;

  return (state, view, progress) => {
    if (state.scene === "play" || state.scene === "over") {
      shown = undefined;
      return paintOwn(state.own, view, progress);
    }
    const lines = linesOf(state);
    if (table && shown === `${lines}`) return Object.assign(table, { changedBottom: 0 });
    shown = `${lines}`;
    const behind = paintOwn(state.own, view, 1);
    table = createPicture(WIDTH, HEIGHT, behind.aspect);
    dimInto(table, behind);
    for (const [at, line] of lines.entries()) drawLine(table, font, line, TOP + at * LINE_HEIGHT);
    return table;
  };
}
