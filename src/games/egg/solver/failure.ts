import type { Solution } from "../../kit/solver.ts";
import { type Cell, cellName } from "../level-faults.ts";
import { ROWS } from "../rules/grid.ts";

export interface Failure {
  /** No move leads to some eggs; or taking some cuts off others; or the search ran out; or it was told to stop. */
  readonly reason: "outOfReach" | "noWayBack" | "beaten" | "stopped";
  /** The eggs and goals that no run reached. */
  readonly neverReached: readonly Cell[];
  /** Those that the best run left. */
  readonly left: readonly Cell[];
}

const REASONS: Readonly<Record<Failure["reason"], string>> = {
  outOfReach: "No walk, climb or jump leads to every egg.",
  noWayBack: "There is no way back from some eggs to the others.",
  beaten: "The birds or the clock beat every run that the solver tried.",
  stopped: "The solver found no way through in the time allowed.",
};

/** The eggs to blame: those never reached or, if each was reached by some run, those that the best one left. */
const blamed = ({ neverReached, left }: Failure): readonly Cell[] => (neverReached.length ? neverReached : left);

export function explain(failure: Failure): string {
  const cells = blamed(failure);
  const eggs = `the ${cells.length > 1 ? "eggs" : "egg"} at ${cells.map(cellName).join("; ")}`;
  return `${REASONS[failure.reason]} ${failure.neverReached.length ? "It never reached" : "Its best run left"} ${eggs}.`;
}

export const noSolution = (failure: Failure): Solution => ({
  reason: explain(failure),
  squares: blamed(failure).map(([column, row]) => ({ column, row: ROWS - 1 - row })),
});
