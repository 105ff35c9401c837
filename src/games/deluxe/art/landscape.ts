// What the outdoor worlds are made of.
import type { Paint, Pen, Piece } from "../../../core/index.ts";
import { darker, fade, lighter, mix, noise, oval, paths, shaded, sprite, times, wave } from "./brush.ts";
import { EVERYWHERE } from "./shot.ts";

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

/** A mass of leaves, built up from the shade to the light. */
export function foliage(pen: Pen, x: number, y: number, radius: number, colour: string, seed: number): void {
  const count = Math.round(radius * 2.4);
  const leaf = 1 + radius / 13;
  for (const [layer, tone] of [darker(colour, 0.28), darker(colour, 0.12), colour, lighter(colour, 0.22)].entries()) {
    const spread = radius * (0.92 - layer * 0.17);
    const [left, top] = [x - layer * radius * 0.06, y - layer * radius * 0.11];
    const leaves = paths(count, (at) => {
      const angle = at / count;
      const out = spread * (0.9 + wave(angle * 5 + noise(seed + layer)) * 0.09 + noise(at + seed + layer) * 0.16);
      return oval(
        left + wave(angle) * out * 1.1,
        top + wave(angle + 0.25) * out * 0.88,
        leaf * (0.7 + noise(at + layer) * 0.5),
        leaf * 0.75,
      );
    });
    pen.fill(oval(left, top, spread, spread * 0.82) + leaves, tone);
  }
}

/** About twice `radius` high, and as much again for its trunk. */
export function tree(pen: Pen, radius: number, colour: string, seed: number, fruit?: string): void {
  pen.at({ scale: radius / 10 }, () => {
    pen.fill(oval(2, 0, 9, 1.4), "#2b153322");
    shaded(pen, "M-2.6 0q1.8-3 1-8l-3-4h2l2.4 2.4L3-13l1.4 1L1.4-8q-.4 5 1.4 8z", mix(colour, "#6b3f3a", 0.75), 1);
  });
  foliage(pen, 0, radius * -1.6, radius, colour, seed);
  if (fruit) {
    const crop = paths(9, (at) =>
      oval(
        wave(at * 0.382 + seed) * at * radius * 0.1,
        radius * (wave(at * 0.382 + seed + 0.25) * at * 0.08 - 1.55),
        radius / 13,
      ),
    );
    shaded(pen, crop, fruit, radius / 30);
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
export const clouds = (time: number, light: string, shade: string): Piece[] =>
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
