import fc from "fast-check";
import { expect, test } from "vitest";
import { createBbc, createDisplay, keyNumber, vdu } from "../../src/machines/bbc/index.ts";
import { atOnce, launch } from "../../src/porter/bbc/boot/launch.ts";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { createWholeRuntime, runFrame } from "../../src/porter/bbc/program.ts";
import { composeParts, lighten } from "../../src/porter/bbc/tiny/light/compose.ts";
import { runLight } from "../../src/porter/bbc/tiny/light/machine.ts";
import { plainPicture } from "../../src/porter/bbc/tiny/light/plain-picture.ts";
import { portTiny } from "../../src/porter/bbc/tiny/port-tiny.ts";
import { runWithoutBasic } from "../../src/porter/bbc/tiny/without-basic.ts";
import { assemble, basic, bootingDisc, code, disc, gameSource, mediumOf } from "./support.ts";

const port = (onQ, ...others) =>
  portTiny(mediumOf(disc([code("!BOOT", gameSource(onQ)), ...others], { bootOption: 2 })));
const PLAIN = portTiny(mediumOf(bootingDisc()));
const late = (bytes) => `LDX #<late : LDY #>late : JSR print : JMP loop : .late EQUB ${bytes},255`;
const command = (text) => `LDX #<name : LDY #>name : JSR OSCLI : JMP loop : .name EQUB "${text}",13`;

function hold(run, frames, ...keys) {
  return Array.from({ length: frames }, () => run(keys.map(keyNumber))).flat();
}

test("the light machine prints and sounds", () => {
  const machine = lighten(PLAIN.machine, PLAIN.needs.parts);
  const run = runLight(machine, composeParts(PLAIN.needs.parts));
  const sound = [...hold(run, 5), ...hold(run, 3, "Z"), ...hold(run, 5)];
  expect(screenText(machine.bbc.screen)).toBe("STARS***");
  expect(sound).toContainEqual(expect.objectContaining({ register: 5, value: 0 }));
});

test.each([
  [late("22,7"), "teletext"],
  [late("25,85,0,1,0,1"), "shapes"],
  [late("28,1,9,9,1"), "VDU 28"],
  [late("5"), "graphics cursor"],
  ["LDA &80 : JSR OSWRCH : JMP loop", "VDU 28"],
  ["LDA #135 : JSR OSBYTE : JMP loop", "OSBYTE 135"],
  ["LDA #8 : PHA : PLP : ADC #1 : CLD : JMP loop", "decimal"],
])("a later screen that does %s keeps its part", (onQ, part) => {
  expect(PLAIN.needs.parts).not.toContain(part);
  expect(port(onQ).needs.parts).toContain(part);
});

test.each([
  [65, false],
  [4, true],
])("a program that starts under VDU 5 and sends %i has the text cursor: %s", (byte, isKept) => {
  const game = code("GAME", `.loop JSR OSRDCH : LDA #${byte} : JSR OSWRCH : LDA #66 : JSR OSWRCH : JMP loop`);
  const { machine, needs } = portTiny(mediumOf(disc([basic("LOADER", "MODE 4", "VDU 5,30", "*RUN GAME"), game])));
  expect(needs.parts.includes("text cursor")).toBe(isKept);
  const light = lighten(machine, needs.parts);
  hold(runLight(light, composeParts(needs.parts)), 3, "Z");
  expect(screenText(light.bbc.screen)).toMatch(isKept ? /^B$/ : /^AB$/);
});

test.each([
  ["LDA &80 : JSR OSBYTE : JMP loop", "chips"],
  ["INC loop+1 : DEC loop+1 : JMP loop", "chips"],
  ["LDA &318 : JMP loop", "chips"],
  ["LDX #&FD : INX : STX &81 : LDY #&21 : STA (&80),Y : JMP loop", "chips"],
  [command("SAVE S 900 901"), "whole"],
  ["RTS", "whole"],
])("%s needs the machine called %s", (onQ, kind) => expect(port(onQ).needs.kind).toBe(kind));

