// Each world is an island in the sky, with a path from level to level.
import type { Pen, Piece } from "../../../../core/index.ts";
import { DIFFICULTIES } from "../../difficulties.ts";
import { MEDALS, type Stop } from "../../state.ts";
import { WORLD_IDS, WORLD_NAMES, type WorldId } from "../../worlds.ts";
import {
  CREAM,
  clamp,
  darker,
  glow,
  INK,
  lighter,
  limb,
  mix,
  noise,
  oval,
  paths,
  shaded,
  slab,
  solid,
  sprite,
  wave,
  YOLK,
} from "../brush.ts";
import { cheering, harryAt } from "../cast.ts";
import { clouds, drawCloud, foliage, sky, tree } from "../landscape.ts";
import { sizeToFit, words, write } from "../lettering.ts";
import { motes } from "../particles.ts";
import { HEIGHT, MIDDLE, type Point, type Shot, WHOLE } from "../shot.ts";
import { drawEgg, egg } from "../things.ts";
import { WORLDS } from "../worlds/all.ts";
import { drawCastle, drawDeadTree } from "../worlds/castle.ts";
import { drawBoiler, drawCarton, drawPipe } from "../worlds/factory.ts";
import { drawBarn, drawHaystack } from "../worlds/farmyard.ts";
import { drawPeak, drawPine } from "../worlds/mountain.ts";
import { AUTUMN, drawCrate } from "../worlds/orchard.ts";
import { drawMill, drawSack } from "../worlds/windmill.ts";
import { drawCoop, drawCottage, drawSunflower } from "../worlds/yard.ts";
import { bestLine, larger } from "./cards.ts";
import { BROWN, board, medal, PLUM, resized, ribbon, titleOf } from "./furniture.ts";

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

const ISLANDS: Readonly<Record<WorldId, Island>> = {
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
    const half = wide / count + 3 + noise(crag + 3) * 5;
    const drop = deep * (0.5 + noise(crag) * 0.5 - side * side * 0.2) + 10;
    const [x, y] = [side * (wide - half), deep * (1 - Math.abs(side) ** 3) ** 0.4 - 9];
    const rock = `M${x - half} ${y}h${half * 2}q1 ${drop * 0.6} ${-half * (0.7 + side)} ${drop}q${-half * 0.3} 3 ${-half * 0.6} 0Q${x - half} ${y + drop * 0.6} ${x - half} ${y}z`;
    solid(pen, rock, darker(cliff, noise(crag + 9) * 0.3), 3, () =>
      pen.stroke(`M${x - 20} ${y + 17}q20 4 40 0m-40 7q20 5 40 0`, darker(cliff, 0.4), 0.7),
    );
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

const page = sprite("map", WHOLE, (pen, world: WorldId) => {
  const island = ISLANDS[world];
  const haze = island.sky[1];
  sky(pen, 220, ...island.sky);
  glow(pen, MIDDLE, 100, 190, lighter(haze), "88");
  for (let at = 0; at < 12; at++)
    pen.at({ x: (at % 6) * 90 - 60 + (at > 5 ? 30 : 0), y: at > 5 ? 262 : 228, scale: 2 }, () =>
      drawCloud(pen, at, lighter(haze, at > 5 ? 0.6 : 0.35), haze),
    );
  pen.at({ x: MIDDLE, y: 139 }, () => drawLand(pen, island, 156, 42));
  for (const [at, x] of [26, 50, 74, 98, 222, 246, 270, 294].entries())
    pen.at({ x, y: 102 + ((x - MIDDLE) / 44) ** 2 + (at % 2) * 3, scale: 0.8 + noise(at) * 0.35 }, () =>
      island.tall(pen, at),
    );
  pen.at({ x: MIDDLE, y: 110 }, () => island.landmark(pen));
  for (const [at, [x, y]] of [
    [40, 131],
    [52, 126],
    [150, 128],
    [170, 131],
    [84, 171],
    [102, 175],
    [214, 176],
    [232, 172],
  ].entries())
    pen.at({ x, y, scale: 0.55 + noise(at) * 0.2 }, () => island.small(pen, at));
});

const islet = sprite("islet", [-28, -14, 56, 46], (pen, world: WorldId) => drawLand(pen, ISLANDS[world], 20, 9));

/** A hidden level's islet keeps clear of the landmark. */
const placeOf = ({ x, y, hidden }: Stop): Point =>
  hidden ? { x: x < 0.4 ? 60 : 260, y: 56 } : { x: x * 320, y: y * HEIGHT };

/** It leaves one place and reaches the other on the level. */
const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share * share * (3 - 2 * share),
});

function path(places: readonly Point[]): Piece {
  const road = places
    .slice(1)
    .map((to, at) => paths(17, (step) => `${step ? "L" : "M"}${Object.values(between(places[at], to, step / 16))}`))
    .join("");
  const draw = (pen: Pen): void => {
    pen.stroke(road, "#6a3a2c66", 9);
    pen.stroke(road, "#fbe6b4", 7.4);
    pen.stroke(road.replace(/L([^LM]+)/g, "M$1h.1"), "#c9945c", 1.2);
  };
  return { drawing: { key: `path ${road}`, box: [0, 110, 320, 64], draw } };
}

