// The path from level to level across one island, and Harry on it.
import { clamp } from "../../../../core/clamp.ts";
import type { Pen, Sprite } from "../../../../core/vector-frame.ts";
import { WORLD_IDS, WORLD_NAMES } from "../../content/worlds.ts";
import { DIFFICULTIES } from "../../difficulties.ts";
import { MEDALS, type Stop } from "../../state.ts";
import { cheering, harryAt } from "../characters.ts";
import { HEIGHT, type Instant, MIDDLE, type Point } from "../instant.ts";
import { clouds } from "../landscape.ts";
import { sizeToFit, words, write } from "../lettering.ts";
import { motes } from "../particles.ts";
import { CREAM, INK, limb, mix, oval, paths, slab, solid, sprite, YOLK } from "../shapes.ts";
import { egg } from "../things.ts";
import { WORLDS } from "../worlds/all.ts";
import { bestLine, larger } from "./cards.ts";
import { ISLANDS, islet, page } from "./islands.ts";
import { BROWN, board, medal, PLUM, resized, ribbon, SMALL, titleOf } from "./widgets.ts";

/** A hidden level's islet keeps clear of the landmark. */
const placeOf = ({ x, y, hidden }: Stop): Point =>
  hidden ? { x: x < 0.4 ? 60 : 260, y: 56 } : { x: x * 320, y: y * HEIGHT };

/** It leaves one place and reaches the other on the level. */
const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share * share * (3 - 2 * share),
});

function path(places: readonly Point[]): Sprite {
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
  if (state === "cleared") limb(pen, "M7-6l2.4 2.6 4-6", "#7ce05a", 1.6);
  if (state === "shut") {
    limb(pen, "M-2.4-4v-2a2.4 2.4 0 0 1 4.8 0v2", "#d3e2ee", 1);
    solid(pen, slab(-4, -4, 8, 6.6, 1.4), YOLK, 0.7);
    pen.stroke("M0-1.6v1.6", INK, 1.2);
  } else
    for (const [paint, weight] of [
      [INK, 4],
      ["#fff", 2.2],
    ] as const)
      pen.at({ y: 3.4 }, () => write(pen, label, SMALL, paint, weight));
});

function stopSprites(stop: Stop): Sprite[] {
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

function walker({ age, time, moves }: Instant, from: Stop, to: Stop): Sprite {
  const share = moves && from.world === to.world && from !== to ? clamp(age / WALK_TICKS, 0, 1) : 1;
  const { x, y } = between(placeOf(from), placeOf(to), share);
  const feet = { x, y: y - 5 };
  const isStill = share === 1;
  return larger(
    isStill && to.best?.medals.length === MEDALS.length
      ? cheering(time, feet)
      : harryAt(isStill ? "stand" : "walk", time / (isStill ? 80 : 8), feet, !isStill && to.x < from.x ? -1 : 1),
    1.5,
  );
}

function caption({ state }: Instant, { id, name, open, best }: Stop): Sprite[] {
  const title = titleOf({ id, name });
  const standing = best ? bestLine(best) : "Not cleared yet";
  const line = open ? `${DIFFICULTIES[state.difficulty].label}: ${standing}` : "Locked: clear the level before it";
  return [
    board(328, 44, MIDDLE, 226),
    words(title, 122, 223, sizeToFit(title, 9, 236), BROWN),
    words(line, 122, 237, sizeToFit(line, SMALL, 236), PLUM),
    ...MEDALS.map((kind, at) => ({
      drawing: resized(medal(kind, best?.medals.includes(kind) ?? false), 0.9),
      x: 256 + at * 24,
      y: 225,
    })),
  ];
}

export function mapSprites(instant: Instant, stops: readonly Stop[], at: number, from: number): Sprite[] {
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
    ...clouds(instant.effects ? instant.time : 0, mix(haze, "#ffffff", 0.5), haze)
      .slice(0, 2)
      .map((cloud, layer) => ({ ...cloud, y: 24 + layer * 42 })),
    path(ends.filter((place) => place !== false)),
    ...here.flatMap(stopSprites),
    ...(ends[0] ? [{ drawing: arrow(), x: 3, y: 146, stretch: -1 }] : []),
    ...(ends.at(-1) ? [{ drawing: arrow(), x: 317, y: 146 }] : []),
    walker(instant, stops[from] ?? stops[at], stops[at]),
    ...(instant.effects ? motes(WORLDS[world], instant.time) : []),
    ribbon(WORLD_NAMES[world], 18),
    ...WORLD_IDS.map((_, other) => ({
      drawing: other === number ? egg() : pip(),
      x: MIDDLE + (other - 3) * 10,
      y: other === number ? 39 : 34.5,
    })),
    ...caption(instant, stops[at]),
  ];
}
