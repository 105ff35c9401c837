import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readLayouts } from "../../src/games/egg/content/layouts.ts";
import { readLevel } from "../../src/games/egg/level-file.ts";
import { classicRound } from "../../src/games/egg/rules/round.ts";
import { classicPuzzle, explain, solve } from "../../src/games/egg/solver/index.ts";
import { FLOOR, layoutOf } from "./support.ts";

const puzzleOf = (layout, level = 1) => classicPuzzle(layout, classicRound(level));

/** A limit in slices of work, which is the same on every machine. */
function slices(most) {
  let done = 0;
  return () => ++done < most;
}

/** Plays the solver's run, and gives every place that Harry has been. */
function expectCleared(puzzle) {
  const { run, reason } = solve(puzzle, slices(60));
  expect(reason).toBeUndefined();
  const path = [];
  const outcomes = run.map((controls) => {
    const outcome = puzzle.step(puzzle.start, controls);
    path.push({ ...puzzle.start.turn.harry });
    return outcome;
  });
  expect(outcomes).toEqual([...Array(run.length - 1).fill("playing"), "cleared"]);
  return path;
}

test.each([12])("it clears level %i", (level) => {
  expectCleared(puzzleOf(readLayouts()[(level - 1) % 8], level));
});

test("it clears a reference level whose last egg needs one exact leap from a lift, past a hen", () => {
  const trace = gunzipSync(readFileSync("test/reference/egg/05-islands-falls.json.gz"));
  const { layout } = readLevel(JSON.stringify(JSON.parse(trace).level));
  expect(expectCleared(puzzleOf(layout)).map(({ state }) => state)).toContain("lift");
});

test("it walks where walking will do", () => {
  const path = expectCleared(puzzleOf(layoutOf(".........o.o.o", FLOOR, "")));
  expect(new Set(path.map(({ state }) => state))).toEqual(new Set(["walk"]));
});

test("it leaves until last an egg from which there is no way back", () => {
  const path = expectCleared(puzzleOf(layoutOf("o", "==========.o", "")));
  expect(path.at(-1).x).toBeGreaterThan(80);
});

test("the last egg may be taken in a fall that would kill him", () => {
  const path = expectCleared(puzzleOf(layoutOf("", "=========o", "")));
  expect(["fall", "jump"]).toContain(path.at(-1).state);
});

test("it visits other goals before the last egg, though the egg is nearer", () => {
  const path = expectCleared({ ...puzzleOf(layoutOf(".........o", FLOOR, "")), goals: [[0, 2]] });
  expect(Math.min(...path.map(({ x }) => x))).toBeLessThan(5);
});

test("it keeps to a hazard that only the caller's step knows of", () => {
  const puzzle = puzzleOf(layoutOf("..............o", FLOOR, ""));
  const isOnSpike = ({ x, y }) => x >= 80 && x <= 86 && y < 36;
  function step(state, controls) {
    const outcome = puzzle.step(state, controls);
    return isOnSpike(state.turn.harry) ? "died" : outcome;
  }
  expect(expectCleared({ ...puzzle, step }).filter(isOnSpike)).toEqual([]);
});

test("it names the eggs that are out of reach, without searching", () => {
  const verdict = solve(puzzleOf(layoutOf("..o.o", "", "", "", "", "o", FLOOR, "")), () => expect.unreachable());
  expect(explain(verdict)).toBe(
    "No walk, climb or jump leads to every egg. It never reached the eggs at row 18, column 3; row 18, column 5.",
  );
});

test("it says when two eggs each rule out the other", () => {
  const verdict = solve(puzzleOf(layoutOf("", ".....=====", "....o.....o")), slices(5));
  expect(verdict).toMatchObject({ reason: "noWayBack", neverReached: [], left: [expect.anything()] });
});

test("when it is stopped, it names the egg that it never reached, and has said how far it got", () => {
  const puzzle = puzzleOf(layoutOf("o..................o", FLOOR, ""));
  const step = (state, controls) => (state.turn.harry.x > 120 ? "died" : puzzle.step(state, controls));
  const reports = [];
  const verdict = solve({ ...puzzle, step }, (progress) => reports.push(progress) < 6);
  expect(verdict).toMatchObject({ reason: "stopped", neverReached: [[19, 2]] });
  expect([reports.length, reports.at(-1)]).toEqual([6, { done: 1, of: 2, things: "eggs" }]);
});

test("it gives up by itself when every run dies", () => {
  expect(solve(puzzleOf(layoutOf(".......1...o", FLOOR, "")), slices(60)).reason).toBe("beaten");
});

test("on any ledges, a run that it finds is true, and the puzzle is left as it was", () => {
  const row = fc.string({ unit: fc.constantFrom(..."......===H#"), minLength: 20, maxLength: 20 });
  let cleared = 0;
  fc.assert(
    fc.property(fc.array(row, { minLength: 3, maxLength: 3 }), ([top, middle, bottom]) => {
      const puzzle = puzzleOf(layoutOf("...o......o", top, middle, bottom, "o", FLOOR, ""));
      const before = structuredClone(puzzle.start);
      const { run } = solve(puzzle, slices(5));
      expect(puzzle.start).toEqual(before);
      if (!run) return;
      cleared++;
      expect(run.map((controls) => puzzle.step(puzzle.start, controls)).indexOf("cleared")).toBe(run.length - 1);
    }),
    { numRuns: 6 },
  );
  expect(cleared).toBeGreaterThan(2);
});
