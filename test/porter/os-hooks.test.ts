// What programs put in the operating system's way, and what they take from its insides.
import { describe, expect, test } from "vitest";
import { basic, code, disc, mediumOf, run, text } from "./support.ts";

/** Runs lines of BASIC on a cleared screen, from a disc that also has some other files. */
const boot = (lines, keys = "1s", ...files) =>
  run(mediumOf(disc([text("!BOOT", 'CHAIN "P"'), basic("P", "CLS", ...lines, "REPEAT UNTIL FALSE"), ...files])), keys);

const printed = (...lines) => boot(lines).words;

/** The routine is at &900, and the vector's old address is in &70. */
const hooked = (vector, source, lines, keys) =>
  boot(["*LOAD HOOK", `!&70=!${vector}:?${vector}=0:?(${vector}+1)=9`, ...lines], keys, code("HOOK", source, 0x900))
    .words;

describe("a typed key", () => {
  test("goes through INSV", () =>
    expect(hooked(0x22a, "CLC : ADC #1 : JMP (&70)", ["PRINT GET$;GET$"], "1s A B")).toBe("BC"));

  test("goes through KEYV, which is told once that it is new", () => {
    const counting = "BVC pass : BCS pass : INC &80 : .pass JMP (&70)";
    expect(hooked(0x228, counting, ["PRINT GET$;GET$;?&80"], "1s A B")).toBe("AB2");
  });

  test("is lost if KEYV passes nothing on", () =>
    expect(hooked(0x228, "RTS", ["PRINT ;INKEY 150"], "1s A 1s")).toBe("-1"));

  test.each([
    ["PRINT GET$", "B"],
    ["PRINT INKEY$ 500", "B"],
    ['INPUT "" A$:PRINT A$;LEN A$', "B / B1"],
  ])("comes through REMV for %s", (line, words) => {
    const changing = "JSR pass : BCS done : CPY #65 : BNE same : INY : .same CLC : .done RTS : .pass JMP (&70)";
    expect(hooked(0x22c, changing, [line], "1s A RETURN")).toBe(words);
  });

  test("is counted and flushed through CNPV", () =>
    expect(hooked(0x22e, "INC &80 : LDX #9 : LDY #0 : RTS", ["*FX 21", "PRINT ;ADVAL -1;?&80"], "1s")).toBe("92"));

  test("leaves SHIFT in the keyboard's status", () =>
    expect(boot(["A=GET:PRINT ;~?&25A"], "1s SHIFT+A").words).toBe("28"));

  test("that starts a load has come up before the next program looks", () => {
    const next = basic("NEXT", "PRINT ;INKEY -99", "REPEAT UNTIL FALSE");
    expect(boot(["REPEAT UNTIL INKEY -99", 'CHAIN "NEXT"'], "1s SPACE 1s", next).words).toBe("0");
  });
});

describe("a ROM image in sideways RAM", () => {
  const ROM = code(
    "ROM",
    `EQUB 0,0,0 : JMP service : EQUB &82,9,0,0,"(C)"
    .service CMP #3 : BEQ boot : CMP #7 : BEQ byte : CMP #8 : BEQ word : CMP #4 : BNE done
    LDA (&F2),Y : CMP #72 : BEQ command : LDA #4 : .done RTS
    .command STX &80 : LDA #0 : RTS
    .byte LDA #42 : STA &F0 : LDA #0 : RTS
    .word LDY #0 : LDA &EF : STA (&F0),Y : TYA : RTS
    .boot INC &81 : RTS
    .user STX &82 : RTS`,
    0x8000,
  );
  const MOVE = code(
    "MOVE",
    "LDA #5 : STA &FE30 : LDX #0 : .next LDA &3000,X : STA &8000,X : INX : BNE next : LDA &F4 : STA &FE30 : RTS",
    0x900,
  );
  const withRom = (lines, keys) => boot(["*LOAD ROM 3000", "*MOVE", ...lines], keys, ROM, MOVE);
  const user = 0x8000 + ROM.bytes.length - 4;

  test.each([
    ["a star command", ["*HEN", "PRINT ;?&80"], "5"],
    ["no command of the disc's", ["*LOAD ROM 3000", "?&80=0:*MOVE", "PRINT ;?&80"], "0"],
    ["an OSBYTE", ["A%=99:PRINT ;USR &FFF4 DIV 256 AND 255"], "42"],
    ["an OSWORD", ["A%=99:X%=&80:Y%=0:CALL &FFF1:PRINT ;?&80"], "99"],
    ["OSBYTE 143", ["*FX 143,3", "PRINT ;?&81"], "1"],
    ["an extended vector", [`!&D9F=${user + 0x50000}:?&200=0:?&201=255:*CODE 7`, "PRINT ;?&82"], "7"],
  ])("takes %s", (_, lines, words) => expect(withRom(["?&2A6=&82", ...lines]).words).toBe(words));

  test("is found and called by BREAK", () => {
    const { bbc, words } = withRom([], "1s BREAK 1s");
    expect([bbc.memory[0x2a6], bbc.memory[0x81], words]).toEqual([0x82, 1, "BBC Computer / Acorn DFS / BASIC / >"]);
  });
});

