import { COLUMNS, EXIT, STUFF } from "../rules/grid.ts";
import { APPLES, type World } from "../rules/world.ts";
import { BARS_HARRY, kindsOn, type Routes, routesFrom, SPOTS, spotOf } from "./spots.ts";

/** What is dug is gone for good, so he goes a long way round. */
const DIGGING = 6;
const UNDERMINING = 40;

/** Harry's walks from where he is, which push nothing and disturb as little as they can. */
export function walksIn({ cells, things, harry, tally }: World): Routes {
  const bars = tally < APPLES ? BARS_HARRY : BARS_HARRY & ~EXIT;
  const tolls = new Float32Array(SPOTS);
  for (const thing of things) {
    if (thing.form !== "solid" || thing.carried) continue;
    for (const column of [-1, 0, 1]) {
      const spot = spotOf(thing) + column;
      for (const row of [-1, 0, 1]) tolls[spot + row * COLUMNS] = Infinity;
      if (kindsOn(cells, spot + 2 * COLUMNS) & STUFF) tolls[spot + 2 * COLUMNS] += UNDERMINING;
    }
  }
  return routesFrom([spotOf(harry)], (to) => {
    const kinds = kindsOn(cells, to);
    return kinds & bars ? Infinity : tolls[to] + (kinds & STUFF ? DIGGING : 1);
  });
}
