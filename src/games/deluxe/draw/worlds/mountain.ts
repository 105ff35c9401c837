// Snow at twilight, under the northern lights. The sky is deep so that eggs and snowballs show against it.
import type { Pen } from "../../../../core/vector-frame.ts";
import { EVERYWHERE } from "../instant.ts";
import { along, flecks, hill, sky } from "../landscape.ts";
import { across, fade, glow, mix, noise, oval, paths, shaded, slab, solid, sprite, wave } from "../shapes.ts";
import type { World } from "../world.ts";

const SNOW = "#f4faff";
const ROCK = "#5a6ea8";

/** 100 high and 180 wide. */
export function drawPeak(pen: Pen, rock: string, snow: string): void {
  const peak = "M-90 0l30-34 8 2 22-34 7 1L0-100l16 20 6-1 20 36 9 2L90 0z";
  pen.fill(peak, rock);
  pen.inside(peak, () => {
    pen.fill("M-60-100H60v62l-22-8-6 12-12-18-8 16-10-20-10 22-8-16-12 14-4-12-28 14z", snow);
    pen.fill("M0-100l-4 22 9 12-7 20 14 16-6 30H90V-100z", "#23307a50");
    pen.fill("M-23-65l-6 22 6 10-12 33 20-32-7-12zM-52-32l-8 32 14-20z", "#23307a28");
  });
}

/** 30 high. */
export function drawPine(pen: Pen, needles: string, snow: string): void {
  pen.fill(slab(-1, -5, 2, 6), mix(needles, "#3d1e26", 0.5));
  for (let tier = 0; tier < 4; tier++)
    pen.at({ y: -3 - tier * 6.2, scale: 1 - tier * 0.2 }, () => {
      const boughs = "M0-14Q4-5 11-1q-3 2-5 0q-3 3-6 1q-3 2-6-1q-2 2-5 0Q-4-5 0-14z";
      pen.fill(boughs, needles);
      pen.inside(boughs, () => pen.fill("M-12-15H9v9q-3 3-6 0q-2 4-6 2q-3 3-9 2z", snow));
    });
}

export const MOUNTAIN: World = {
  id: "mountain",
  backdrop(pen) {
    sky(pen, 190, "#16286a", "#2c58a4", "#6a8cd0", "#e8aec4");
    pen.fill(flecks(90, 0, 110, 0.4, 2), "#ffffffaa");
    for (let x = -66; x < 386; x += 1.5) {
      const y = 72 + wave(x / 260) * 16 + wave(x / 90) * 6;
      const high = 40 + wave(x / 47) * 9 + noise(x) * 7;
      pen.fill(
        slab(x, y - high, 3, high + 6),
        fade(y - high, y + 6, "#b07cff00", "#8a9cff14", "#5cf0d024", "#6cffc044", "#6cffc000"),
      );
    }
    glow(pen, 40, 176, 120, "#ffd0b0", "99");
    for (const [x, scale] of [
      [-30, 0.7],
      [70, 0.55],
      [270, 0.8],
      [360, 0.62],
    ])
      pen.at({ x, y: 200, scale, stretch: 1.2 }, () => drawPeak(pen, "#7a86c4", "#c8bfe4"));
    pen.at({ x: 170, y: 216, scale: 1.38 }, () => drawPeak(pen, "#5c70b4", "#c4c8ee"));
    pen.fill(EVERYWHERE, fade(140, 215, "#a8b4e800", "#a8b4e8bb"));
    hill(pen, 206, 8, 19, ["#a8bce8", "#8098d4"]);
    along(pen, [206, 8, 19], 36, 10, () => pen.at({ scale: 0.55 }, () => drawPine(pen, "#5c7cb4", "#b4c6ec")));
    hill(pen, 230, 6, 4, ["#b0c6ee", "#7890d0"]);
    along(pen, [230, 6, 4], 11, 8, () => pen.at({ scale: 1.2 }, () => drawPine(pen, "#41689c", "#b8ccf0")));
  },
  haze: "#3050a838",
  scenery: () => [],
  edge(pen) {
    pen.fill(slab(-66, 0, 65.5, 252), "#232c66");
    // Crags, each lower and nearer than the last.
    for (let at = 0; at < 15; at++) {
      const x = [-46, -17, -36][at % 3];
      const y = at * 19 - 40 + noise(at) * 10;
      const right = at % 3 === 1 ? 16.5 : 20;
      const crag = `M${x - 26} ${y + 90}l3-62 9-10 5-14 11-4 ${right - 8} 9 6 17v64z`;
      solid(pen, crag, mix(ROCK, "#2a3470", noise(at) * 0.45), 2, () => {
        pen.fill(`M${x + 2} ${y}l-3 26 7 14-5 50h30v-90z`, "#1a205c50");
        pen.stroke(`M${x - 12} ${y + 34}l4 9-3 12m20-22l5 8-2 10`, "#1a205c70", 0.6);
        shaded(pen, `M${x - 30} ${y - 4}h54v22q-6 6-10-3q-3 11-8 2q-4 12-9 1q-6 10-11 5l-16 4z`, "#dceafc", 1.5);
      });
    }
    pen.fill(slab(-66, 0, 66, 252), across(-66, 0, "#141c5088", "#141c5010"));
    for (const [x, scale] of [
      [-50, 2.6],
      [-26, 1.6],
    ])
      pen.at({ x, y: 258, scale }, () => drawPine(pen, "#1f5a6a", "#e4f0ff"));
  },
  platform(pen, width, seed) {
    for (let x = 4; x < width - 5; x += 3 + noise(x + seed) * 14)
      shaded(pen, `M${x} 8l1 ${2 + noise(x) * 2.5} 1-${2 + noise(x) * 2.5}z`, "#c8f0ff", 0.3);
    solid(pen, slab(0, 0, width, 8, 2.2), "#48508c", 1.4, () => {
      for (let at = 0; at < width / 8; at++)
        shaded(
          pen,
          `M${at * 8} 8l${1 + noise(at + seed) * 2}-7 5 0 2 4-2 3z`,
          mix("#48508c", "#6f7cb8", noise(at * 3 + seed)),
          0.8,
        );
    });
  },
  topping(pen, width, seed) {
    solid(
      pen,
      `M1.5-.4H${width - 1.5}q2.6 .4 1.5 3${paths(width / 8, (at) => `q-2 ${1 + noise(at + seed) * 3} -4 .4t-4-.4`)}q-1.1-2.6 1.5-3z`,
      SNOW,
      0.7,
    );
  },
  ladder: "#ec7a48",
  mote: sprite("snowflake", [-1, -1, 2, 2], (pen) => pen.fill(oval(0, 0, 0.7), "#fff"))(),
  fall: 0.35,
};
