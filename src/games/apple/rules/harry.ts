import { centreLoad, follow, loadOf } from "./carry.ts";
import { ahead, dig, EXIT, isOnBoundary, kindsAt, move, STUFF } from "./grid.ts";
import { kick } from "./kick.ts";
import { push } from "./push.ts";
import { shift } from "./removal.ts";
import { face, type Keys, pushedBy, readKeys, steer } from "./steer.ts";
import { DIG_SPEED, LEAN_TICKS, PIXEL, pushSpeed, WALK_SPEED } from "./tuning.ts";
import { report, type Thing, type World } from "./world.ts";

/** Moves Harry by a pixel, with what he pushes and what he carries. */
function step(world: World, line: readonly Thing[]): void {
  const { harry } = world;
  const { facing } = harry;
  const setsOff = isOnBoundary(harry);
  const ploughed = push(world, line, facing);
  const load = loadOf(world);
  if (load && facing === "up") shift(world, load, facing);
  move(harry, facing);
  if (load && facing !== "up") follow(world, load, facing);
  if (dig(world.cells, harry)) harry.digging = true;
  if (setsOff) report(world, ploughed || harry.digging ? "dig" : line.length ? "push" : "step", harry);
  if (isOnBoundary(harry) && kindsAt(world.cells, harry) & EXIT) {
    world.outcome = "out";
    report(world, "out", harry, world.bonus);
  }
}

function walk(world: World): void {
  const { harry } = world;
  // The first time round he earns this tick's distance. A second pixel may follow, perhaps round a corner.
  for (let earned = false; world.outcome === "playing" && (!earned || harry.owed >= PIXEL); earned = true) {
    const line = steer(world) && pushedBy(world, harry.facing);
    if (!line) {
      harry.owed = 0;
      return;
    }
    harry.doing = line.length ? "pushing" : "walking";
    for (const thing of line) thing.pushed = true;
    if (!line.length) harry.leanTicks = 0;
    else if (earned || (harry.leanTicks++ < LEAN_TICKS && isOnBoundary(harry))) {
      harry.owed = 0;
      return;
    }
    if (!earned) {
      const digs = harry.digging || kindsAt(world.cells, ahead(harry, harry.facing)) & STUFF;
      harry.owed += line.length ? pushSpeed(line.length) : digs ? DIG_SPEED : WALK_SPEED;
    }
    // A step begins at once, on credit, so that the shortest tap is never lost.
    if (harry.owed < PIXEL && !isOnBoundary(harry)) return;
    harry.owed -= PIXEL;
    step(world, line);
    if (harry.facing === "up" && harry.held[0] === "up") harry.ticksSinceLifting = -1;
  }
}

export function moveHarry(world: World, keys: Keys): void {
  const { harry } = world;
  for (const thing of world.things) thing.pushed = false;
  if (harry.doing === "standing") harry.leanTicks = 0;
  harry.doing = "standing";
  readKeys(world, keys);
  const kicks = keys.pressed.includes("kick");
  // A turn and a kick pressed together kick the new way.
  if (kicks && harry.turnBoundaries && isOnBoundary(harry)) face(world, harry.turn);
  if (!kick(world, kicks)) walk(world);
  harry.ticksSinceLifting++;
  centreLoad(world);
}
