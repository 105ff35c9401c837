import { isRecord, isWhole, type SaveFormat } from "../../core/index.ts";
import { SCORE_WRAP } from "./rules/purse.ts";
import { LAST_LEVEL } from "./rules/round.ts";

export interface HighScore {
  readonly score: number;
  readonly name: string;
  readonly assisted?: true;
}

/** What is kept between visits. */
export interface Records {
  /** Ten, best first. */
  readonly scores: HighScore[];
  /** The highest level reached, up to which a game may start for practice. */
  reached: number;
}

/** A score is entered without a name first, so that closing the page at the question does not lose it. */
export type RecordEvent =
  ({ readonly type: "highScore" | "name" } & HighScore) | { readonly type: "level"; readonly level: number };

const TABLE_SIZE = 10;
export const NAME_LENGTH = 8;

/** The place that a score would take, from 0, or -1 for none. A tie goes below. */
export const rankOf = (scores: readonly HighScore[], score: number): number =>
  scores.findIndex((entry) => score > entry.score);

function enterScore(scores: HighScore[], { score, name, assisted }: HighScore): void {
  const rank = rankOf(scores, score);
  if (rank < 0) return;
  scores.splice(rank, 0, { score, name, assisted });
  scores.pop();
}

function nameScore(scores: HighScore[], { score, name }: HighScore): void {
  const rank = scores.findLastIndex((entry) => entry.score === score && !entry.name);
  if (rank >= 0) scores[rank] = { ...scores[rank], name };
}

const isHighScore = (entry: unknown): entry is HighScore =>
  isRecord(entry) &&
  isWhole(entry.score, 0, SCORE_WRAP - 1) &&
  typeof entry.name === "string" &&
  entry.name.length <= NAME_LENGTH;

export const RECORDS: SaveFormat<Records, RecordEvent> = {
  version: 1,
  fresh: () => ({ scores: Array.from({ length: TABLE_SIZE }, () => ({ score: 1000, name: "A&F" })), reached: 1 }),
  parse(data) {
    if (!isRecord(data) || !isWhole(data.reached, 1, LAST_LEVEL)) return undefined;
    const { scores, reached } = data;
    const isTable = Array.isArray(scores) && scores.length === TABLE_SIZE && scores.every(isHighScore);
    return isTable ? { scores, reached } : undefined;
  },
  record(records, event) {
    if (event.type === "level") records.reached = Math.max(records.reached, event.level);
    else (event.type === "name" ? nameScore : enterScore)(records.scores, event);
  },
};
