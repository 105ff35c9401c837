import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { runSource } from "./command.ts";

test("a case that differs fails, with its first difference named", () => {
  const folder = mkdtempSync(join(tmpdir(), "conform-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const spoil = (suite, name, change) => {
    const recording = JSON.parse(gunzipSync(readFileSync(`test/reference/${suite}/${name}.json.gz`)));
    change(recording);
    mkdirSync(join(folder, suite));
    writeFileSync(join(folder, suite, "case.json.gz"), gzipSync(JSON.stringify(recording)));
  };
  spoil("egg", "01-ziggurat-walk", ({ turns }) => Object.assign(turns[0].ticks[9].duck, { x: 5 }));
  spoil("bbc-sound", "bell", ({ noiseWrites }) => noiseWrites.push(3));
  spoil("bbc-vdu", "palette", (recording) => Object.assign(recording, { screenStart: 0 }));

  const { status, stdout } = runSource("scripts/conform/main.ts", folder);
  expect(status).toBe(1);
  expect(stdout).toContain(
    "egg/case.json.gz: turn 1, tick 10: state.duck.x is 4, but the recording has 5\negg: 0 passed, 1 failed",
  );
  expect(stdout).toContain("tick 3: writing the noise control is false");
  expect(stdout).toContain("bbc-vdu: 0 passed, 1 failed");
});

test("a folder with no cases is an error, not a pass", () => {
  expect(runSource("scripts/conform/main.ts", "docs")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has no *.json.gz cases"),
  });
});
