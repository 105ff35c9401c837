import fc from "fast-check";
import { expect, test } from "vitest";
import { createPortGame, mediumOfListing, portProgram, screenRows } from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";
import { basic, disc, mediumOf, run, text } from "./support.ts";

const gameOf = (listing) => createPortGame(portProgram(mediumOfListing("a.bas", listing)));
const shown = (listing, keys = "1s") => run(mediumOfListing("a.bas", listing), keys).words;
const typed = (...lines) => run(mediumOf(disc([text("!BOOT", ...lines)])), "2s").words;

test("a copy made at any tick carries on alike, even in the middle of a statement", () => {
  const game = gameOf(`10 P%=&900:[OPT 2:.event INC &70:RTS:.twice ASL A:RTS:]:?&220=0:?&221=9:*FX14,4
    20 REPEAT A%=RND(9):PRINT 1+FNslow(EVAL"FNslow(SIN A%)")*(USR twice AND 255),INKEY$(3):SOUND 1,-9,A%,9:UNTIL FALSE
    30 DEF FNslow(X) LOCAL A$:A$=STR$X:IF ?&70 AND 8 INPUT "?" A$
    40 =X+LEN A$`);
  const state = game.start([], 0);
  const kinds = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.constantFrom([], ["RETURN"], ["A"]), (ticks, held) => {
      const copy = structuredClone(state);
      kinds.add(copy.machine.basic.returns.length);
      for (let tick = 0; tick < ticks; tick++) for (const one of [state, copy]) game.tick(one, { held });
      expect([copy.machine.cpu, copy.machine.basic]).toEqual([state.machine.cpu, state.machine.basic]);
      expect(Buffer.compare(copy.machine.bbc.memory, state.machine.bbc.memory)).toBe(0);
    }),
    { seed: 1982, numRuns: 40 },
  );
  expect([state.machine.basic.failure, [...kinds].sort()]).toEqual([null, [0, 1, 2]]);
});

test("a line that rewrites itself is read afresh", () =>
  expect(shown('10CLS:FOR I%=1 TO 3:PRINT "a";:A%=PAGE:REPEAT A%=A%+1:UNTIL ?A%=34:A%?1=A%?1+1:NEXT')).toBe("abc>"));

test("output goes through a hooked vector", () =>
  expect(shown('CLS:!&70=!&20E:P%=&900:[OPT 2:EOR #32:JMP (&70):]:?&20F=9:?&20E=0:PRINT "abc";:!&20E=!&70')).toBe(
    "ABC>",
  ));

test("Escape is an error that can be trapped, and otherwise stops the program", () => {
  expect(shown("10 CLS\n20 GOTO 20", "1s ESCAPE")).toBe("Escape at line 20 / >");
  expect(shown("10 CLS:ON ERROR PRINT ERR:END\n20 INPUT A", "1s ESCAPE")).toMatch(/17 \/ >$/);
});

test("a program can read the keyword table, and machine code can enter BASIC", () => {
  expect(shown("CLS:FOR A%=&8071 TO &8073:VDU ?A%:NEXT:PRINT ;~?A%;CHR$?&8015")).toBe("AND802 / >");
  expect(shown('10 N%=N%+1:IF N%=1 CALL &BD14\n20 CLS:PRINT ;N%:CALL &8AF3:PRINT "no"')).toBe("2 / >");
});

test("the prompt edits a program", () => {
  const program = ["30GOTO10", "10FORI=1TO2", "20NEXT", "25REM", "DELETE25,25", "RENUMBER100,5", 'SAVE"P"'];
  const again = ["NEW", 'LOAD"P"', "NEW", "OLD", "LISTO1", "CLS", "LIST105,"];
  expect(typed(...program, ...again)).toBe(">LIST105, / 105 NEXT / 110 GOTO100 / >");
  expect(typed("10P.;1", "20P.;2", "TRACE20", "CLS", "RUN")).toBe(">RUN / [10] 1 / 2 / >");
  expect(typed("CLS", "AUTO5,5", "REM")).toBe(">AUTO5,5 / 5 REM / 10");
  expect(typed("?PAGE=0", "CLS", "LIST")).toBe(">LIST / Bad program / >");
});

test("BREAK resets the machine, and with SHIFT starts the disc again", () => {
  const image = disc([text("!BOOT", 'CHAIN"P"'), basic("P", "N%=N%+1:MODE 4:PRINT ;N%", "GOTO 20")]);
  const player = switchOn(createPortGame(portProgram(mediumOf(image))));
  const rows = () => screenRows(player.state.machine.bbc.screen).filter(Boolean);
  player.play("20:");
  expect(rows()).toEqual(["1"]);
  player.play("2:BREAK 20:");
  expect(rows()).toEqual(["BBC Computer", "Acorn DFS", "BASIC", ">"]);
  expect(run(mediumOf(image), "1s SHIFT+BREAK 1s").words).toBe("2");
});

test.each([0, 1, 2, 3, 4, 5, 6, 7])("the screen's text can be read in mode %i, on any background", (mode) => {
  const { bbc } = run(
    mediumOfListing("a", `MODE ${mode}:COLOUR 129:COLOUR 2:PRINT TAB(2,1)"Hi #£";:COLOUR 128:COLOUR 1:PRINT "x"`),
  );
  expect(screenRows(bbc.screen).slice(0, 3)).toEqual(["", "  Hi #£x", ">"]);
});

test("a program that chains itself for ever gives up each frame on time", () => {
  const player = switchOn(createPortGame(portProgram(mediumOf(disc([basic("P", 'N%=N%+1:CHAIN "P"')])))));
  player.play("10:");
  const { memory } = player.state.machine.bbc;
  expect(memory[0x438] + 256 * memory[0x439]).toSatisfy((runs) => runs > 0 && runs < 200);
});
