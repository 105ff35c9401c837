// Dawn in Harry's back garden.
import type { Pen } from "../../../../core/vector-frame.ts";
import { along, clouds, flecks, foliage, hill, leaf, rays, sky, tree, tufts } from "../landscape.ts";
import { CREAM, glow, limb, mix, noise, oval, paths, shaded, slab, solid, sprite, star, wave } from "../shapes.ts";
import type { World } from "../world.ts";
import { turf } from "./farmyard.ts";

export function drawCottage(pen: Pen): void {
  pen.fill(oval(4, 0, 46, 3), "#2b153322");
  shaded(pen, slab(15, -60, 9, 24, 1) + slab(13.5, -62, 12, 4, 1), "#cf7f6a", 1.5);
  shaded(pen, slab(-32, -30, 64, 30, 2), "#fdebd2", 2, () => {
    pen.stroke("M-31-30V0M31-30V0M-9-30V0M9-30V0M-32-6h23M9-6h23", "#a9765f", 1.6);
    pen.fill(slab(-32, -30, 64, 8), "#4a1c5c30");
  });
  shaded(pen, "M-38-25Q-36-46-26-52q26-4 52 0Q36-46 38-25q-14 3-26 0q-12-9-24 0q-12 3-26 0z", "#e8b963", 3, () => {
    pen.stroke(
      paths(60, (at) => `M${noise(at) * 70 - 35} ${-30 - noise(at + 70) * 20}l${noise(at) * 3 - 1.5} 5`),
      "#b9803e88",
      0.5,
    );
    pen.stroke(`M-32-47${"q4 5 8 0".repeat(8)}`, "#b9803e", 1);
  });
  shaded(pen, "M-6 0v-14a6 6 0 0 1 12 0V0z", "#4f9fb5", 1);
  pen.fill(oval(3.4, -8, 0.8), "#ffe28a");
  for (const x of [-20, 20]) {
    glow(pen, x, -14, 12, "#ffd45e");
    pen.fill(slab(x - 5, -19, 10, 10, 1), "#ffe28a");
    pen.stroke(`${slab(x - 5, -19, 10, 10, 1)}M${x} -19v10m-5-5h10`, "#a9765f", 0.9);
    foliage(pen, x * 1.5, -3, 8, "#6cb86e", x);
  }
}

export function drawCoop(pen: Pen): void {
  pen.stroke("M-10 0v-8M10 0v-8M0-8L-18 1", "#a9765f", 2);
  shaded(pen, "M-13-7v-14L0-30l13 9v14z", "#7cc0cf", 1.5, () =>
    pen.stroke(
      paths(6, (at) => `M-13 ${-10 - at * 3.4}h26`),
      "#4a1c5c22",
      0.5,
    ),
  );
  pen.fill("M-4-7v-7a4 4 0 0 1 8 0v7z", "#56507e");
  pen.fill(oval(0, -23, 1.6, 2), CREAM);
  pen.stroke("M-16-19.5L0-31l16 11.5", "#d9685c", 3);
}

export function drawSunflower(pen: Pen, height: number): void {
  limb(pen, `M0 0q-4 ${-height / 2} 0 ${-height}`, "#4fae4a", 1.4);
  for (const side of [1, -1])
    pen.at({ x: -1.6, y: -height * (0.5 + side * 0.12), stretch: side }, () =>
      solid(pen, "M0 0q3-7 11-4q-3 7-11 4z", "#4fae4a"),
    );
  solid(pen, star(0, -height, 9.5, 13, 0.62), "#ffc526", 0.6);
  solid(pen, oval(0, -height, 4.2), "#8a4a26");
}

