import { barsTo, canMove, thingsAt } from "./contact.ts";
import { ahead, type Direction, dig, kindsAt, move, STEP_X, STUFF } from "./grid.ts";
import { checkGate } from "./removal.ts";
import type { Thing, World } from "./world.ts";

/** All that Harry would have to move to take a step of one pixel, or `undefined` if it will not go. */
export function lineAhead(world: World, direction: Direction): Thing[] | undefined {
  const line = thingsAt(world, ahead(world.harry, direction)).filter(({ carried }) => !carried);
  // The loop also visits what is added on the way.
  for (const thing of line) {
    const next = ahead(thing, direction);
    const isInAir = thing.speedY !== 0 || canMove(world, thing, "down");
    if (!STEP_X[direction] || isInAir || kindsAt(world.cells, next) & barsTo(thing) & ~STUFF) return undefined;
    line.push(...thingsAt(world, next).filter((other) => !line.includes(other)));
  }
  return line;
}

/** Moves a line by a pixel, through any stuff, and says whether there was some. */
export function push(world: World, line: readonly Thing[], direction: Direction): boolean {
  let dug = false;
  for (const thing of line) {
    move(thing, direction);
    thing.speedX = 0;
    thing.carried = false;
    if (dig(world.cells, thing)) dug = true;
  }
  for (const thing of line) checkGate(world, thing, direction, line);
  return dug;
}
