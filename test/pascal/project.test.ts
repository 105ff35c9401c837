import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { compile, output, play, projectOf } from "./play.ts";

const SOURCE = "program P;\nuses Crt;\n{ é }\nbegin\n  Write('é╔')\nend.\n";
const inDos = SOURCE.replaceAll("é", "\x82").replace("╔", "\xc9");

test.each([
  ["code page 437", inDos],
  ["CR LF and a Ctrl-Z", `${inDos.replaceAll("\n", "\r\n")}\x1a'junk`],
  ["CR alone", inDos.replaceAll("\n", "\r")],
  ["UTF-8", Buffer.from(SOURCE)],
  ["UTF-8 with a mark and loose accents", Buffer.from(`\ufeff${SOURCE.normalize("NFD")}`)],
  ["UTF-16", Buffer.from(`\ufeff${SOURCE}`, "utf16le")],
])("source in %s gives the same program", (_name, text) => {
  expect(output({ "main.pas": text })).toBe("é╔");
});

test("another code page is named, or found from UTF-8", () => {
  expect(output("begin Write('\x84\xa0') end.", { encoding: "cp866" })).toBe("Да");
  expect(output({ "A.PAS": Buffer.from("begin Write('Да') end.") })).toBe("Да");
  expect(() => compile("begin end.", { encoding: "ebcdic" })).toThrow(/one of the code pages 437/);
});

test("the code page is found from a unit too", () => {
  const unit = Buffer.from("unit B; interface const Word = 'Привет'; implementation end.");
  expect(output({ "A.PAS": "uses B; begin Write(Word) end.", "B.PAS": unit })).toBe("Привет");
});

test("whatever follows a Ctrl-Z makes no difference", () => {
  const main = Buffer.concat([
    Buffer.from("{$I B} begin Write('é', N, Ord('\x1a')) end.\n"),
    Buffer.of(26, 0xe5, 0xe5),
  ]);
  expect(output({ "A.PAS": main, "B.PAS": "const N = 1;\x1a\0 {" })).toBe("é126");
});

test("a link that has become a file with a path in it is followed within the project", () => {
  const files = { "game/A.PAS": "{$I KEYS} begin Write(N) end.", "common/K.INC": "const N = 4;" };
  expect(output({ ...files, "game/KEYS.PAS": "../common/K.INC" })).toBe("4");
  expect(() => compile({ ...files, "game/KEYS.PAS": "../other/K.INC" })).toThrow(
    /link to \.\.\/other\/K.INC, which is not/,
  );
});

test("a file that is named at the end of a long list is carried", () => {
  const files = {
    "A.PAS": "begin Write('FONT.TXT') end.",
    "FONT.TXT": `${" ".repeat(30_000)}font.bmp`,
    "FONT.BMP": "x",
  };
  expect(Object.keys(compile(files).files)).toEqual(["FONT.BMP", "FONT.TXT"]);
});

test("neither a renamed program nor a neighbour's file that is called like a key is carried", () => {
  const files = { "a/A.PAS": "begin Write('e', 'm', 'OLD') end.", "a/M": "x", "b/E": "x", "a/OLD": "MZ" };
  expect(Object.keys(compile(files).files)).toEqual(["M"]);
});

test("a curly quotation mark is named as the likely mistake", () => {
  expect(() => compile({ "A.PAS": Buffer.from("begin Write(‘a’) end.") })).toThrow(/^A.PAS:1:13: .* curly/);
});

test("hidden files are not seen, by a mask or by name", () => {
  const files = { "A.PAS": "begin end.", ".env": "x", ".git/config": "x", ".old/B.PAS": "begin end.", "A.DAT": "x" };
  expect(Object.keys(compile(files, { extraFiles: ["*.*"] }).files)).toEqual(["A.DAT", "A.PAS"]);
  expect(() => compile({ ...files, "A.PAS": "{$I .env}" })).toThrow("is not in the project");
});

test("units, includes and data are found whatever their case, folder, drive and line ends", () => {
  const files = {
    "src/Game.pas":
      "uses LongUnitName; var f: Text; s: string; begin {$I C:\\TP\\Part.inc} Assign(f, 'a:\\old\\level.txt'); Reset(f); ReadLn(f); ReadLn(f, s); Write(N, s) end.",
    "lib/LONGUNIT.PAS": "unit LongUnitName; interface const N = 2; implementation end.",
    "src/PART.INC": "Write(1);",
    "src/Level.Txt": "x\nthree\n",
  };
  expect(output(files)).toBe("12three");
  const zip = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  expect(output({ "game.zip": zip })).toBe("12three");
});

test("of several programs, one must be chosen", () => {
  const files = {
    "A.PAS": "begin Write('a') end.",
    "B.PAS": "program B; begin Write('b') end.",
    "U.PAS": "{ end. } unit U;",
    "I.PAS": "const X = 1;",
  };
  expect(projectOf(files).programs).toEqual(["A.PAS", "B.PAS"]);
  expect(() => compile(files)).toThrow("There are 2 programs. Choose one of A.PAS, B.PAS.");
  expect(output(files, { main: "b" })).toBe("b");
});

