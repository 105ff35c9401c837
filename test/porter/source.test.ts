import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { screenText } from "../../src/porter/bbc/boot/screen-text.ts";
import { portTiny } from "../../src/porter/bbc/tiny/port-tiny.ts";
import { createPortGame, writeSource } from "../../src/porter/index.ts";
import { switchOn } from "../support/player.ts";
import { assemble, code, disc, gameDisc, gameSource, mediumOf } from "./support.ts";

const ON_Q = `JSR outer : SED : LDA &5900 : ADC #1 : STA &5900 : CLD : JSR patched : JMP loop
  .outer JSR inner : INC &5A00 : .inner PLA : PLA : INC &5B00,X : RTS
  .patched LDA &5900 : STA value+1 : .value LDA #0 : STA &5C00 : RTS`;

function writeModule(change = (source) => source) {
  const program = portTiny(mediumOf(gameDisc(gameSource(ON_Q))));
  const folder = mkdtempSync(join(tmpdir(), "port-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "game.mts");
  writeFileSync(
    file,
    change(writeSource(program)).replace('"bedroom-arcade/porter"', JSON.stringify(resolve("src/porter/index.ts"))),
  );
  return { program, folder, file };
}

/** What version 0.1.0 wrote for `gameDisc()`. */
const released = () => readFileSync("test/porter/cases/source-0.1.0.txt", "utf8");

test("a source from the first release still plays", async () => {
  const player = switchOn((await import(writeModule(released).file)).game);
  player.play("5: 3:Z 5:");
  expect(screenText(player.state.machine.bbc.screen)).toBe("STARS***");
});

test.each([undefined, released])("the source type-checks under our own strict settings (%#)", (change) => {
  const { folder, file } = writeModule(change);
  const compilerOptions = { rewriteRelativeImportExtensions: false, allowImportingTsExtensions: true };
  const settings = {
    extends: resolve("tsconfig.pure.json"),
    include: [file, resolve("src/core/host.d.ts")],
    compilerOptions,
  };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

test("the source does what the program does, rewritten code and all", async () => {
  const { program, file } = writeModule();
  const [ours, theirs] = [(await import(file)).game, createPortGame(program)].map((game) => {
    const state = game.start(null, 0);
    const notes = [];
    for (let tick = 0; tick < 1000; tick++) {
      const held = [[], ["SPACE"], ["Z"], ["Q"], [], ["Q"]][(tick >> 3) % 6];
      notes.push(...game.tick(state, { held }).sound.map(({ register, value }) => [register, value]));
    }
    return { notes, screen: state.machine.bbc.memory.slice(0x5800, 0x8000) };
  });
  expect(ours.notes).toEqual(theirs.notes);
  expect(Buffer.compare(ours.screen, theirs.screen)).toBe(0);
  expect(ours.screen[0x400]).not.toBe(0);
});

test("code that is copied after loading is followed, and a subroutine is left with only what it needs", () => {
  const copied = assemble(
    "LDA &3070 : CLC : ADC #3 : STA &70 : LDX &71 : CPX #9 : BCS out : INY : .out LDY #0 : RTS",
    0x900,
  );
  const source = `LDX #${copied.length} : .copy LDA from,X : STA &900,X : DEX : BPL copy
    .loop JSR &900 : JSR OSRDCH : JMP loop : .from EQUB ${copied.join()}`;
  const text = writeSource(portTiny(mediumOf(disc([code("GAME", source)]))));
  expect(text).toContain("have 18 of the 18 instructions that were found (100%)");
  expect(text).toContain("/* LDA &3070    */ cpu.a = memory[0x3070];\n");
  expect(text).toContain("/* CPX #&09     */ cpu.c = cpu.x >= 9 ? 1 : 0;\n");
  expect(text).toContain("/* INY          */ cpu.y = cpu.y + 1 & 0xff;\n");
});

test("it is the source that runs, so an edit shows", async () => {
  const { game } = await import(writeModule((source) => source.replace("cpu.a = 0x2a", "cpu.a = 0x2b")).file);
  const [edited, plain] = [game, (await import(writeModule().file)).game].map((one) => {
    const state = one.start(null, 0);
    for (let tick = 0; tick < 100; tick++) one.tick(state, { held: [tick & 8 ? "Z" : "SPACE"] });
    return state.machine.bbc.memory;
  });
  expect(Buffer.compare(edited, plain)).not.toBe(0);
});
