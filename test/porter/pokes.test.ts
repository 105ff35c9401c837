import { expect, test } from "vitest";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { parsePoke } from "../../src/porter/bbc/pokes.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";
import { assemble, basic, bootingDisc, disc, mediumOf } from "./support.ts";

function wordsWith(image, ...pokes) {
  const player = switchOn(createPortGame(portProgram(mediumOf(image), { pokes: pokes.map(parsePoke) })));
  player.play("25:");
  return screenText(player.state.machine.bbc.screen);
}

const CLEAR = "LDA #12 : JSR OSWRCH";

test.each(["2F3A=234", "&2f3a=&EA", "?&2F3A = 234", "0x2F3A=0xEA", "2F3A=EA"])("%s is a poke", (text) =>
  expect(parsePoke(text)).toEqual({ address: 0x2f3a, value: 234 }),
);

test.each(["2F3A", "8000=1", "70=256", "=1", "lives=5"])("%s is not", (text) =>
  expect(() => parsePoke(text)).toThrow(/is not a poke/),
);

test("code and data that are loaded after power-on are poked before they are used", () => {
  const image = bootingDisc(`JMP go : .text EQUB "A" : .go LDA #66 : PHA : ${CLEAR} : PLA : JSR OSWRCH
    LDX #0 : LDA text,X : JSR OSWRCH : .end JMP end`);
  expect([wordsWith(image), wordsWith(image, "2005=88", "2003=89")]).toEqual(["BA", "XY"]);
});

test("a poke finds code that is moved over its own source, and does not spoil the move", () => {
  const moved = assemble(`LDA #66 : PHA : ${CLEAR} : PLA : JSR OSWRCH : LDA #67 : JSR OSWRCH : .end JMP end`, 0x2010);
  // It is loaded at &2012, so the operand that ends at &201D passes through the place of another byte.
  const image = bootingDisc(`LDX #0 : .copy LDA from,X : STA &2010,X : INX : CPX #${moved.length} : BNE copy
    JMP &2010 : EQUB 0,0 : .from EQUB ${moved.join()}`);
  expect([wordsWith(image), wordsWith(image, "201D=90")]).toEqual(["BC", "BZ"]);
});

test("a counter is held at its value", () => {
  const image = bootingDisc(`LDA #53 : STA &70 : DEC &70 : ${CLEAR} : LDA &70 : JSR OSWRCH : .end JMP end`);
  expect([wordsWith(image), wordsWith(image, "70=57")]).toEqual(["4", "9"]);
});

test("BASIC finds a poke that nothing has loaded over", () =>
  expect(wordsWith(disc([basic("P", "CLS:PRINT ?&900", "GOTO 20")]), "900=42")).toBe("42"));
