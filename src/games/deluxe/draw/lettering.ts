// The game's own round hand. Each letter is a line for the pen to follow, after its width. Capitals are 10 high.
import type { Drawing, Paint, Pen, Sprite } from "../../../core/vector-frame.ts";
import { CREAM, fade, INK, sprite, wave } from "./shapes.ts";

const BOWL = "M5.4-5.6C-1.8-11.4-1.8 4.4 5.4-1.4";
const BELLY = "M0-5.6C7.2-11.4 7.2 4.4 0-1.4";
const RING = "M4-10C-1.3-10-1.3 0 4 0S9.3-10 4-10";

const LETTERS: Readonly<Record<string, readonly [width: number, path: string]>> = {
  " ": [1.6, ""],
  A: [7.4, "M0 0Q1.4-6 3.7-10Q6-6 7.4 0M1-2.8h5.4"],
  B: [6, "M0 0V-10C7-11 7-5 1-5.3C8-6 8 1 0 0"],
  C: [6.5, "M6.5-9.2C-2.1-13-2.1 3 6.5-.8"],
  D: [6.8, "M0 0V-10C9-11 9 1 0 0"],
  E: [5.4, "M5.4-10H0V0h5.4M0-5.1h4.4"],
  F: [5.2, "M5.4-10H0V0M0-5h4.4"],
  G: [7.4, "M6.4-9.4C-2-12.6-1.8 1.6 4.8-.1Q7.5-.8 7.4-4.5H4.4"],
  H: [6.5, "M0-10V0M6.5-10V0M0-5h6.5"],
  I: [0, "M0-10V0"],
  J: [4.5, "M4.5-10v7Q4.5 1.5 0-1"],
  K: [6, "M0-10V0M5.7-10Q4-6 .5-5Q4-4.6 6 0"],
  L: [4.8, "M0-10V0h5"],
  M: [9, "M0 0L.7-10L4.5-2.5L8.3-10L9 0"],
  N: [6.8, "M0 0V-10L6.8 0V-10"],
  O: [8, RING],
  P: [5.8, "M0 0V-10C8-11 8-3 0-4"],
  Q: [8, `${RING}M5-2.4L8 .8`],
  R: [6, "M0 0V-10C7.6-11 7.6-3.6 0-4.4Q4-4.6 6 0"],
  S: [5.8, "M5.4-9.3C0-12-2.2-6.5 3-5.2S6 2.2 0-.9"],
  T: [6.6, "M-.2-10h7M3.3-10V0"],
  U: [6.8, "M0-10v6C0 1.4 6.8 1.4 6.8-4v-6"],
  V: [7, "M0-10Q1.2-4 3.5 0Q5.8-4 7-10"],
  W: [10.4, "M0-10L2.4 0L5.2-7.4L8 0L10.4-10"],
  X: [6.4, "M0-10L6.4 0M6.4-10L0 0"],
  Y: [6.4, "M0-10L3.2-4.4L6.4-10M3.2-4.4V0"],
  Z: [6, "M0-10h6L0 0h6"],
  a: [5.4, `${BOWL}M5.4-7V0`],
  b: [5.4, `${BELLY}M0-10.4V0`],
  c: [4.8, "M4.8-6.4C-1.6-9.6-1.6 2.6 4.8-.6"],
  d: [5.4, `${BOWL}M5.4-10.4V0`],
  e: [5.4, "M.2-3.4L5.4-3.9C5-8.4 0-7.8 0-3.5S3.4 .4 5-.7"],
  f: [3.6, "M4-10.2Q1-11 1-7V0M-.4-6.6h4"],
  g: [5.4, `${BOWL}M5.4-7V0Q5.4 4.4 .6 2.7`],
  h: [5.2, "M0-10.4V0M0-5Q5.2-9.4 5.2-4V0"],
  i: [0, "M0-6.8V0M0-10v.1"],
  j: [1, "M1-6.8V1q0 2.2-2 2.2M1-10v.1"],
  k: [4.8, "M0-10.4V0M4.5-7L.4-3.7L4.8 0"],
  l: [0.8, "M0-10.4V-1.6Q0 0 1.2 0"],
  m: [8.8, "M0-7V0M0-5.2Q4.4-9.2 4.4-4V0M4.4-5.2Q8.8-9.2 8.8-4V0"],
  n: [5.2, "M0-7V0M0-5Q5.2-9.4 5.2-4V0"],
  o: [5.8, "M2.9-7C-1-7-1 0 2.9 0S6.8-7 2.9-7"],
  p: [5.4, `${BELLY}M0-7V3.2`],
  q: [5.4, `${BOWL}M5.4-7V3.2`],
  r: [3.4, "M0-7V0M0-4.4Q1.4-7.4 3.8-6.9"],
  s: [4.6, "M4.3-6.5C0-8.4-1.6-4.5 2.3-3.6S4.6 1.5 0-.6"],
  t: [3.8, "M1-9.4V-2.4Q1 .6 3.8-.2M-.4-6.8h4"],
  u: [5.2, "M5.2-7V0M5.2-2Q0 2.4 0-3V-7"],
  v: [5.4, "M0-7L2.7 0L5.4-7"],
  w: [8.6, "M0-7L2 0L4.3-5.6L6.6 0L8.6-7"],
  x: [5, "M0-7L5 0M5-7L0 0"],
  y: [5.4, "M0-7L2.8-.2M5.4-7L2.4 1.2Q1.7 3.3 .2 3.2"],
  z: [4.8, "M0-7h4.8L0 0h4.8"],
  0: [6, "M3-10C-1-10-1 0 3 0S7-10 3-10"],
  1: [6, "M1-8L3.8-10V0"],
  2: [6, "M.3-8.6C4-12.6 9.6-7.4 .2 0H6"],
  3: [6, "M.4-9.2C6.4-12.2 7.6-5.6 2.4-5.3C8.6-5.4 6 2.6 0-.9"],
  4: [6, "M4.6 0V-10L-.2-2.8h6.4"],
  5: [6, "M5.4-10H1L.5-5.6C8-8.6 7.6 3 0-.8"],
  6: [6, "M5-10C-1.4-10-1.2 0 3 0C7.6 0 7-9 .2-4.4"],
  7: [6, "M0-10h6Q3-6 2.2 0"],
  8: [6, "M3-5.4C-.6-6-.4-10 3-10S6.6-6 3-5.4S-1 0 3 0S7-4.8 3-5.4"],
  9: [6, "M1 0C7.4 0 7.2-10 3-10C-1.6-10-1-1 5.8-5.6"],
  ".": [0, "M0-.1V0"],
  ",": [0.4, "M.5-.2L-.2 1.8"],
  ":": [0, "M0-.9v.1M0-6v.1"],
  ";": [0.4, "M.5-.2L-.2 1.8M.5-6v.1"],
  "!": [0, "M0-10v6.4M0-.1V0"],
  "?": [5, "M0-9C4-12.4 7.6-7 2.4-4.6v1M2.4-.1V0"],
  "'": [0, "M.2-10.2L0-7.8"],
  "-": [3.4, "M0-4.4h3.4"],
  "+": [6, "M0-5h6M3-8v6"],
  "/": [4, "M4-10.4L0 .6"],
  "×": [4.4, "M0-6.4l4.4 4.4M4.4-6.4L0-2"],
};

