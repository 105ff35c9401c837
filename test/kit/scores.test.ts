import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeScores, namelessRank, rankOf, withScore } from "../../src/games/kit/scores.ts";

const entry = (score, name = "") => ({ score, name });
const tableOf = (entries) => entries.reduce((table, one) => withScore(table, 4, one), []);

test("a score goes in nameless, below its equals, and is named in its place", () => {
  const waiting = tableOf([entry(5, "A"), entry(3, "B"), { ...entry(5), assisted: true }]);
  expect(namelessRank(waiting)).toBe(1);
  const named = withScore(waiting, 4, entry(5, "C"));
  expect(named).toEqual([entry(5, "A"), { ...entry(5, "C"), assisted: true }, entry(3, "B")]);
  expect(withScore(named, 4, entry(5, "C"))).toEqual(named);
});

test("no points, or a tie with the last of a full table, earn no place", () => {
  const full = tableOf([4, 3, 2, 1].map((score) => entry(score, "A")));
  expect([rankOf([], 4, 0), rankOf(full, 4, 1), rankOf(full, 4, 2)]).toEqual([-1, -1, 3]);
});

test("in a merge, a nameless score gives way to its named self", () => {
  expect(mergeScores([entry(5)], [entry(5, "A")], 4)).toEqual([entry(5, "A")]);
  expect(mergeScores([entry(5, "A")], [entry(5), entry(6, "B")], 4)).toEqual([entry(6, "B"), entry(5, "A")]);
});

test("merging keeps the best score, and merging again changes nothing", () => {
  const tables = fc
    .array(fc.record({ score: fc.integer({ min: 1, max: 4 }), name: fc.constantFrom("", "A", "B") }))
    .map(tableOf);
  fc.assert(
    fc.property(tables, tables, (ours, theirs) => {
      const merged = mergeScores(ours, theirs, 4);
      expect(merged[0]?.score ?? 0).toBe(Math.max(ours[0]?.score ?? 0, theirs[0]?.score ?? 0));
      expect(mergeScores(merged, theirs, 4)).toEqual(merged);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
