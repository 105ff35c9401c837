import fc from "fast-check";
import { expect, test } from "vitest";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";
import { basic, code, disc, mediumOf, run } from "./support.ts";

const discOf = (source) => mediumOf(disc([code("GAME", `${source} : .end JMP end`)]));
const results = ({ bbc }, count) => [...bbc.memory.subarray(0x70, 0x70 + count)];
const hook = (vector, label) => `LDA #<${label} : STA ${vector} : LDA #>${label} : STA ${vector}+1`;
const crtc = (register, value) => `LDA #${register} : STA &FE00 : LDA #${value} : STA &FE01`;
const MODE_5 = "LDA #22 : JSR OSWRCH : LDA #5 : JSR OSWRCH";
const AWAIT_SYNC = "LDA #2 : STA &FE4D : .sync BIT &FE4D : BEQ sync";
const START_USER_TIMER = "LDA #&40 : STA &FE6B : LDA #&C0 : STA &FE6E : LDA #&86 : STA &FE64 : LDA #&13 : STA &FE65";

/** Quicker than porting, which plays the program for a minute. */
const gameOf = (source) => createPortGame({ title: "", machine: run(discOf(source), "100ms") });

function play(source, keys) {
  const player = switchOn(gameOf(source));
  player.play(keys);
  return player;
}

test("a timer is read to the cycle, with the waits for the 1 MHz bus", () => {
  const reads = "LDA &FE64 : LDX &FE64 : ROL &FE68 : LDY &FE64 : STA &70 : STX &71 : STY &72";
  expect(results(run(discOf(`SEI : LDA #100 : STA &FE64 : STA &FE65 : ${reads}`)), 3)).toEqual([98, 95, 87]);
});

test.each([
  ["once", "&80", 1],
  ["again and again", "&C0", 10],
])("timer 1 can raise bit 7 of port B %s", (_, control, rises) => {
  const source = `LDA #${control} : STA &FE6B : LDA #&80 : STA &FE64 : LDA #&BB : STA &FE65
    .low BIT &FE60 : BPL low : INC &70 : .high BIT &FE60 : BMI high : JMP low`;
  expect(results(run(discOf(source)), 1)).toEqual([rises]);
});

test("handlers are called as often as their sources interrupt, and the system goes on", () => {
  const source = `SEI : LDA IRQ1V : STA &80 : LDA IRQ1V+1 : STA &81 : ${hook("IRQ1V", "first")} : ${hook("IRQ2V", "second")}
    ${hook("EVNTV", "event")} : ${START_USER_TIMER} : CLI : LDA #14 : LDX #4 : JSR OSBYTE
    LDA #1 : LDX #2 : LDY #3 : .spin STA &73 : STX &74 : STY &75 : JMP spin
    .first BIT &FE4D : BVC on : INC &70 : .on JMP (&80)
    .second LDA &FE64 : INC &71 : LDA &FC : RTI
    .event INC &72 : LDX #9 : LDY #9 : RTS`;
  const machine = run(discOf(source), "1s");
  const [centiseconds, timeouts, frames, ...registers] = results(machine, 6);
  expect([centiseconds, timeouts, frames].map((count) => Math.round(count / 10))).toEqual([10, 20, 5]);
  expect([registers, machine.bbc.clock]).toEqual([[1, 2, 3], 100]);
});

test("an interrupt gets in between CLI and SEI, and none without", () => {
  const clockAfter = (gap) => run(discOf(`SEI : .loop ${gap} : SEI : JMP loop`)).bbc.clock;
  expect(clockAfter("CLI")).toBe(100);
  expect(clockAfter("NOP")).toBeLessThan(3);
});

test("a call that waits lets interrupts in", () =>
  expect(results(run(discOf("SEI : LDA #19 : JSR OSBYTE : INC &70")), 1)).toEqual([1]));

test("clearing the graphics takes its time, and the clock goes on meanwhile", () => {
  const [clock] = results(run(discOf(`${MODE_5} : LDA #16 : JSR OSWRCH : LDA &296 : STA &70`)), 1);
  expect(Math.round(clock / 10)).toBe(4);
});

test("a program can scan the keyboard and write to the sound chip itself", () => {
  const { sound } = play(
    `SEI : LDA #&7F : STA &FE43 : LDA #3 : STA &FE40 : .wait LDA #97 : STA &FE4F : LDA &FE4F : BPL wait
    LDA #11 : STA &FE40 : LDA #255 : STA &FE43 : LDA #&D2 : STA &FE4F : LDA #0 : STA &FE40 : LDA #8 : STA &FE40`,
    "2:X 2:Z",
  );
  expect(sound.filter(({ value }) => value === 2)).toEqual([expect.objectContaining({ register: 5 })]);
  expect(sound.at(-1).ms).toBeGreaterThanOrEqual(40);
});

