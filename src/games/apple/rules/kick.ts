import { loadOf } from "./carry.ts";
import { freeEnd, squarest, thingsAt } from "./contact.ts";
import { ahead, CELL, isNear, type Place, STEP_X, STEP_Y } from "./grid.ts";
import { launch } from "./motion.ts";
import { explode } from "./removal.ts";
import { DAZE_TICKS, EARLY_KICK_TICKS, HEN_REACH_PIXELS, KICK_REACH_PIXELS, KICK_SPEED, KICK_TICKS } from "./tuning.ts";
import { type Harry, report, type World } from "./world.ts";

/** Whether something is on the side that Harry faces, and no more than `aside` pixels out of line. */
export function isFacing(harry: Harry, { x, y }: Place, aside: number): boolean {
  const right = x - harry.x;
  const down = y - harry.y;
  const along = right * STEP_X[harry.facing] + down * STEP_Y[harry.facing];
  return along > 0 && Math.abs(STEP_X[harry.facing] ? down : right) <= aside;
}

/** Kicks whatever is in reach, and says whether anything was. A hen comes first, then his load. */
function connect(world: World): boolean {
  const { harry } = world;
  const load = loadOf(world);
  const hens = world.hens.filter(
    (hen) => !hen.dazedTicks && isNear(harry, hen, HEN_REACH_PIXELS + 1) && isFacing(harry, hen, CELL + CELL / 2),
  );
  for (const hen of hens) {
    hen.dazedTicks = DAZE_TICKS;
    report(world, "daze", hen);
  }
  if (hens.length) return true;

  const inReach = thingsAt(world, ahead(harry, harry.facing, KICK_REACH_PIXELS + 1));
  const kicked =
    load ??
    squarest(
      inReach.filter((thing) => isFacing(harry, thing, CELL)),
      harry,
    );
  if (!kicked) return false;
  const direction = load ? "up" : harry.facing;
  const sent = freeEnd(world, kicked, direction);
  if (sent) {
    launch(sent, direction, KICK_SPEED);
    sent.stackedOn = 0;
    report(world, "kick", sent);
  } else if (kicked.isApple) explode(world, kicked);
  else report(world, "bounce", kicked);
  return true;
}

/** One tick of the kick key. Says whether Harry is too busy kicking to walk. */
export function kick(world: World, pressed: boolean): boolean {
  const { harry } = world;
  if (harry.kickTicks) harry.kickTicks--;
  if (harry.earlyKickTicks) harry.earlyKickTicks--;
  if (pressed && !harry.kickTicks) {
    harry.kickTicks = KICK_TICKS;
    harry.earlyKickTicks = EARLY_KICK_TICKS;
    report(world, "swing", harry);
  }
  if (harry.earlyKickTicks && connect(world)) {
    harry.kickTicks = KICK_TICKS;
    harry.earlyKickTicks = 0;
  }
  return harry.kickTicks > 0 && !harry.earlyKickTicks;
}