/** Room for a character that the system's font has to supply. */
const STRANGER = 7;
const GAP = 2.9;

const advanceOf = (character: string): number => (LETTERS[character]?.[0] ?? STRANGER) + GAP;

export const widthOf = (text: string, size: number): number =>
  ([...text].reduce((sum, character) => sum + advanceOf(character), -GAP) * size) / 10;

/** Breaks text into lines no wider than `width`, but for a word that is wider by itself. */
export function wrap(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** The size at which text fits a width, up to `size`. */
export const sizeToFit = (text: string, size: number, width: number): number =>
  Math.min(size, (size * width) / Math.max(1, widthOf(text, size)));

/** Writes over the origin, centred. With `bounce`, the letters dance. */
export function write(pen: Pen, text: string, size: number, paint: Paint, weight = 1.75, bounce = 0): void {
  pen.at({ scale: size / 10 }, () => {
    let x = -widthOf(text, 10) / 2;
    for (const [at, character] of [...text].entries()) {
      const letter = LETTERS[character];
      pen.at({ x, y: wave(at * 0.37) * bounce * 0.4, turn: wave(at * 0.29 + 0.6) * bounce * 0.05 }, () => {
        if (letter) pen.stroke(letter[1], paint, weight);
        else pen.at({ x: STRANGER / 2 }, () => pen.type(character, paint));
      });
      x += advanceOf(character);
    }
  });
}

const GOLD = ["#fff7a8", "#ffcf2e", "#ff8a1e"];

/** Fat, glossy letters that stand off the picture. */
export function emboss(pen: Pen, text: string, size: number, colours: readonly string[] = GOLD): void {
  for (const depth of [0.12, 0.06, 0]) pen.at({ y: size * depth }, () => write(pen, text, size, INK, 4.3, 1));
  pen.at({ y: size * 0.035 }, () => write(pen, text, size, "#b5471f", 2.6, 1));
  pen.at({ y: size * -0.02 }, () => write(pen, text, size, "#fff", 2.4, 1));
  write(pen, text, size, fade(-10, 1, ...colours), 2.4, 1);
}

function lettered(key: string, text: string, size: number, draw: Drawing["draw"]): Drawing {
  const width = widthOf(text, size) + size;
  return { key: `${key} ${size} ${text}`, box: [-width / 2, -size * 1.4, width, size * 2.1], draw };
}

/** Centred on `x`, and standing on `y`. */
export const words = (text: string, x: number, y: number, size: number, colour = CREAM): Sprite => ({
  drawing: lettered(`words ${colour}`, text, size, (pen) => write(pen, text, size, colour)),
  x,
  y,
});

export const heading = (text: string, x: number, y: number, size: number): Sprite => ({
  drawing: lettered("heading", text, size, (pen) => emboss(pen, text, size)),
  x,
  y,
});

/** A number that keeps changing is laid out a figure at a time, so that only ten drawings are ever made of it. */
export function figures(text: string, x: number, y: number, size: number, colour = CREAM): Sprite[] {
  let left = x - widthOf(text, size) / 2;
  return [...text].map((character) => {
    const sprite = words(character, left + widthOf(character, size) / 2, y, size, colour);
    left += (advanceOf(character) * size) / 10;
    return sprite;
  });
}

export const points = sprite("points", [-16, -9, 32, 12], (pen, score: number) => {
  write(pen, `${score}`, 5.5, INK, 4.6);
  write(pen, `${score}`, 5.5, CREAM, 2.1);
});