const PAUSE = "TIME=0:REPEAT UNTIL TIME>45";

test.each([
  ["starts it at once", []],
  ["takes its time", [PAUSE]],
  ["waits for a key, and then takes its time", ["A=GET", PAUSE]],
])("a game gets none of the porter's keys from a loader that %s", (_, lines) => {
  const game = code(
    "GAME",
    `LDA #12 : JSR OSWRCH : LDA #65 : .next JSR OSWRCH : JSR OSRDCH
    LDX #<name : LDY #>name : JSR OSCLI : LDA #66 : JMP next : .name EQUB "SAVE S 900 901",13`,
  );
  const { needs } = portTiny(mediumOf(disc([basic("LOADER", ...lines, "*RUN GAME"), game])));
  const { machine } = atOnce(launch(needs.launch, []));
  const runtime = createWholeRuntime(machine);
  const run = (keys) => runFrame(machine, runtime, keys);
  hold(run, 50);
  expect(screenText(machine.bbc.screen)).toBe("A");
  hold(run, 2, "Z");
  hold(run, 30);
  expect(screenText(machine.bbc.screen)).toBe("AB");
});

test.each(["PRINT 1", 'CHAIN "P"'])("a program that stays in BASIC with %s has the whole machine", (line) =>
  expect(portTiny(mediumOf(disc([basic("P", line)]))).needs.kind).toBe("whole"),
);

test.each([
  ["SED : ADC #1", "decimal mode"],
  ["LDA #135 : JSR OSBYTE", "OSBYTE 135"],
  ["LDA #12 : JSR OSWRCH", "VDU 12"],
  ["LDY #&21 : LDA #&FE : STA &81 : LDA #0 : STA &80 : STA (&80),Y", "the memory at &fe21"],
  ["LDX #8 : LDA &310,X", "the memory at &318"],
  ["JSR OSCLI", "the routine at &FFF7"],
])("the light machine stops at %s, which it was made without", (source, part) => {
  const machine = lighten(PLAIN.machine, PLAIN.needs.parts);
  machine.bbc.memory.set(assemble(source), 0x2000);
  machine.cpu.pc = 0x2000;
  expect(() => hold(runLight(machine, composeParts(PLAIN.needs.parts)), 2)).toThrow(`made without ${part}.`);
});

test("only a program that may load files carries them, and one without them stops if it tries", () => {
  const next = code("NEXT", "LDA #33 : JSR OSWRCH : .end JMP end");
  expect(port("SEI : CLI : JMP loop", next).machine.filing.files).toEqual([]);
  const { machine, needs } = port(command("/NEXT"), next);
  expect(() => hold(runWithoutBasic(structuredClone(machine), false), 30, "Q")).toThrow("made without its files");
  hold(runWithoutBasic(machine, needs.hasFiles), 30, "Q");
  expect(screenText(machine.bbc.screen)).toBe("STARS!");
});

test("the plain painter gives the display's own picture, scrolled, flashing and with its cursor", () => {
  const text = fc.array(fc.oneof(fc.integer({ min: 32, max: 126 }), fc.constantFrom(10, 11)), { size: "large" });
  const check = fc.property(fc.nat(6), fc.nat(15), text, fc.nat(1), (mode, colour, codes, flash) => {
    const bbc = createBbc();
    vdu(bbc, 22, mode, 19, 1, colour, 0, 0, 0, 17, 1, 11, 11, ...codes);
    bbc.screen.video.control ^= flash;
    const [plain, whole] = [plainPicture(bbc.screen), createDisplay()(bbc.screen)];
    expect([plain.width, plain.height]).toEqual([whole.width, whole.height]);
    expect(Buffer.compare(Buffer.from(plain.pixels.buffer), Buffer.from(whole.pixels.buffer))).toBe(0);
  });
  fc.assert(check, { seed: 1, numRuns: 30 });
});
