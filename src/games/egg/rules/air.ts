// Harry jumping and falling.
import { type Grid, isFloor, isLadder } from "./grid.ts";
import { CEILING, columnOf, type Harry, IN_LINE, isBlocked, pixelsAcross, pixelsUp, rowOf } from "./harry.ts";
import { isOverLifts, type Lifts } from "./lifts.ts";

const FASTEST_FALL = -4;

/** The airtime at which a jump starts to come down. */
const DESCENT = 12;

function landIfFloor(harry: Harry, grid: Grid): void {
  const up = pixelsUp(harry);
  if (up + harry.dy > 0 || !isFloor(grid, columnOf(harry), rowOf(harry) - 1)) return;
  harry.state = "walk";
  harry.dy = 0 - up;
}

function catchLadder(harry: Harry, grid: Grid, direction: number): boolean {
  if (!direction || pixelsAcross(harry) + harry.dx !== IN_LINE) return false;
  const column = columnOf(harry);
  const row = rowOf(harry);
  const up = pixelsUp(harry);
  const atChest = isLadder(grid, column, row + 1);
  const caught =
    direction > 0 ? atChest || (up >= 4 && isLadder(grid, column, row + 2)) : atChest && isLadder(grid, column, row);
  if (!caught) return false;
  harry.state = "climb";
  // He climbs two pixels at a time, so from an odd height he would never be level with a floor.
  if ((up + harry.dy) & 1) harry.dy += direction;
  return true;
}

function catchLift(harry: Harry, lifts: Lifts | null): boolean {
  if (!lifts || !isOverLifts(lifts, harry.x)) return false;
  const underFeet = harry.y - 17;
  const lift = lifts.ys.findIndex((y) => y === underFeet || (y < underFeet && y >= underFeet + harry.dy - 2));
  if (lift < 0) return false;
  harry.state = "lift";
  harry.dy = lifts.ys[lift] + (lift === lifts.due ? 19 : 18) - harry.y;
  return true;
}

/** He cannot steer in a jump, but up or down (`direction`) catches a ladder. */
export function jump(harry: Harry, grid: Grid, lifts: Lifts | null, direction: number): void {
  harry.dx = harry.drift;
  harry.dy = Math.max(FASTEST_FALL, 2 - (harry.airtime++ >> 2));
  if (harry.y >= CEILING) {
    harry.dy = -1;
    harry.airtime = DESCENT;
  } else {
    if (catchLadder(harry, grid, direction)) return;
    // Rising exactly to the top of a platform lands him on it.
    if (pixelsUp(harry) + harry.dy === 8 && isFloor(grid, columnOf(harry), rowOf(harry))) harry.state = "walk";
    else landIfFloor(harry, grid);
  }
  if (!catchLift(harry, lifts) && isBlocked(harry, grid)) harry.dx = harry.drift = -harry.drift;
}

/** A fall drops almost straight, and catches neither ladders nor lifts. */
export function fall(harry: Harry, grid: Grid): void {
  harry.airtime++;
  harry.dx = harry.airtime < 4 ? harry.drift : 0;
  harry.dy = Math.max(FASTEST_FALL, -1 - (harry.airtime >> 2));
  landIfFloor(harry, grid);
}
