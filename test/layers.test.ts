import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const FORBIDDEN = {
  "core/up.ts": 'import "../audio/edges.ts";',
  "machines/pc/sideways.ts": 'import "../bbc/index.ts";',
  "machines/bbc/up.ts": 'import "../../games/egg/index.ts";',
  "games/apple/sideways.ts": 'import "../egg/rules/turn.ts";',
  "games/deluxe/art.ts": 'import "../egg/content/art.ts";',
  "games/egg/up.ts": 'import "../../browser/index.ts";',
  "games/egg/node.ts": 'import "node:fs";',
  "games/egg/clock.ts": "export const now = Date.now();",
  "games/egg/dice.ts": "export const luck = Math.random();",
  "browser/game.ts": 'import "../games/egg/index.ts";',
  "standalone/preact.ts": 'import "preact";',
};

const ALLOWED = {
  "games/deluxe/rules.ts": 'import "../egg/rules/turn.ts";',
  "games/egg/down.ts": 'import "../../machines/bbc/index.ts";',
  "browser/dice.ts": "export const luck = Math.random();",
};

test("the linter refuses imports that point up or sideways, and clocks and dice in pure code", () => {
  const cwd = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of ["biome.json", "scripts/no-random.grit"]) cpSync(file, join(cwd, file));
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
