import { moveHarry } from "./harry.ts";
import { moveHens } from "./hens.ts";
import { moveThing } from "./motion.ts";
import { comeBack, watchLine } from "./removal.ts";
import type { Keys } from "./steer.ts";
import { BONUS_STEP, BONUS_TICKS } from "./tuning.ts";
import { APPLES, type Thing, type World } from "./world.ts";

/** The order in which a stack falls as one. An insertion sort: for so few, `toSorted` costs several times as much. */
function fromTheBottomUp(things: readonly Thing[]): Thing[] {
  const sorted: Thing[] = [];
  for (const thing of things) {
    let at = sorted.length;
    for (; at > 0 && sorted[at - 1].y < thing.y; at--) sorted[at] = sorted[at - 1];
    sorted[at] = thing;
  }
  return sorted;
}

/** One frame of a sheet. */
export function tickWorld(world: World, keys: Keys): void {
  if (world.happenings.length) world.happenings = [];
  moveHarry(world, keys);
  for (const thing of fromTheBottomUp(world.things)) {
    if (thing.form !== "solid") comeBack(world, thing);
    else if (!thing.carried) moveThing(world, thing);
  }
  watchLine(world);
  moveHens(world);
  if (world.tally < APPLES && ++world.bonusTicks % BONUS_TICKS === 0) {
    world.bonus = Math.max(0, world.bonus - BONUS_STEP);
  }
}
