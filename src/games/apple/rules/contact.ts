// What touches what.
import {
  ahead,
  CELL,
  cellAt,
  type Direction,
  EXIT,
  GATE,
  kindsAt,
  LADDER,
  overlaps,
  type Place,
  SIZE,
  STUFF,
  sitsOn,
  WALL,
} from "./grid.ts";
import type { Thing, World } from "./world.ts";

/** The kinds of cell that stop a thing, unless it is pushed, when stuff gives way. */
export const barsTo = (thing: Thing): number => STUFF | WALL | LADDER | EXIT | (thing.isApple ? 0 : GATE);

/** The solid things that overlap a place. */
export const thingsAt = (world: World, place: Place, except?: Place): Thing[] =>
  world.things.filter((thing) => thing.form === "solid" && thing !== except && overlaps(thing, place));

/** Whether a thing would meet cells that stop it, or Harry, at this place. */
const isBarred = (world: World, thing: Thing, place: Place): boolean =>
  (kindsAt(world.cells, place) & barsTo(thing)) !== 0 || overlaps(world.harry, place);

export const fits = (world: World, thing: Thing, place: Place): boolean =>
  !isBarred(world, thing, place) && thingsAt(world, place, thing).length === 0;

export const canMove = (world: World, thing: Thing, direction: Direction): boolean =>
  fits(world, thing, ahead(thing, direction));

/** Of several things, the one most squarely in line with a place. */
export const squarest = (things: Thing[], to: Place): Thing | undefined => {
  const distance = ({ x, y }: Place): number => Math.abs(x - to.x) + Math.abs(y - to.y);
  return things.sort((one, other) => distance(one) - distance(other))[0];
};

/** What a moving thing runs into, if that is only other things. */
export function struckBy(world: World, thing: Thing, direction: Direction): Thing | undefined {
  const next = ahead(thing, direction);
  return isBarred(world, thing, next) ? undefined : squarest(thingsAt(world, next, thing), thing);
}

/** The far end of the touching line that starts with this thing, if it is free to move on. */
export function freeEnd(world: World, first: Thing, direction: Direction): Thing | undefined {
  if (canMove(world, first, direction)) return first;
  const next = struckBy(world, first, direction);
  return next && freeEnd(world, next, direction);
}

/** How many of the 16 pixels of a thing's base rest on cells or on other things. Harry is not counted. */
export function support(world: World, thing: Thing): number {
  const { x, y } = thing;
  let pixels = 0;
  if (y % CELL === 0) {
    for (let column = x >> 3; column * CELL < x + SIZE; column++) {
      if (!(cellAt(world.cells, column, (y + SIZE) / CELL) & barsTo(thing))) continue;
      pixels += Math.min(x + SIZE, (column + 1) * CELL) - Math.max(x, column * CELL);
    }
  }
  for (const lower of world.things) if (lower.form === "solid") pixels += restingOn(thing, lower);
  return pixels;
}

/** How many pixels of one's base rest on the other. */
export const restingOn = (upper: Place, lower: Place): number =>
  sitsOn(upper, lower) ? SIZE - Math.abs(upper.x - lower.x) : 0;

/** Whether at least half of a thing rests on Harry, and none of it on anything else. */
export const isOnHead = (world: World, thing: Thing): boolean =>
  restingOn(thing, world.harry) >= SIZE / 2 && !support(world, thing);