const stone = sprite("stop", [-15, -16, 30, 28], (pen, label: string, state: "shut" | "open" | "cleared") => {
  const colour = { shut: "#9a94b0", open: "#f0483c", cleared: "#3478e0" }[state];
  solid(pen, oval(0, 2.4, 13, 8), state === "shut" ? "#6a6280" : YOLK);
  solid(pen, oval(0, 0, 11, 6.8), colour, 1.2);
  if (state === "shut") {
    limb(pen, "M-2.4-4v-2a2.4 2.4 0 0 1 4.8 0v2", "#d3e2ee", 1);
    solid(pen, slab(-4, -4, 8, 6.6, 1.4), YOLK, 0.7);
    pen.stroke("M0-1.6v1.6", INK, 1.2);
  } else
    for (const [paint, weight] of [
      [INK, 4],
      ["#fff", 2.2],
    ] as const)
      pen.at({ y: 3.4 }, () => write(pen, label, 7, paint, weight));
});

function stopPieces(stop: Stop): Piece[] {
  const { x, y } = placeOf(stop);
  const { best, open, hidden, world, id } = stop;
  return [
    ...(hidden ? [{ drawing: islet(world), x, y: y + 2 }] : []),
    { drawing: stone(id.slice(-1), best ? "cleared" : open ? "open" : "shut"), x, y },
    ...(best?.medals ?? []).map((kind, at, won) => ({
      drawing: resized(medal(kind, true), 0.4),
      x: x + (at - (won.length - 1) / 2) * 10,
      y: y + 12,
    })),
  ];
}

const arrow = sprite("arrow", [-7, -10, 15, 20], (pen) =>
  solid(pen, "M-4-7Q-4-9-2-7.6L5.4-1.2Q6.6 0 5.4 1.2L-2 7.6Q-4 9-4 7z", YOLK, 1.2),
);
const pip = sprite("pip", [-3, -3, 6, 6], (pen) => solid(pen, oval(0, 0, 1.8), CREAM, 0.4));

const WALK_TICKS = 10;

function walker({ age, time, moves }: Shot, from: Stop, to: Stop): Piece {
  const share = moves && from.world === to.world && from !== to ? clamp(age / WALK_TICKS) : 1;
  const { x, y } = between(placeOf(from), placeOf(to), share);
  const feet = { x, y: y - 4 };
  const isStill = share === 1;
  return larger(
    isStill && to.best?.medals.length === MEDALS.length
      ? cheering(time, feet)
      : harryAt(isStill ? "stand" : "walk", time / (isStill ? 80 : 8), feet, !isStill && to.x < from.x ? -1 : 1),
    1.5,
  );
}

function caption({ show }: Shot, { id, name, open, best }: Stop): Piece[] {
  const title = titleOf({ id, name });
  const standing = best ? bestLine(best) : open ? "Not cleared yet" : "Clear the level before to open it";
  const line = `${DIFFICULTIES[show.difficulty].label}: ${standing}`;
  return [
    board(300, 44, MIDDLE, 226),
    words(title, 118, 223, sizeToFit(title, 9, 190), BROWN),
    words(line, 118, 237, sizeToFit(line, 6.2, 190), PLUM),
    ...MEDALS.map((kind, at) => ({
      drawing: resized(medal(kind, best?.medals.includes(kind) ?? false), 0.9),
      x: 236 + at * 26,
      y: 225,
    })),
  ];
}

export function mapPieces(shot: Shot, stops: readonly Stop[], at: number, from: number): Piece[] {
  const { world } = stops[at];
  const here = stops.filter((stop) => stop.world === world);
  const number = WORLD_IDS.indexOf(world);
  const haze = ISLANDS[world].sky[1];
  const ends = [
    number > 0 && { x: 12, y: 146 },
    ...here.filter(({ hidden }) => !hidden).map(placeOf),
    number < WORLD_IDS.length - 1 && { x: 308, y: 146 },
  ];
  return [
    { drawing: page(world) },
    ...clouds(shot.effects ? shot.time : 0, mix(haze, "#ffffff", 0.5), haze)
      .slice(0, 2)
      .map((cloud, layer) => ({ ...cloud, y: 26 + layer * 20 })),
    path(ends.filter((place) => place !== false)),
    ...here.flatMap(stopPieces),
    ...(ends[0] ? [{ drawing: arrow(), x: 3, y: 146, stretch: -1 }] : []),
    ...(ends.at(-1) ? [{ drawing: arrow(), x: 317, y: 146 }] : []),
    walker(shot, stops[from] ?? stops[at], stops[at]),
    ...(shot.effects ? motes(WORLDS[world], shot.time) : []),
    ribbon(WORLD_NAMES[world], 18),
    ...WORLD_IDS.map((_, other) => ({
      drawing: other === number ? egg() : pip(),
      x: MIDDLE + (other - 3) * 10,
      y: other === number ? 39 : 34.5,
    })),
    ...caption(shot, stops[at]),
  ];
}
