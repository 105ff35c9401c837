import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { checkUnedited, sealed } from "../../src/cli/generated-source.ts";
import { port } from "../../src/cli/port.ts";
import { run } from "../../src/cli/run.ts";
import { outputsApartFrom } from "../../src/cli/write-file.ts";
import { assemble, gameDisc, gameSource } from "../porter/support.ts";

let folder: string;
const at = (name) => join(folder, name);
const everything = () => fs.readdirSync(folder).map((name) => [name, fs.readFileSync(at(name), "hex")]);

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "write-"));
  fs.writeFileSync(at("a.ssd"), gameDisc());
  fs.symlinkSync(at("a.ssd"), at("soft.ssd"));
  fs.linkSync(at("a.ssd"), at("hard.ssd"));
  fs.writeFileSync(at("GAME"), assemble(gameSource()));
  fs.writeFileSync(at("GAME.inf"), "GAME 2000 2000");
  fs.writeFileSync(at("mod.ts"), "// My own work.\n");
  vi.spyOn(console, "log").mockImplementation(() => {});
});

afterEach(() => {
  vi.restoreAllMocks();
  fs.rmSync(folder, { recursive: true });
});

test.each([
  ["run", "a.ssd", { screenshot: "a.ssd" }],
  ["run", "GAME", { screenshot: "GAME.inf" }],
  ["port", "a.ssd", { output: "soft.ssd" }],
  ["port", "soft.ssd", { output: "a.ssd" }],
  ["port", "a.ssd", { output: "hard.ssd" }],
  ["port", "GAME.inf", { output: "GAME" }],
  ["port", ".", { output: "GAME" }],
  ["port", "a.ssd", { output: "page", source: "a.ssd" }],
  ["port", "a.ssd", { output: "same", source: "same" }],
  ["port", "a.ssd", { output: "page", source: "mod.ts" }],
])("%s %s %j is refused, and changes nothing", async (command, input, outputs) => {
  const before = everything();
  const flags = Object.fromEntries(Object.entries(outputs).map(([flag, name]) => [flag, at(name)]));
  await expect({ run, port }[command](at(input), flags)).rejects.toThrow(/would write over/);
  expect(everything()).toEqual(before);
});

test("source may be written again until it has been edited", () => {
  const source = sealed("export const lives = 3;\n");
  for (const text of [source, source.replaceAll("\n", "\r\n")]) {
    fs.writeFileSync(at("mod.ts"), text);
    expect(() => checkUnedited(at("mod.ts"))).not.toThrow();
  }
  for (const text of [source.replace("3", "9"), `${source}// A note.\n`]) {
    fs.writeFileSync(at("mod.ts"), text);
    expect(() => checkUnedited(at("mod.ts"))).toThrow(/your edits/);
  }
});

test("a file is written through a link to it, and keeps its permissions", () => {
  fs.chmodSync(at("a.ssd"), 0o600);
  outputsApartFrom([])(at("soft.ssd")).write("new");
  expect([fs.readFileSync(at("a.ssd"), "utf8"), fs.statSync(at("a.ssd")).mode & 0o777]).toEqual(["new", 0o600]);
});

test("a closed pipe stops nothing, and leaves no part of a file", () => {
  const before = fs.readdirSync(folder);
  const line = '"$0" --import tsx src/cli/main.ts run "$1" --keys 2s --trace --screenshot "$2" | true';
  const words = ["-o", "pipefail", "-c", line, process.execPath, at("a.ssd"), at("shot.png")];
  expect(spawnSync("bash", words, { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
  expect(fs.readdirSync(folder).sort()).toEqual([...before, "shot.png"].sort());
});
