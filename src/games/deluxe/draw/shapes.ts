// The house style: light from the top left, violet shade, and an outline in a deep tone of each thing's own colour.
import { clamp } from "../../../core/clamp.ts";
import type { Box } from "../../../core/index.ts";
import type { Drawing, Gradient, Pen } from "../../../core/vector-frame.ts";

const TAU = Math.PI * 2;
export const INK = "#2b1533";
export const CREAM = "#fff6df";
export const YOLK = "#ffc526";

/** A sine wave with one turn for each whole `phase`. */
export const wave = (phase: number): number => Math.sin(phase * TAU);

/** From 0 to 1 as `share` goes from 0 to 1, overshooting a little, as a thing does when it pops up. */
export function spring(share: number): number {
  const left = clamp(share, 0, 1) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/** Looks random, from 0 to 1, but is always the same for the same seed. */
export const noise = (seed: number): number => (((Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1) + 1) % 1;

export const times = <Item>(count: number, make: (at: number) => Item): Item[] =>
  Array.from({ length: count }, (_, at) => make(at));

/** One path made of several. */
export const paths = (count: number, make: (at: number) => string): string => times(count, make).join("");

/** Colours are given as `#rrggbb`. */
export const mix = (from: string, to: string, share: number): string =>
  `#${paths(3, (at) => {
    const [a, b] = [from, to].map((colour) => Number.parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16));
    return Math.round(256 + a + (b - a) * share)
      .toString(16)
      .slice(1);
  })}`;

export const darker = (colour: string, share = 0.28): string => mix(colour, "#4a1c5c", share);
export const lighter = (colour: string, share = 0.4): string => mix(colour, "#fffbe6", share);
export const outlineOf = (colour: string): string => mix(colour, INK, 0.82);

export const fade = (top: number, bottom: number, ...colours: string[]): Gradient => ({
  span: [0, top, 0, bottom],
  colours,
});
export const across = (left: number, right: number, ...colours: string[]): Gradient => ({
  span: [left, 0, right, 0],
  colours,
});

export const oval = (x: number, y: number, wide: number, high = wide): string =>
  `M${x - wide} ${y}a${wide} ${high} 0 1 1 ${2 * wide} 0a${wide} ${high} 0 1 1 ${-2 * wide} 0z`;

/** A rectangle with round corners. */
export function slab(x: number, y: number, width: number, height: number, radius = 0): string {
  const corner = (right: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${right * radius} ${down * radius}`;
  const wide = width - 2 * radius;
  const high = height - 2 * radius;
  return `M${x + radius} ${y}h${wide}${corner(1, 1)}v${high}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-high}${corner(1, -1)}z`;
}

/** A closed path through points given by their distance from a centre, clockwise from the top. */
export const rosette = (x: number, y: number, count: number, radius: (at: number) => number): string =>
  `${paths(count, (at) => `${at ? "L" : "M"}${x + wave(at / count) * radius(at)} ${y - wave(at / count + 0.25) * radius(at)}`)}z`;

export const star = (x: number, y: number, radius: number, points = 5, waist = 0.5): string =>
  rosette(x, y, points * 2, (at) => radius * (at % 2 ? waist : 1));

/** Soft light. `strength` is two hexadecimal digits of opacity. */
export function glow(pen: Pen, x: number, y: number, radius: number, colour: string, strength = "aa"): void {
  const middle = (Number.parseInt(strength, 16) * 0.3 + 256).toString(16).slice(1, 3);
  pen.fill(oval(x, y, radius), { span: [x, y, radius], colours: [colour + strength, colour + middle, `${colour}00`] });
}

/** Fills a shape so that it looks round: a lit rim at the top, and shade `depth` deep at the bottom right. */
export function shaded(pen: Pen, path: string, colour: string, depth = 1, detail?: () => void): void {
  pen.fill(path, darker(colour));
  pen.inside(path, () => {
    pen.at({ x: -depth * 0.5, y: -depth }, () => {
      // A rim takes as long to draw as all the rest, so slight shapes do without.
      const hasRim = depth > 0.6;
      pen.fill(path, hasRim ? lighter(colour) : colour);
      if (hasRim) pen.inside(path, () => pen.at({ x: depth * 0.7, y: depth * 1.5 }, () => pen.fill(path, colour)));
    });
    detail?.();
  });
}

/** A shaded shape with an outline, as everything in the foreground has. `detail` is drawn inside it. */
export function solid(pen: Pen, path: string, colour: string, depth = 1, detail?: () => void): void {
  pen.stroke(path, outlineOf(colour), 1.1);
  shaded(pen, path, colour, depth, detail);
}

/** An outlined line, such as an arm, a neck or a pipe. */
export function limb(pen: Pen, path: string, colour: string, width: number): void {
  pen.stroke(path, outlineOf(colour), width + 1.1);
  pen.stroke(path, darker(colour), width);
  pen.at({ x: -width * 0.13, y: -width * 0.13 }, () => pen.stroke(path, colour, width * 0.62));
}

/** Draws something with a pale rim round it, so that it stands out from a dark backdrop or a ladder. */
export function rimmed(pen: Pen, draw: (pen: Pen) => void): void {
  const skip = (): void => {};
  draw({
    at: pen.at,
    fill: skip,
    type: skip,
    inside: skip,
    stroke: (path, _, width) => pen.stroke(path, CREAM, width + 1),
  });
  draw(pen);
}

/** A family of drawings, one for each list of arguments. `name` must be no other family's. */
export const sprite =
  <Args extends (string | number | boolean)[]>(name: string, box: Box, draw: (pen: Pen, ...args: Args) => void) =>
  (...args: Args): Drawing => ({ key: `${name} ${args}`, box, draw: (pen) => draw(pen, ...args) });
