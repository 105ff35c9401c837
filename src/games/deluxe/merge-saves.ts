import { type Merge, mergeMaps } from "../../core/merge.ts";
import { bestOf, type Progress } from "./records.ts";

/** A player who has begun here keeps their place on the map, and their choices. */
export const mergeSaves: Merge<Progress> = (mine, theirs) => ({
  ...(mine.at || !theirs.at ? mine : theirs),
  bests: {
    normal: mergeMaps(mine.bests.normal, theirs.bests.normal, bestOf),
    hard: mergeMaps(mine.bests.hard, theirs.bests.hard, bestOf),
  },
  keys: [...new Set([...mine.keys, ...theirs.keys])],
});
