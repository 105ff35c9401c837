// What the outdoor worlds are made of.
import type { Paint, Pen, Sprite } from "../../../core/vector-frame.ts";
import { EVERYWHERE } from "./instant.ts";
import { darker, fade, lighter, mix, noise, oval, paths, shaded, sprite, times, wave } from "./shapes.ts";

/** The height of a rolling skyline. */
export const skyline = (x: number, y: number, swell: number, seed: number): number =>
  y + swell * (wave(x / 330 + noise(seed)) + wave(x / 140 + noise(seed + 1)) * 0.35);

/** A hill with a lit crest. `detail` is drawn inside it. */
export function hill(pen: Pen, y: number, swell: number, seed: number, colours: string[], detail?: () => void): void {
  const crest = paths(114, (at) => `${at ? "L" : "M"}${at * 4 - 66} ${skyline(at * 4 - 66, y, swell, seed)}`);
  const path = `${crest}V253H-66z`;
  pen.fill(path, fade(y - swell, y + swell + 36, ...colours));
  pen.inside(path, () => {
    detail?.();
    pen.stroke(crest, `${lighter(colours[0], 0.6)}70`, 2.2);
  });
}

/** Stands things along a hill's skyline, `sink` below it at most. */
export function along(
  pen: Pen,
  line: [y: number, swell: number, seed: number],
  count: number,
  sink: number,
  draw: (at: number) => void,
): void {
  for (let at = 0; at < count; at++) {
    const x = ((at + noise(at + line[0])) * 450) / count - 65;
    pen.at({ x, y: skyline(x, ...line) + 1 + noise(x) * sink, scale: 0.7 + noise(at * 7 + line[0]) * 0.5 }, () =>
      draw(at),
    );
  }
}

/** A pointed leaf, from its stalk. `angle` is in turns. */
export function leaf(x: number, y: number, length: number, angle: number): string {
  const dx = wave(angle) * length;
  const dy = wave(angle + 0.25) * length;
  return `M${x} ${y}q${(dx + dy) / 2} ${(dy - dx) / 2} ${dx} ${dy}Q${x + (dx - dy) / 2} ${y + (dy + dx) / 2} ${x} ${y}z`;
}

/** Spreads points evenly over a disc of radius 1, as a sunflower does its seeds. */
function spiral(at: number, count: number, seed: number): [x: number, y: number] {
  const out = Math.sqrt((at + 0.5) / count);
  return [wave(at * 0.382 + seed) * out, wave(at * 0.382 + seed + 0.25) * out];
}

/** Clumps of leaves, each built up from the shade to the light. */
export function foliage(pen: Pen, x: number, y: number, radius: number, colour: string, seed: number): void {
  const count = radius < 8 ? 3 : 7;
  const size = radius * (radius < 8 ? 0.6 : 0.46);
  for (let clump = count - 1; clump >= 0; clump--) {
    const [right, down] = spiral(clump, count, noise(seed));
    const lit = mix(darker(colour, 0.12), lighter(colour, 0.12), 0.5 - down * 0.5);
    for (const [layer, tone] of [darker(lit, 0.2), lit, lighter(lit, 0.2)].entries()) {
      const spread = size * [1, 0.76, 0.3][layer];
      const left = x + right * radius * 0.72 - layer * size * 0.1;
      const top = y + down * radius * 0.58 - layer * size * 0.2;
      const leaves = Math.round(5 + spread * 1.3);
      const edge = paths(leaves, (at) => {
        const angle = (at + noise(at + clump) * 0.5) / leaves;
        return leaf(
          left + wave(angle) * spread * 0.72,
          top + wave(angle + 0.25) * spread * 0.72,
          size * 0.3 + 1.6,
          angle - wave(angle) * 0.08,
        );
      });
      pen.fill(edge + (layer < 2 ? oval(left, top, spread) : ""), tone);
    }
  }
}

export function apple(pen: Pen, x: number, y: number, size: number, colour: string): void {
  pen.at({ x, y, scale: size }, () => {
    pen.fill("M0-.7C1.4-1.6 1.4 1.4 0 .9C-1.4 1.4-1.4-1.6 0-.7z", {
      span: [-0.4, -0.4, 1.5],
      colours: [lighter(colour, 0.3), colour, darker(colour)],
    });
    pen.fill(leaf(0, -0.7, 1, 0.36), "#6a8a34");
  });
}

