import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeReplay } from "../../src/core/replay/replay-file.ts";
import { verifyReplay } from "../../src/core/replay/verify.ts";
import { command } from "../cli/command.ts";
import { GAMES } from "./support.ts";

const sample = (id) => readFileSync(`test/replay/samples/${id}-1.replay`, "utf8");
const [, egg] = GAMES[0];
const edited = (changes) => JSON.stringify({ ...JSON.parse(sample("egg")), ...changes });
const check = (text, loadedGame = egg) => verifyReplay(loadedGame, decodeReplay(text));

test.each(GAMES)("a version 1 replay of %s still plays as it claims", (id, loadedGame) => {
  expect(check(sample(id), loadedGame).now.ticks).toBe(JSON.parse(sample(id)).ticks);
});

test("a replay opens alike with a byte-order mark, other line ends, indenting or a title", () => {
  const indented = JSON.stringify(JSON.parse(sample("egg")), null, 2);
  for (const text of [`\ufeff${sample("egg")}`, indented.replaceAll("\n", "\r\n"), `My best run\n\n${indented}\n\n`]) {
    expect(decodeReplay(text)).toEqual(decodeReplay(sample("egg")));
  }
});

test.each([
  ["empty", "", "not a Bedroom Arcade replay"],
  ["foreign", '{"format":"GPX"}', "not a Bedroom Arcade replay"],
  ["cut short", sample("egg").slice(0, -40), "damaged or cut short"],
  ["oversized", sample("egg").padEnd(2 ** 24 + 1), "limit of 16 MiB"],
  ["too long", edited({ ms: 86_400_001 }), "limit of 24 hours"],
  ["newer", edited({ version: 2 }), "newer version of the arcade"],
  ["of newer rules", edited({ rules: 99 }), "newer version of the game"],
  ["of other levels", edited({ levels: "0" }), "other levels"],
  ["boastful", edited({ score: 999_999 }), "claims"],
  ["hurried", edited({ ticks: 5 }), "claims 5 ticks"],
  ["set up impossibly", edited({ setup: { players: 9, level: 1 } }), "damaged"],
  ["played with unknown buttons", edited({ inputs: [{ held: ["constructor"] }], plays: [0, 900] }), "damaged"],
])("a replay that is %s is refused by name", (_, text, cause) => expect(() => check(text)).toThrow(cause));

test.each(GAMES)("no damage to a replay of %s gets anything but our own messages", (id, loadedGame) => {
  const file = JSON.parse(sample(id));
  const places = [...Object.keys(file).map((key) => [key]), ...Object.keys(file.setup).map((key) => ["setup", key])];
  fc.assert(
    fc.property(fc.constantFrom(...places, ["inputs", 0], ["plays", 0]), fc.jsonValue(), ([outer, inner], value) => {
      const damaged = structuredClone(file);
      if (inner === undefined) damaged[outer] = value;
      else damaged[outer][inner] = value;
      try {
        check(JSON.stringify(damaged), loadedGame);
      } catch ({ message }) {
        expect(message).toMatch(/^This (replay|is not)/);
      }
    }),
  );
});

test("verify prints the game, ticks and score, and fails in one line if the file claims others", () => {
  const { ticks, score } = JSON.parse(sample("egg"));
  expect(command("verify", "test/replay/samples/egg-1.replay")).toMatchObject({
    status: 0,
    stdout: `egg: ${ticks} ticks, score ${score}\n`,
  });
  const file = join(mkdtempSync(join(tmpdir(), "replay-")), "boast.replay");
  writeFileSync(file, edited({ score: score + 10 }));
  const { status, stderr } = command("verify", file);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`^.*a score of ${score + 10}, but .* scores ${score}.\n$`));
});
