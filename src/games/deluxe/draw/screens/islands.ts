// On the map, each world is an island in the sky.
import type { Pen } from "../../../../core/vector-frame.ts";
import { WORLD_IDS, type WorldId } from "../../content/worlds.ts";
import { EVERYWHERE, MIDDLE, type Point, WHOLE } from "../instant.ts";
import { drawCloud, foliage, sky, tree } from "../landscape.ts";
import { CREAM, darker, glow, lighter, mix, noise, oval, paths, shaded, slab, solid, sprite, wave } from "../shapes.ts";
import { drawEgg } from "../things.ts";
import { drawCastle, drawDeadTree } from "../worlds/castle.ts";
import { drawBoiler, drawCarton, drawPipe } from "../worlds/factory.ts";
import { drawBarn, drawHaystack } from "../worlds/farmyard.ts";
import { drawPeak, drawPine } from "../worlds/mountain.ts";
import { AUTUMN, drawCrate } from "../worlds/orchard.ts";
import { drawMill, drawSack } from "../worlds/windmill.ts";
import { drawCoop, drawCottage, drawSunflower } from "../worlds/yard.ts";

interface Island {
  /** From the top down. */
  readonly sky: readonly [string, string];
  readonly ground: string;
  readonly cliff: string;
  landmark(pen: Pen): void;
  /** What stands along the back, and what lies about. */
  tall(pen: Pen, at: number): void;
  small(pen: Pen, at: number): void;
}

const greenTree = (pen: Pen, at: number): void => tree(pen, 12, "#4fb456", at);
const EARTH = "#a5653a";

export const ISLANDS: Readonly<Record<WorldId, Island>> = {
  yard: {
    sky: ["#8a94e6", "#ffd8bc"],
    ground: "#8ed35e",
    cliff: EARTH,
    landmark: drawCottage,
    tall: (pen, at) => (at === 7 ? drawCoop(pen) : tree(pen, 12, at % 2 ? "#f7a3c4" : "#5ab862", at)),
    small: (pen, at) => (at % 2 ? foliage(pen, 0, -6, 10, "#46a556", at) : drawSunflower(pen, 22)),
  },
  farmyard: {
    sky: ["#3d97e8", "#d4f2f7"],
    ground: "#7ed04e",
    cliff: EARTH,
    landmark: drawBarn,
    tall: greenTree,
    small: (pen, at) => (at % 2 ? foliage(pen, 0, -6, 10, "#46a556", at) : drawHaystack(pen)),
  },
  orchard: {
    sky: ["#4fa8c4", "#ffdca0"],
    ground: "#bcc04e",
    cliff: "#96563a",
    landmark: (pen) => tree(pen, 23, AUTUMN[1], 2, "#d92f34"),
    tall: (pen, at) => tree(pen, 13, AUTUMN[at % 3], at, "#c8242c"),
    small: drawCrate,
  },
  windmill: {
    sky: ["#6a4a9e", "#ffa87a"],
    ground: "#eab858",
    cliff: "#8a4f52",
    landmark: (pen) => drawMill(pen, "#f6e2cc", CREAM),
    tall: (pen, at) => (at % 2 ? drawHaystack(pen) : tree(pen, 11, "#a8944a", at)),
    small: (pen) => drawSack(pen),
  },
  factory: {
    sky: ["#1b3550", "#6ab0b8"],
    ground: "#8aa2b4",
    cliff: "#4a6480",
    landmark(pen) {
      drawPipe(pen, "M-84 4v-12q0-6 6-6H78q6 0 6 6V4", "#d07a48", 4);
      for (const x of [-26, -12])
        shaded(pen, `M${x - 5} 0l1.5-58h7L${x + 5} 0z`, "#e2583a", 2, () =>
          pen.fill(slab(x - 5, -53, 10, 3) + slab(x - 5, -46, 10, 3), CREAM),
        );
      shaded(pen, `M-42 0v-26${"l21-11v11".repeat(4)}V0z`, "#c8dae6", 2.5, () => {
        pen.stroke(`M-42-26${"l21-11v11".repeat(4)}`, "#3a5470", 3.4);
        pen.fill(
          paths(7, (at) => (at === 3 ? "M-7 0v-13q7-8 14 0V0z" : slab(at * 11 - 36.5, -17, 7, 9, 1))),
          "#f5b950",
        );
      });
      pen.at({ y: -20, scale: 2 }, () => drawEgg(pen));
    },
    tall: (pen, at) =>
      at % 2 ? drawCarton(pen, "#d9a066") : pen.at({ scale: 0.36 }, () => drawBoiler(pen, "#5aa0b4")),
    small: (pen) => drawCarton(pen, "#d9a066"),
  },
  castle: {
    sky: ["#100e38", "#7a4c9a"],
    ground: "#5a78a8",
    cliff: "#443c80",
    landmark: (pen) => pen.at({ scale: 0.52 }, () => drawCastle(pen, "#8088c4")),
    tall: (pen) => pen.at({ scale: 0.6 }, () => drawDeadTree(pen)),
    small: (pen) => shaded(pen, "M-10 0l3-9 8-3 7 5 2 7z", "#8f97c8", 2.5),
  },
  mountain: {
    sky: ["#20408c", "#e0b4d0"],
    ground: "#dceafc",
    cliff: "#5a6ea8",
    landmark: (pen) => {
      pen.at({ scale: 0.66 }, () => drawPeak(pen, "#7088c8", "#ffffff"));
      shaded(
        pen,
        paths(9, (at) => oval(at * 14 - 56, 0, 11, 3 + noise(at) * 3)),
        "#ecf4ff",
        0.6,
      );
    },
    tall: (pen) => drawPine(pen, "#2a7080", "#f4faff"),
    small: (pen) => drawPine(pen, "#2a7080", "#f4faff"),
  },
};

