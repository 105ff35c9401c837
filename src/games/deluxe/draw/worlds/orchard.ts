// An autumn afternoon among the apple trees.
import type { Pen } from "../../../../core/vector-frame.ts";
import { EVERYWHERE } from "../instant.ts";
import { along, apple, clouds, flecks, foliage, hill, rays, sky, tree, tufts } from "../landscape.ts";
import { fade, glow, lighter, mix, noise, outlineOf, oval, paths, shaded, slab, solid, sprite } from "../shapes.ts";
import type { World } from "../world.ts";

export const AUTUMN = ["#f08a3c", "#f5b942", "#e2603f"];
const BARK = "#7d4a32";
const LEAF = "M-2.4 0Q0-2.4 2.6 0Q0 2.4-2.4 0z";

export function drawCrate(pen: Pen): void {
  for (let at = 0; at < 7; at++) apple(pen, at < 3 ? at * 4 - 4 : at * 4 - 18, at < 3 ? -13 : -10.4, 2.2, "#e03a34");
  for (const y of [-9.5, -4.6]) shaded(pen, slab(-9, y, 18, 4.4, 0.6), "#d9a066", 0.8);
  shaded(pen, slab(-9, -9.5, 2.4, 9.4) + slab(6.6, -9.5, 2.4, 9.4), "#b97d4e", 0.5);
}

export const ORCHARD: World = {
  id: "orchard",
  backdrop(pen) {
    sky(pen, 165, "#3a9cd0", "#8ccdd8", "#ffe0a0", "#ffbe78");
    glow(pen, 232, 104, 150, "#fff0b0", "dd");
    glow(pen, 232, 104, 36, "#ffffff", "ff");
    pen.fill(oval(232, 104, 13), "#fffef0");
    hill(pen, 140, 11, 31, ["#d9b5a8", "#f7d3a2"]);
    hill(pen, 158, 8, 17, ["#e9bc84", "#f2cf8e"]);
    along(pen, [158, 8, 17], 34, 8, (at) => tree(pen, 6, lighter(AUTUMN[at % 3], 0.42), at));
    hill(pen, 184, 7, 6, ["#d6c46c", "#c0ae5e"]);
    along(pen, [186, 7, 6], 13, 6, (at) => tree(pen, 14, lighter(AUTUMN[at % 3], 0.24), at, "#e8705c"));
    hill(pen, 216, 4, 9, ["#b9bb56", "#7e9348"]);
    pen.fill(EVERYWHERE, fade(120, 230, "#ffe2a800", "#ffe2a855"));
    along(pen, [222, 4, 9], 5, 4, (at) => {
      tree(pen, 29, AUTUMN[(at + 1) % 3], at, "#d63a34");
      if (at % 2) pen.at({ x: 20, y: 3 }, () => drawCrate(pen));
    });
    pen.fill(tufts(50, 224, 26), "#7e9348");
    for (const [at, colour] of AUTUMN.entries()) pen.fill(flecks(50, 222, 30, 1, at * 90), colour);
    rays(pen, 232, 104, 0.6, 0.45, "#fffbe0");
  },
  haze: "#ffe8c044",
  scenery: (time) => clouds(time, "#fff8e6", "#f0d5bc").slice(0, 3),
  edge(pen) {
    pen.fill(slab(-66, 0, 60, 252), "#6a2c38");
    for (let at = 0; at < 11; at++)
      foliage(pen, -58 + (at % 2) * 24, 50 + at * 19, 25, mix(AUTUMN[at % 3], "#6a2c38", 0.25 + at * 0.03), at);
    solid(pen, "M-34 254q14-10 13-60t1-90q-2-20-30-50l6-8q20 16 26 26L-20-2H0Q-2 60-.6 120T-.6 254z", BARK, 4, () => {
      pen.stroke(
        paths(44, (at) => `M${-2 - noise(at) * 19} ${noise(at + 50) * 250}q-2 8 0 ${12 + noise(at) * 14}`),
        "#3d1e2670",
        0.7,
      );
      solid(pen, oval(-11, 150, 6, 8.5), "#a96c44");
      pen.fill(oval(-11, 150.5, 4.4, 6.6), "#2b1533");
      pen.fill(oval(-12.6, 151, 1.4) + oval(-9.4, 151, 1.4), "#ffd23e");
      pen.fill(oval(-12.2, 151, 0.7) + oval(-9, 151, 0.7), "#2b1533");
    });
    for (let at = 0; at < 7; at++)
      foliage(pen, at < 4 ? at * 22 - 60 : at * 14 - 116, at < 4 ? 8 - at * 3 : 94 - at * 11, 22, AUTUMN[at % 3], at);
    for (const [x, y] of [
      [-50, 56],
      [-32, 40],
      [-16, 30],
      [-44, 22],
    ])
      apple(pen, x, y, 3.4, "#d0202c");
    foliage(pen, -56, 244, 22, "#8a8f3a", 2);
    pen.at({ x: -30, y: 253, scale: 1.3 }, () => drawCrate(pen));
  },
  platform(pen, width, seed) {
    solid(pen, slab(0, 0, width, 8, 3), BARK, 1.8, () => {
      pen.stroke(
        paths(width / 5, (at) => `M${at * 5} ${1.5 + noise(at + seed) * 5.5}q4 ${noise(at) * 2 - 1} 9 0`),
        "#3d1e2688",
        0.45,
      );
      for (let x = 12 + noise(seed) * 20; x < width - 8; x += 37) solid(pen, oval(x, 4.6, 2.2, 1.2), "#a96c44", 0.4);
    });
    solid(pen, oval(width - 2.4, 4, 2.4, 3.9), "#f0c58a", 0.4);
    pen.stroke(oval(width - 2.4, 4, 1.3, 2.3) + oval(width - 2.4, 4, 0.3, 0.7), "#b97d4e", 0.35);
  },
  topping(pen, width, seed) {
    pen.stroke(`M2.5 .7H${width - 4}`, "#9db83e", 1.7);
    for (let at = 0; at < width / 5 - 1; at++)
      pen.at(
        { x: 3 + at * 5 + noise(at + seed) * 2, y: 0.8 + noise(at + 9), turn: noise(at * 3 + seed) * 1.6 - 0.8 },
        () => {
          if (noise(at * 7 + seed) < 0.35) return;
          pen.stroke(LEAF, outlineOf(AUTUMN[0]), 0.5);
          shaded(pen, LEAF, AUTUMN[at % 3], 0.5);
        },
      );
  },
  ladder: "#8fc24a",
  mote: sprite("leaf", [-3, -2, 6, 4], (pen) => pen.at({ scale: 0.8 }, () => shaded(pen, LEAF, AUTUMN[0], 0.6)))(),
  fall: 0.25,
};
