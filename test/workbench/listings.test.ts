import fc from "fast-check";
import { expect, test } from "vitest";
import { basicFault } from "../../src/arcade/pages/workbench/listing/fault.ts";
import { migrateBasic, migratePascal } from "../../src/arcade/pages/workbench/listing/migrations.ts";
import { wavOf } from "../../src/arcade/pages/workbench/recording.ts";
import { draw } from "../../src/arcade/pages/workbench/screen/draw.ts";
import { probe } from "../../src/arcade/pages/workbench/screen/probe.ts";
import { record as recordBbc } from "../../src/arcade/pages/workbench/sound/record.ts";
import { statementsIn } from "../../src/arcade/pages/workbench/sound/statements.ts";
import { record as recordPc } from "../../src/arcade/pages/workbench/speaker/record.ts";
import { createBbc, vdu } from "../../src/machines/bbc/index.ts";
import { isSame } from "./samples.ts";

const faultsOf = ({ faults }) => faults.map(({ line, message }) => `${line}: ${message}`);

test.each([
  "MODE 2\nFOR I=1 TO 2\nGCOL 0,I\nDRAW 100*I,300\nNEXT",
  "\uFEFF10 mode 2\r\n\r\n20 for i = 1 to 2\r\n30 gcol 0 , I\r\n  40 Draw 100 * i,\t300\r\n50 next i\r\nRUN\r\n",
  "MO.2:F.I%=1TO2:GC.0,I%:DR.&64*I%,3E2:N.",
  ">10MODE2\r>20FORTOP=1TO2STEP1:GCOL0,TOP\r>30PLOT5,TOP*100,300:NEXT\r>40END\r>50CLS",
  "REM ====\nREM Two lines: red, green\nVDU 22,2,18,0,1,25,5,100;300;\nLET mode2=–200\nGCOL 0,2.9:DRAW −mode2,300",
])("%j, from a link of version 1, draws the same two lines", (text) => {
  const expected = createBbc();
  vdu(expected, 22, 2, 18, 0, 1, 25, 5, 100, 0, 44, 1, 18, 0, 2, 25, 5, 200, 0, 44, 1);
  const { bbc, faults } = draw(migrateBasic({ text }).text);
  expect([faults, isSame(bbc.memory, expected.memory)]).toEqual([[], true]);
});

test.each([
  ["0.1+0.2", "0.3"],
  ['"A","B"', "A         B"],
  ["1;:FOR I=5 TO 1:PRINT;I;:NEXT", "15"],
  ['1;:IF 2>3 THEN PRINT "Y" ELSE PRINT "N"', "1N"],
  ["1;:N=3:FOR I=1 TO N:N=0:PRINT;I;:NEXT", "1123"],
  ["-2^2", "4"],
  ["2^3^2", "64"],
  ["-7 DIV 2;-7 MOD 2", "-3-1"],
  ["1 OR 2 AND 4 EOR 8", "9"],
  ["INT -1.5*2", "-4"],
  ["“it’s”;CHR$33", "it's!"],
])("PRINT %s gives %s", (sum, answer) => {
  const { memory } = draw(`MODE 7:PRINT;${sum}`).bbc;
  expect(String.fromCharCode(...memory.subarray(0x7c00, 0x7c28)).trim()).toBe(answer);
});

test.each([
  ["\nCIRCLE 1,2,3", /^2: Line 2 will give "Mistake"/],
  ["10 CLS\n\n20 PLOT 85,10", /^3: Line 20 will give "Missing ,"/],
  ["MODDE 2\nCLS", /^1: Row 1 is not a line of BASIC/],
  ["10 x=1\n20 MOVE xy,1", /^2: No such variable at line 20/],
  ["FOR I=-1 TO 1\nMOVE 1/I,0\nNEXT", /^2: Division by zero/],
  ["CLS\nREPEAT:T=INKEY(9999):UNTIL FALSE", /^2: This takes too long/],
  ["CLS\nVDU 19,1\nVDU 2", /^3: VDU 19 is still waiting/],
])("%j is a mistake", (text, message) => {
  expect(faultsOf(draw(text))).toEqual([expect.stringMatching(message)]);
});

test("RND in a link of version 1 gives the numbers that it gave", () => {
  const { code } = draw(migrateBasic({ text: "10 plot 69,rnd(1000),RND 1000" }).text);
  expect(code.at(-1)).toBe("plot(screen, 69, 722, 358);");
});

test("a listing too long to share memory with its screen is drawn whole", () => {
  const { code, faults } = draw(`MODE 2\n${"DRAW 1000,900:MOVE 8,4\n".repeat(800)}CLG`);
  expect([faults, code.length, code.at(-1)]).toEqual([[], 1602, "vdu(bbc, 16);"]);
});

test("a listing that waits for a key has finished", () => {
  expect(draw('PRINT "A":K=GET:PRINT "B"')).toMatchObject({
    code: ["vdu(bbc, 22, 1);", 'vdu(bbc, "A", 10, 13);'],
    faults: [],
  });
});

test("Escape is no fault, and an error is put on the last row with its line's number", () => {
  expect(basicFault("Escape at line 10", "10 GOTO 10")).toBeUndefined();
  expect(basicFault("No FOR at line 10", "10 CLS\n5 CLS\n>10 NEXT").line).toBe(3);
});

