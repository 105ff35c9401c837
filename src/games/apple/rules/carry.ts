import { canMove, restingOn } from "./contact.ts";
import { type Direction, SIZE } from "./grid.ts";
import { launch } from "./motion.ts";
import { shift } from "./removal.ts";
import { TOSS_GAP_TICKS, TOSS_SPEED } from "./tuning.ts";
import { report, type Thing, type World } from "./world.ts";

export const loadOf = (world: World): Thing | undefined => world.things.find(({ carried }) => carried);

/** Brings Harry's load after him by a pixel where there is room, and drops it once he is out from under it. */
export function follow(world: World, load: Thing, direction: Direction): void {
  if (canMove(world, load, direction)) shift(world, load, direction);
  if (restingOn(load, world.harry) < SIZE / 2) load.carried = false;
}

export function centreLoad(world: World): void {
  const load = loadOf(world);
  if (load && load.x !== world.harry.x) follow(world, load, load.x > world.harry.x ? "left" : "right");
}

/** Harry has turned to go down: a load that he was lifting carries on upward. */
export function toss(world: World): void {
  const load = loadOf(world);
  if (!load || world.harry.ticksSinceLifting > TOSS_GAP_TICKS) return;
  launch(load, "up", TOSS_SPEED);
  report(world, "toss", load);
}
