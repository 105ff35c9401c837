import { type Merge, mergeMaps } from "../../core/merge.ts";
import { mergeScores } from "../kit/scores.ts";
import { type Records, TABLE_SIZE } from "./records.ts";

export const mergeSaves: Merge<Records> = (mine, theirs) =>
  mergeMaps(mine, theirs, (one, other) => ({
    scores: mergeScores(one.scores, other.scores, TABLE_SIZE),
    reached: Math.max(one.reached, other.reached),
  })) as Records;
