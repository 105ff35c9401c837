import type { Merge } from "../../core/merge.ts";
import { mergeScores } from "../kit/scores.ts";
import type { Records } from "./records.ts";

export const mergeSaves: Merge<Records> = (mine, theirs) => ({
  scores: mergeScores(mine.scores, theirs.scores, mine.scores.length),
  reached: Math.max(mine.reached, theirs.reached),
});
