// The big bird's roost, by moonlight.
import type { Pen } from "../../../../core/vector-frame.ts";
import { EVERYWHERE } from "../instant.ts";
import { clouds, flecks, hill, sky } from "../landscape.ts";
import {
  across,
  fade,
  glow,
  mix,
  noise,
  oval,
  paths,
  shaded,
  slab,
  solid,
  sprite,
  star,
  wave,
  YOLK,
} from "../shapes.ts";
import type { World } from "../world.ts";

function drawTower(pen: Pen, x: number, top: number, radius: number, stone: string): void {
  const round = across(x - radius, x + radius, mix(stone, "#b8c4ff", 0.22), stone, mix(stone, "#12103a", 0.35));
  pen.fill(slab(x - radius, top, radius * 2, -top) + slab(x - radius - 1.5, top - 1, radius * 2 + 3, 5, 1), round);
  const peak = top - radius * 3.4;
  shaded(
    pen,
    `M${x - radius - 3} ${top}Q${x - 2} ${top - radius} ${x} ${peak}Q${x + 2} ${top - radius} ${x + radius + 3} ${top}z`,
    mix(stone, "#8e3fa8", 0.45),
    1,
  );
  pen.fill(`M${x} ${peak + 2}v-8q3-1 4 1t5 0q-2 3-5 2t-3.5 0v5z`, "#b8508f");
  for (let y = top + 12; y < -16; y += 22) {
    glow(pen, x, y + 2, 8, "#ffc45e", "55");
    pen.fill(`M${x - 1.6} ${y + 5}v-4q1.6-4 3.2 0v4z`, "#f5c56e");
  }
}

/** About 120 wide and 130 high. */
export function drawCastle(pen: Pen, stone: string): void {
  drawTower(pen, -20, -78, 7, mix(stone, "#12103a", 0.15));
  drawTower(pen, 24, -70, 8, mix(stone, "#12103a", 0.15));
  drawTower(pen, 0, -92, 11, stone);
  pen.fill(`M-47 0v-34${"v-4h5.6v4h4".repeat(10)}V0z`, fade(-38, 0, mix(stone, "#b8c4ff", 0.12), stone));
  pen.fill(
    paths(26, (at) => slab(noise(at) * 80 - 42, -30 + (at % 7) * 4, 5, 2.4, 0.6)),
    "#12103a22",
  );
  for (const x of [-48, 48]) drawTower(pen, x, -48, 9, stone);
  pen.fill("M-9 0v-14q9-16 18 0V0z", fade(-22, 0, "#7a4a6a", "#e8a05e"));
  pen.stroke("M-5 0v-19M0 0v-22M5 0v-19M-9-13H9M-9-6H9", stone, 1);
}

/** The rock that the castle stands on, hanging from the origin. */
export function drawCrag(pen: Pen, rock: string): void {
  for (const at of [0, 10, 1, 9, 2, 8, 3, 7, 4, 6, 5]) {
    const x = (at - 5) * 19;
    const top = Math.max(0, Math.abs(x) - 56) * 0.9;
    shaded(
      pen,
      `M${x - 14} ${top + 3}l6-4h17l6 ${6 + noise(at) * 8}l${x / 9} 70h-32z`,
      mix(rock, "#12103a", noise(at) * 0.3),
      3,
    );
  }
  pen.stroke("M0 4q26 8 4 16t-4 18t-16 30", mix(rock, "#b8c4ff", 0.16), 4);
}

export function drawDeadTree(pen: Pen): void {
  pen.fill("M-7 0q7-16 1-34q2-10 10-18q-4 10-3 18q6 16 6 34z", "#1d1a4c");
  pen.stroke(
    "M-3-30q-10-4-14-16q0-8 6-8M-14-40q-6 0-10-4M2-24q12-4 16-16q6-4 9 0M3-50q6-4 4-12M14-32q0-10-3-14",
    "#1d1a4c",
    1.8,
  );
}

const bat = sprite("bat", [-7, -5, 14, 10], (pen, lift: number) => {
  for (const stretch of [1, -1])
    pen.at({ stretch }, () =>
      pen.fill(`M0-1l1-1.4v1.6Q3 ${-1 - lift} 6 ${-lift}Q4 ${1 - lift / 2} 4 ${2 - lift / 2}Q2 0 0 2.4z`, "#1a1644"),
    );
});

