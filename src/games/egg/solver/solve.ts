import type { GoOn } from "../../kit/solver.ts";
import type { Cell } from "../level-faults.ts";
import { COLUMNS, EGG } from "../rules/grid.ts";
import type { Controls } from "../rules/harry.ts";
import type { Turn } from "../rules/turn.ts";
import { sweep } from "./beam.ts";
import { chartOf } from "./chart.ts";
import type { Failure } from "./failure.ts";
import { type Guide, guideFor, sizeOf } from "./guide.ts";
import type { Puzzle } from "./puzzle.ts";

/** `run` has the keys for each tick, up to the one that clears the level. */
export type Verdict = { readonly run: readonly Controls[] } | Failure;

const MOST_GOALS = 16;
const NARROWEST = 7;
const WIDEST = 2000;
const WIDENING = 1.25;
/** No one figure suits every level, so the sweeps take these in turn. */
const RESTLESSNESS = [15, 3, 40];
/** In positions: a few milliseconds' work. */
const SLICE = 1000;

/** The goals that the fullest tour on the chart leaves out. */
function leftOut(guide: Guide, goals: number): number {
  let fullest = 0;
  for (let set = goals; set > 0 && fullest !== goals; set--) {
    if (sizeOf(set) > sizeOf(fullest) && guide(0, set) < Infinity) fullest = set;
  }
  return goals & ~fullest;
}

/**
 * Searches for a run that clears a level without dying, in sweeps that grow wider. After each slice of work it asks
 * `goOn`, so the caller decides how long it may take. The same puzzle always gives the same run.
 */
export function solve<State extends { readonly turn: Turn }>(puzzle: Puzzle<State>, goOn: GoOn): Verdict {
  const { turn } = puzzle.start;
  const eggCells = [...turn.grid]
    .flatMap((cell, at): Cell[] => (cell === EGG ? [[at % COLUMNS, Math.floor(at / COLUMNS)]] : []))
    .sort(([, row], [, otherRow]) => otherRow - row);
  const cells = [...eggCells, ...(puzzle.goals ?? [])];
  if (cells.length > MOST_GOALS) throw new Error(`The solver can look for ${MOST_GOALS} things at most.`);
  const goals = (1 << cells.length) - 1;
  const eggs = (1 << eggCells.length) - 1;
  const cellsIn = (set: number): Cell[] => cells.filter((_, goal) => set & (1 << goal));
  const fail = (reason: Failure["reason"], neverReached: number, left: number): Failure => ({
    reason,
    neverReached: cellsIn(neverReached),
    left: cellsIn(left),
  });

  const chart = chartOf(turn, cells);
  const guide = guideFor(chart, goals, eggs);
  const outOfReach = chart.spots
    .flatMap(({ moves, chances }) => [...moves, ...chances])
    .reduce((set, { takes }) => set & ~takes, goals);
  const cutOff = leftOut(guide, goals);
  if (cutOff) return fail(outOfReach ? "outOfReach" : "noWayBack", outOfReach, cutOff);

  let neverReached = goals;
  let fewest = goals;
  let positions = 0;
  for (let count = 0, width = NARROWEST; width <= WIDEST; count++, width *= WIDENING) {
    const search = sweep({ puzzle, chart, guide, goals, eggs }, width, RESTLESSNESS[count % RESTLESSNESS.length]);
    let step = search.next();
    for (; !step.done; step = search.next()) {
      neverReached &= step.value;
      if (sizeOf(step.value) < sizeOf(fewest)) fewest = step.value;
      if (positions++ % SLICE === 0 && !goOn({ done: sizeOf(eggs & ~fewest), of: eggCells.length, things: "eggs" })) {
        return fail("stopped", neverReached, fewest);
      }
    }
    if (step.value) return { run: step.value };
  }
  return fail("beaten", neverReached, fewest);
}
