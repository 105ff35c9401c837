// The ten stroked fonts. They are one skeleton of our own in ten styles, sized as Borland's were so that layouts fit.
import type { Corner } from "../graph/lines.ts";
import { MARKS_BELOW, partsOf } from "./letter-parts.ts";
import { parseStrokes, SMALL_TYPEFACE, STROKES, type Typeface } from "./stroke-font.ts";
import { STROKE_SIGNS } from "./stroke-signs.ts";

interface Style {
  /** The rows of a capital's top and foot, which is also the font's height. */
  readonly rows: readonly [top: number, foot: number];
  /** The advance of a middling capital, a middling small letter, a digit, a space and the narrowest sign. */
  readonly widths: readonly [capital: number, small: number, digit: number, space: number, sign: number];
  /** Each stroke is drawn once for each of these offsets. */
  readonly nib: readonly Corner[];
  readonly slant?: number;
  readonly serifs?: boolean;
  /** Corners stay sharp. */
  readonly angular?: boolean;
}

const SINGLE: Corner[] = [[0, 0]];
const DOUBLE: Corner[] = [...SINGLE, [1, 0]];
const TRIPLE: Corner[] = [...DOUBLE, [2, 0]];
const SQUARE: Corner[] = [...DOUBLE, [0, 1], [1, 1]];
const QUILL: Corner[] = [
  [0, 2],
  [1, 2],
  [1, 1],
  [2, 1],
  [2, 0],
  [3, 0],
];
const BRUSH: Corner[] = [0, 1, 2, 3, 4].flatMap((x) => [0, 1, 2, 3].map((y): Corner => [x, y]));

const STYLES: Readonly<Record<number, Style>> = {
  1: { rows: [10, 31], widths: [20, 19.2, 19, 13, 11], nib: TRIPLE, serifs: true }, // Triplex
  3: { rows: [11, 32], widths: [19.1, 18.5, 22, 15, 10], nib: SQUARE }, // Sans serif
  4: { rows: [11, 32], widths: [22.2, 15.7, 20, 15, 10], nib: QUILL, angular: true }, // Gothic
  5: { rows: [16, 37], widths: [21.2, 16.2, 21, 14, 9], nib: SINGLE, slant: 0.35 }, // Script
  6: { rows: [14, 35], widths: [17.2, 15.8, 21, 11, 9], nib: SINGLE }, // Simplex
  7: { rows: [10, 31], widths: [21.5, 20.6, 16, 14, 10], nib: TRIPLE, serifs: true, slant: 0.25 }, // Triplex script
  8: { rows: [14, 35], widths: [22.7, 22.2, 21, 13, 12], nib: DOUBLE, serifs: true }, // Complex
  9: { rows: [13, 55], widths: [34.3, 29.4, 31, 23, 15], nib: SINGLE, angular: true }, // European
  10: { rows: [20, 60], widths: [32.4, 29.9, 32, 21, 17], nib: BRUSH }, // Bold
};

/** Letters that are wider or narrower than the middling one. */
const PROPORTIONS = {
  MWmwÆæЖШЩЮЫжшщюы: 1.25,
  GOQnu: 1.07,
  APak: 0.97,
  EFLSce: 0.92,
  yz: 0.89,
  Js: 0.85,
  frt: 0.78,
  Iijlı: 0.55,
};

/** The skeleton's rows: a capital runs from 0 to the foot, and a small letter starts lower. */
const FOOT = 6;
const SMALL_TOP = 2;

const drawnStrokes = (character: string): string | undefined => STROKES[character] ?? STROKE_SIGNS[character];

function skeletonOf(character: string): Corner[][] {
  const { base, mark, small } = partsOf(character, (letter) => drawnStrokes(letter) !== undefined);
  const lower = (y: number): number => (small ? SMALL_TOP + (y * (FOOT - SMALL_TOP)) / FOOT : y);
  const letter = parseStrokes(drawnStrokes(base) ?? "", (x, y) => [x, lower(y)]);
  const top = Math.min(SMALL_TOP, ...letter.flat().map(([, y]) => y));
  const markTop = MARKS_BELOW.includes(mark) ? FOOT : top - 2;
  return [...letter, ...parseStrokes(STROKE_SIGNS[mark] ?? "", (x, y) => [x, markTop + y])];
}

const isNarrowSign = (character: string): boolean => "!'.,:;|()[]`·¡".includes(character);