/** A floating lump of land, round the middle of its top. */
function drawLand(pen: Pen, { ground, cliff }: Island, wide: number, deep: number): void {
  const rim = (angle: number): Point => {
    const bulge =
      (1 + wave(angle * 7) * 0.025 + wave(angle * 3 + 0.2) * 0.02) /
      (wave(angle) ** 4 + wave(angle + 0.25) ** 4) ** 0.18;
    return { x: wave(angle) * wide * bulge, y: wave(angle + 0.25) * deep * bulge };
  };
  const count = Math.round(wide / 11 + 3) | 1;
  for (let crag = count; crag > 0; crag--) {
    // From the sides inwards, so that the nearest are on top.
    const side = ((crag % 2 ? 1 : -1) * (crag >> 1)) / (count / 2);
    const half = wide / count + 3 + noise(crag + 3) * 4;
    const drop = deep * (0.35 + noise(crag) * 0.45) + 12;
    const x = side * (wide - half * 0.6);
    const y = deep * (1 - Math.abs(side) ** 3) ** 0.4 - 9;
    const rock = `M${x - half} ${y}h${half * 2}l1 ${drop * 0.55}l-4 ${drop * 0.2}l${4 - half * 0.8} ${drop * 0.25}l${-half * 0.7} -3l${-half * 0.5} ${-drop * 0.35}z`;
    solid(pen, rock, darker(cliff, noise(crag + 9) * 0.25), 1.5, () => {
      pen.fill(`M${x + half * 0.4} ${y}l-2 ${drop * 0.6} -3 ${drop * 0.5}h30v-60z`, "#2b153330");
      pen.fill(oval(x - half * 0.3, y + drop * 0.62, 2.2, 1.3), lighter(cliff, 0.2));
    });
  }
  const fringe = paths(wide, (at) =>
    oval(rim(at / wide).x * 0.97, rim(at / wide).y, 3 + noise(at) * 3, 1.5 + noise(at + 1) * deep * 0.06),
  );
  solid(pen, fringe, darker(ground, 0.14), 1);
  const top = `${paths(120, (at) => `${at ? "L" : "M"}${rim(at / 120).x} ${rim(at / 120).y}`)}z`;
  shaded(pen, top, ground, 1, () => {
    glow(pen, 0, -deep / 2, wide, lighter(ground, 0.5), "88");
    pen.fill(
      paths(wide / 7, (at) => oval((noise(at) * 2 - 1) * wide, (noise(at + 30) * 2 - 1) * deep, 8 + noise(at) * 12, 3)),
      `${lighter(ground, 0.3)}88`,
    );
    pen.stroke(
      paths(wide / 2, (at) => `M${(noise(at + 4) * 2 - 1) * wide} ${(noise(at + 90) * 2 - 1) * deep}l.8 1.4 .8-1.8`),
      darker(ground, 0.25),
      0.5,
    );
  });
}

function drawIsland(pen: Pen, island: Island): void {
  drawLand(pen, island, 156, 42);
  shaded(pen, oval(62, 27, 19, 6) + oval(74, 30, 13, 5), darker(island.ground, 0.2), 0.5);
  shaded(pen, oval(62, 27.6, 17, 4.8) + oval(74, 30.4, 11, 4), mix(island.sky[0], "#8ae0f8", 0.6), -1, () =>
    pen.stroke("M54 27h6m8 3h8M64 25h4", "#ffffffaa", 0.6),
  );
  for (const [at, x] of [-134, -110, -86, -62, 62, 86, 110, 134].entries())
    pen.at({ x, y: (x / 44) ** 2 + (at % 2) * 3 - 37, scale: 0.8 + noise(at) * 0.35 }, () => island.tall(pen, at));
  pen.fill(oval(4, -28, 44, 4), "#2b153320");
  pen.at({ y: -29 }, () => island.landmark(pen));
  for (const [at, [x, y]] of [
    [-124, -8],
    [-112, -13],
    [-32, -20],
    [30, -17],
    [-76, 30],
    [-58, 35],
    [104, -18],
    [38, 37],
  ].entries())
    pen.at({ x, y, scale: 0.55 + noise(at) * 0.2 }, () => island.small(pen, at));
}

export const page = sprite("map", WHOLE, (pen, world: WorldId) => {
  const haze = ISLANDS[world].sky[1];
  sky(pen, 220, ...ISLANDS[world].sky);
  glow(pen, MIDDLE, 100, 190, lighter(haze), "88");
  for (const side of [-1, 1]) {
    const neighbour = WORLD_IDS[WORLD_IDS.indexOf(world) + side];
    if (neighbour) pen.at({ x: MIDDLE + side * 186, y: 76, scale: 0.22 }, () => drawIsland(pen, ISLANDS[neighbour]));
  }
  pen.fill(EVERYWHERE, `${haze}30`);
  for (let at = 0; at < 12; at++)
    pen.at({ x: (at % 6) * 90 - 60 + (at > 5 ? 30 : 0), y: at > 5 ? 262 : 228, scale: 2 }, () =>
      drawCloud(pen, at, lighter(haze, at > 5 ? 0.6 : 0.35), haze),
    );
  pen.at({ x: MIDDLE, y: 139 }, () => drawIsland(pen, ISLANDS[world]));
});

export const islet = sprite("islet", [-28, -14, 56, 46], (pen, world: WorldId) => drawLand(pen, ISLANDS[world], 20, 9));
