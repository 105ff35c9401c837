import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PortError } from "../../src/porter/index.ts";
import { basic, chunk, code, codes, disc, mediumOf, run, tape, tapeBlocks, text, uef } from "./support.ts";

const DATA = { name: "DATA", load: 0x3000, exec: 0x3000, bytes: new Uint8Array(300).fill(7) };

/** Runs lines of BASIC on a cleared screen, from a disc that also has DATA. */
const boot = (lines, keys = "1s") =>
  run(mediumOf(disc([text("!BOOT", 'CHAIN "P"'), basic("P", "CLS", ...lines, "REPEAT UNTIL FALSE"), DATA])), keys);

const printed = (...lines) => boot(lines).words;

test.each([
  "control-codes-in-a-name",
  "ragged-file-count",
  "save-file",
  "sector-read",
  "small-sector-count",
  "stale-second-catalogue",
])("%s.ssd loads", (name) => {
  const image = new Uint8Array(readFileSync(`${import.meta.dirname}/cases/${name}.ssd`));
  expect(run(mediumOf(image)).words).toMatch(/(^|\/ )LOADED/);
});

describe("the workspace", () => {
  test.each([
    ["the cursor and the window", ["VDU 28,2,9,12,3,31,1,1", 'A%=?&318:B%=?&30B:VDU 26:PRINT ;A%;" ";B%'], "3 3"],
    ["a poked cursor", ['?&318=5:VDU 10:PRINT "A";:PRINT ;?&7C2D'], "A65"],
    ["poked stripes", ["MODE 5:?&359=&5A:VDU 25,4,0;1020;25,5,24;1020;", "A%=?&5800:MODE 7:PRINT ;~A%"], "5A"],
    ["a poked length of row", ["MODE 4:?&352=0:?&353=1:VDU 31,0,1,17,129,32", "A%=?&5900:MODE 7:PRINT ;A%"], "255"],
    [
      "a font of the program's own",
      ["?&367=&2F:?&369=&50:?&5008=99:?&70=65", "A%=10:X%=&70:Y%=0:CALL &FFF1:PRINT ;?&71"],
      "99",
    ],
    ["the keyboard buffer", ["?&3FF=65:?&2D8=255:?&2E1=&E0:PRINT ;GET"], "65"],
    ["function keys", ["*KEY 3 AB", "?&B12=67:*FX 138,0,131", "PRINT GET$;GET$"], "AC"],
    ["the catalogue", ["PRINT ;?&F05/8;CHR$?&E08"], "3D"],
    [
      "the ROM's routines at their own addresses",
      ['A%=65:CALL &E0A4:A%=66:CALL &FFBC:PRINT ;" ";~!&20A AND &FFFF'],
      "AB E772",
    ],
    ["the user's vector", ["!&900=&607086:?&200=0:?&201=9:*CODE 42", "PRINT ;?&70"], "42"],
    ["*TV", ["*TV 255", "MODE 4:VDU 23,0,12,5,0;0;0;:MODE 7:PRINT ;?&290"], "255"],
  ])("has %s", (_, lines, words) => expect(printed(...lines)).toBe(words));

  test("*TV moves vertical sync", () => expect(boot(["*TV 255", "MODE 4"]).bbc.screen.video.crtc[7]).toBe(34));

  test("the last key stays there while it is held, with no repeat", () =>
    expect(
      boot(["*FX 11,0", "REPEAT UNTIL ?&EC:A%=INKEY 0:TIME=0:REPEAT UNTIL TIME>9:PRINT ;?&EC"], "1s A:500ms").words,
    ).toBe("193"));

  test("COPY reads from the cursor that the arrows move", () =>
    expect(boot(['PRINT "HEN":INPUT "" A$:PRINT A$;"S"'], "1s UP RIGHT COPY COPY RETURN").words).toBe(
      "HEN / EN / ENS",
    ));

  test("BREAK types function key 10, and CTRL+BREAK forgets it", () => {
    const after = (key) => boot(["*KEY 10 PRINT 6*7|M"], `1s ${key} 1s`).words;
    expect([after("BREAK"), after("CTRL+BREAK")].map((words) => words.includes("42"))).toEqual([true, false]);
  });

  test("BREAK calls the routine of *FX 247 twice, or clears memory after *FX 200,2", () => {
    const intercepted = boot(["!&900=&6070E6:?&70=0:*FX 247,76", "*FX 249,9"], "1s BREAK 1s");
    const cleared = boot(["?&5000=1:*FX 200,2"], "1s BREAK 1s");
    expect([intercepted.bbc.memory[0x70], cleared.bbc.memory[0x5000]]).toEqual([2, 0]);
  });
});

