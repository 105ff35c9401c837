import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createPortGame, portProgram, writeSource } from "../../src/porter/index.ts";
import { gameDisc, gameSource, mediumOf } from "./support.ts";

const ON_Q = `JSR outer : SED : LDA &5900 : ADC #1 : STA &5900 : CLD : JSR patched : JMP loop
  .outer JSR inner : INC &5A00 : .inner PLA : PLA : INC &5B00,X : RTS
  .patched LDA &5900 : STA value+1 : .value LDA #0 : STA &5C00 : RTS`;

function writeModule(change = (source) => source) {
  const program = portProgram(mediumOf(gameDisc(gameSource(ON_Q))));
  const folder = mkdtempSync(join(tmpdir(), "port-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "game.mts");
  writeFileSync(
    file,
    change(writeSource(program)).replace('"bedroom-arcade/porter"', JSON.stringify(resolve("src/porter/index.ts"))),
  );
  return { program, folder, file };
}

test("the source type-checks under our own strict settings", () => {
  const { folder, file } = writeModule();
  const compilerOptions = { rewriteRelativeImportExtensions: false, allowImportingTsExtensions: true };
  const settings = { extends: resolve("tsconfig.pure.json"), include: [file], compilerOptions };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(settings));
  const { stdout, status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], {
    encoding: "utf8",
  });
  expect([stdout, status]).toEqual(["", 0]);
});

test("the source keeps in step with the translator for 5,000 ticks, rewritten code and all", async () => {
  const { program, file } = writeModule();
  const games = [(await import(file)).game, createPortGame(program)];
  const states = games.map((game) => game.start(null, 0));
  for (let tick = 0; tick < 5000; tick++) {
    const held = [[], ["Z"], ["Q"], [], ["Q"]][(tick >> 3) % 5];
    const [ours, theirs] = games.map((game, at) => [game.tick(states[at], { held }), states[at].machine.cpu]);
    expect(ours).toEqual(theirs);
    expect(Buffer.compare(...states.map(({ machine }) => machine.bbc.memory))).toBe(0);
  }
  expect(states[0].machine.bbc.memory[0x5c00]).not.toBe(0);
});

test("it is the source that runs, so an edit shows", async () => {
  const { game } = await import(writeModule((source) => source.replace("cpu.a = 0x2a", "cpu.a = 0x2b")).file);
  const [edited, plain] = [game, (await import(writeModule().file)).game].map((one) => {
    const state = one.start(null, 0);
    for (let tick = 0; tick < 5; tick++) one.tick(state, { held: ["Z"] });
    return state.machine.bbc.memory;
  });
  expect(Buffer.compare(edited, plain)).not.toBe(0);
});