test.each([
  ["begin\n  x := 1\nend.", 'MAIN.PAS:2:3: Unknown identifier "x".'],
  ["var i: Integer;\nbegin i := 'a' end.", "MAIN.PAS:2:12: Type mismatch: expected an integer, but found a character."],
  ["begin Write(1)\nWrite(2) end.", 'MAIN.PAS:2:1: Expected ";" or "end", but found "Write".'],
  ["uses Mouse; begin end.", 'MAIN.PAS:1:6: The unit "Mouse" is not in the project.'],
  ["{$I ../../etc/passwd} begin end.", "MAIN.PAS:1:1: The include file ../../etc/passwd is not in the project."],
  ["{$I MAIN.PAS}", "MAIN.PAS:1:1: Include files are nested more than 15 deep."],
  [
    "{$L FAST.OBJ} procedure Blit; external;\nbegin Blit end.",
    'MAIN.PAS:2:7: "Blit" is machine code in FAST.OBJ, which the porter cannot use.',
  ],
  [`begin Write(${"(".repeat(9999)}`, /nested/],
])("a mistake is one line with its place and cause (%#)", (source, message) => {
  expect(() => compile(source)).toThrow(message);
});

test("a linked driver is not needed", () => {
  expect(
    output("uses Graph; {$L EGAVGA.OBJ} procedure Vga1; external; begin Write(RegisterBGIDriver(@Vga1)) end."),
  ).toBe("0");
});

test.each(["BGIDriv, BGIFont", "Drivers, Fonts"])("the units %s, which linked them in, are not needed", (units) => {
  const registers = "Write(RegisterBGIDriver(@EgaVgaDriverProc), RegisterBGIFont(@GothicFontProc))";
  expect(output(`uses Graph, ${units}; begin ${registers} end.`)).toBe("00");
});

test("a program that looks for a driver or a font finds one, but not a file of its own with such an ending", () => {
  const looks = ["C:\\TP\\EGAVGA.BGI", "SVGA256.BGI", "trip.chr", "HERO.CHR"].map(
    (name) => `FSearch('${name}', '') > ''`,
  );
  expect(output(`uses Dos, Graph; begin Write(${looks}) end.`)).toBe("TRUETRUETRUEFALSE");
});

test("a game's own .OBJ and .OVR are data, and Borland's font is too for a program that draws it without Graph", () => {
  const files = { "SHIP.OBJ": "3", "MAP.OVR": "4", "MAIN.OVR": "FBOV", "TRIP.CHR": "PK\b\b" };
  const carried = (uses) => {
    const source = `${uses} begin Write('${Object.keys(files).join("', '")}') end.`;
    return Object.entries(compile({ ...files, "MAIN.PAS": source }).files).map(([name, { length }]) => [name, length]);
  };
  expect(Object.fromEntries(carried("uses Graph;"))).toEqual({ "SHIP.OBJ": 1, "MAP.OVR": 1, "TRIP.CHR": 0 });
  expect(Object.fromEntries(carried(""))).toEqual({ "SHIP.OBJ": 1, "MAP.OVR": 1, "TRIP.CHR": 4 });
});

test("only the files that the source names or could build are carried", () => {
  const source =
    "var f: Text; n: string; begin Assign(f, 'level' + n + '.map'); Assign(f, 'HI.DAT'); if n = 'y' then n := '.TXT' end.";
  const names = ["LEVEL1.MAP", "LEVEL20.MAP", "hi.dat", "old/HI.DAT", "DIARY.TXT", "SECRET.MAP", ".env", "KEYS.DAT"];
  const files = { "MAIN.PAS": source, ...Object.fromEntries(names.map((name) => [name, "x"])) };
  expect(Object.keys(compile(files).files)).toEqual(["HI.DAT", "LEVEL1.MAP", "LEVEL20.MAP"]);
  expect(compile(files, { extraFiles: ["keys.*"] }).files).toHaveProperty(["KEYS.DAT"]);
  expect(() => compile(files, { extraFiles: ["NONE.DAT"] })).toThrow("There is no file NONE.DAT in the project.");
});

test("a name in the source may be longer than the one that DOS gave the file", () => {
  const source = "var f: Text; n: Byte; begin Assign(f, 'asteroids.data'); Reset(f); Read(f, n); Write(n) end.";
  expect(output({ "MAIN.PAS": source, "ASTEROID.DAT": "7" })).toBe("7");
});

test("names and strings stay data in the script", () => {
  const text = '</script>"+globalThis.x+"\\`';
  const source = `var constructor_, __proto__, hasOwnProperty: string; begin __proto__ := '${text}'; Write(__proto__) end.`;
  expect(compile(source).script).not.toMatch(/<\/|__proto__|[^\n -~]/);
  expect(output(source)).toBe(text);
});

test("what a program writes is there at its next start, and a full disk is an error", () => {
  const source =
    "var f: file of Byte; b: Byte; begin Assign(f, 'N'); {$I-} Reset(f); Read(f, b); if IOResult <> 0 then b := 0; Inc(b); Rewrite(f); Write(f, b); Write(b) end.";
  const { saved, game } = play(source).wait(100);
  expect(output(source, { saved: game.save.parse(JSON.parse(JSON.stringify(saved)), 1) })).toBe("2");
  const filler = play(
    "var f: file; begin Assign(f, 'X'); Rewrite(f, 60000); repeat BlockWrite(f, Mem[$2000:0], 1) until False end.",
  );
  expect(filler.wait(5000).state.failure.number).toBe(101);
});
