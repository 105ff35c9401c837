import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { decodeReplay } from "../../src/core/replay/replay-file.ts";
import { verifyReplay } from "../../src/core/replay/verify.ts";
import { loadGame } from "../../src/games/apple/load.ts";
import { createOurEgg, ourEdition } from "../../src/games/egg/our-edition.ts";
import { eggReplaySupport } from "../../src/games/egg/replay-support.ts";
import { command } from "../cli/command.ts";
import { FLOOR, levelText, SHOVE, STROLL } from "./support.ts";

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
  const game = { game: createOurEgg(), replaySupport: eggReplaySupport(ourEdition()) };
  const { now } = verifyReplay(game, decodeReplay(readFileSync(replay, "utf8")));
  expect(now.state.scene).toMatchObject({ name: "gameOver", won: true });
});

test("solve knows a sheet by its contents", () => {
  writeFileSync(level, SHOVE);
  expect(command("solve", level, "-o", replay).status).toBe(0);
  expect(verifyReplay(loadGame(), decodeReplay(readFileSync(replay, "utf8"))).now.state.scene).toBe("cleared");
});

test("a number that is no level is told the range", () => {
  expect(command("solve", "257").stderr).toContain("1 to 256");
});
