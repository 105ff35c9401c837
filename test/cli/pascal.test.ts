import { mkdirSync, mkdtempSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { decode } from "fast-png";
import { strToU8, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { checkFlags, isPascalPath } from "../../src/cli/pascal/detect.ts";
import { openPascal } from "../../src/cli/pascal/open.ts";
import { run } from "../../src/cli/pascal/run.ts";
import { entryOf } from "../../src/cli/site/entry.ts";
import { projectId } from "../../src/porter/pascal/project/project-id.ts";

afterEach(() => vi.restoreAllMocks());

/** Writes the files in a new folder, and gives a function that finds a path in it. */
function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "pascal-"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return (name = "") => join(folder, name);
}

async function screenAfter(path, flags = {}) {
  const printed = vi.spyOn(console, "log").mockImplementation(() => undefined);
  await run(path, { ...flags, text: true });
  return printed.mock.lastCall[0];
}

const says = (words) => `begin Writeln('${words}') end.`;
const GREETER = {
  "game/Main.pas": "uses Words; begin Writeln(Greeting) end.",
  "game/units/WORDS.PAS": "unit Words; interface const Greeting = 'Hello'; implementation end.",
};
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

test("a file, its folder and its zip run alike", async () => {
  const at = folderOf({ ...GREETER, "game.zip": zipOf(GREETER), "disc.zip": zipOf({ "A.ssd": "", "B.PAS": "" }) });
  for (const path of ["game/Main.pas", "game/MAIN.PAS", "game", "game.zip"]) {
    expect(await isPascalPath(at(path))).toBe(true);
    expect(await screenAfter(at(path))).toBe("Hello");
  }
  expect(await isPascalPath(at("disc.zip"))).toBe(false);
});

test("a project is known by its contents, zipped or not", () => {
  const loose = Object.entries(GREETER).map(([name, text]) => ({ name: `old/${name}`, bytes: strToU8(text) }));
  const id = projectId(loose, "old/game/Main.pas");
  expect(projectId([{ name: "a.zip", bytes: zipOf(GREETER) }], "game/Main.pas")).toBe(id);
  expect(projectId(loose.slice(0, 1), "old/game/Main.pas")).not.toBe(id);
});

test("of several programs, it asks which", async () => {
  const at = folderOf({ "SNAKE.PAS": says("one"), "SNAKE2.PAS": says("two") });
  await expect(openPascal(at(), {})).rejects.toThrow("Say with --pick: 1. SNAKE.PAS, 2. SNAKE2.PAS.");
  expect(await screenAfter(at(), { pick: "snake" })).toBe("one");
  expect(await screenAfter(at(), { pick: "2" })).toBe("two");
  await expect(openPascal(at(), { pick: "sna" })).rejects.toThrow("not exactly one");
});

test("nothing outside the project's folder is read", async () => {
  const at = folderOf({
    "outside/WORDS.INC": "const Word = 'private';",
    "game/UP.PAS": "{$I ../outside/WORDS.INC} begin end.",
    "game/LINK.PAS": "{$I LINKED.INC} begin end.",
    "game/PLAIN.PAS": says("plain"),
  });
  symlinkSync(at("outside/WORDS.INC"), at("game/LINKED.INC"));
  symlinkSync(at("outside"), at("game/outside"));
  for (const name of ["UP.PAS", "LINK.PAS"]) {
    await expect(openPascal(at(`game/${name}`), {})).rejects.toThrow(/^\w+\.PAS:1:\d+: .* is not in the project/);
  }
  await expect(openPascal(at("game/PLAIN.PAS"), { with: [at("outside/WORDS.INC")] })).rejects.toThrow("not in the");
  expect((await openPascal(at(), { pick: "LINK" })).main).toBe("game/LINK.PAS");
});

test("it takes only the files that the source names, and those that are asked for", async () => {
  const source = "var F: Text; begin Assign(F, 'C:\\GAMES\\MAP.DAT') end.";
  const at = folderOf({ "GAME.PAS": source, "map.dat": "", "DIARY.TXT": "", "A.LEV": "", "FILM.AVI": "" });
  truncateSync(at("FILM.AVI"), 17 * 2 ** 20);
  const namesWith = async (extraFiles) =>
    (await openPascal(at("GAME.PAS"), { with: extraFiles })).files.map(({ name }) => name);
  expect(await namesWith()).toEqual(["GAME.PAS", "map.dat"]);
  expect(await namesWith(["*.lev"])).toEqual(["GAME.PAS", "map.dat", "A.LEV"]);
  await expect(namesWith(["FILM.AVI"])).rejects.toThrow("over the limit of 16 MiB");
});

test("a site's entry says which of a project's files it publishes", async () => {
  const at = folderOf({ "GAME.PAS": says("MAP.DAT"), "map.dat": "1", "DIARY.TXT": "2" });
  expect((await entryOf(at(), {})).chosen).toEqual(["GAME.PAS", "map.dat"]);
});

test("it takes the files that a list names, and an error names the file that is missing", async () => {
  const source = `var F: Text; S: string;
    begin Assign(F, 'LEVELS.TXT'); Reset(F); Readln(F, S); Assign(F, S + '.map'); Reset(F) end.`;
  const at = folderOf({ "GAME.PAS": source, "LEVELS.TXT": "gone\ncave", "CAVE.MAP": "", "HOME.MAP": "" });
  expect(Object.keys((await openPascal(at(), {})).program.files)).toEqual(["CAVE.MAP", "LEVELS.TXT"]);
  await expect(screenAfter(at())).rejects.toThrow("Runtime error 2 at GAME.PAS:2: file not found (GONE.MAP).");
});

test("an error says how to add a file that the project has and the source does not name", async () => {
  const source = "var F: Text; S: string; begin Readln(S); Assign(F, S); Reset(F) end.";
  const at = folderOf({ "GAME.PAS": source, "maps/ab": "" });
  await expect(screenAfter(at(), { keys: "A B RETURN" })).rejects.toThrow("The project has it: add --with maps/ab.");
});

test("keys are typed, and a click lands on its pixel", async () => {
  const at = folderOf({
    "ASK.PAS": `uses Dos; var S: string; R: Registers;
      begin Readln(S); repeat R.AX := 3; Intr($33, R) until R.BX = 1; Writeln(S, ' ', R.CX div 8, ' ', R.DX div 8) end.`,
  });
  expect(await screenAfter(at("ASK.PAS"), { keys: "A SHIFT+B 12 ? RETURN 1s CLICK:80,160" })).toBe(
    "aB12?\naB12? 10 10",
  );
  await expect(run(at("ASK.PAS"), { keys: "COPY" })).rejects.toThrow('"COPY" is not');
});

test("a click lands on its pixel where the program has the mouse count 320 across", async () => {
  const at = folderOf({
    "POINT.PAS": `var X: Word; begin
      asm mov ax, 13h; int 10h; mov ax, 7; mov cx, 0; mov dx, 319; int 33h
        @wait: mov ax, 3; int 33h; dec bx; jnz @wait; mov X, cx; mov ax, 3; int 10h end;
      Writeln(X) end.`,
  });
  expect(await screenAfter(at("POINT.PAS"), { keys: "1s CLICK:230,100" })).toBe("230");
});

test("the speed, the code page and the command line reach the program", async () => {
  const at = folderOf({
    "COUNT.PAS": "var N: Longint; begin for N := 1 to 300000 do; Writeln(ParamStr(1), #143) end.",
  });
  const flags = { keys: "1s", encoding: "866", args: "-1" };
  expect(await screenAfter(at(), { ...flags, speed: "486" })).toBe("-1П");
  expect(await screenAfter(at(), { ...flags, keys: "100ms", speed: "Pentium" })).toBe("-1П");
  expect(await screenAfter(at(), { ...flags, speed: "XT" })).toBe("");
  await expect(openPascal(at(), { speed: "fast" })).rejects.toThrow("--speed must be");
  expect(() => checkFlags({ speed: "xt" }, false)).toThrow("--speed is only for Pascal programs.");
});

test("a run-time error names its line, and the screenshot is still written", async () => {
  const at = folderOf({ "BAD.PAS": "var N: Integer;\nbegin\n  Writeln(1 div N)\nend." });
  vi.spyOn(console, "log").mockImplementation(() => undefined);
  await expect(run(at("BAD.PAS"), { screenshot: at("last.png") })).rejects.toThrow("Runtime error 200 at BAD.PAS:3");
  expect(decode(readFileSync(at("last.png")))).toMatchObject({ width: 640, height: 400 });
  await expect(run(at("BAD.PAS"), { screenshot: at("BAD.PAS") })).rejects.toThrow("would write over");
});
