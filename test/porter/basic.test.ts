import { expect, test } from "vitest";
import { basic, code, disc, mediumOf, run, text } from "./support.ts";

const boot = (lines, keys, ...others) =>
  run(
    mediumOf(disc([text("!BOOT", "*| a comment", 'PA.=&1900:CH."P"'), basic("P", "CLS", ...lines), ...others])),
    keys,
  );

const printed = (...details) => boot(...details).words.replace(/( \/)? ?>$/, "");

test.each([
  ["2+3*4^2-10/4", "47.5"],
  ["-7 DIV 2;-7 MOD 2", "-3-1"],
  ["(3>2) AND NOT 1 OR 1 EOR 4", "-5"],
  ["~&7FFF+1", "8000"],
  ["INT(SIN(RAD 30)*100+.5);SQR 16", "504"],
  ['1/3;" ";1E10', "0.333333333 1E10"],
  ['MID$("BEDROOM",4,2)+LEFT$("AB",1)+RIGHT$("AB",1)+STRING$(2,"x")+CHR$65+STR$7', "ROABxxA7"],
  ['INSTR("EGG","G");LEN"a""b";ASC"A";VAL"12x";EVAL"2*PI>6"', "236512-1"],
])("PRINT %s", (expression, result) => expect(printed([`PRINT ${expression}`])).toBe(result));

test.each([
  [
    "loops",
    ["FOR I%=1 TO 2:FOR J=3 TO 1 STEP -2:PRINT;I%;J;:NEXT,", "REPEAT I%=I%+1:UNTIL I%>5:PRINT;I%"],
    "131123216",
  ],
  ["choices", ['IF 0 THEN PRINT "no" ELSE PRINT "a";:GOSUB 50', "ON 2 GOTO 20,40", "END", 'PRINT "b";:RETURN'], "ab"],
  [
    "procedures",
    [
      "x=1:PROCp(4):PRINT;x:END",
      "DEF PROCp(x):LOCAL y:PRINT;FNf(x);:ENDPROC",
      "DEF FNf(n) IF n=0 THEN =1 ELSE =n*FNf(n-1)",
    ],
    "241",
  ],
  [
    "data",
    [
      "DIM a$(1),n(1,1):READ a$(0),a$(1),n(1,0):RESTORE 40:READ m:PRINT a$(1);a$(0);n(1,0);m",
      'DATA hen,"a,b"',
      "DATA 2*3",
    ],
    "a,bhen66",
  ],
  ["memory", ["DIM b% 9:!b%=&44434241:b%?4=13:PRINT $b%;?(TOP-1)"], "ABCD255"],
  ["errors", ["ON ERROR PRINT;ERR;ERL;:REPORT:END", "*LOAD NONE"], "21430 / Not found"],
  ["files", ['h=OPENOUT"F":BPUT#h,65:BPUT#h,66:CLOSE#h', 'h=OPENIN"f":PTR#h=1:PRINT;BGET#h;EOF#h;EXT#h'], "66-12"],
  ["the system", ['A%=135:PRINT;(USR&FFF4 AND &FF0000) DIV 65536;:OSCLI"FX138,0,90":PRINT GET$'], "7Z"],
])("%s work", (_, lines, result) => expect(printed(lines)).toBe(result));

test("a loader waits for keys, and its clock runs", () =>
  expect(printed(['TIME=0:INPUT "Which",n', "PRINT n*2;TIME DIV 100"], "2s 21 RETURN")).toBe("Which?21 / 422"));

test("machine code after the end of a program can be copied and called, with registers", () => {
  const program = basic("P", "FOR I%=0 TO 9:I%?&900=?(TOP+I%):NEXT:A%=33:X%=9:CALL &900");
  program.bytes = Uint8Array.from([...program.bytes, ...code("", "STA &70 : STX &71 : RTS").bytes]);
  expect([...run(mediumOf(disc([program]))).bbc.memory.subarray(0x70, 0x72)]).toEqual([33, 9]);
});

test("the assembler makes code in two passes, with labels, data, macros and comments", () => {
  const lines = [
    "FOR pass=0 TO 2 STEP 2:P%=&900:[OPT pass",
    ".start LDX #0:.more lda text,X:BEQ done \\ the end",
    "ORA #&20:AND #&7F:EOR #0:ASL A:LSR A:STA &70:LDA &70:JSR &FFEE:INX:BNE more",
    '.text EQUS "HEN":EQUB 0:.done OPT FNstar:JMP (back):.back EQUW back+2:RTS',
    "]:NEXT:CALL start:END",
    'DEF FNstar:[OPT pass:LDA #ASC"*":JSR &FFEE:]:=pass',
  ];
  expect(printed(lines)).toBe("hen*");
});

test("the assembler can put code in one place to run in another", () =>
  expect(printed(["P%=&70:O%=&900:[OPT 6:.x LDA (x),Y:NOP:BRK:]:PRINT;~!&900;~P%"])).toBe("EA70B174"));

test("a stored line number is followed", () => {
  const program = basic("P", "GOTO XXXX", "STOP", "?&70=1");
  program.bytes.set([0x8d, 0x54, 0x5e, 0x40], 6);
  expect(run(mediumOf(disc([program]))).bbc.memory[0x70]).toBe(1);
});

test.each([
  ["PRINT nothing", /No such variable at line 20/],
  ['CHAIN "GONE"', /Not found/],
  ["[OPT 2:BNE nowhere:]", /No such variable/],
  ["P%=&900:[OPT 2:BNE &1000:]", /Out of range/],
  ["[OPT 2:LDA #256:]", /Byte/],
  ["[OPT 2:STX &900,X:]", /Index/],
])("%s is reported by name", (line, message) => expect(boot([line]).basic.failure).toMatch(message));

test.each([
  ["a routine's name may have @ in it", ["PRINT ;FN@+FN@1:END", "DEF FN@=1", "DEF FN@1=2"], "3"],
  ["RESTORE to a line that is not DATA reads from its first comma", ["RESTORE 30:READ A$:PRINT A$", "REM A,B"], "B"],
  [
    "LOCAL empties a string in memory",
    ['$&900="A":PROCa:PRINT $&900:END', "DEF PROCa:LOCAL $&900:PRINT ;LEN $&900;:ENDPROC"],
    "0A",
  ],
  ["INPUT's prompt replaces only one question mark", ['INPUT "A"A B:END'], "A1 / ?2", "1s 1 RETURN 2 RETURN"],
])("%s", (_, lines, words, keys = "1s") => expect(printed(lines, keys)).toBe(words));
