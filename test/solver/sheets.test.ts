import { expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { makeReplay, verifyReplay } from "../../src/core/replay/verify.ts";
import { SHEETS } from "../../src/games/apple/content/sheets/all.ts";
import { SOLVER } from "../../src/games/apple/level-solver.ts";
import { loadGame } from "../../src/games/apple/load.ts";
import { SHOVE, sheetText } from "./support.ts";

const apple = loadGame();

/** The state that the solver's run ends in, when the whole game plays it. */
function ending(setup) {
  const { run } = SOLVER.solve(setup, () => true);
  return verifyReplay(apple, makeReplay(apple, setup, parseRun(run, Object.keys(apple.game.keys)))).now.state;
}

test.each([
  ["kicks", 4],
  ["carries and tosses", 15],
  ["rebounds", 16],
  ["volleys", 22],
])("from the sheet alone, it finds the %s that clear sheet %i, and is never caught", (_, level) => {
  const setup = apple.replaySupport.custom(SHEETS[level - 1]);
  expect(ending(setup)).toMatchObject({ scene: "cleared", lives: 3, world: { mode: "arcade" } });
});

test("it fends off a hen that hatches in the only passage", () => {
  const { scene, lives, world } = ending({
    sheet: sheetText("HH.()()()()()()...............G", "NN............................E"),
  });
  expect([scene, world.hatched]).toEqual(["cleared", 1]);
  // Six in a line earn the super bonus, and that earns a life.
  expect(lives).toBe(4);
});

test("one sheet always gives one run", () => {
  const [first, second] = [1, 2].map(() => SOLVER.solve({ sheet: SHOVE }, () => true).run);
  expect(first).toMatch(/right/);
  expect(second).toBe(first);
});

test("it names an apple that it cannot shift", () => {
  // A gate keeps Harry from the last apple.
  const sheet = sheetText("HH.()()()()()....G#############", "..E.G...()#####################");
  let asked = 0;
  const { reason, squares } = SOLVER.solve({ sheet }, () => ++asked < 200);
  expect(reason).toContain("Its best run left the apple from row 16, column 10.");
  expect(squares).toEqual([{ column: 9, row: 15 }]);
});

test("a sheet with a fault is not searched", () => {
  const { reason } = SOLVER.solve({ sheet: SHOVE.replaceAll("G", "#") }, () => expect.unreachable());
  expect(reason).toBe("The sheet has no gate for the apples to leave by.");
});

test.each(["1983", "arcade"])(
  "Show me has the stored run of a sheet that has come round again, in the %s game",
  (mode) => {
    const setup = apple.levelSetup({ world: { mode, level: 48 } });
    expect(SOLVER.solve(setup, () => false).isStored).toBe(true);
    expect(ending(setup)).toMatchObject({ scene: "cleared", world: { level: 24, mode } });
  },
);
