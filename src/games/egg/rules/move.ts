// Harry's move in one tick. Every test uses his position from before it.
import { fall, jump } from "./air.ts";
import { type Grid, isFloor, isLadder } from "./grid.ts";
import {
  type Controls,
  columnOf,
  face,
  type Harry,
  IN_LINE,
  isBlocked,
  pixelsAcross,
  pixelsUp,
  rowOf,
} from "./harry.ts";
import { isOverLifts, type Lifts } from "./lifts.ts";

const FRAMES = [0, 1, 0, 2];

/** Whether, with his feet level with a row, there is more ladder upwards (1) or downwards (-1). */
export const ladderLeads = (harry: Harry, grid: Grid, direction: number): boolean =>
  direction !== 0 && isLadder(grid, columnOf(harry), rowOf(harry) + (direction > 0 ? 2 : -1));

function startFalling(harry: Harry, drift: number, airtime: number): void {
  harry.state = "fall";
  harry.drift = drift;
  harry.airtime = airtime;
}

function walk(harry: Harry, grid: Grid, { across, up }: Controls): void {
  if (pixelsAcross(harry) === IN_LINE && ladderLeads(harry, grid, up)) {
    harry.state = "climb";
    harry.dy = 2 * up;
    return;
  }
  const headingFor = harry.x + across + IN_LINE;
  if (!isFloor(grid, headingFor >> 3, rowOf(harry) - 1)) {
    // He drifts to the middle of the empty column.
    if ((headingFor & 7) > IN_LINE) startFalling(harry, -1, 0);
    else startFalling(harry, 1, 1);
  }
  harry.dx = across;
  if (isBlocked(harry, grid)) harry.dx = 0;
  face(harry, harry.dx);
}

function climb(harry: Harry, grid: Grid, { across, up }: Controls): void {
  const level = pixelsUp(harry) === 0;
  harry.facing = "back";
  if (across && level && isFloor(grid, columnOf(harry), rowOf(harry) - 1)) {
    harry.state = "walk";
    harry.dx = across;
  } else if (!level || ladderLeads(harry, grid, up)) harry.dy = 2 * up;
}

/** He is not tied to either lift: he only rises at their average speed. */
function ride(harry: Harry, grid: Grid, lifts: Lifts | null, { across }: Controls): void {
  if (!lifts || !isOverLifts(lifts, harry.x)) startFalling(harry, 0, 0);
  face(harry, across);
  harry.dx = across;
  harry.dy = 1;
  if (isBlocked(harry, grid)) harry.dx = 0;
}

export function moveHarry(harry: Harry, grid: Grid, lifts: Lifts | null, controls: Controls): void {
  harry.dx = harry.dy = 0;
  if (controls.jump && harry.state !== "jump" && harry.state !== "fall") {
    harry.state = "jump";
    harry.airtime = 0;
    harry.drift = controls.across;
    face(harry, controls.across);
  }

  if (harry.state === "walk") walk(harry, grid, controls);
  else if (harry.state === "climb") climb(harry, grid, controls);
  else if (harry.state === "jump") jump(harry, grid, lifts, controls.up);
  else if (harry.state === "fall") fall(harry, grid);
  else ride(harry, grid, lifts, controls);

  harry.x += harry.dx;
  harry.y += harry.dy;
  const moved = harry.state === "climb" ? harry.dy : harry.dx;
  harry.frame = moved ? FRAMES[(harry.facing === "back" ? pixelsUp(harry) : pixelsAcross(harry)) >> 1] : 0;
}
