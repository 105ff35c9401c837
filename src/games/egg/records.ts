import type { SaveFormat } from "../../core/index.ts";
import { fields, parserOf, where, whole } from "../../core/schema.ts";
import { type HighScore, type ScoreTable, scoreTable, withScore } from "../kit/scores.ts";
import { LAST_LEVEL } from "./rules/round.ts";
import { SCORE_WRAP } from "./rules/scorecard.ts";

/** What is kept between visits. */
export interface Records {
  /** Always full. */
  scores: ScoreTable;
  /** The highest level reached, up to which a game may start for practice. */
  reached: number;
}

export type RecordEvent =
  ({ readonly type: "highScore" | "name" } & HighScore) | { readonly type: "level"; readonly level: number };

export const TABLE_SIZE = 10;

export const RECORDS: SaveFormat<Records, RecordEvent> = {
  version: 1,
  fresh: () => ({ scores: Array.from({ length: TABLE_SIZE }, () => ({ score: 1000, name: "A&F" })), reached: 1 }),
  parse: parserOf(
    fields<Records>({
      scores: where(scoreTable(TABLE_SIZE, SCORE_WRAP - 1), ({ length }) => length === TABLE_SIZE),
      reached: whole(1, LAST_LEVEL),
    }),
  ),
  record(records, event) {
    if (event.type === "level") records.reached = Math.max(records.reached, event.level);
    else records.scores = withScore(records.scores, TABLE_SIZE, event);
  },
};
