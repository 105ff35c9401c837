// Steel and steam.
import type { Pen } from "../../../../core/vector-frame.ts";
import { EVERYWHERE } from "../instant.ts";
import { sky } from "../landscape.ts";
import {
  across,
  darker,
  fade,
  glow,
  lighter,
  limb,
  noise,
  oval,
  paths,
  shaded,
  slab,
  solid,
  sprite,
  times,
  YOLK,
} from "../shapes.ts";
import type { World } from "../world.ts";

const STEEL = "#3d6a80";
const COPPER = "#d07a48";

export function drawPipe(pen: Pen, path: string, colour: string, width: number): void {
  pen.stroke(path, darker(colour, 0.35), width);
  pen.at({ x: -width * 0.1, y: -width * 0.1 }, () => pen.stroke(path, colour, width * 0.65));
  pen.at({ x: -width * 0.2, y: -width * 0.2 }, () => pen.stroke(path, lighter(colour, 0.22), width * 0.16));
}

function drawGauge(pen: Pen, x: number, y: number, rim: string, face: string): void {
  shaded(pen, oval(x, y, 7), rim);
  pen.fill(oval(x, y, 5.2), face);
  pen.stroke(`M${x - 3.4} ${y + 1}a3.5 3.5 0 1 1 6.8 0`, `${rim}88`, 0.6);
  pen.stroke(`M${x} ${y + 0.5}l2.4-3`, "#c8403c", 0.8);
}

/** An egg-shaped boiler, 100 high. */
export function drawBoiler(pen: Pen, colour: string): void {
  shaded(pen, "M-24 0l6-20h36l6 20h-7l-5-10h-24l-5 10z", darker(colour), 1);
  shaded(pen, slab(-5, -98, 10, 14, 1) + slab(-8, -100, 16, 4, 2), colour, 1.5);
  shaded(pen, "M0-90C20-90 32-58 32-40C32-2-32-2-32-40C-32-58-20-90 0-90z", colour, 5, () => {
    pen.stroke("M-32-68q32 10 64 0M-34-30q34 12 68 0", darker(colour, 0.3), 3.4);
    pen.stroke(
      paths(
        9,
        (at) => `M${at * 7 - 28} ${-24 - (at - 4) ** 2 * 0.25}h.1M${at * 7 - 28} ${-63 - (at - 4) ** 2 * 0.24}h.1`,
      ),
      lighter(colour),
      1.4,
    );
    pen.stroke("M-14-76q-9 12-10 28", "#ffffff30", 3);
  });
  shaded(pen, oval(0, -44, 12), darker(colour, 0.2), 1.5);
  pen.fill(oval(0, -44, 8.5), fade(-52, -36, "#d9683c", "#ffd070"));
  pen.stroke("M-4-51v14M0-52v16M4-51v14", darker(colour, 0.5), 1.2);
  glow(pen, 0, -44, 34, "#ffa04a", "55");
}

export function drawCarton(pen: Pen, colour: string): void {
  shaded(pen, slab(-8, -12, 16, 12, 1), colour, 1.2);
  pen.fill(slab(-1.5, -12, 3, 3) + oval(0, -4.6, 2.2, 2.8), lighter(colour, 0.35));
}

const steam = sprite("steam", [-12, -12, 24, 24], (pen) => glow(pen, 0, 0, 12, "#dff6ff", "99"));
const carton = sprite("carton", [-8, -12, 16, 12], (pen) => drawCarton(pen, "#5c7a80"));

