import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeSave, encodeSave } from "../../src/core/save.ts";
import { RECORDS } from "../../src/games/egg/records.ts";

const VERSION_1 = `{"version":1,"data":{"scores":[{"score":31250,"name":"Harry £"}${',{"score":1000,"name":"A&F"}'.repeat(9)}],"reached":6}}`;

test("a version 1 save opens whole", () => {
  const { saved } = decodeSave(RECORDS, VERSION_1);
  expect([saved.scores[0], saved.reached]).toEqual([{ score: 31_250, name: "Harry £" }, 6]);
});

test.each([
  ["cut short", VERSION_1.slice(0, -5), "damaged"],
  ["of something else", "[1]", "damaged"],
  ["past the last level", VERSION_1.replace('"reached":6', '"reached":257'), "damaged"],
  ["with a score in words", VERSION_1.replace("31250", '"lots"'), "damaged"],
  ["from the future", VERSION_1.replace('"version":1', '"version":2'), "newer"],
])("a save %s is reported", (_, text, problem) => {
  expect(decodeSave(RECORDS, text)).toEqual({ problem });
});

test("the table is always the ten best, earliest first among equals, and survives saving", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30)), (hundreds) => {
      const saved = RECORDS.fresh();
      const entries = hundreds.map((count, at) => ({ score: count * 100, name: `${at}` }));
      for (const entry of entries) RECORDS.record(saved, { type: "highScore", ...entry });
      expect(saved.scores).toEqual(
        [...RECORDS.fresh().scores, ...entries].sort((a, b) => b.score - a.score).slice(0, 10),
      );
      expect(decodeSave(RECORDS, encodeSave(RECORDS, saved))).toEqual({ saved });
    }),
  );
});
