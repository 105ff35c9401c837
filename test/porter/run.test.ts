import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode } from "fast-png";
import { afterAll, expect, test } from "vitest";
import { parseKeys } from "../../src/porter/bbc/boot/keys.ts";
import { command } from "../cli/command.ts";
import { assemble, gameDisc, gameSource } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "run-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

test("keys may be written in any case, with commas, chords and times", () => {
  expect(
    parseKeys("1.5S, space,\n, shift+F1:500ms")
      .map(({ keys, centiseconds }) => `${keys}@${centiseconds}`)
      .join(" "),
  ).toBe("@150 98@20 @10 102@20 @10 0,113@50 @10");
  expect(() => parseKeys("5s SPCE")).toThrow(/"SPCE" is neither a wait/);
});

test("run plays keys and saves the picture", () => {
  const shot = join(folder, "shot.png");
  expect(command("run", saved("a.ssd", gameDisc()), "--keys", "1s SPACE 1s Z", "--screenshot", shot).status).toBe(0);
  const { width, height, data } = decode(readFileSync(shot));
  expect([width, height, data.some((value, at) => at % 4 === 0 && value)]).toEqual([640, 512, true]);
});

test("a trace shows calls and a fault's address, and a fault still leaves its picture", () => {
  const shot = join(folder, "none.png");
  const file = saved("bare", assemble("LDA #19 : JSR OSBYTE : JSR &E123", 0x1e00));
  const { stdout, stderr, status } = command(
    "run",
    file,
    "--load",
    "1E00",
    "--exec",
    "&1e00",
    "--trace",
    "--screenshot",
    shot,
  );
  expect(stdout).toMatch(/&1E02 OSBYTE A=&13.*\nFault at &1E05/);
  expect([stderr, status, existsSync(shot)]).toEqual([
    expect.stringMatching(/^[^\n]*ROM's own code at &E123[^\n]*\n$/),
    1,
    true,
  ]);
});

test("a loose file comes with its .inf and its neighbours", () => {
  saved("first.inf", "FIRST 2000 2000");
  saved("second.inf", "$.SECOND 2000 2000");
  saved("second", assemble(gameSource()));
  const first = saved("first", assemble('LDX #<name : LDY #>name : JMP OSCLI : .name EQUB "SECOND",13'));
  expect(command("run", first, "--keys", "100ms", "--trace").stdout).toMatch(/OSCLI .*"SECOND".*OSBYTE A=&13/s);
});

test("a folder comes with the folders for its drives", () => {
  for (const drive of [0, 2]) mkdirSync(join(folder, `game/${drive}`), { recursive: true });
  saved("game/0/boot", "*TYPE :2.NOTE\r");
  saved("game/0/boot.inf", "!BOOT 0 0");
  saved("game/2/note", "Found\r");
  saved("game/2/note.inf", "NOTE 0 0");
  expect(command("run", join(folder, "game"), "--keys", "1s", "--text").stdout).toMatch(/^Found$/m);
});

test("a listing that ends in an error still gives its text and its picture", () => {
  const shot = join(folder, "error.png");
  const listing = saved("a.bas", '10 MODE 1:PRINT "HELLO"\r\n20 PRINT 1/0\r\n');
  const { stdout, stderr, status } = command("run", listing, "--keys", "1s", "--text", "--screenshot", shot);
  expect(stdout.split("\n").slice(0, 4)).toEqual(["HELLO", "", "Division by zero at line 20", ">"]);
  expect([stderr, status, existsSync(shot)]).toEqual([expect.stringMatching(/Division by zero at line 20/), 1, true]);
});