export const YARD: World = {
  id: "yard",
  backdrop(pen) {
    sky(pen, 175, "#6d8fe0", "#b3aeea", "#ffc3c4", "#ffe7b0");
    glow(pen, 226, 150, 150, "#fff0b8", "dd");
    pen.fill(oval(226, 150, 19), "#fffadc");
    rays(pen, 226, 150, 0, 0.55, "#fffbe0");
    hill(pen, 160, 9, 21, ["#c3aedb", "#f0cfcb"]);
    hill(pen, 178, 8, 14, ["#a5c7ae", "#c9dbac"]);
    along(pen, [178, 8, 14], 18, 8, (at) => tree(pen, 6, "#92bfa6", at));
    hill(pen, 208, 3, 2, ["#a4d878", "#5aae62"]);
    pen.at({ x: 24, y: 210 }, () => tree(pen, 34, "#f7a3c4", 3));
    pen.at({ x: 306, y: 210 }, () => tree(pen, 24, "#79bf7e", 5));
    pen.stroke("M-66 204H386M-66 210H386", "#9aa8a8", 1.4);
    shaded(
      pen,
      paths(76, (at) => `M${at * 6 - 66} 214v-13l1.8-2.6 1.8 2.6v13z`),
      "#c4ccc4",
      0.6,
    );
    pen.fill("M96 220q-4 14-34 33h56q2-18-10-33z", "#e9d3a2");
    pen.at({ x: 102, y: 221, scale: 1.15 }, () => drawCottage(pen));
    pen.at({ x: 262, y: 224 }, () => drawCoop(pen));
    pen.stroke("M160 222v-32M224 222v-32", "#a9765f", 1.4);
    pen.stroke("M160 192q32 8 64 0", CREAM, 0.5);
    shaded(pen, "M170 194l16 1.5 3 4-3 1.5-1-1v9l-13-1v-8l-2 1-3-2z", "#f07a6c");
    shaded(pen, "M196 196l12-1 2 17-5 .5-2.5-10-1 10.5h-5z", "#6a9be8");
    pen.fill(tufts(60, 222, 28), "#52a85e");
    pen.fill(flecks(50, 222, 28, 0.8, 4), "#ffe3ee");
  },
  haze: "#ffdce840",
  scenery: (time) => clouds(time, "#fff0e6", "#e3b7dc"),
  edge(pen) {
    pen.fill(slab(-66, 0, 62, 252), "#274a4a");
    for (let at = 0; at < 24; at++) {
      const x = -26 - (at % 2) * 26 - noise(at) * 8;
      const y = (at >> 1) * 24 - 6 + (at % 2) * 12;
      foliage(pen, x, y, 22, at % 2 ? "#2c7d50" : "#46a556", at);
      pen.at({ x: x + noise(at) * 20 - 10, y: y - 8, turn: at }, () => {
        pen.fill(
          paths(5, (petal) => oval(wave(petal / 5) * 2, wave(petal / 5 + 0.25) * 2, 1.5)),
          at % 3 ? "#ff8fae" : CREAM,
        );
        pen.fill(oval(0, 0, 1.1), "#ffc526");
      });
    }
    solid(pen, slab(-7, -4, 6.5, 260), "#fff1e2", 2);
    pen.stroke(`M-4 0${"q7 9 0 16t0 16".repeat(8)}`, "#3c8f4a", 0.8);
    solid(
      pen,
      paths(32, (at) => leaf(-4, at * 8, 4.4, at % 2 ? 0.14 : -0.2)),
      "#5cc04e",
      0.4,
    );
    for (const [x, height] of [
      [-48, 70],
      [-24, 46],
    ])
      pen.at({ x, y: 254 }, () => drawSunflower(pen, height));
  },
  platform(pen, width, seed) {
    solid(pen, slab(0, 0, width, 8, 1.4), "#8a5a52", 1, () => {
      for (let at = 0; at < width / 4 + 2; at++)
        shaded(
          pen,
          slab((at >> 1) * 8 - (at % 2) * 4 + 0.3, (at % 2) * 4 + 0.3, 7.4, 3.4, 0.8),
          mix("#d4553e", "#ee8a58", noise(at + seed)),
          0.5,
        );
    });
  },
  topping: turf,
  ladder: "#5cc6d8",
  mote: sprite("petal", [-2, -2, 4, 4], (pen) => pen.fill("M-1.4 0Q0-1.6 1.4 0Q0 1.4-1.4 0z", "#ffe0ec"))(),
  fall: 0.16,
};