test("the joystick reaches ADVAL, the converter and the system VIA", () => {
  const source = `LDA #16 : LDX #0 : JSR OSBYTE : .loop LDA #128 : LDX #1 : JSR OSBYTE : STY &70 : LDA &FE40 : AND #&30 : STA &71
    LDA #1 : STA &FEC0 : .busy BIT &FEC0 : BMI busy : LDA &FEC1 : STA &72 : JMP loop`;
  const player = play(source, "2:");
  expect(results(player.state.machine, 3)).toEqual([128, 0x30, 128]);
  for (let tick = 0; tick < 2; tick++) player.tick({ held: ["left", "down", "fire"] });
  expect(results(player.state.machine, 3)).toEqual([255, 0x20, 0]);
});

test("each socket of sideways RAM keeps its own code, and a ROM cannot be written", () => {
  const put = (socket, opcode) => `LDA #${socket} : STA &FE30 : LDA #${opcode} : STA &8000 : LDA #&60 : STA &8001`;
  const call = (socket) => `LDA #${socket} : STA &FE30 : JSR &8000`;
  const source = `${put(4, "&E8")} : ${put(5, "&C8")} : ${put(15, 77)} : LDA &8000 : STA &72
    LDX #0 : LDY #0 : ${[4, 5, 4].map(call).join(":")} : STX &70 : STY &71`;
  expect(results(run(discOf(source)), 3)).toEqual([2, 1, expect.toSatisfy((byte) => byte !== 77)]);
});

const litPixels = (player) =>
  [...player.picture().pixels.entries()].filter(([, pixel]) => pixel & 0xffffff).map(([at]) => at);

test("hardware scrolling wraps at the size in the latch, and a narrow screen is moved across", () => {
  const setup = [crtc(1, 32), crtc(2, 45), crtc(10, 32), crtc(12, 15), crtc(13, 224)].join(":");
  const player = play(`${MODE_5} : ${setup} : LDA #5 : STA &FE40 : LDA #&88 : STA &6000`, "3:");
  expect(litPixels(player)).toEqual([8 * 160 + 4 * 4]);
});

test("what is on the screen only while the beam passes is seen", () => {
  const pause = "LDX #12 : .pause DEY : BNE pause : DEX : BNE pause";
  const source = `${MODE_5} : ${crtc(10, 32)} : SEI : .loop ${AWAIT_SYNC}
    LDA #&88 : STA &5800 : ${pause} : LDA #0 : STA &5800 : JMP loop`;
  expect(litPixels(play(source, "4:"))).toEqual([0]);
});

test("the workspace shows the cursor and the mode, and a timer can be set there", () => {
  const source = `${MODE_5} : LDA #9 : JSR OSWRCH : LDA &318 : STA &70 : LDA &355 : STA &71
    LDA #7 : STA &29F : LDA #3 : LDX #&72 : LDY #0 : JSR OSWORD`;
  expect(results(run(discOf(source)), 4)).toEqual([1, 5, expect.any(Number), 7]);
});

test("an envelope can be put straight into memory", () => {
  const source = `LDA #1 : STA &8D0 : LDA #126 : STA &8D7 : STA &8DB : STA &8DC
    JSR OSRDCH : LDA #7 : LDX #<note : LDY #>note : JSR OSWORD : JMP end : .note EQUB 1,0,2,0,50,0,9,0`;
  const player = switchOn(createPortGame(portProgram(discOf(source))));
  player.play("10: 5:A");
  expect(player.sound).toContainEqual(expect.objectContaining({ register: 5, value: 0 }));
});

test("an event routine goes on being called while BASIC runs", () => {
  const loader = basic(
    "P",
    "P%=&900:[OPT 2:INC &70:RTS:]:?&220=0:?&221=9",
    "*FX14,4",
    "REPEAT UNTIL ?&70=20:PRINT TIME DIV 10",
  );
  expect(run(mediumOf(disc([loader]))).words).toMatch(/4 \/ >$/);
});

