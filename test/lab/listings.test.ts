import fc from "fast-check";
import { expect, test } from "vitest";
import { wavOf } from "../../src/arcade/lab/recording.ts";
import { draw } from "../../src/arcade/lab/screen/draw.ts";
import { probe } from "../../src/arcade/lab/screen/probe.ts";
import { record as recordBbc } from "../../src/arcade/lab/sound/record.ts";
import { record as recordPc } from "../../src/arcade/lab/speaker/record.ts";
import { createBbc, vdu } from "../../src/machines/bbc/index.ts";
import { isSame } from "./samples.ts";

const faultsOf = ({ faults }) => faults.map(({ line, message }) => `${line}: ${message}`);

test.each([
  "MODE 2\nFOR I=1 TO 2\nGCOL 0,I\nDRAW 100*I,300\nNEXT",
  "\uFEFF10 mode 2\r\n\r\n20 for i = 1 to 2\r\n30 gcol 0 , I\r\n  40 Draw 100 * i,\t300\r\n50 next i\r\nRUN\r\n",
  "MO.2:F.I%=1TO2:GC.0,I%:DR.&64*I%,3E2:N.",
  ">10MODE2\r>20FORTOP=1TO2STEP1:GCOL0,TOP\r>30PLOT5,TOP*100,300:NEXT\r>40END\r>50CLS",
  "REM ====\nREM Two lines: red, green\nVDU 22,2,18,0,1,25,5,100;300;\nLET mode2=–200\nGCOL 0,2.9:DRAW −mode2,300",
])("%j draws the same two lines", (text) => {
  const expected = createBbc();
  vdu(expected, 22, 2, 18, 0, 1, 25, 5, 100, 0, 44, 1, 18, 0, 2, 25, 5, 200, 0, 44, 1);
  const { bbc, faults } = draw(text);
  expect([faults, isSame(bbc.memory, expected.memory)]).toEqual([[], true]);
});

test.each([
  ["2+3*4", "14"],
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
  ["\nCIRCLE 1,2,3", /^2: “CIRCLE” is not a statement here. There are MODE, VDU/],
  ["PLOT 85,10", /^1: This takes 3 numbers, but has 2: PLOT code,x,y$/],
  ["MOVE 10 20", /^1: This takes 2 numbers, but “20” is out of place/],
  ["MOVE 1,\nCLS", /^1: Expected a number, but found the end of the line/],
  ["CLS 3", /^1: Expected the end of the statement, but found “3”/],
  ["x=1\nMOVE xy,1", /^2: “xy” has not been given a value/],
  ["CLS\nFOR I=1 TO 3\nCLS", /^2: This FOR has no NEXT/],
  ["NEXT", /^1: This NEXT has no FOR/],
  ["FOR I=1 TO 2 STEP 0", /^1: With a step of 0/],
  ["FOR I=1 TO 1E9\nNEXT", /^1: This takes too long/],
  ["FOR I=-1 TO 1\nMOVE 1/I,0\nNEXT", /^2: This sum has no answer/],
  ["CLS\nVDU 19,1\nVDU 2", /^2: VDU 19 is still waiting/],
  ['PRINT "open', /^1: This text has no closing/],
  ['PRINT "naïve"', /^1: The BBC Micro has no “ï”/],
  [`MOVE ${"(".repeat(99)}`, /^1: This sum has too many brackets/],
])("%j is a mistake", (text, message) => {
  expect(faultsOf(draw(text))).toEqual([expect.stringMatching(message)]);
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
  expect(sample).toContain("wait(61);");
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
])("%j plays the same two notes", (text) => {
  const { faults, writes } = recordPc(text);
  expect([faults, writes.map(({ ms, value }) => `${ms.toFixed(2)} ${value}`)]).toEqual([
    [],
    ["0.00 5965", "10.02 11931", "20.04 0"],
  ]);
});

test.each([
  ["NoSound;\nBeep(1);", /^2: “Beep” is not a statement here/],
  ["Sound(1, 2);", /^1: This takes 1 number, but has 2/],
  ["Sound(440\nDelay(5)", /^1: Expected a closing bracket/],
  ["\n\nDelay(-1)", /^3: A delay cannot be -1/],
  ["Delay(65535)", /^1: This goes on for more than 30 seconds/],
  ["NoSound;\nbegin\nNoSound;", /^2: This begin has no end/],
  ["NoSound;\nend;", /^2: This end has no begin/],
  ["{ open\nNoSound", /^1: “{” is not a statement/],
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
    { numRuns: 150 },
  );
});

test("a WAV file has the standard header and clipped 16-bit samples", () => {
  const header = "52494646 2a000000 57415645 666d7420 10000000 01000100 80bb0000 00770100 02001000 64617461 06000000";
  const file = Buffer.from(wavOf(Float32Array.of(0, 2, -1)));
  expect(file.toString("hex")).toBe(`${header} 0000 ff7f 0180`.replaceAll(" ", ""));
});
