import { expect, test } from "vitest";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { runFrame } from "../../src/porter/bbc/program.ts";
import { createRuntime } from "../../src/porter/bbc/runtime.ts";
import { portTiny } from "../../src/porter/bbc/tiny/port-tiny.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";
import { basic, bootingDisc, code, disc, gameDisc, gameSource, mediumOf, run, tape, text } from "./support.ts";

const port = (image, options) => portTiny(mediumOf(image), options);
const wordsOf = (player) => screenText(player.state.machine.bbc.screen);

function play(program, keys) {
  const player = switchOn(createPortGame(program));
  player.play(keys);
  return player;
}

test("a loader that waits for SPACE is given it, and the game plays with sound", () => {
  const program = structuredClone(port(gameDisc()));
  expect(program.notes).toEqual(["The loader waited for keys, and was given SPACE."]);
  const player = play(program, "5: 3:Z 5:");
  expect(wordsOf(player)).toBe("STARS***");
  expect(player.sound).toContainEqual(expect.objectContaining({ register: 5, value: 0 }));
});

test("a copy of the state carries on exactly as the state does", () => {
  const source =
    ".loop INC patch+1 : .patch LDA #0 : STA &3000,X : INX : LDA #129 : JSR flip : JMP loop : .flip EOR loop : RTS";
  const program = portProgram(mediumOf(bootingDisc(source)));
  const player = play(program, "7:");
  const copy = structuredClone(player.state);
  const game = createPortGame(program);
  for (let tick = 0; tick < 20; tick++) game.tick(copy, { held: [] });
  player.play("20:");
  expect(copy).toEqual(player.state);
});

test("a menu is the user's to answer", () => {
  const menu = basic("MENU", 'PRINT "1 Stars"', "REPEAT UNTIL GET=49", "*/GAME");
  const image = disc([menu, code("GAME", gameSource())]);
  expect(wordsOf(play(port(image), "50: 5:1 20:"))).toBe("STARS");
  for (const options of [{ keys: "1s 1" }, { first: "game" }])
    expect(wordsOf(play(port(image, options), "5:"))).toBe("STARS");
  expect(() => port(image, { first: "X" })).toThrow(/no file called X.*GAME, MENU/);
});

test("machine code that goes back to BASIC is a step on the way, and what it leaves is kept", () => {
  const loader = basic(
    "",
    "*RUN HELP",
    "ENVELOPE 2,1,2,3,4,5,6,7,8,9,10,11,12,13",
    "PRINT PAGE:?&80=PAGE DIV 256",
    "*RUN",
  );
  const { machine } = port(
    tape([{ ...loader, name: "LOAD" }, code("HELP", "JSR OSRDCH : STA &81 : RTS"), code("GAME", gameSource())]),
  );
  expect([...machine.bbc.memory.subarray(0x80, 0x82), machine.bbc.sound.envelopes[1][12]]).toEqual([0x0e, 32, 13]);
});

test.each([
  ["LDA #&53 : STA &FE80 : LDA &FE80", /disc controller \(&FE80\)/],
  ["JSR &E123", /ROM's own code at &E123/],
  ["EQUB 2", /opcode &02 at &20/],
  ['EQUB 0,7,"Oops",0', /stopped with: Oops/],
])("%s in play is reported by name", (onQ, message) => {
  const program = port(gameDisc(gameSource(onQ)));
  expect(createPortGame(program).notes(play(program, "2: 3:Q").state)[0].text).toMatch(message);
});

test("a need that blind play meets is noted at port time", () =>
  expect(port(gameDisc(".ask JSR OSRDCH : CMP #88 : BNE ask : LDA #&53 : STA &FE80 : LDA &FE80")).notes.at(-1)).toMatch(
    /disc controller/,
  ));

test("what is lacking from the start is refused at port time", () => {
  expect(() => port(gameDisc("LDA #&53 : STA &FE80 : LDA &FE80"))).toThrow(/disc controller/);
});

test("a program can hook a vector, and catch the system's errors", () => {
  const source = `LDA &20E : STA &80 : LDA &20F : STA &81 : LDA #<hook : STA &20E : LDA #>hook : STA &20F
    LDA #<caught : STA &202 : LDA #>caught : STA &203 : LDX #<command : LDY #>command : JSR OSCLI
    .caught LDY #1 : LDA (&FD),Y : JSR OSWRCH : .end JMP end : .hook EOR #32 : JMP (&80) : .command EQUB "LOAD X",13`;
  expect(run(mediumOf(disc([code("!BOOT", source)], { bootOption: 2 }))).words).toMatch(/(^| )n$/);
});

test("carry is set after an OSBYTE that gives it no meaning", () =>
  expect(run(mediumOf(disc([code("A", "CLC : LDA #130 : JSR OSBYTE : ROL &70 : RTS")]))).bbc.memory[0x70]).toBe(1));

test("a line is read through RDCHV, so a loader can hook it and type into BASIC", () => {
  const source = `LDA #<hook : STA RDCHV : LDA #>hook : STA RDCHV+1 : JMP &8000
    .hook LDX &70 : LDA typed,X : BEQ hook : INC &70 : CLC : RTS : .typed EQUB "P.6*7",13,0`;
  expect(run(mediumOf(disc([code("A", source)]))).words).toMatch(/42/);
});

test("a program that is run can read the rest of its command", () => {
  const source =
    "LDA #1 : LDX #&70 : LDY #0 : JSR OSARGS : LDY #0 : LDA (&70),Y : STA &80 : LDA (&F2),Y : STA &81 : RTS";
  const { bbc } = run(mediumOf(disc([text("!BOOT", "*RUN A  Z"), code("A", source)])));
  expect(String.fromCharCode(...bbc.memory.subarray(0x80, 0x82))).toBe("ZR");
});

test("a typed !BOOT may enter a program and run it", () =>
  expect(run(mediumOf(disc([text("!BOOT", "20P.;2", "10CLS:P.;1;", "RUN")]))).words).toBe("12 / >"));

test("a loop that only waits is skipped, and one that counts is not", () => {
  const callsIn = (body) => {
    const { machine } = port(gameDisc(`.loop ${body} : LDA #3 : LDX #&70 : LDY #0 : JSR OSWORD : JMP loop`));
    let calls = 0;
    const runtime = createRuntime(machine, { watch: (perform) => ++calls && perform() });
    for (let frame = 0; frame < 10; frame++) runFrame(machine, runtime, []);
    return calls;
  };
  expect(callsIn("NOP")).toBeLessThan(60);
  expect(callsIn("INC &80")).toBeGreaterThan(1000);
});
