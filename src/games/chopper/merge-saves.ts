import { type Choose, isSame, type Merge, mergeChoices } from "../../core/merge.ts";
import { RECORDS, type Records } from "./records.ts";
import type { Career, Roster } from "./rules/career/roster.ts";

const describe = ({ name, missions, status, away }: Career): string =>
  `${name} (${missions} ${missions === 1 ? "mission" : "missions"}, ${away ? "flying" : status})`;

/** Whether `later` could be what became of `earlier`. */
function follows(later: Career, earlier: Career): boolean {
  if (later.name !== earlier.name) return false;
  if (isSame(later, earlier)) return true;
  if (earlier.away) return later.missions > earlier.missions || (later.missions === earlier.missions && !later.away);
  return earlier.status === "alive" && later.missions > earlier.missions;
}

/** A pilot of the file's joins the same pilot here, or takes the place of one who has never been touched. */
function mergeRosters(mine: Roster, theirs: Roster, choose: Choose): Roster {
  const fresh = RECORDS.fresh().roster;
  const merged = [...mine];
  const isUntouched = (roster: Roster, slot: number): boolean => isSame(roster[slot], fresh[slot]);

  function slotFor({ name, away }: Career, usual: number): number {
    // A mission that is under way knows its pilot by the slot.
    if (away || merged[usual].name === name) return usual;
    const namesake = merged.findIndex((one, slot) => one.name === name && theirs[slot].name !== name);
    if (namesake >= 0) return namesake;
    const free = merged.findLastIndex((_, slot) => isUntouched(merged, slot) && isUntouched(theirs, slot));
    return isUntouched(merged, usual) || free < 0 ? usual : free;
  }

  for (const [usual, other] of theirs.entries()) {
    if (isUntouched(theirs, usual)) continue;
    const slot = slotFor(other, usual);
    const one = merged[slot];
    if (follows(one, other)) continue;
    const isClear = isUntouched(merged, slot) || follows(other, one);
    merged[slot] = isClear ? other : choose(`your ${describe(one)}, or the file's ${describe(other)}`, one, other);
  }
  return merged;
}

export const mergeSaves: Merge<Records> = (mine, theirs, choose) => ({
  roster: mergeRosters(mine.roster, theirs.roster, choose),
  settings: mergeChoices(
    "sound, speed and auto-eject",
    RECORDS.fresh().settings,
    mine.settings,
    theirs.settings,
    choose,
  ),
});
