import { isRecord, isWhole, type SaveFormat } from "../../core/index.ts";
import { MODES, type Mode } from "./rules/world.ts";

interface HighScore {
  readonly score: number;
  readonly name: string;
  readonly assisted?: true;
}

/** What is kept between visits, for each mode: the best scores, best first, and the highest level reached. */
export type Records = Record<Mode, { scores: HighScore[]; reached: number }>;

export type RecordEvent = { readonly mode: Mode } & (HighScore | { readonly reached: number });

export const TABLE_SIZE = 8;
export const NAME_LENGTH = 8;

export const isHighScore = (scores: readonly HighScore[], score: number): boolean =>
  score > (scores[TABLE_SIZE - 1]?.score ?? 0);

const isEntry = (entry: unknown): boolean =>
  isRecord(entry) &&
  isWhole(entry.score, 1, Infinity) &&
  typeof entry.name === "string" &&
  entry.name.length <= NAME_LENGTH;

const isModeRecord = (data: unknown): boolean =>
  isRecord(data) &&
  isWhole(data.reached, 1, Infinity) &&
  Array.isArray(data.scores) &&
  data.scores.length <= TABLE_SIZE &&
  data.scores.every(isEntry);

export const RECORDS: SaveFormat<Records, RecordEvent> = {
  version: 1,
  fresh: () => ({ 1983: { scores: [], reached: 1 }, arcade: { scores: [], reached: 1 } }),
  parse: (data) => (isRecord(data) && MODES.every((mode) => isModeRecord(data[mode])) ? (data as Records) : undefined),
  record(records, { mode, ...event }) {
    const record = records[mode];
    if ("reached" in event) record.reached = Math.max(record.reached, event.reached);
    // The sort is stable, so a tie goes below.
    else record.scores = [...record.scores, event].sort((one, other) => other.score - one.score).slice(0, TABLE_SIZE);
  },
};