test("sliders are given the plain numbers of each SOUND, and none in a remark or a string", () => {
  const text = 'REM SOUND 1,2,3,4\nPRINT "SOUND 1,2,3,4"\nIF A THEN SO.&11, -15,FNp(1,2),4 ELSE CLS';
  const [{ line, figures }, ...others] = statementsIn(text);
  expect([line, others]).toEqual([3, []]);
  expect(figures.map((figure) => figure && text.slice(figure.from, figure.to))).toEqual(["&11", "-15", undefined, "4"]);
});

test("each bad line is named, and the others are still drawn", () => {
  const { bbc, faults } = draw("MODE 2\noops\nGCOL 0,5\nGCOL 1\nPLOT 69,8,1023");
  expect(faults.map(({ line }) => line)).toEqual([2, 4]);
  expect(probe(bbc.screen, 1, 0).byte).toEqual({
    address: 0x3000,
    value: 0x11,
    mask: 0x55,
    meaning: "colour 5, magenta",
  });
});

test.each([
  ["MODE 0", 639, 255, 0x7fff],
  ["MODE 1", 4, 9, 0x3000 + 640 + 8 + 1],
  ["MODE 4:VDU 11", 0, 0, 0x8000 - 320],
  ["MODE 6", 8, 11, 0x6000 + 320 + 8 + 1],
  ["MODE 6", 8, 9, undefined],
  ["MODE 7", 17, 14, 0x7c00 + 42],
  ["MODE 7:VDU 11", 0, 14, 0x7c00],
])("after %s, pixel %i of line %i is at %s", (text, x, line, address) => {
  expect(probe(draw(text).bbc.screen, x, line).byte?.address).toBe(address);
});

test("a note is plotted at its true pitch, and the seventh waits for room", () => {
  const { pitches, levels, ms, sample } = recordBbc("FOR N=1 TO 7:SOUND 2,-9,89,2:NEXT");
  expect(pitches[2][0][1]).toBeCloseTo(448.03, 2);
  expect([levels[2][0][1], levels[2].at(-1)[1], ms]).toEqual([9, 0, 710]);
  expect(sample.match(/^play\(2, -9, 89, 2\);$/gm)).toHaveLength(7);
});

test("sounds without end are cut short, and say so", () => {
  expect(recordBbc("SOUND 1,-15,53,-1")).toMatchObject({ isEndless: true, faults: [] });
  expect(recordPc("Sound(440)")).toMatchObject({ isEndless: true, faults: [] });
  expect(faultsOf(recordBbc("FOR N=1 TO 9\nSOUND &101,-15,53,1\nNEXT"))).toEqual([
    "2: This goes on for more than 30 seconds.",
  ]);
});

test.each([
  "Sound(200); Delay(10); Sound(100); Delay(10); NoSound;",
  "\uFEFF1 sound 200\r\n2 DELAY 10\r\n\r\n3 sound ($64) // lower\r\n4 delay(10)\r\n5 nosound()",
  "program Two;\nuses Crt;\nvar i, j: Integer;\nbegin\n  { down }\n  for i := 2 downto 1 do (* twice *)\n  begin Sound(i * 100); Delay(21 div 2) end;\n  NoSound\nend.",
  "const Low = 100;\nSound(2*low);Delay(10);Sound(LOW);Delay(Round(9.5));NoSound",
])("%j, from a link of version 1, plays the same two notes", (text) => {
  const { faults, writes } = recordPc(migratePascal({ text }).text);
  expect([faults, writes.map(({ ms, value }) => `${ms.toFixed(0)} ${value}`)]).toEqual([
    [],
    ["0 5965", "10 11931", "20 0"],
  ]);
});

test.each([
  ["NoSound;\nBeep(1);", /^2: Unknown identifier "Beep"/],
  ["n := 0;\nif n = 0 then\n  Sound(1 div n);", /^3: Runtime error 200: division by zero/],
  ["Delay(65535)", /^1: This goes on for more than 30 seconds/],
  ["uses Crt;\nbegin\n  Sound(pitch)\nend.", /^3: Unknown identifier "pitch"/],
])("%j is a mistake in Pascal", (text, message) => {
  expect(faultsOf(recordPc(text))).toEqual([expect.stringMatching(message)]);
});

test("no jumble of words throws, and every fault is on one of its lines", () => {
  const words =
    `FOR NEXT TO STEP I = := , ; : ( ) " { } - ^ / 0 1 9 & VDU PRINT PLOT MODE SOUND INKEY RND REM for do begin
    end Sound( Delay Random var`.split(/\s+/);
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words, "\n", " "), { maxLength: 25, size: "max" }), (parts) => {
      const text = parts.join("");
      for (const { line } of [draw, recordBbc, recordPc].flatMap((run) => run(text).faults)) {
        expect(text.split("\n")[line - 1]).toMatch(/\S/);
      }
    }),
    { numRuns: 15, seed: 1 },
  );
});

test("a WAV file has the standard header and clipped 16-bit samples", () => {
  const header = "52494646 2a000000 57415645 666d7420 10000000 01000100 80bb0000 00770100 02001000 64617461 06000000";
  const file = Buffer.from(wavOf(Float32Array.of(0, 2, -1)));
  expect(file.toString("hex")).toBe(`${header} 0000 ff7f 0180`.replaceAll(" ", ""));
});