test("a copy made at any tick carries on exactly as the state does, interrupts and all", () => {
  const game = gameOf(
    `SEI : ${hook("IRQ2V", "timer")} : ${START_USER_TIMER} : CLI
      .loop INC patch+1 : .patch LDA #0 : EOR &FE44 : STA &7C00,X : INX : BNE loop : LDA #19 : JSR OSBYTE : JMP loop
      .timer LDA &FE64 : STA patch+1 : LDA &FC : RTI`,
  );
  const state = game.start([], 0);
  fc.assert(
    fc.property(fc.nat(5), (ticks) => {
      const copy = structuredClone(state);
      for (let tick = 0; tick <= ticks; tick++) for (const one of [state, copy]) game.tick(one, { held: [] });
      expect([copy.machine.cpu, copy.machine.chips.sliceEnd]).toEqual([
        state.machine.cpu,
        state.machine.chips.sliceEnd,
      ]);
      expect(Buffer.compare(copy.machine.bbc.memory, state.machine.bbc.memory)).toBe(0);
    }),
    { numRuns: 8 },
  );
});

test("a file that a program saves is an event, and is there at the next start and for the loader", () => {
  const command = (label) => `LDX #<${label} : LDY #>${label} : JSR OSCLI`;
  const source = `${command("load")} : JSR OSRDCH : INC &70 : ${command("save")} : JMP end
    .load EQUB "LOAD BEST 70",13 : .save EQUB "SAVE best 70 +1",13`;
  const medium = mediumOf(
    disc([code("GAME", `${source} : .end JMP end`), { ...code("BEST", "EQUB 200"), load: 0, exec: 0 }]),
  );
  const game = createPortGame(portProgram(medium));
  const saved = game.save.fresh();
  const state = game.start(saved, 0);
  for (let tick = 0; tick < 19; tick++) {
    for (const event of game.tick(state, { held: tick < 10 ? [] : ["A"] }).events) game.save.record(saved, event);
  }
  const stored = game.save.parse(JSON.parse(JSON.stringify(saved)), 1);
  expect(stored).toEqual([expect.objectContaining({ name: "best", contents: "\xc9" })]);
  expect(game.start(stored, 0).machine.filing.files.map(({ bytes }) => bytes[0])).toContain(201);
  expect(results(portProgram(medium, { saved: stored, keys: "200ms" }).machine, 1)).toEqual([201]);
  expect(game.save.parse([{ ...stored[0], contents: 5 }], 1)).toBeUndefined();
});

test("the shift register takes 16 microseconds for a byte, and timer 2 can count pulses on PB6", () => {
  const shift = `LDA #&18 : STA &FE6B : STA &FE6A : LDA &FE6D : AND #4 : STA &70
    LDX #5 : .pause DEX : BNE pause : LDA &FE6D : AND #4 : STA &71`;
  const count = `LDA #&20 : STA &FE6B : LDA #&40 : STA &FE62 : LDX #4 : STX &FE68 : LDX #0 : STX &FE69
    .pulse INC &72 : LDA #&40 : STA &FE60 : STX &FE60 : LSR : BIT &FE6D : BEQ pulse`;
  expect(results(run(discOf(`SEI : ${shift} : ${count}`)), 3)).toEqual([0, 4, 5]);
});

test.each([
  [0, 3],
  [1, 4],
  [5, 8],
])("a timer that is started at %i interrupts after %i two-cycle instructions", (count, instructions) => {
  const source = `SEI : LDA #&7F : STA &FE4E : ${hook("IRQ1V", "stop")} : LDX #0 : LDA #${count} : STA &FE68
    LDA #&A0 : STA &FE6E : CLI : STX &FE69 : ${"INX :".repeat(12)} .stop STX &70`;
  expect(results(run(discOf(source)), 1)).toEqual([instructions]);
});

test("the system's interrupts take their share of the time, and more while a key is held", () => {
  const share = (keys) => {
    const source = ".turn LDX #199 : .pause DEX : BNE pause : INC &70 : BNE turn : INC &71 : JMP turn";
    const turns = (seconds) => results(run(discOf(source), keys(seconds)), 2).reduce((low, high) => low + 256 * high);
    return 100 - ((turns(2) - turns(1)) * 1005) / 20_000;
  };
  expect(share((seconds) => `${seconds}s`)).toBeCloseTo(4.5, 0);
  expect(share((seconds) => `100ms Z:${seconds}s`)).toBeGreaterThan(12);
});

test("a loop that only waits ends on the very cycle that it would if it were run", () => {
  const timeAfter = (body) =>
    results(
      run(
        discOf(`SEI : LDA #0 : STA &FE64 : STA &FE68 : LDA #&30 : STA &FE69 : ASL : STA &FE65
          .wait ${body} : LDA &FE6D : AND #&20 : BEQ wait : LDA &FE64 : STA &70 : LDA &FE65 : STA &71`),
      ),
      2,
    );
  expect(timeAfter("NOP : NOP : NOP")).toEqual(timeAfter("INC &3000"));
});