test("a note's volume, pitch and time are in page 8", () =>
  expect(printed("SOUND 1,-10,77,9:A=INKEY 7", 'PRINT ;~?&809;" ";?&831;" ";?&81D')).toBe("17 77 8"));

test("text can be printed below the screen, by poking its start", () =>
  expect(printed("MODE 4:?&350=0:?&351=9:VDU 30,17,129,32", "A%=?&900:MODE 7:PRINT ;A%")).toBe("255"));

test("a string with no end is empty", () => expect(printed("PRINT ;LEN $&5000")).toBe("0"));

test("the ROM has each mode's facts", () =>
  expect(printed("PRINT ;~?&C3F9;~?&C3EB;~?&C416;~?&C408;~?&C428;~?&C460;~?&C48D")).toBe("F41FF55F05822"));

test("the ROM's routines reach the 6845 and the latch", () => {
  const { video } = boot(["A%=12:CALL &E9F8:A%=13:CALL &E9F8:A%=7:X%=9:Y%=12:CALL &CA2B:A%=30:Y%=1:CALL &C985"]).bbc
    .screen;
  expect([video.wrapBytes, video.crtc[1], video.crtc[12], video.crtc[13]]).toEqual([0x2800, 30, 7, 9]);
});

test("reading over the disc controller is harmless", () =>
  expect(printed("FOR A%=&FE80 TO &FE9F:B%=B%+?A%:NEXT:PRINT ;B%")).toBe("0"));

test("*BUILD makes a file of typed lines", () =>
  expect(boot(["*BUILD NOTE", "*TYPE NOTE"], "1s A RETURN B RETURN ESCAPE 1s").words).toBe(
    "0001 A / 0002 B / 0003 / A / B",
  ));

test.each(['FOR I%=1 TO 9:OSCLI "SAVE F"+STR$ I%+" 0 7000":NEXT', 'PTR#OPENOUT "BIG"=204800'])(
  "%s fills the disc",
  (line) => expect(printed("ON ERROR REPORT:REPEAT UNTIL FALSE", line)).toBe("Disc full"),
);

test.each([
  ["a 65C02's instruction", code("!BOOT", "EQUB &B2,&70"), /BBC Master or a second processor/],
  ["a file that runs above RAM", code("!BOOT", "RTS", 0xb800), /needs a second processor/],
])("%s names the machine that it needs", (_, file, message) =>
  expect(() => run(mediumOf(disc([file], { bootOption: 2 })))).toThrow(message),
);

test("code that pages a Master's screen earns a warning", () =>
  expect(mediumOf(disc([code("!BOOT", "STA &FE34")])).warnings).toEqual([expect.stringMatching(/BBC Master/)]));