export const FACTORY: World = {
  id: "factory",
  backdrop(pen) {
    sky(pen, 252, "#1b3550", "#28566c", "#1f4058");
    pen.fill(
      paths(330, (at) =>
        noise(at) < 0.4
          ? slab((at % 15) * 30 - 66 + (Math.floor(at / 15) % 2) * 15, Math.floor(at / 15) * 12, 29, 11, 1)
          : "",
      ),
      "#ffffff08",
    );
    for (let x = -46; x < 380; x += 90) {
      const window = `M${x} 112V62a26 22 0 0 1 52 0v50z`;
      pen.stroke(window, "#1b3550", 5);
      pen.fill(window, fade(40, 112, "#4a90a4", "#86c2bc"));
      pen.inside(window, () =>
        pen.fill(`M${x} 112v-14l12-7v7l12-7v7h6l1-${24 + noise(x) * 14}h5l2 ${30 + noise(x) * 14}h14v8z`, "#5898a6"),
      );
      pen.stroke(
        paths(3, (at) => `M${x + 13 + at * 13} 40v72M${x} ${62 + at * 17}h52`),
        "#264c64",
        1.2,
      );
      pen.fill(`M${x} 112h52l40 110h-70z`, fade(112, 222, "#a8e8e022", "#a8e8e000"));
      shaded(pen, slab(x + 67, 0, 8, 252), "#244860", 1.5);
    }
    pen.stroke(`M-66 22H386M-66 34H386M-66 34${"l10-12 10 12".repeat(23)}`, "#31607a", 2);
    drawPipe(
      pen,
      "M-66 128H20q10 0 10 10v110M386 124H290q-10 0-10 10v60M96 156v-18q0-10 10-10h66q10 0 10 10v110",
      STEEL,
      7,
    );
    drawPipe(pen, "M-66 142H0q8 0 8 8v100M386 140h-70q-8 0-8 8v100M110 180h130", "#6a6670", 4);
    drawGauge(pen, 142, 128, STEEL, "#8fb8bc");
    drawGauge(pen, 308, 172, STEEL, "#8fb8bc");
    pen.at({ x: 84, y: 240 }, () => drawBoiler(pen, "#477a8c"));
    pen.at({ x: 254, y: 240, scale: 0.9 }, () => drawBoiler(pen, "#6f6f7c"));
    shaded(pen, slab(112, 214, 118, 7, 3.5), "#244860");
    pen.fill(
      paths(13, (at) => oval(117 + at * 9, 217.5, 2)),
      STEEL,
    );
    pen.stroke("M130 222v20M212 222v20", "#244860", 3);
    pen.fill(EVERYWHERE, fade(150, 252, "#7ac8d000", "#7ac8d030"));
    pen.fill(EVERYWHERE, { span: [160, 126, 270], colours: ["#10183010", "#10183020", "#10183099"] });
  },
  haze: "#16304c38",
  scenery: (time) => [
    ...times(3, (at) => {
      const along = (time / 500 + at / 3) % 1;
      return { drawing: carton(), x: 122 + along * 98, y: 214, opacity: Math.min(1, along * 12, (1 - along) * 12) };
    }),
    ...times(6, (at) => {
      const risen = (time / 110 + at / 6) % 1;
      return {
        drawing: steam(),
        x: (at % 2 ? 84 : 254) + risen * risen * 12,
        y: (at % 2 ? 138 : 148) - risen * 34,
        scale: 0.3 + risen * 0.7,
        opacity: 1 - risen,
      };
    }),
  ],
  edge(pen) {
    for (let y = -6; y < 252; y += 44) {
      solid(pen, slab(-70, y, 64, 44, 2), "#3a5470", 1.5);
      pen.stroke(
        paths(6, (at) => `M${at * 10 - 62} ${y + 4}h.1m0 36h.1`),
        "#7e9ab4",
        1.5,
      );
    }
    drawPipe(pen, "M-46-4V80q0 10 10 10t10 10V256", COPPER, 10);
    drawPipe(pen, "M-20-4V40q0 8-8 8h-44M-52 256V170q0-8-8-8h-10", "#8fa8bc", 5);
    for (const [x, y] of [
      [-46, 28],
      [-26, 112],
      [-26, 226],
    ])
      solid(pen, slab(x - 7, y, 14, 4, 1), COPPER, 0.8);
    drawGauge(pen, -26, 140, "#e0a53c", "#fff6df");
    limb(pen, `${oval(-26, 190, 8)}m0 0h16m-8-8v16`, "#e8483c", 1.6);
    pen.fill(slab(-66, 0, 60, 252), across(-66, -6, "#10183090", "#10183000"));
    solid(pen, slab(-7, -4, 6.5, 260), YOLK, 1.5, () =>
      pen.fill(
        paths(22, (at) => `M-8 ${at * 12}l8-6v6l-8 6z`),
        "#33283f",
      ),
    );
  },
  platform(pen, width) {
    solid(pen, slab(0, 0, width, 8, 1), "#e2583a", 1, () => {
      pen.fill(slab(1.5, 2.4, width - 3, 3.8, 0.6), "#7d2c34");
      pen.stroke(`M0 6.2${"l4-3.8 4 3.8".repeat(width / 8)}`, "#f07a4c", 1.1);
      pen.stroke(
        paths(width / 8, (at) => `M${at * 8 + 4} 7.1h.1`),
        "#ffc9a0",
        0.7,
      );
    });
  },
  topping(pen, width) {
    solid(pen, slab(0, 0, width, 2.2, 0.8), "#d3e2ee", 0.6, () =>
      pen.stroke(
        paths(width / 4, (at) => `M${at * 4 + 1.5} 1.4l1-.7`),
        "#7e9ab4",
        0.4,
      ),
    );
  },
  ladder: "#ffd23e",
  mote: sprite("spark", [-2, -2, 4, 4], (pen) => glow(pen, 0, 0, 1.4, "#ffb45e", "ff"))(),
  fall: -0.2,
};
