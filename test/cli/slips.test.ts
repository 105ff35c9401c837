import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { compileOwnGame } from "../../src/cli/own/compile.ts";
import { withOwnGame } from "../../src/cli/own/run-here.ts";
import { NO_INPUT } from "../../src/core/index.ts";

const folder = mkdtempSync(join(tmpdir(), "slips "));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The slips in a file, each as "line: text". */
const slipsIn = (file) =>
  compileOwnGame(file, "command").then(
    () => [],
    ({ mistakes }) => mistakes.map(({ location, text }) => `${location.line}: ${text}`),
  );

const program = (lines, options = "{}") => `import * as os from "bedroom-arcade/bbc"; import { ask } from "./ask.ts";
function* main(bbc) {
${lines.join("\n")}
}
export default os.programGame("slips", main, ${options});`;

saved("ask.ts", 'import { get } from "bedroom-arcade/bbc";\nexport function* ask(bbc) { return yield* get(bbc); }');

const game = (members) => `import { BEST_SCORE } from "bedroom-arcade/core";
import * as zx from "bedroom-arcade/spectrum";
export default { id: "slips", keys: {}, switches: {}, chip: zx.createBeeper, save: BEST_SCORE, start: () => ({}),
  tick: () => ({ ms: 20, sound: [], events: [] }), createPainter: () => () => undefined,
${members}
};`;

const firstTicks = (file) =>
  withOwnGame(file, ({ load }) => {
    const { game } = load();
    const state = game.start(game.save.fresh(), 1);
    for (let tick = 0; tick < 3; tick++) game.tick(state, NO_INPUT);
  });

test("every way of forgetting yield* is found, on the library's routines and the user's own", async () => {
  const lines = [
    "os.delay(bbc, 5);",
    "ask(bbc);",
    "yield ask(bbc);",
    "while (ask(bbc) !== 13);",
    "if (!ask(bbc)) return;",
    "const key = ask(bbc); if (key === 32) return;",
    "let again; again = ask(bbc); os.print(bbc, again);",
    "os.print(bbc, os.input(bbc));",
    "bbc.clock && ask(bbc);",
    "const pause = () => os.delay(bbc, 1); pause();",
    "const ship = { *explode() { yield; } }; ship.explode();",
    "class Bat { *flap() { yield; } } new Bat().flap();",
    "[1, 2].forEach(() => ask(bbc));",
    "function plain() { ask(bbc); } plain();",
    "return ask(bbc);",
  ];
  const slips = await slipsIn(saved("all.ts", program(lines)));
  expect(slips.map((slip) => Number.parseInt(slip, 10) - 3)).toEqual([...lines.keys()]);
  expect(slips[0]).toBe("3: delay waits, so it needs yield* before it.");
  expect(slips[13]).toBe("16: ask waits, so it needs yield* before it, and must be called from a function*.");
});

test("generators that are used on purpose are left alone", async () => {
  const lines = [
    "yield* ask(bbc);",
    "const later = ask(bbc); yield* later;",
    "const actors = [ask(bbc)]; actors.push(ask(bbc)); for (const actor of actors) actor.next();",
    "const one = ask(bbc); one.next(); const state = { running: ask(bbc) };",
    "function* cells() { yield 1; } for (const cell of cells()) os.print(bbc, ...cells(), Array.from(cells()));",
    "function* both(a, b) { yield* a; yield* b; } yield* both(ask(bbc), os.delay(bbc, 1));",
    "yield* (bbc.clock ? ask(bbc) : os.get(bbc));",
    "{ const ask = () => 1; ask(); }",
    "const list = { *keys() { yield; } }; new Map().keys();",
  ];
  expect(await slipsIn(saved("none.ts", program(lines)))).toEqual([]);
});

test("a wrong name of a key is given its right one", async () => {
  const keys = 'keys: {\nfire: ["space"],\nleft: ["Left", "a"],\nup: ["ShiftLeft+Arow", "Numpad8", "MouseLeft"] },';
  expect(await slipsIn(saved("keys.ts", game("...{},").replace("keys: {},", keys)))).toEqual([
    '4: There is no key "space". Write "Space".',
    '5: There is no key "Left". Write "ArrowLeft".',
    '5: There is no key "a". Write "KeyA".',
    expect.stringMatching(/^6: There is no key "Arow"\. Keys are named as in KeyboardEvent\.code/),
  ]);
  expect(await slipsIn(saved("actions.ts", program(["yield;"], '{ actions: { Fire: "return" } }')))).toEqual([
    '5: There is no key "return". Write "Enter".',
  ]);
});

test.each(["spectrum:createBeeper", "bbc:createSn76489", "pc:createSpeaker"])("%s must not be called", async (chip) => {
  const [machine, maker] = chip.split(":");
  const source = game("").replace("spectrum", machine).replace("createBeeper", `${maker}()`);
  expect(await slipsIn(saved("chip.ts", source))).toEqual([expect.stringMatching(/^3: .*passed, not called/)]);
});

test("a program must not be called on its way to programGame", async () => {
  const source = program(["yield;"]).replace(", main,", ", main(),");
  expect(await slipsIn(saved("called.ts", source))).toEqual(["5: main must be passed, not called."]);
});

test("an exception is placed at the user's innermost line, in whichever file", async () => {
  saved("part.ts", 'import * as zx from "bedroom-arcade/spectrum";\n\nexport const draw = () => zx.plot(null, 0, 0);');
  const source = `import { draw } from "./part.ts"; ${game("start() {\ndraw();\n},")}`;
  await expect(firstTicks(saved("throws.ts", source))).rejects.toThrow(/^part\.ts:3: /);
  const lines = ["yield* os.delay(bbc, 2);", "", "bbc.nothing.here;"];
  await expect(firstTicks(saved("later.ts", program(lines).replaceAll("\n", "\r\n")))).rejects.toThrow(
    /^later\.ts:5: /,
  );
});

test("a loop that never waits is stopped at its line, and one that waits is not", async () => {
  let now = 0;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => (now += 1000));
  const stuck = program(["yield;", "while (!os.isKeyDown(bbc, -99));"]);
  await expect(firstTicks(saved("stuck.ts", stuck))).rejects.toThrow(/^stuck\.ts:4: This loop has run for five/);
  await firstTicks(saved("busy.ts", program(["for (;;) { for (let at = 0; at < 1000; at++); yield; }"])));
  clock.mockRestore();
});