test("a disc with no program is called a data disc", () =>
  expect(() =>
    run(
      mediumOf(
        disc([
          { name: "D", load: 0, exec: 0, bytes: Uint8Array.of(0, 1) },
          { name: "E", load: 0, exec: 0, bytes: Uint8Array.of(0) },
        ]),
      ),
    ),
  ).toThrow(/data disc/));

test("keys can be typed after BREAK", () => expect(boot([], "1s BREAK 1s A").words).toMatch(/>A$/));

test("the ROM's table of vectors goes on with the variables", () =>
  expect(printed("PRINT ;~!((!&FFB7 AND &FFFF)+&38)")).toBe("2A10D9F"));

test("ADVAL(0) gives each channel as it is converted", () =>
  expect(printed("FOR C%=1 TO 4:REPEAT UNTIL ADVAL 0 DIV 256=C%:PRINT ;C%;:NEXT")).toBe("1234"));

test.each([
  ["OSBYTE", "A%=&83:PRINT ;~USR &FFF4", "B1190083"],
  ["OSBYTE", "A%=&79:X%=&C1:PRINT ;~USR &FFF4", "317F4179"],
  ["OSWORD", "A%=1:X%=&70:PRINT ;~USR &FFF1 DIV &1000000", "31"],
  ["OSWRCH", "A%=65:C%=1:PRINT ;~USR &FFEE", "A30000041"],
])("%s leaves the flags as a Model B does", (_, line, words) => expect(printed(line)).toBe(words));

test("a mode without graphics has points of colour 0", () =>
  expect(printed("PRINT ;POINT(0,0);POINT(2000,0)")).toBe("0-1"));

test("paged mode stops after three quarters of a screen, once the cursor is at the foot", () =>
  expect(printed("PRINT TAB(0,20):VDU 14:FOR I%=1 TO 99:PRINT ;I%:NEXT")).toMatch(/ 18$/));

test.each([
  ["MODE 5:?&34F=8:VDU 31,1,1", "5948"],
  ["MODE 2:?&34F=24:VDU 65,65", "3030"],
])("after %s, cells are narrower and rows are as long as before", (line, address) =>
  expect(printed(line, "A%=!&34A AND &FFFF:MODE 7:PRINT ;~A%")).toBe(address),
);

test.each([
  ["MODE 2:?&34F=24:VDU 31,3,0,65", "3078"],
  ["MODE 2:?&34F=12:VDU 31,3,0,65", "3024"],
  ["MODE 2:?&34F=24:VDU 65,65,10", "32C0"],
  ["MODE 2:?&34A=16:VDU 65", "3030"],
  ["MODE 2:?&34A=16:VDU 65,10", "32A0"],
  ["MODE 4:?&D0=2:VDU 31,39,31,65", "5800"],
  ["MODE 4:?&D0=2:VDU 11", "7EC0"],
])("after %s, the cursor's address is &%s", (line, address) =>
  expect(printed(line, "A%=!&34A AND &FFFF:?&D0=0:MODE 7:PRINT ;~A%")).toBe(address),
);

test("mode 5 poked to sixteen colours is 80 pixels wide", () =>
  expect(printed("MODE 5:?&360=15:?&361=1:?&34F=32:GCOL 0,6:PLOT 69,1279,1023", "A%=?&5938:MODE 7:PRINT ;~A%")).toBe(
    "14",
  ));

test.each([
  ["VDU 23,224,-1;-1;-1;-1;224,8", "128"],
  ["GCOL 0,129:CLG", "0"],
])("OSBYTE 135 never takes a solid cell for DELETE: %s", (line, code) =>
  expect(printed("MODE 5", line, "A%=135:X%=USR &FFF4:MODE 7:PRINT ;(X% AND &FF00)/256")).toBe(code),
);

test("a program that shuts out the system's interrupts can keep its sound going", () =>
  expect(printed("?&FE4E=127:SOUND 1,-15,77,9:CALL &EB47:PRINT ;?&831")).toBe("77"));

test("*FX 217 starts the page again, so paged mode need never wait", () =>
  expect(printed("VDU 14:FOR I%=1 TO 40:PRINT ;I%:*FX 217", "NEXT")).toMatch(/ 40$/));
