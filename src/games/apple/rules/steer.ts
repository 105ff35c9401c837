// Which way Harry goes, given the keys.
import { loadOf, toss } from "./carry.ts";
import { barsTo, canMove, isOnHead, thingsAt } from "./contact.ts";
import {
  ahead,
  CELL,
  DIRECTIONS,
  type Direction,
  EXIT,
  GATE,
  isOnBoundary,
  kindsAt,
  OPPOSITE,
  type Place,
  SIZE,
  STEP_X,
  WALL,
} from "./grid.ts";
import { lineAhead } from "./push.ts";
import { TURN_BOUNDARIES } from "./tuning.ts";
import { APPLES, type Thing, type World } from "./world.ts";

/** The keys on one tick. Any but the game's five are ignored. */
export interface Keys {
  readonly held: readonly string[];
  readonly pressed: readonly string[];
}

const isWalled = (world: World, place: Place): boolean =>
  (kindsAt(world.cells, place) & (WALL | GATE | (world.tally < APPLES ? EXIT : 0))) !== 0;

/** What Harry would push by taking a step, or `undefined` if he cannot take it. */
export function pushedBy(world: World, direction: Direction): Thing[] | undefined {
  const load = direction === "up" && loadOf(world);
  if (load && !canMove(world, load, "up")) return undefined;
  return isWalled(world, ahead(world.harry, direction)) ? undefined : lineAhead(world, direction);
}

export const canStep = (world: World, direction: Direction): boolean => pushedBy(world, direction) !== undefined;

/** What is settling on his head holds him up only until he is carrying it, so he waits for that. */
function isBlocked(world: World): boolean {
  const { harry } = world;
  if (canStep(world, harry.facing)) return false;
  if (harry.facing !== "up" || loadOf(world)) return true;
  return !thingsAt(world, ahead(harry, "up")).some((thing) => isOnHead(world, thing));
}

/** The step to one side that lines Harry up with an opening that he has missed by a cell, or under an apple. */
function sidestep(world: World, wanted: Direction): Direction | undefined {
  const { harry } = world;
  const load = wanted === "up" ? loadOf(world) : undefined;
  const isOpenFrom = (place: Place): boolean =>
    !isWalled(world, ahead(place, wanted)) &&
    !(load && kindsAt(world.cells, ahead(place, "up", SIZE + 1)) & barsTo(load));
  const overhead = wanted === "up" && !load ? thingsAt(world, ahead(harry, "up")) : [];
  return DIRECTIONS.find((side) => {
    if (!STEP_X[side] === !STEP_X[wanted]) return false;
    const beside = ahead(harry, side, CELL);
    const helps = isOpenFrom(harry) ? overhead.length === 1 && overhead[0].x === beside.x : isOpenFrom(beside);
    return helps && pushedBy(world, side)?.length === 0;
  });
}

const isDirection = (key: string): key is Direction => key in OPPOSITE;

/** Nothing has gone down or come up. */
const isUnchanged = (known: readonly Direction[], { held, pressed }: Keys): boolean =>
  !pressed.length && held.length === known.length && known.every((key) => held.includes(key));

/** Takes note of the direction keys, which may reverse Harry in mid-cell. */
export function readKeys(world: World, keys: Keys): void {
  const { harry } = world;
  if (isUnchanged(harry.held, keys)) return;
  const pressed = keys.pressed.filter(isDirection).reverse();
  const known = new Set([...pressed, ...harry.held, ...keys.held.filter(isDirection)]);
  harry.held = [...known].filter((direction) => keys.held.includes(direction));
  if (!pressed.length) return;
  harry.turn = pressed[0];
  harry.turnBoundaries = TURN_BOUNDARIES;
}

export function face(world: World, direction: Direction): void {
  const { harry } = world;
  if (direction === harry.turn) harry.turnBoundaries = 0;
  if (direction === harry.facing) return;
  if (direction === "down") toss(world);
  harry.facing = direction;
  harry.leanTicks = 0;
}

/** Turns Harry the way that he should go next, and says whether he wants to move at all. */
export function steer(world: World): boolean {
  const { harry } = world;
  const wishes = harry.turnBoundaries ? [harry.turn, ...harry.held] : harry.held;
  const wish: Direction | undefined = wishes[0];

  if (!isOnBoundary(harry)) {
    const back = OPPOSITE[harry.facing];
    if (wish === back) face(world, back);
    else if (wish && wish !== harry.facing && isBlocked(world) && canStep(world, back)) face(world, back);
    return true;
  }

  harry.digging = false;
  if (!wish) return false;
  if (harry.turnBoundaries) harry.turnBoundaries--;
  const way = wishes.find((direction) => canStep(world, direction)) ?? sidestep(world, wish);
  if (!way) harry.turnBoundaries = 0;
  face(world, way ?? wish);
  return true;
}
