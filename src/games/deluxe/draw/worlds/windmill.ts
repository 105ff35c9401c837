// Sunset, inside the works.
import type { Drawing, Pen } from "../../../../core/vector-frame.ts";
import { EVERYWHERE } from "../instant.ts";
import { drawCloud, hill, sky } from "../landscape.ts";
import {
  across,
  fade,
  glow,
  mix,
  noise,
  oval,
  paths,
  rosette,
  shaded,
  slab,
  solid,
  sprite,
  times,
  wave,
} from "../shapes.ts";
import type { World } from "../world.ts";

const WINDOW = "M112 176V92a48 48 0 0 1 96 0v84z";
const TIMBER = "#66364a";

function drawCog(pen: Pen, radius: number, colour: string): void {
  const teeth = Math.round(radius / 2.4);
  const rim = rosette(0, 0, teeth * 8, (at) => radius - (at % 8 < 4 ? 0 : 4));
  const hole = radius * 0.64;
  for (let spoke = 0; spoke < 3; spoke++)
    pen.at({ turn: spoke * 1.047 }, () => shaded(pen, slab(-hole - 1, -2, hole * 2 + 2, 4), colour, 0.8));
  // The hole runs anticlockwise, which cuts it out.
  shaded(pen, rim + oval(0, 0, hole).replaceAll("0 1 1", "0 1 0"), colour, 1);
  shaded(pen, oval(0, 0, radius * 0.22), colour, 1.2);
  pen.fill(slab(-1.6, -1.6, 3.2, 3.2), "#2b153388");
}

const cog = (radius: number): Drawing => ({
  key: `cog ${radius}`,
  box: [-radius, -radius, radius * 2, radius * 2],
  draw: (pen) => drawCog(pen, radius, "#a8624c"),
});

export function drawSack(pen: Pen, colour = "#e9cfa4", shape = solid): void {
  shape(pen, "M-8 0q-4-12 5-19l-3-4q6-2 12 0l-3 4q9 7 5 19q-8 2-16 0z", colour, 2.4);
  pen.stroke("M-3.4-18.6h6.8M0-4v-9m0 3l-2-2m2 2l2-2M0-7l-2-2m2 2l2-2", "#a2603e", 0.9);
}

export function drawMill(pen: Pen, wall: string, sail: string): void {
  shaded(pen, "M-14 0l5-40h18l5 40q-14 2-28 0z", wall, 4);
  shaded(pen, "M-11-39q11-20 22 0z", mix(wall, "#a8323c", 0.7), 2);
  pen.fill(`M-3.5 1v-7a3.5 3.5 0 0 1 7 0v7z${oval(0, -21, 2.2)}`, "#ffd98a");
  for (let at = 0; at < 4; at++)
    pen.at({ y: -41, turn: 0.5 + at * 1.571 }, () => {
      pen.fill(slab(7, 0, 25, 7), `${sail}cc`);
      pen.stroke(`M0 0h32v7H7${paths(5, (bar) => `M${7 + bar * 5} 0v7`)}`, TIMBER, 0.8);
    });
}

