// Normal's kindnesses. Each steps in only where the strict rules would ignore the key.
import { type Grid, isFloor, isLadder } from "../../egg/rules/grid.ts";
import { type Controls, columnOf, type Harry, IN_LINE, pixelsAcross, pixelsUp, rowOf } from "../../egg/rules/harry.ts";
import { ladderLeads } from "../../egg/rules/move.ts";

/** By this airtime he has left the column of a ladder that he jumped off. */
const CLEAR_OF_TAKE_OFF = 6;

/** Until this airtime a fall has hardly begun. */
const TEETERING = 3;

/** Up or down alone takes him to a ladder from anywhere in its column. */
function stepToLadder(harry: Harry, grid: Grid, { across, up }: Controls): number {
  return !across && ladderLeads(harry, grid, up) ? Math.sign(IN_LINE - pixelsAcross(harry)) : across;
}

/** Left or right alone takes him to a floor that is less than a cell away. */
function climbToFloor(harry: Harry, grid: Grid, { across, up }: Controls): number {
  if (up || !across || pixelsUp(harry) === 0) return up;
  if (isFloor(grid, columnOf(harry), rowOf(harry) - 1)) return -1;
  return +isFloor(grid, columnOf(harry), rowOf(harry));
}

/** Up catches a ladder that he has just flown past, or that he jumped straight up beside. */
function reachForLadder(harry: Harry, grid: Grid): void {
  const short = IN_LINE - pixelsAcross(harry);
  const hasMissed = harry.drift ? short * harry.drift <= 0 && harry.airtime >= CLEAR_OF_TAKE_OFF : true;
  if (hasMissed && isLadder(grid, columnOf(harry), rowOf(harry) + 1)) harry.x += short - harry.drift;
}

/** A jump still works just after he has walked off an edge. */
function scrambleBack(harry: Harry): void {
  if (!harry.drift || harry.airtime > TEETERING) return;
  harry.y = Math.ceil(harry.y / 8) * 8;
  harry.state = "walk";
}

/** Gives the keys that an expert would have pressed. It may also move Harry by a few pixels. */
export function forgive(harry: Harry, grid: Grid, controls: Controls): Controls {
  if (harry.state === "walk")
    return { ...controls, across: controls.jump ? controls.across : stepToLadder(harry, grid, controls) };
  if (harry.state === "climb")
    return { ...controls, up: controls.jump ? controls.up : climbToFloor(harry, grid, controls) };
  if (harry.state === "jump" && controls.up > 0) reachForLadder(harry, grid);
  else if (harry.state === "fall" && controls.jump) scrambleBack(harry);
  return controls;
}
