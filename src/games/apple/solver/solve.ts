import { formatRun } from "../../../core/input-script.ts";
import type { GoOn, Solution } from "../../kit/solver.ts";
import { faultsOf } from "../level-faults.ts";
import { APPLES, type World } from "../rules/world.ts";
import { carryOut, withoutHens } from "./hens.ts";
import { search } from "./search.ts";
import { spotOf, squareOf } from "./spots.ts";

function failure(why: string, best: World): Solution {
  const left = best.things.filter(({ isApple, form }) => isApple && form !== "gone");
  const squares = left.map(({ home }) => squareOf(spotOf(home)));
  const places = squares.map(({ column, row }) => `row ${row + 1}, column ${column + 1}`).join("; ");
  const outcome = left.length
    ? `left the ${left.length > 1 ? "apples" : "apple"} from ${places}`
    : "removed every apple, but did not get Harry out";
  return { reason: `${why} Its best run ${outcome}.`, squares };
}

/**
 * Searches for a run that clears a sheet without Harry being caught. After each few milliseconds of work it asks
 * `goOn`, so the caller decides how long it may take. The same sheet always gives the same run.
 */
export function solveSheet(start: World, goOn: GoOn): Solution {
  const faults = faultsOf(start.sheet);
  if (faults.length) {
    return { reason: faults.map(({ text }) => text).join(" "), squares: faults.flatMap(({ square }) => square ?? []) };
  }
  let best = start;
  const mayGoOn = (): boolean => goOn({ done: best.tally, of: APPLES, things: "apples" });
  for (const finding of search(withoutHens(start))) {
    best = finding.best;
    if (finding.plan) {
      const attempt = carryOut(start, finding.plan);
      let step = attempt.next();
      while (!step.done && mayGoOn()) step = attempt.next();
      if (step.value) return { run: formatRun(step.value) };
    }
    if (!mayGoOn()) return failure("The solver found no way through in the time allowed.", best);
  }
  return failure("The solver ran out of things to try.", best);
}
