// The things that a player would try with an apple or a box. Each ends with everything at rest.
import { loadOf } from "../rules/carry.ts";
import { DIRECTIONS, type Direction, EXIT, isNear, OPPOSITE, SIZE, STEP_X, STUFF } from "../rules/grid.ts";
import { pushedBy } from "../rules/steer.ts";
import type { World } from "../rules/world.ts";
import type { Guide } from "./guide.ts";
import { copyWorld, type Move, make } from "./moves.ts";
import { kindsOn, type Routes, STRIDE, spotOf, spotsWhere, stepsTo } from "./spots.ts";
import { walksIn } from "./walks.ts";

/** Some moves, and the world that they lead to. */
export interface Try {
  readonly world: World;
  readonly moves: readonly Move[];
}

/** Those that could not be made are `undefined`. */
type Tries = Iterable<Try | undefined>;

const SIDES = ["left", "right"] as const;
/** In cells: a kicked apple rises by eight. */
const HIGHEST_CHASE = 6;
const FURTHEST_RETREAT = 5;

function after(from: Try | undefined, ...moves: Move[]): Try | undefined {
  if (!from) return undefined;
  const play = { world: copyWorld(from.world) };
  return moves.every((move) => make(play, move)) ? { world: play.world, moves: [...from.moves, ...moves] } : undefined;
}

function walkTo(from: Try, walks: Routes, spots: readonly number[]): Try | undefined {
  const spot = spots.find((one) => walks.costs[one] < Infinity);
  return spot === undefined ? undefined : after(from, ...stepsTo(walks, spot));
}

/** Each place on a straight walk, which goes on for as long as `goesOn` says. */
function* along(
  from: Try | undefined,
  way: Direction,
  goesOn: (world: World, steps: number) => unknown,
): Iterable<Try> {
  for (let now = from, steps = 0; now && goesOn(now.world, steps); steps++) {
    now = after(now, way);
    if (now) yield now;
  }
}

/** Gets out from under something that is in the air, and lets it land or kicks it as it passes. */
function* dodges(from: Try | undefined, highest: number): Tries {
  for (const side of SIDES) {
    const aside = after(from, side, side);
    yield after(aside, "settle");
    for (const level of [aside, ...along(aside, "up", (_, steps) => steps < highest)]) {
      yield after(level, `volley ${OPPOSITE[side]}`, "settle");
    }
  }
}

function* carries(from: Try): Tries {
  for (const way of DIRECTIONS) {
    let last: Try | undefined;
    for (last of along(from, way, loadOf)) yield after(last, "settle");
    // A load that has been scraped off may still be half on his head.
    yield after(last, way, "settle");
  }
  yield after(from, "kick up", "settle");
  yield* dodges(after(from, "up", "down"), 0);
}

function* kicks(from: Try, way: Direction, index: number): Tries {
  const kicked = after(from, `kick ${way}`);
  const stood = after(kicked, "settle");
  yield stood;
  const thing = stood?.world.things[index];
  // Only what comes back to Harry depends on where he goes meanwhile.
  if (thing?.form !== "solid" || !isNear(thing, from.world.harry, 2 * SIZE + 1)) return;
  const next = way === "up" ? way : OPPOSITE[way];
  const most = way === "up" ? HIGHEST_CHASE : FURTHEST_RETREAT;
  for (const moved of along(kicked, next, (_, steps) => steps < most)) yield after(moved, "settle");
  if (way === "up") yield* dodges(kicked, HIGHEST_CHASE);
  else for (const clear of ["up", "down"] as const) yield after(kicked, clear, clear, "settle");
}

/** Digs out the route that the guide has for an apple, so that it can be carried along it. */
function sweep(from: Try, guide: Guide, index: number): Try | undefined {
  const { world } = from;
  let spot = spotOf(world.things[index]);
  let now = from;
  for (const outward of stepsTo(guide.routesIn(world), spot).reverse()) {
    spot -= STRIDE[outward];
    if (kindsOn(now.world.cells, spot) & STUFF) now = walkTo(now, walksIn(now.world), [spot]) ?? now;
  }
  return now === from ? undefined : after(now, "settle");
}

/** Walks through an exploded apple's spot, and away from it in each direction. */
function* revivals(from: Try, index: number): Tries {
  const onSpot = walkTo(from, walksIn(from.world), [spotOf(from.world.things[index])]);
  for (const way of DIRECTIONS) yield after(onSpot, way, way, "settle");
}

/** All that is worth trying with one of the world's things. */
export function* triesWith(world: World, index: number, guide: Guide): Tries {
  const from = { world, moves: [] };
  const thing = world.things[index];
  if (thing.carried) return yield* carries(from);
  if (thing.form !== "solid") return yield* revivals(from, index);

  const walks = walksIn(world);
  for (const way of DIRECTIONS) {
    const behind = spotOf(thing) - 2 * STRIDE[way];
    const aside = STEP_X[way] ? STRIDE.down : STRIDE.right;
    const placed = after(walkTo(from, walks, [behind, behind - aside, behind + aside]), "settle");
    if (!placed) continue;
    if (way === "up") yield placed;
    if (loadOf(placed.world)) continue;
    for (const pushed of along(placed, way, (now) => pushedBy(now, way)?.length)) yield after(pushed, "settle");
    yield* kicks(placed, way, index);
  }
  if (thing.isApple) yield sweep(from, guide, index);
}

/** The walk out of a sheet that has no apples left. */
export function leave(world: World): Try | undefined {
  const walks = walksIn(world);
  const exits = spotsWhere((spot) => kindsOn(world.cells, spot) & EXIT && walks.costs[spot] < Infinity);
  exits.sort((one, other) => walks.costs[one] - walks.costs[other]);
  return walkTo({ world, moves: [] }, walks, exits);
}
