import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nameOf } from "../../src/cli/own/bundle.ts";
import { pack } from "../../src/cli/pack.ts";

const packOwn = (file, output) => pack(file, { output });
const folder = mkdtempSync(join(tmpdir(), "own-"));
const at = (name) => join(folder, name);
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ["typo.ts", "\nconst speed = ;", /typo\.ts:2:15: Unexpected ";"$/],
  ["shy.ts", "export const game = {};", /shy\.ts must export its game: add "export default game;"\.$/],
  ["empty.ts", "", /empty\.ts must export its game/],
  [
    "amiga.ts",
    'import "bedroom-arcade/amiga";',
    /:1:8: There is no library "bedroom-arcade\/amiga"\. There are .*\/bbc/,
  ],
  ["names.ts", 'import { a, b } from "bedroom-arcade/pc";\nexport default [a, b];', /:1:10: .*"a" \(and 1 more\)$/],
  ["star.ts", 'import * as tp from "bedroom-arcade/pc";\nexport default tp.cricle;', /star\.ts:2:19: Import "cricle"/],
  ["lost.ts", 'export { default } from "./gone.ts";', /:1:25: Could not resolve "\.\/gone\.ts"$/],
  ["game.bas", "10 PRINT", /game\.bas is not a TypeScript or JavaScript file\.$/],
])("%s is refused in one line", async (name, source, message) => {
  writeFileSync(at(name), source);
  await expect(packOwn(at(name), at("page.html"))).rejects.toThrow(message);
});

test("a missing file and a folder are named as such", async () => {
  await expect(packOwn(at("none.ts"), "page.html")).rejects.toThrow("there is no such file");
  await expect(packOwn(folder, "page.html")).rejects.toThrow("it is a folder");
});

test("the page may not replace any of the game's source", async () => {
  writeFileSync(at("main.ts"), 'export { default } from "./part.ts";');
  writeFileSync(at("part.ts"), "export default {};");
  await expect(packOwn(at("main.ts"), at("part.ts"))).rejects.toThrow(/would write over .*part\.ts/);
});

test("a game is named for its file or, if that says nothing, its folder", () => {
  expect(["a/Moon Base.ts", "moon/game.ts", "moon/index.mjs"].map(nameOf)).toEqual(["Moon Base", "moon", "moon"]);
});
