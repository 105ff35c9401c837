import { type Button, controlsOf } from "./buttons.ts";
import { isFloor } from "./rules/grid.ts";
import { columnOf, IN_LINE, pixelsAcross, pixelsUp, rowOf } from "./rules/harry.ts";
import { ladderLeads } from "./rules/move.ts";
import type { Turn } from "./rules/turn.ts";

const REACH = 3;

/**
 * The key that an expert would add to make a diagonal, when a single key is held just beside a ladder or just off a
 * floor. It steps in only where that key alone would do nothing.
 */
export function ladderHelp({ harry, grid }: Turn, held: readonly Button[]): Button | undefined {
  const { across, up, jump } = controlsOf(held);
  if (jump || !across === !up) return undefined;

  if (harry.state === "walk" && ladderLeads(harry, grid, up)) {
    const past = pixelsAcross(harry) - IN_LINE;
    if (past !== 0 && Math.abs(past) <= REACH) return past > 0 ? "left" : "right";
  } else if (harry.state === "climb" && across && pixelsUp(harry) > 0) {
    const height = pixelsUp(harry);
    if (height <= REACH && isFloor(grid, columnOf(harry), rowOf(harry) - 1)) return "down";
    if (8 - height <= REACH && isFloor(grid, columnOf(harry), rowOf(harry))) return "up";
  }
  return undefined;
}
