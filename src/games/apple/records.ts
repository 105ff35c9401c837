import type { SaveFormat } from "../../core/index.ts";
import { fields, parserOf, whole } from "../../core/schema.ts";
import { type HighScore, type ScoreTable, scoreTable, withScore } from "../kit/scores.ts";
import type { Mode } from "./rules/world.ts";

/** What is kept between visits, for each mode: the best scores, best first, and the highest level reached. */
export type Records = Record<Mode, { scores: ScoreTable; reached: number }>;

export type RecordEvent = { readonly mode: Mode } & (HighScore | { readonly reached: number });

export const TABLE_SIZE = 8;

const MODE_RECORD = fields<Records[Mode]>({ scores: scoreTable(TABLE_SIZE), reached: whole(1) });

export const RECORDS: SaveFormat<Records, RecordEvent> = {
  version: 1,
  fresh: () => ({ 1983: { scores: [], reached: 1 }, arcade: { scores: [], reached: 1 } }),
  parse: parserOf(fields<Records>({ 1983: MODE_RECORD, arcade: MODE_RECORD })),
  record(records, { mode, ...event }) {
    const record = records[mode];
    if ("reached" in event) record.reached = Math.max(record.reached, event.reached);
    else record.scores = withScore(record.scores, TABLE_SIZE, event);
  },
};
