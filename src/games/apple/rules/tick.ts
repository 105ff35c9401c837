import { moveHarry } from "./harry.ts";
import { moveHens } from "./hens.ts";
import { moveThing } from "./motion.ts";
import { comeBack, watchLine } from "./removal.ts";
import type { Keys } from "./steer.ts";
import { BONUS_STEP, BONUS_TICKS } from "./tuning.ts";
import { APPLES, type World } from "./world.ts";

/** One frame of a sheet. */
export function tickWorld(world: World, keys: Keys): void {
  world.cues = [];
  moveHarry(world, keys);
  // From the bottom up, so that a stack falls as one.
  for (const thing of world.things.toSorted((one, other) => other.y - one.y)) {
    if (thing.form !== "solid") comeBack(world, thing);
    else if (!thing.carried) moveThing(world, thing);
  }
  watchLine(world);
  moveHens(world);
  if (world.tally < APPLES && ++world.bonusTicks % BONUS_TICKS === 0) {
    world.bonus = Math.max(0, world.bonus - BONUS_STEP);
  }
}
