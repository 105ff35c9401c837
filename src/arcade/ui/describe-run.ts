import type { SuspendedRun } from "../../browser/storage/suspension.ts";
import { withCommas } from "../../core/with-commas.ts";
import { clock } from "./clock.ts";

/** Tells an unfinished run from the others of its game. */
export function describeRun({ replay, borrowed, race, date }: SuspendedRun): string {
  if (replay)
    return `${borrowed ? "taken over, " : race ? "from a race, " : ""}${replay.table}, ${withCommas(replay.score)} points after ${clock(replay.ms)}`;
  return date
    ? `left ${new Date(date).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`
    : "left earlier";
}
