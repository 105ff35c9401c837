import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FORBIDDEN = {
  "core/up.ts": 'import "../audio/edges.ts";',
  "machines/pc/sideways.ts": 'import "../bbc/index.ts";',
  "machines/bbc/up.ts": 'import "../../games/egg/game.ts";',
  "games/apple/sideways.ts": 'import "../egg/rules/turn.ts";',
  "games/fifth/draw/deep/sideways.ts": 'export { x } from "../../../apple/game.ts";',
  "games/egg/rules/sideways.ts": 'import { x } from "../../fifth/game.ts"; x();',
  "games/kit/up.ts": 'import "../egg/game.ts";',
  "games/deluxe/art.ts": 'import "../egg/content/art.ts";',
  "games/egg/up.ts": 'import "../../browser/index.ts";',
  "games/egg/node.ts": 'import "node:fs";',
  "games/egg/clock.ts": "export const now = Date.now();",
  "games/egg/dice.ts": "export const luck = Math.random();",
  "browser/game.ts": 'import "../games/egg/game.ts";',
  "arcade/pages/editor/sideways.ts": 'import "../replays/page.tsx";',
  "arcade/player/up.ts": 'import "../pages/editor/page.tsx";',
  "arcade/storage/up.ts": 'import "../player/live.ts";',
  "porter/pascal/sideways.ts": 'import "../bbc/machine.ts";',
  "standalone/preact.ts": 'import "preact";',
};

const ALLOWED = {
  "games/deluxe/rules.ts": 'import "../egg/rules/turn.ts";',
  "games/fifth/kit.ts": 'import "../kit/menu.ts";',
  "games/fifth/draw/own.ts": 'import "../rules/turn.ts";',
  "games/egg/down.ts": 'import "../../machines/bbc/index.ts";',
  "browser/dice.ts": "export const luck = Math.random();",
};

test("the linter refuses imports that point up or sideways, and clocks and dice in pure code", () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const plugins = readdirSync("scripts").flatMap((name) => (name.endsWith(".grit") ? `scripts/${name}` : []));
  for (const file of ["biome.json", ...plugins]) cpSync(file, join(cwd, file));
  for (const [file, text] of Object.entries({ ...FORBIDDEN, ...ALLOWED })) {
    mkdirSync(dirname(join(cwd, "src", file)), { recursive: true });
    writeFileSync(join(cwd, "src", file), text);
  }
  const words = [
    resolve("node_modules/@biomejs/biome/bin/biome"),
    "lint",
    "--vcs-enabled=false",
    "--reporter=github",
    "src",
  ];
  const { stdout } = spawnSync(process.execPath, words, { cwd, encoding: "utf8" });
  const refused = [...stdout.replaceAll("\\", "/").matchAll(/^::error.*?src\/([^,]+)/gm)].map(([, file]) => file);
  expect(new Set(refused)).toEqual(new Set(Object.keys(FORBIDDEN)));
});
