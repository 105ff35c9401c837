import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { decodeReplay, verifyReplay } from "../../src/core/index.ts";
import { eggExtras } from "../../src/games/egg/extras.ts";
import { chuckieEgg, ourEdition } from "../../src/games/egg/index.ts";
import { command } from "../cli/command.ts";
import { FLOOR, levelText, STROLL } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "solve-"));
afterAll(() => rmSync(folder, { recursive: true }));
const [level, replay] = ["level.txt", "level.replay"].map((name) => join(folder, name));

test("a level that cannot be cleared gives one line that names the egg, and no file", () => {
  writeFileSync(level, levelText("o", "", "", "", "", "g........ooooooooooo", FLOOR, ""));
  const { status, stderr } = command("solve", level, "-o", replay);
  expect([status, readdirSync(folder)]).toEqual([1, ["level.txt"]]);
  expect(stderr).toMatch(/^bedroom-arcade: .* the egg at row 18, column 1\.\n$/);
});

test("solve writes a replay that clears the level", () => {
  writeFileSync(level, STROLL);
  expect(command("solve", level, "-o", replay).status).toBe(0);
  const game = { game: chuckieEgg(), extras: eggExtras(ourEdition()) };
  const { now } = verifyReplay(game, decodeReplay(readFileSync(replay, "utf8")));
  expect(now.state.scene).toMatchObject({ name: "gameOver", won: true });
});

test("a number that is no level is told the range", () => {
  expect(command("solve", "257").stderr).toContain("1 to 256");
});
