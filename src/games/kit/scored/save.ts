import type { SaveFormat } from "../../../core/index.ts";
import { isRecord, openRecord } from "../../../core/save.ts";
import { parserOf } from "../../../core/schema.ts";
import { scoreTable, withScore } from "../scores.ts";
import { type ScoredEvent, type ScoredSave, TABLE_SIZE } from "./state.ts";

/** The table beside the game's own save. What the game saved before it had a table is still read. */
export function scoredSave<Saved, Event>(
  format: SaveFormat<Saved, Event>,
): SaveFormat<ScoredSave<Saved>, ScoredEvent<Event>> {
  return {
    version: format.version,
    fresh: () => ({ highScores: [], own: format.fresh() }),
    parse(data, version) {
      const hasTable = isRecord(data) && "highScores" in data && "own" in data;
      const highScores = hasTable ? parserOf(scoreTable(TABLE_SIZE))(data.highScores) : [];
      const own = openRecord(format, { version, data: hasTable ? data.own : data });
      return highScores && "saved" in own ? { highScores, own: own.saved } : undefined;
    },
    record(saved, event) {
      if ("own" in event) format.record(saved.own, event.own);
      else saved.highScores = withScore(saved.highScores, TABLE_SIZE, event.entry);
    },
  };
}
