// A summer morning, seen through the barn's open doors.
import type { Pen } from "../../../../core/vector-frame.ts";
import {
  along,
  clouds,
  drawCloud,
  fence,
  flecks,
  foliage,
  hill,
  rays,
  sky,
  skyline,
  tree,
  tufts,
} from "../landscape.ts";
import {
  across,
  CREAM,
  darker,
  fade,
  glow,
  lighter,
  noise,
  oval,
  paths,
  shaded,
  slab,
  solid,
  sprite,
} from "../shapes.ts";
import type { World } from "../world.ts";

const RED = "#d9534a";

export function drawBarn(pen: Pen): void {
  pen.fill(oval(10, 0, 48, 3), "#2b153322");
  pen.fill(slab(-36, -44, 15, 44), across(-36, -21, "#f1efe6", "#d5dbe0", "#9aa5c4"));
  pen.stroke(
    paths(5, (at) => `M-36 ${at * 8 - 38}q7.5 2 15 0`),
    "#8f9bbd66",
    0.5,
  );
  shaded(pen, "M-37-44a8.5 9 0 0 1 17 0z", "#7fa6c9", 2);
  pen.fill("M18 0V-22h26V0z", darker(RED, 0.3));
  pen.fill("M0-44h26l14 9 7 15H20L14-34z", fade(-44, -20, "#8a7d9e", "#62547e"));
  pen.fill(slab(25, -15, 5, 6) + slab(35, -15, 5, 6), "#ffe9a8");
  shaded(pen, "M-20 0V-22l6-13L0-43l14 8 6 13V0z", RED, 1, () =>
    pen.stroke(
      paths(10, (at) => `M${at * 4 - 18} 0v-44`),
      "#4a1c5c22",
      0.5,
    ),
  );
  pen.fill(slab(-10, -18, 20, 18) + oval(0, -29, 4), darker(RED, 0.45));
  pen.stroke(
    `M-22-20l7-15.6L0-44l15 8.4 7 15.6M-10 0v-18h20V0L0-18-10 0M0 0v-18M-10-18L0 0l10-18${oval(0, -29, 4)}`,
    CREAM,
    1.2,
  );
}

export function drawHaystack(pen: Pen): void {
  pen.fill(oval(3, 0, 12, 1.6), "#2b153322");
  shaded(pen, "M-10 0C-11-18 11-18 10 0q-10 2-20 0z", "#f5cf68", 2.5, () =>
    pen.stroke(
      paths(14, (at) => `M${noise(at) * 16 - 8} ${-2 - noise(at + 20) * 11}l${noise(at) * 2 - 1} 3`),
      "#c98f3e",
      0.4,
    ),
  );
}

/** Grass that hangs over an edge. */
export function turf(pen: Pen, width: number, seed: number): void {
  const fringe = paths(width / 4, (at) => `q-2 ${1.6 + noise(at + seed) * 2.6} -4 0`);
  solid(pen, `M1-.2H${width - 1}q2 0 1 2.6${fringe}q-1-2.6 1-2.6z`, "#62c93c", 0.8);
  pen.fill(
    paths(width / 8, (at) => `M${at * 8 + noise(at + seed) * 5} .6l-.5-2.2 1.1 1.2 .6-2 .6 2 1-1.2-.4 2.2z`),
    lighter("#62c93c", 0.2),
  );
  for (let x = 5 + noise(seed) * 20; x < width - 4; x += 16 + noise(x) * 30) {
    pen.fill(oval(x - 0.7, 1, 0.6) + oval(x + 0.7, 1, 0.6) + oval(x, 0.3, 0.6) + oval(x, 1.7, 0.6), "#fff");
    pen.fill(oval(x, 1, 0.45), "#ffb400");
  }
}