/** About twice `radius` high, and as much again for its trunk. */
export function tree(pen: Pen, radius: number, colour: string, seed: number, fruit?: string): void {
  pen.at({ scale: radius / 10 }, () => {
    pen.fill(oval(2, 0, 9, 1.4), "#2b153322");
    shaded(pen, "M-2.6 0q1.8-3 1-8l-3-4h2l2.4 2.4L3-13l1.4 1L1.4-8q-.4 5 1.4 8z", mix(colour, "#6b3f3a", 0.75), 1);
  });
  foliage(pen, 0, radius * -1.6, radius, colour, seed);
  for (let at = 0; fruit && at < 9; at++) {
    const [x, y] = spiral(at, 9, seed / 7);
    apple(pen, x * radius * 0.9, (y * 0.75 - 1.55) * radius, 0.4 + radius / 18, fruit);
  }
}

export function fence(pen: Pen, from: number, posts: number, height: (x: number) => number, paint: Paint): void {
  const rail = (up: number): string =>
    paths(posts, (at) => `${at ? "L" : "M"}${from + at * 9} ${height(from + at * 9) - up}`);
  pen.stroke(rail(2.4) + rail(5.4), paint, 0.9);
  pen.stroke(
    paths(posts, (at) => `M${from + at * 9} ${height(from + at * 9)}l${noise(at) - 0.5} -7.4`),
    paint,
    1.4,
  );
}

/** Shafts of light from a point, fanning out round a direction in turns clockwise from straight up. */
export function rays(pen: Pen, x: number, y: number, direction: number, fan: number, colour: string): void {
  const end = (angle: number): string => `L${x + wave(angle) * 400} ${y - wave(angle + 0.25) * 400}`;
  const shafts = paths(9, (at) => {
    const angle = direction + (at / 9 - 0.5) * fan;
    return `M${x} ${y}${end(angle)}${end(angle + (fan * (0.3 + noise(at) * 0.4)) / 9)}z`;
  });
  pen.fill(shafts, { span: [x, y, 300], colours: [`${colour}38`, `${colour}00`] });
}

export function drawCloud(pen: Pen, seed: number, light: string, shade: string): void {
  const puffs = paths(9, (at) => {
    const size = 3 + wave((at + 0.5) / 18) * (3 + noise(at + seed) * 7);
    return oval((at - 4) * 6.5, -size * 0.6, size * 1.15, size);
  });
  pen.inside("M-40-30h80V0q-40 3-80 0z", () => {
    pen.fill(puffs, shade);
    pen.inside(puffs, () => pen.at({ x: -2, y: -3.5 }, () => pen.fill(puffs, fade(-14, 6, light, light, shade))));
  });
}

const cloud = sprite("cloud", [-46, -30, 92, 33], (pen, seed: number, light: string, shade: string) =>
  pen.at({ scale: 0.65 + noise(seed) * 0.55, opacity: 0.9 }, () => drawCloud(pen, seed, light, shade)),
);

/** They drift so slowly that most frames find them on the same pixel. */
export const clouds = (time: number, light: string, shade: string): Sprite[] =>
  times(4, (at) => ({
    drawing: cloud(at, light, shade),
    x: ((at * 137 + 90 + time * (0.012 + at * 0.004)) % 550) - 115,
    y: 48 + ((at * 37) % 62),
  }));

export function sky(pen: Pen, bottom: number, ...colours: string[]): void {
  pen.fill(EVERYWHERE, fade(0, bottom, ...colours));
}

/** Flecks scattered over a band, such as flowers, stars or pebbles. */
export const flecks = (count: number, top: number, depth: number, size: number, seed: number): string =>
  paths(count, (at) =>
    oval(noise(at + seed) * 450 - 65, top + noise(at * 3 + seed + 0.5) * depth, size * (0.5 + noise(at) * 0.7)),
  );

export const tufts = (count: number, top: number, depth: number): string =>
  paths(
    count,
    (at) =>
      `M${noise(at + top) * 450 - 65} ${top + noise(at * 5 + 0.3) * depth}l-1.4-3 2 1.8 .6-3.4 .8 3.4 1.8-2-1 3.2z`,
  );