export const WINDMILL: World = {
  id: "windmill",
  backdrop(pen) {
    for (let at = 0; at < 33; at++)
      shaded(pen, slab(at * 14 - 70, -4, 14, 260), mix("#5c3150", "#6f3c52", noise(at)), 0.6);
    pen.fill(EVERYWHERE, "#5c3150a0");
    pen.stroke(
      paths(90, (at) => `M${noise(at) * 450 - 65} ${noise(at + 99) * 250}q1.5 9 0 20`),
      "#2b153330",
      0.4,
    );
    glow(pen, 160, 130, 210, "#ff8a4a", "99");
    pen.stroke(WINDOW, "#4c2844", 13);
    pen.inside(WINDOW, () => {
      sky(pen, 165, "#5a4a9e", "#9a58a4", "#e8708a", "#ffb26a");
      glow(pen, 146, 148, 60, "#ffe9a0", "ee");
      pen.fill(oval(146, 148, 12), "#ffefb8");
      for (const [x, y] of [
        [128, 98],
        [196, 120],
      ])
        pen.at({ x, y, scale: 0.7 }, () => drawCloud(pen, x, "#f59aa0", "#ffb98e"));
      hill(pen, 156, 5, 2, ["#c8688a", "#a85480"]);
      hill(pen, 168, 4, 7, ["#96487a", "#7a3c70"]);
      pen.at({ x: 188, y: 168, scale: 0.55 }, () => drawMill(pen, "#8a4678", "#b8608a"));
    });
    pen.stroke(`${WINDOW}M160 44v132M112 92h96M112 134h96`, "#7d4450", 2.4);
    shaded(pen, slab(100, 176, 120, 6, 1.5), "#8a4f52", 1.5);
    for (const stretch of [1, -1])
      pen.at({ x: 160, stretch }, () => {
        shaded(pen, "M96 74L46 26h14l36 35z", TIMBER, 1.5);
        shaded(pen, slab(94, 0, 11, 252), TIMBER, 2);
        pen.stroke("M138 30v90q-5 3-2 7t6-1", "#4c2844", 1.2);
        glow(pen, 99, 112, 40, "#ffc46a", "66");
        pen.fill("M91 104h16l-3 18H94z", fade(104, 122, "#b8684c", "#e0a05e"));
        pen.stroke("M91 104h16l-3 18H94zM99 104v18M90 104l9-7 9 7z", "#4c2844", 1.8);
      });
    shaded(pen, slab(-70, 20, 460, 11), TIMBER, 2);
    pen.fill(slab(-66, 226, 452, 27), fade(226, 252, "#6f3c4a", "#3f2140"));
    shaded(pen, oval(160, 212, 22), "#80566e", 2.5, () =>
      pen.stroke(
        paths(
          14,
          (at) =>
            `M${160 + wave(at / 14) * 7} ${212 + wave(at / 14 + 0.25) * 7}l${wave(at / 14 + 0.1) * 18} ${wave(at / 14 + 0.35) * 18}`,
        ),
        "#66405c",
        0.8,
      ),
    );
    pen.fill(oval(160, 212, 4), "#4c2844");
    for (const x of [20, 38, 84, 226, 244, 300])
      pen.at({ x, y: 232, turn: noise(x) * 0.3 - 0.15 }, () => drawSack(pen, "#a06a68", shaded));
    pen.fill("M112 92h96l96 160H96z", fade(92, 252, "#ffb26a30", "#ffb26a00"));
    pen.fill(EVERYWHERE, { span: [160, 126, 270], colours: ["#2b153300", "#2b153310", "#2b153399"] });
  },
  haze: "#4c284430",
  // They tick round, as a mill's works do, so that most frames leave them alone.
  scenery(time) {
    const turned = (Math.floor(time / 40) + Math.min(1, (time % 40) / 8)) * 5;
    return [
      [46, 160, 30],
      [80, 190, 18],
      [262, 150, 24],
      [284, 180, 16],
    ].map(([x, y, radius], at) => ({
      drawing: cog(radius),
      x,
      y,
      turn: (turned / radius) * (at % 2 ? -1 : 1),
    }));
  },
  edge(pen) {
    for (let at = 0; at < 54; at++) {
      const course = Math.floor(at / 3);
      solid(
        pen,
        slab((at % 3) * 24 - 84 + (course % 2) * 10, course * 14, 24, 14, 3),
        mix("#7a566e", "#96687a", noise(at)),
        1.5,
      );
    }
    pen.fill(slab(-66, 0, 60, 252), across(-66, -6, "#2b1533b0", "#2b153330"));
    solid(pen, slab(-12, -4, 11.5, 260), "#9a5a3c", 2.5, () =>
      pen.stroke(
        paths(20, (at) => `M${-2 - noise(at) * 9} ${at * 13}q1 8 0 18`),
        "#4a1c2c60",
        0.4,
      ),
    );
    for (const y of [44, 124, 204])
      solid(pen, slab(-13, y, 12.5, 6, 1), "#5c5470", 1, () =>
        pen.fill(oval(-9.5, y + 3, 0.9) + oval(-4, y + 3, 0.9), "#c9c2d8"),
      );
    for (const [x, y] of [
      [-38, 234],
      [-52, 253],
      [-27, 253],
    ])
      pen.at({ x, y, scale: 1.25 }, () => drawSack(pen));
  },
  platform(pen, width, seed) {
    solid(pen, slab(0, 0, width, 8, 1.2), "#c9803f", 1.6, () => {
      pen.stroke(
        paths(width / 7, (at) => `M${at * 7} ${3.5 + noise(at + seed) * 3.5}q5 ${noise(at) * 2 - 1} 11 0`),
        "#7d452c99",
        0.35,
      );
      for (const x of [0, ...times(Math.floor(width / 64), (at) => at * 48 + 46), width - 4]) {
        shaded(pen, slab(x, 0, 4, 8), "#6a6280", 0.6);
        pen.fill(oval(x + 2, 5.4, 0.7), "#ddd6ea");
      }
    });
  },
  topping(pen, width) {
    for (let x = 0; x < width; x += 16) solid(pen, slab(x, 0, 16, 2.4, 0.8), "#f7c377", 0.5);
  },
  ladder: "#f0dcb4",
  mote: sprite("dust", [-2, -2, 4, 4], (pen) => glow(pen, 0, 0, 1.6, "#ffe2a8", "ff"))(),
  fall: 0.04,
};
