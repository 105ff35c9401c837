// A table of high scores, best first. A score goes in without a name, so that closing the page at the question does
// not lose it, and a game asks again at its next start for any that is still nameless.
import { fields, listOf, oneOf, type Schema, text, whole } from "../../core/schema.ts";

export interface HighScore {
  readonly score: number;
  /** "" until it has been given. */
  readonly name: string;
  /** Rewound, slowed or taken over from a replay. */
  readonly assisted?: true;
}

export type ScoreTable = readonly HighScore[];

export const NAME_LENGTH = 8;

/** The place that a score would take in a table with room for `size`, from 0, or -1 for none. A tie goes below. */
export function rankOf(table: ScoreTable, size: number, score: number): number {
  const rank = table.filter((entry) => entry.score >= score).length;
  return score > 0 && rank < size ? rank : -1;
}

/** The place of a score that is waiting for its name, or -1. */
export const namelessRank = (table: ScoreTable): number => table.findLastIndex(({ name }) => !name);

const isSame = (one: HighScore, other: HighScore): boolean => one.score === other.score && one.name === other.name;

/** The table with a nameless score put in, or with a name given to the score that was waiting for it. */
export function withScore(table: ScoreTable, size: number, { score, name, assisted }: HighScore): ScoreTable {
  const waiting = table.findLastIndex((entry) => isSame(entry, { score, name: "" }));
  if (name && waiting >= 0) return table.with(waiting, { ...table[waiting], name });
  const entry = { score, name, ...(assisted && { assisted }) };
  const rank = rankOf(table, size, score);
  // Two tabs may both have asked for one name.
  const isKnown = name && table.some((other) => isSame(other, entry));
  return rank < 0 || isKnown ? table : table.toSpliced(rank, 0, entry).slice(0, size);
}

const byRank = (one: HighScore, other: HighScore): number => other.score - one.score || +!one.name - +!other.name;

/** The best of two tables. What is in both counts once, and a nameless score gives way to its named self. */
export function mergeScores(ours: ScoreTable, theirs: ScoreTable, size: number): ScoreTable {
  const merged = [...ours];
  const unmatched = new Set(ours.keys());
  for (const entry of theirs.toSorted(byRank)) {
    const equals = [...unmatched].filter((at) => ours[at].score === entry.score);
    const twin = equals.find((at) => isSame(ours[at], entry)) ?? equals.find((at) => !ours[at].name || !entry.name);
    if (twin === undefined) merged.push(entry);
    else if (unmatched.delete(twin) && !ours[twin].name) merged[twin] = entry;
  }
  return merged.sort(byRank).slice(0, size);
}

/** Checks a stored table. */
export const scoreTable = (size: number, highest?: number): Schema<ScoreTable> =>
  listOf(
    fields<HighScore>({ score: whole(0, highest), name: text(NAME_LENGTH), assisted: oneOf([true, undefined]) }),
    size,
  );