export const FARMYARD: World = {
  id: "farmyard",
  backdrop(pen) {
    sky(pen, 170, "#2a86e8", "#5cb8f5", "#a8e2f7", "#fff3cf");
    glow(pen, 70, 96, 120, "#fffbe8", "aa");
    for (let bank = 0; bank < 7; bank++)
      pen.at({ x: bank * 74 - 50, y: 152, scale: 1.5, opacity: 0.55 }, () =>
        drawCloud(pen, bank, "#ffffff", "#d4ecf8"),
      );
    glow(pen, 70, 96, 30, "#ffffff", "ff");
    pen.fill(oval(70, 96, 11), "#fffef0");
    hill(pen, 142, 13, 3, ["#8cc4d4", "#b4dfd0"]);
    hill(pen, 160, 9, 8, ["#9ed3a8", "#bfe3b4"], () => {
      for (const [at, crop] of ["#e9e39a", "#8ccb9c", "#f2dc8e", "#a9dc9c", "#e9e39a"].entries())
        pen.fill(`M${at * 96 - 50} 140h44q-4 22-50 50h-64q56-24 70-50z`, `${crop}cc`);
    });
    along(pen, [160, 9, 8], 26, 12, (at) => tree(pen, 4, "#86c7a2", at));
    hill(pen, 186, 9, 5, ["#9cd873", "#72bf6c"], () =>
      pen.stroke(
        paths(16, (at) => `M${at * 9 + 10} 168q-14 26-${110 - at * 4} 52`),
        "#f6e58a70",
        3,
      ),
    );
    along(pen, [186, 9, 5], 7, 4, (at) => tree(pen, 12, "#6cbf6e", at));
    pen.at({ x: 236, y: skyline(236, 186, 9, 5) + 9 }, () => drawBarn(pen));
    hill(pen, 216, 6, 11, ["#8ed35e", "#4fa85a"]);
    fence(pen, -66, 52, (x) => skyline(x, 218, 6, 11), "#fff3dc");
    along(pen, [226, 6, 11], 4, 3, () => drawHaystack(pen));
    pen.fill(tufts(60, 224, 26), "#4aa356");
    pen.fill(flecks(50, 224, 26, 0.7, 1), "#fff6b8");
    rays(pen, 70, 96, 0.4, 0.45, "#fffbe0");
  },
  haze: "#a8d8ff40",
  scenery: (time) => clouds(time, "#ffffff", "#c3e0f8"),
  edge(pen) {
    for (let plank = 0; plank < 6; plank++)
      shaded(pen, slab(-66 + plank * 10, -4, 10, 260), darker("#c9403c", noise(plank) * 0.2), 1.2);
    pen.stroke(
      paths(40, (at) => `M${noise(at) * 56 - 64} ${noise(at + 50) * 250}q1 8 0 18`),
      "#4a1c5c30",
      0.4,
    );
    for (const y of [20, 128]) solid(pen, `M-66 ${y + 4}l60 96v12l-60-96z`, "#f3e6d0", 1.2);
    for (const y of [16, 124, 232]) {
      solid(pen, slab(-70, y, 66, 9), "#f3e6d0", 1.2);
      solid(pen, `M-8 ${y + 2.5}h-20l-4 2 4 2h20z`, "#5c5470", 0.6);
    }
    pen.fill(slab(-66, 0, 60, 252), across(-66, -6, "#2b153380", "#2b153310"));
    solid(pen, slab(-8, -4, 7.5, 260), "#f3e6d0", 2);
    for (const x of [-58, -26]) foliage(pen, x, 246, 20, "#3f9d4c", x);
  },
  platform(pen, width, seed) {
    solid(pen, slab(0, 0, width, 8, 2.6), "#a5653a", 1.6, () => {
      pen.stroke(`M0 5${paths(width / 8, (at) => `q4 ${at % 2 ? 1.6 : -1.6} 8 0`)}`, "#7d452c88", 0.7);
      shaded(
        pen,
        paths(width / 6, (at) =>
          oval(at * 6 + noise(at + seed) * 4, 2 + noise(at * 3 + seed) * 5, 0.7 + noise(at) * 1.1, 0.8),
        ),
        "#d09a68",
        0.4,
      );
    });
  },
  topping: turf,
  ladder: "#f2b866",
  mote: sprite("dandelion", [-2, -2, 4, 5], (pen) => pen.stroke("M0 2V0l-1.2-.8M0 0v-1.4M0 0l1.2-.8", "#fff", 0.3))(),
  fall: 0.06,
};
