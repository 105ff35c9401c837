// The Arcade game's addition.
import { thingsAt } from "./contact.ts";
import {
  ahead,
  CELL,
  COLUMNS,
  DIRECTIONS,
  type Direction,
  dig,
  EXIT,
  GATE,
  isNear,
  isOnBoundary,
  kindsAt,
  move,
  nearestBoundary,
  OPPOSITE,
  overlaps,
  type Place,
  ROWS,
  STUFF,
  WALL,
} from "./grid.ts";
import {
  CATCH_PIXELS,
  CLUTCH,
  DAZE_TICKS,
  FIRST_PECKING_LEVEL,
  HATCH_TICKS,
  henSpeed,
  LEVELS_IN_ROUND,
  mostHens,
  PECK_SPEED,
  PIXEL,
  SQUASH_POINTS,
} from "./tuning.ts";
import { APPLES, createHarry, type Hen, report, type World } from "./world.ts";

const isOpenTo = (world: World, hen: Hen, place: Place): boolean =>
  !(kindsAt(world.cells, place) & (WALL | GATE | EXIT | (hen.pecks ? 0 : STUFF))) &&
  !world.things.some((thing) => thing.form === "solid" && overlaps(thing, place));

/** The first step of a shortest way to Harry. With no way, a hen paces its channel and turns back only at the end. */
function hunt(world: World, hen: Hen): Direction {
  const back = OPPOSITE[hen.facing];
  const ways = [hen.facing, ...DIRECTIONS.filter((way) => way !== back), back];
  const target = nearestBoundary(world.harry);
  const seen = new Uint8Array(COLUMNS * ROWS);
  const queue: [Place, Direction?][] = [[hen]];
  for (const [place, first] of queue) {
    if (first && isNear(place, target, 1)) return first;
    for (const way of ways) {
      const next = ahead(place, way, CELL);
      const cell = (next.y * COLUMNS + next.x) / CELL;
      if (!seen[cell] && isOpenTo(world, hen, next)) queue.push([next, first ?? way]);
      seen[cell] = 1;
    }
  }
  return queue[1]?.[1] ?? back;
}

function walk(world: World, hen: Hen): void {
  hen.owed += hen.digging ? PECK_SPEED : henSpeed(Math.floor((world.level - 1) / LEVELS_IN_ROUND));
  for (; hen.owed >= PIXEL; hen.owed -= PIXEL) {
    if (isOnBoundary(hen)) {
      hen.facing = hunt(world, hen);
      hen.digging = false;
    }
    if (!isOpenTo(world, hen, ahead(hen, hen.facing))) hen.facing = OPPOSITE[hen.facing];
    else move(hen, hen.facing);
    if (dig(world.cells, hen)) hen.digging = true;
  }
}

function hatch(world: World): void {
  const { nest, level } = world;
  if (!nest || world.hens.length >= mostHens(level) || world.hatched === CLUTCH || world.tally === APPLES) return;
  // A nest that is covered, by Harry too, keeps its hen waiting.
  if (overlaps(world.harry, nest) || thingsAt(world, nest).length || --world.hatchTicks) return;
  world.hatchTicks = HATCH_TICKS;
  const pecks = ++world.hatched % 2 === 0 && level >= FIRST_PECKING_LEVEL;
  world.hens.push({ ...nest, facing: "left", owed: 0, digging: false, pecks, dazedTicks: 0 });
  report(world, "hatch", nest);
}

/** One tick for a hen. Says whether it is still there. */
function moveHen(world: World, hen: Hen): boolean {
  // Hens never walk into things, so any that is here has moved into the hen.
  const [thing] = thingsAt(world, hen);
  if (thing && !thing.carried) {
    report(world, "squash", hen, SQUASH_POINTS << Math.min(thing.squashed++, 3));
    return false;
  }
  if (thing && !hen.dazedTicks) report(world, "daze", hen);
  if (thing) hen.dazedTicks = DAZE_TICKS;
  if (hen.dazedTicks) hen.dazedTicks--;
  else walk(world, hen);
  if (!hen.dazedTicks && world.outcome === "playing" && isNear(hen, world.harry, CATCH_PIXELS)) {
    world.outcome = "caught";
    report(world, "caught", world.harry);
  }
  return true;
}

export function moveHens(world: World): void {
  world.hens = world.hens.filter((hen) => moveHen(world, hen));
  hatch(world);
}

/** Harry's next life. The sheet stays as it is and the hens go home. If his entrance is blocked he stays put. */
export function revive(world: World): void {
  const { x, y } = thingsAt(world, world.entrance).length ? world.harry : world.entrance;
  const facing = isOnBoundary({ x, y }) ? "right" : world.harry.facing;
  world.harry = { ...createHarry({ x, y }), facing };
  for (const thing of world.things) thing.carried = false;
  world.hatched -= world.hens.length;
  world.hens = [];
  world.hatchTicks = HATCH_TICKS;
  world.outcome = "playing";
}