export const CASTLE: World = {
  id: "castle",
  backdrop(pen) {
    sky(pen, 210, "#100e38", "#232466", "#45388a", "#7a4c9a");
    pen.fill(flecks(150, 0, 170, 0.45, 7), "#cdd6ffaa");
    pen.fill(
      paths(14, (at) => star(noise(at + 3) * 450 - 65, noise(at + 40) * 130, 2, 4, 0.25)),
      "#e8ecff",
    );
    glow(pen, 214, 84, 130, "#a8b8ff", "99");
    pen.fill(oval(214, 84, 34), { span: [204, 74, 46], colours: ["#dfe3fa", "#c6cdf2", "#a0a8e0"] });
    pen.fill(
      oval(202, 72, 7, 6) + oval(228, 92, 8, 9) + oval(206, 102, 4) + oval(226, 66, 3) + oval(190, 90, 2.6),
      "#8f96d655",
    );
    hill(pen, 182, 14, 41, ["#463a88", "#64468f"]);
    pen.at({ x: 168, y: 188 }, () => drawCrag(pen, "#38307a"));
    pen.at({ x: 168, y: 190, scale: 1.1 }, () => drawCastle(pen, "#3a3880"));
    pen.fill(EVERYWHERE, fade(170, 240, "#8a6cc000", "#8a6cc066"));
    hill(pen, 228, 7, 13, ["#262258", "#171440"]);
    for (const [x, stretch] of [
      [34, 1],
      [296, -0.8],
    ])
      pen.at({ x, y: 236, stretch }, () => drawDeadTree(pen));
  },
  haze: "#1c1a5428",
  scenery: (time) => [
    ...clouds(time, "#5a58a8", "#38357e").slice(0, 3),
    ...[0, 0.3, 0.42].map((lag) => ({
      drawing: bat(Math.round(wave(time / 14 + lag) * 3)),
      x: 200 + wave(time / 700 + lag) * 70,
      y: 84 + wave(time / 310 + lag * 2) * 22,
    })),
  ],
  edge(pen) {
    for (let at = 0; at < 105; at++) {
      const course = Math.floor(at / 5);
      const x = (at % 5) * 18 - 81.5 - (course % 2) * 9;
      solid(pen, slab(x, course * 12, Math.min(18, -0.5 - x), 12, 2), mix("#55568f", "#6f6fa8", noise(at)), 1.3);
    }
    pen.fill(slab(-66, 0, 66, 252), across(-66, 0, "#100e38c0", "#100e3810"));
    solid(pen, "M-48 40h28v62l-14-11-14 11z", "#a82c68", 2, () => pen.stroke("M-45 40v55l11-9 11 9V40", YOLK, 0.7));
    solid(pen, `M-40 70l-2-10 5 4 3-7 3 7 5-4-2 10z${slab(-52, 37, 36, 3, 1.5)}`, YOLK, 0.8);
    glow(pen, -33, 152, 40, "#ffa03c", "99");
    solid(pen, "M-38 160h10l-3.5 6-.5 14h-2l-.5-14z", "#4a3a50");
    pen.fill(
      "M-33 160c-9-1-5-9-3-12q1 3 2 3q-1-5 2-9c0 6 10 16-1 18z",
      fade(142, 160, "#ff6a2c", "#ffc43c", "#fff6b8"),
    );
  },
  platform(pen, width, seed) {
    for (let x = 0; x < width; x += 16) {
      const split = 6 + Math.round(noise(x + seed) * 4);
      for (const [left, wide] of [
        [x, split],
        [x + split, 16 - split],
      ])
        solid(pen, slab(left, 0, wide, 8, 1.6), mix("#8f97c8", "#b4b6dc", noise(left + seed)), 1.4, () => {
          if (noise(left * 3 + seed) < 0.3) pen.stroke(`M${left + 2} 8l1.4-2.4-.6-1.4`, "#4a4a80", 0.35);
        });
    }
  },
  topping(pen, width, seed) {
    solid(pen, slab(0, 0, width, 2, 1), "#dfe4fa", 0.5);
    for (let x = 3 + noise(seed) * 16; x < width - 9; x += 22 + noise(x) * 26)
      solid(pen, `M${x} 0h8q.4 3-2 2.6q-.4 4-2.4 3.4t-1-2.8q-3 .4-2.6-3.2z`, "#4fb88e", 0.6);
  },
  ladder: "#e0a053",
  mote: sprite("firefly", [-3, -3, 6, 6], (pen) => glow(pen, 0, 0, 2.2, "#c8ff9a", "ff"))(),
  fall: -0.05,
};