describe("the disc", () => {
  const sector = (command, number) =>
    `?&70=0:!&71=&5000:?&75=3:?&76=${command}:?&77=0:?&78=${number}:?&79=&21:A%=&7F:X%=&70:Y%=0:CALL &FFF1`;

  test("a sector that is written is part of its file", () =>
    expect(printed("S%=?&F0F:?&5000=9", sector("&4B", "S%"), "*LOAD DATA", 'PRINT ;?&3000;" ";?&3100;" ";?&7A')).toBe(
      "9 7 0",
    ));

  test("a file that is saved is in the catalogue and in its sectors", () =>
    expect(
      printed("?&3000=77:*SAVE NEW 3000+1", sector("&53", 1), "S%=?&500F", sector("&53", "S%"), "PRINT ;?&5000"),
    ).toBe("77"));

  test("a catalogue that is written names the files", () =>
    expect(printed(sector("&53", 0), "?&5008=77", sector("&4B", 0), 'PRINT ;EXT#OPENIN "MATA";" ";OPENIN "DATA"')).toBe(
      "300 0",
    ));

  test("a sector past the end of a track is not found", () =>
    expect(printed(sector("&53", 10), "PRINT ;~?&7A")).toBe("18"));

  test.each([
    [["*RENAME DATA B.MORE", "*INFO B.*"], /^B.MORE 003000 003000 00012C/],
    [["*TITLE HENS", "*DELETE P", "*."], /^HENS .*Option 3 \(EXEC\).*!BOOT DATA$/],
    [["*SPOOL NOTE", 'PRINT "HI"', "*SPOOL", "CLS:*TYPE NOTE"], /^HI$/],
    [["*DUMP !BOOT"], /^0000 43 48 41 49 4E 20 22 50 CHAIN "P/],
  ])("%j works", (lines, words) => expect(printed(...lines)).toMatch(words));

  test.each([
    ["*DELETE GONE", "Not found214"],
    ['OSCLI "ACCESS DATA L":*SAVE DATA 0+1', "Locked195"],
    ["*SAVE MUCHTOOLONG 0+1", "Bad name204"],
    ["*RENAME DATA P", "Exists196"],
    ["*DRIVE 7", "Bad drive205"],
    ["*FX 161", "Bad command254"],
    ["*SRLOAD DATA 8000 4", "Bad command: *SRLOAD needs a BBC Master2 / 54"],
  ])("%s is an error", (line, words) =>
    expect(printed("ON ERROR REPORT:PRINT ;ERR:REPEAT UNTIL FALSE", line)).toBe(words),
  );
});

describe("a tape", () => {
  const withTail = (source) =>
    mediumOf(
      uef(chunk(0x100, tapeBlocks(code("GO", source)).flat()), chunk(0x110, [0, 9]), chunk(0x100, [...codes("HI")])),
    );
  const MOTOR = "LDA #137 : LDX #1 : JSR OSBYTE";

  test.each([
    ["the 6850", `${MOTOR} : .next LDA &FE08 : LSR : BCC next : LDA &FE09 : JSR OSWRCH : JMP next`],
    ["the serial input", `${MOTOR} : LDA #2 : LDX #1 : JSR OSBYTE : .next JSR OSRDCH : JSR OSWRCH : JMP next`],
  ])("can be read through %s", (_, source) => expect(run(withTail(source)).words).toMatch(/HI$/));

  test("may have control codes in its names", () =>
    expect(run(mediumOf(tape([basic("ONE", 'CHAIN "|M"'), basic("\r", 'PRINT "Found"')]))).words).toMatch(/Found/));

  test.each([
    ["locks up", "SEI : .loop INC &70 : JMP loop", "The program has locked up"],
    ["crashes", "EQUB 2", "The program has crashed"],
    ["falls back to BASIC", "EQUB 0,0,0", "The program has crashed at a BRK"],
  ])("whose own loader %s is named as such", (_, source, what) => {
    const image = Uint8Array.from([...tape([code("LOADER", source)]), ...chunk(0x100, Array(3000).fill(1))]);
    expect(() => run(mediumOf(image), "21s")).toThrow(`loader of its own, which the porter cannot serve. ${what}`);
  });

  test("starts after an empty file that labels it, even at a name with a space", () => {
    const label = { name: "V1", load: 0, exec: 0, bytes: new Uint8Array() };
    expect(run(mediumOf(tape([label, basic("MY GAME", 'PRINT "Hi"')]))).words).toMatch(/Hi/);
  });

  test("is wound back by SHIFT+BREAK", () =>
    expect(run(mediumOf(tape([basic("ONE", 'PRINT "Hi"')])), "1s SHIFT+BREAK 1s").words).toMatch(/Hi/));

  test("that lacks a file says so", () =>
    expect(() => run(mediumOf(tape([basic("ONE", 'CHAIN "TWO"')])))).toThrow(/searching for a file called "TWO"/));
});

test("a mangled disc or tape plays or is refused, and never crashes the porter", () => {
  const files = [basic("P", "*LOAD DATA", "*CAT", "*RUN GAME"), DATA, code("GAME", "LDA #65 : JSR OSWRCH : RTS")];
  const images = [
    ["a.ssd", disc([text("!BOOT", 'CHAIN "P"'), ...files])],
    ["a.uef", tape(files)],
  ];
  const changes = fc.array(
    fc.tuple(fc.oneof(fc.nat(48), fc.integer({ min: 256, max: 300 }), fc.nat(1600)), fc.nat(255)),
    { maxLength: 8 },
  );
  fc.assert(
    fc.property(fc.constantFrom(...images), changes, ([name, image], bytes) => {
      const mangled = image.slice();
      for (const [at, byte] of bytes) mangled[at] = byte;
      try {
        expect(run(mediumOf(mangled, name), "300ms").bbc.memory).toHaveLength(0x10000);
      } catch (error) {
        expect(error).toBeInstanceOf(PortError);
      }
    }),
    { numRuns: 80, seed: 1982 },
  );
});

test("whatever is poked into the workspace, the driver stays inside memory", () => {
  const intact = boot([], "10ms").bbc.memory[0x8000];
  const pokes = fc.array(
    fc.tuple(fc.oneof(fc.integer({ min: 0x300, max: 0x37f }), fc.integer({ min: 0xd0, max: 0xdb })), fc.nat(255)),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(fc.nat(7), pokes, (mode, bytes) => {
      const source = `LDA #22 : JSR OSWRCH : LDA #${mode} : JSR OSWRCH : ${bytes.map(([at, byte]) => `LDA #${byte} : STA ${at}`).join(":")}
        LDX #0 : .next LDA text,X : JSR OSWRCH : INX : CPX #26 : BNE next : LDA #135 : JSR OSBYTE : INC &900 : .end JMP end
        .text EQUB 65,11,11,10,127,25,85,0,1,0,1,23,65,1,2,3,4,5,6,7,8,66,9,8,13,12`;
      const { memory } = run(mediumOf(disc([code("GAME", source, 0x400)])), "200ms").bbc;
      expect([memory[0xffee], memory[0x8000]]).toEqual([0x6c, intact]);
    }),
    { numRuns: 40, seed: 1982 },
  );
});
