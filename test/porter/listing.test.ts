import fc from "fast-check";
import { expect, test } from "vitest";
import { createPortGame, listingOf, PortError, parseListing, portProgram, readMedia } from "../../src/porter/index.ts";
import { run } from "./support.ts";

const CLEAN = '10 REM Stars\n20 FOR I%=1 TO 3:PRINT "£";I%;" a star":NEXT\n30 DATA 1,2,3\n40 GOTO 40\n';
const listed = (text) => listingOf(parseListing(text).bytes);
const read = (name, contents) => readMedia([{ name, bytes: Uint8Array.from(Buffer.from(contents)) }])[0];

test.each([
  ["nothing odd", CLEAN],
  ["indentation", CLEAN.replace(/^(?=.)/gm, "   ")],
  ["tabs before its numbers", CLEAN.replace(/^(?=.)/gm, "\t")],
  ["CRLF and a byte-order mark", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["the line ends of *SPOOL", `>LIST\n${CLEAN}>*SPOOL\n`.replaceAll("\n", "\n\r")],
  ["carriage returns alone", CLEAN.replaceAll("\n", "\r")],
  ["a title", `STARS (a game)\nby A. Reader\n\n${CLEAN}`],
  ["a title that starts with a figure", `3D Stars\n${CLEAN}`],
  ["words after it", `${CLEAN}\nHave fun!\n`],
  ["blank lines", CLEAN.replaceAll("\n", "\n\n")],
  ["prompts", `>NEW\n${CLEAN.replace(/^(?=.)/gm, ">")}>RUN`],
  ["curly quotation marks", CLEAN.replace(/"(.*?)"/g, "“$1”")],
  ["lower-case keywords", CLEAN.replace(/REM|FOR|TO|PRINT|NEXT|DATA|GOTO/g, (word) => word.toLowerCase())],
  ["a line wrapped between words", CLEAN.replace("a star", "a\nstar").replace("GOTO 40", "GOTO\n40")],
  ["a line wrapped at the screen's edge", CLEAN.replace("20 ", "  20 ").replace('star"', 'star\n"')],
  ["a Markdown fence round it", `\`\`\`basic\n${CLEAN}\`\`\`\n`],
  ["its lines out of order", CLEAN.trim().split("\n").reverse().join("\n")],
])("a listing with %s is the same program", (_, text) =>
  expect(listingOf(read("a.txt", text).files[0].bytes)).toBe(CLEAN),
);

const LONG = [
  "1MODE7:VDU23;8202;0;0;0;:VDU19,1,2;0;:ONERRORGOTO10",
  '10MODE 7:PRINT "Two wide                      words":GOTO 20',
  "20VDU 23,224,255,129,129,129,129,129,129,255:REPEAT UNTIL GET=32:IF TIME>100 THEN 10",
  "30REM This line is exactly as wide...",
  "40FOR I%=1 TO 2:PRINT I%:NEXT:A=15000:GOTO 10",
];

test.each([
  ["by LIST on 40 columns", 40, 5, (row) => row],
  ["by LIST on 80 columns", 80, 5, (row) => row],
  ["by LIST, and stripped of spaces", 40, 5, (row) => row.trimEnd()],
  ["as it was typed", 40, 0, (row) => row],
])("a listing that is cut anywhere %s is the same program", (_, width, columns, tidy) => {
  const rows = LONG.flatMap((line) =>
    line.replace(/^\d+/, (number) => number.padStart(columns)).match(new RegExp(`.{1,${width}}`, "g")),
  );
  expect(listed(rows.map(tidy).join("\n"))).toBe(`${LONG.join("\n")}\n`);
});

test("a line may be wrapped between words more than once", () =>
  expect(listed('10 PRINT "One";\n"two and\nthree"\n20 END')).toBe('10 PRINT "One"; "two and three"\n20 END\n'));

test("a listing that is wrapped between words is the same program, though a row starts with a figure", () => {
  const lines = [
    '10 PRINT "This row is forty columns wide and goes on"',
    '20 PRINT "It is a long wait for you":FOR W=1 TO 4000:NEXT',
    '30 PRINT "The next word is a figure, being 3 lives"',
    '40 PRINT "That was the last of them":MODE 2:PRINT',
    "50 END",
  ];
  const wrapped = lines.join("\n").replace(/ (and goes|4000|3 lives|2:PRINT)/g, "\n$1");
  expect(listed(wrapped)).toBe(`${lines.join("\n")}\n`);
});

test("a line that is typed again, out of order, is not taken for the rest of a long one", () => {
  const long = "30 REM This remark is long enough to have been wrapped";
  expect(listed(`20 PRINT 1\n${long}\n20 PRINT (2`)).toBe(`20 PRINT (2\n${long}\n`);
});

test("wrapped DATA is not taken for a new line", () =>
  expect(listed("10 DATA 1,2,\n3,4\n20 END")).toBe("10 DATA 1,2, 3,4\n20 END\n"));

test("lines with no numbers are numbered by their rows", () =>
  expect(listed('My game\n\nrepeat\n  print "A"\nuntil false')).toBe('3REPEAT\n4PRINT "A"\n5UNTIL FALSE\n'));

test("a lower-case word that is a variable stays one", () => {
  expect(listed("10 count=1:print count,rnd(5)")).toBe("10 count=1:PRINT count,RND(5)\n");
  expect(listed("10 print=1:PRINT print")).toBe("10 print=1:PRINT print\n");
});

test("a tokenised file and a listing in Latin-1 are programs too", () => {
  expect(run(read("GAME", parseListing("10 CLS:PRINT 6*7").bytes)).words).toBe("42 / >");
  expect(run(read("a.bas", Buffer.from('10 CLS:PRINT "£5"', "latin1"))).words).toBe("£5 / >");
});

test("mistakes name their lines", () =>
  expect(
    parseListing('10 PRINT "A\n20 [LDA #1\n30 FOO\n40 ]:X=(1').mistakes.map(({ row, message }) => `${row} ${message}`),
  ).toEqual([
    '1 Line 10 will give "Missing "".',
    '3 Line 30 will give "Syntax error".',
    '4 Line 40 will give "Missing )".',
  ]));

test.each([
  ["10 END\n40000 END", /Line 40000 has a number over 32767/],
  [`10 REM ${"x".repeat(300)}`, /Line 10 is too long/],
  [`10 END\n20 PRINT${" ".repeat(64_000)}`, /Row 2 is too long/],
  ["1,Smith,4.5,\n2,Jones,3,\n".repeat(500), /Line 1 is too long/],
  ['10 PRINT "★"', /Line 10 has the character "★"/],
  ['10 X=1\nPRINT "B"\n20 END', /Row 2 has no line number/],
])("a listing that cannot be stored is refused by its line (%#)", (text, message) =>
  expect(() => read("a.bas", text)).toThrow(message),
);

test("prose is not taken for a program", () =>
  expect(() => read("README.txt", "How to play\n\n1. Load the disc.\n2. Press a key.\n")).toThrow(
    /no BBC Micro program/,
  ));

const PROGRAM = `10 ON ERROR REPORT:GOTO 40
20 DIM A(3),B$(2),C% 20:READ A(1),B$(1):P%=C%:[OPT 3:.l LDA #1:BNE l:RTS:]
30 FOR I=1 TO 3 STEP .5:PRINT TAB(I,2);~I,FNa(I)^2,MID$(B$(1),I):NEXT
40 REPEAT X=RND(9):ON X GOSUB 70,70 ELSE PROCb(STR$X,EVAL"X/3"):UNTIL INKEY(1)>0
50 DEF FNa(N) IF N<1 THEN =SQR 2 ELSE =N*FNa(N-1)
60 DEF PROCb(S$,V):LOCAL Q%:$C%=S$:VDU 31,V;:ENDPROC
70 F=OPENOUT"F":PRINT#F,X,"A":CLOSE#F:SOUND 1,-9,X,1:RETURN:DATA 3
80 DATA 1.5E2,"text"`;

test("a mangled listing is refused or runs, and never breaks the porter", () => {
  const edit = fc.tuple(
    fc.nat(PROGRAM.length),
    fc.nat(6),
    fc.constantFrom("", ...'"(),:;?!$%&=-^.09\n[]E', "FN", "1E38", "?2="),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), (edits) => {
      const text = edits.reduce(
        (whole, [at, cut, added]) => whole.slice(0, at) + added + whole.slice(at + cut),
        PROGRAM,
      );
      try {
        const game = createPortGame(portProgram(read("a.bas", text)));
        const state = game.start([], 0);
        for (let tick = 0; tick < 40; tick++) game.tick(state, { held: [] });
        expect(state.machine.basic.owed).toSatisfy(Number.isInteger);
      } catch (error) {
        if (!(error instanceof PortError)) throw error;
      }
    }),
    { seed: 1982, numRuns: 40 },
  );
});