function advanceOf({ widths: [capital, small, digit, space, sign] }: Style, character: string): number {
  const [letter] = character.normalize("NFD");
  if (letter === " ") return space;
  if (isNarrowSign(letter)) return sign;
  if (!/\p{L}/u.test(letter)) return digit;
  const proportion = Object.entries(PROPORTIONS).find(([letters]) => letters.includes(letter))?.[1] ?? 1;
  return Math.round(proportion * (letter === letter.toLowerCase() ? small : capital));
}

/** Rounds a stroke's blunt corners, and leaves right angles and sharper ones. */
const roundCorners = (stroke: readonly Corner[]): Corner[] =>
  stroke.flatMap(([x, y], at): Corner[] => {
    const neighbours = [stroke[at - 1], stroke[at + 1]];
    if (neighbours.some((neighbour) => !neighbour)) return [[x, y]];
    const [before, after] = neighbours.map(([toX, toY]) => [toX - x, toY - y]);
    if (before[0] * after[0] + before[1] * after[1] >= 0) return [[x, y]];
    return [before, after].map(([dx, dy]) => {
      const share = Math.min(0.3, 0.6 / Math.hypot(dx, dy));
      return [x + share * dx, y + share * dy];
    });
  });

/** A stroke that goes nowhere is a dot, which at these sizes is a small diamond. */
function openDot(stroke: Corner[]): Corner[] {
  const [[x, y]] = stroke;
  if (stroke.some((point) => point[0] !== x || point[1] !== y)) return stroke;
  return [0, 1, 2, 3, 4].map((turn) => [
    x + 0.3 * Math.cos((turn * Math.PI) / 2),
    y + 0.3 * Math.sin((turn * Math.PI) / 2),
  ]);
}

/** A short bar across each stem that ends at the top or the foot of a letter. */
const serifsOf = (strokes: readonly Corner[][]): Corner[][] =>
  strokes
    .flatMap((stroke) => [stroke.slice(0, 2), stroke.slice(-2).reverse()])
    .filter(([end, next]) => next && [0, SMALL_TOP, FOOT].includes(end[1]) && Math.abs(next[1] - end[1]) >= 2)
    .map(([[x, y]]) => [
      [x - 0.6, y],
      [x + 0.6, y],
    ]);

function styledStrokes(style: Style, character: string): Corner[][] {
  const {
    rows: [top, foot],
    nib,
    slant = 0,
  } = style;
  const skeleton = skeletonOf(character);
  const serifs = style.serifs && /\p{L}/u.test(character) ? serifsOf(skeleton) : [];
  const [nibWidth, nibHeight] = [0, 1].map((axis) => Math.max(...nib.map((offset) => offset[axis])));
  const advance = advanceOf(style, character);
  const gap = style.widths[0] * (style.serifs ? 0.27 : 0.22);
  // Narrow characters use only the middle of the skeleton's four units.
  const span = isNarrowSign(character) || /^[Iijl]/.test(character.normalize("NFD")) ? 2 : 4;
  const unitX = Math.min((advance - gap - nibWidth) / span, style.widths[0] / 4);
  const unitY = (foot - top - nibHeight) / FOOT;
  return [...(style.angular ? skeleton : skeleton.map(roundCorners)), ...serifs]
    .map(openDot)
    .flatMap((stroke) =>
      nib.map(([dx, dy]) =>
        stroke.map(
          ([x, y]): Corner => [
            Math.round((advance - nibWidth - 1) / 2 + (x - 2) * unitX + slant * (FOOT / 2 - y) * unitY) + dx,
            Math.round(top + y * unitY) + dy,
          ],
        ),
      ),
    );
}

const SMALL: Typeface = {
  height: SMALL_TYPEFACE.height,
  advanceOf: (character) => (character === ":" ? 5 : SMALL_TYPEFACE.advanceOf(character)),
  strokesOf: (character) => skeletonOf(character).map((stroke) => stroke.map(([x, y]) => [x, Math.round(y) + 3])),
};

const shapes = new Map<string, Corner[][]>();

/** Fonts 1 to 10. A font that the program installed itself is the simplex. */
export function typefaceOf(font: number): Typeface {
  if (font === 2) return SMALL;
  const style = STYLES[font] ?? STYLES[6];
  return {
    height: style.rows[1],
    advanceOf: (character) => advanceOf(style, character),
    strokesOf(character) {
      const strokes = shapes.get(character + font) ?? styledStrokes(style, character);
      shapes.set(character + font, strokes);
      return strokes;
    },
  };
}
