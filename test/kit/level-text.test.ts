import { strFromU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { SHEETS } from "../../src/games/apple/content/sheets/all.ts";
import { parseSheet } from "../../src/games/apple/level-file.ts";
import { readLayouts } from "../../src/games/egg/content/layouts.ts";
import { readLevel, writeLevel } from "../../src/games/egg/level-file.ts";
import { checkFileKind, kindOfFile } from "../../src/games/kit/file-kind.ts";

const LEVELS = readLayouts().map((layout) => writeLevel({ name: "Barn", layout }));
const REPLAY = '{"format":"Bedroom Arcade replay","version":1}';

test("every level and sheet is known for what it is, and so are other files", () => {
  expect(new Set(LEVELS.map((text) => kindOfFile(text)))).toEqual(new Set(["level"]));
  expect(new Set(SHEETS.map((text) => kindOfFile(text)))).toEqual(new Set(["sheet"]));
  const others = [JSON.stringify(readLayouts()[0]), REPLAY, '{ "format": "Bedroom Arcade save file" }', "Dear Sir,"];
  expect(others.map((text) => kindOfFile(text))).toEqual(["level", "replay", "save", undefined]);
});

test.each([
  ["save", strFromU8(zipSync({ "saves.json": new Uint8Array(9) })), "arcade.zip"],
  ["program", strFromU8(zipSync({ "game.ssd": new Uint8Array(9) })), "download"],
  ["program", "\0\0\0", "GAME.SSD"],
  ["program", "UEF File!\0", "tape"],
  ["program", 'My game\r\n10 MODE 2\r\n20 PRINT "HI"', "game.txt"],
  ["program", "program Snake;\nbegin end.", "snake.txt"],
  ["picture", "\ufffdPNG\r\n", "level"],
  ["level", `10 PRINT is its name\n${LEVELS[0]}`, "level.txt"],
])("a %s is known by its contents, or else by its name", (kind, text, name) => {
  expect(kindOfFile(text, name)).toBe(kind);
  expect(() => checkFileKind([kind], text, name)).not.toThrow();
  expect(() => checkFileKind(["replay"], text, name)).toThrow(/^This is a .*, not a replay\.$/);
});

test("a file of the wrong kind is named as what it is", () => {
  expect(() => readLevel(SHEETS[0])).toThrow("This is a Chuckie Apple sheet, not a Chuckie Egg level.");
  expect(() => parseSheet(LEVELS[0])).toThrow("This is a Chuckie Egg level, not a Chuckie Apple sheet.");
  expect(() => readLevel(REPLAY)).toThrow("This is a replay");
});

test.each([
  ["64,000 blank lines", (text) => "\n".repeat(64_000) + text],
  ["64,000 spaces", (text) => `${" ".repeat(64_000)}\n${text}`],
  ["a terminal's colours", (text) => text.replace(/^.+/gm, "\u001b[32m$&\u001b[0m")],
  ["a bullet and bold", (text) => text.replace("name:", "- **Name:**")],
  ["a signature", (text) => `${text}\n\nSent from my phone`],
])("%s change neither a level nor a sheet", (_, change) => {
  expect(readLevel(change(LEVELS[2]))).toEqual(readLevel(LEVELS[2]));
  expect(parseSheet(change(SHEETS[2]))).toEqual(parseSheet(SHEETS[2]));
});
