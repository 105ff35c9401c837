// What is always true, over seeded random play on every sheet.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RUNS_1983 } from "../../src/games/apple/content/runs.ts";
import { EXIT, GATE, kindsAt, LADDER, overlaps, STUFF, WALL } from "../../src/games/apple/rules/grid.ts";
import { revive } from "../../src/games/apple/rules/hens.ts";
import { LEVELS, playingLevel, randomKeys } from "./support.ts";

const TICKS = 800;
const RUNS = 2;

/** Plays some of the stored run, so as to reach the sheet's corners, and then random keys. */
function ramble(level, [seed, share, mode], watch = () => {}) {
  const run = playingLevel(level, mode);
  const stretches = RUNS_1983[level].match(/\S+/g);
  const after = () => {
    watch(run.world);
    if (run.world.outcome === "caught") revive(run.world);
  };
  run.play(stretches.slice(0, (stretches.length * share) / 100).join(" "), after);
  for (const held of randomKeys(seed, TICKS)) {
    run.tick(...held);
    after();
  }
  return run;
}

const rambles = fc.tuple(fc.nat(), fc.nat(90), fc.constantFrom("1983", "arcade"));
const always = (check) => fc.assert(fc.property(rambles, check), { numRuns: RUNS, endOnFailure: true });

function faultIn({ things, harry, hens, cells, tally }) {
  if (things.filter(({ isApple, form }) => isApple && form !== "gone").length + tally !== 6)
    return "apples are not six";
  const solid = things.filter(({ form }) => form === "solid");
  if (solid.some((thing) => kindsAt(cells, thing) & (WALL | STUFF | LADDER | GATE | EXIT)))
    return "a thing is in a cell";
  if ([harry, ...hens].some((walker) => kindsAt(cells, walker) & (WALL | STUFF | GATE))) return "a walker is in a cell";
  if (solid.some((one) => [harry, ...solid].some((other) => one !== other && overlaps(one, other)))) return "overlap";
  const numbers = [
    harry.x,
    harry.y,
    harry.owed,
    ...solid.flatMap(({ x, y, speedX, speedY }) => [x, y, speedX, speedY]),
  ];
  return numbers.every(Number.isInteger) ? undefined : "a fraction";
}

describe.each(LEVELS)("on sheet %i", (level) => {
  test("apples on the sheet, waiting and in the tally make six; nothing overlaps or passes through a wall", () => {
    always((choice) => {
      let before = [];
      ramble(level, choice, (world) => {
        const fault = faultIn(world);
        if (fault) throw new Error(fault);
        // A wall is 8 pixels thick, so to cross one a thing would have to jump 24.
        const jumped = world.things.some(
          ({ form, x, y }, at) =>
            form === "solid" &&
            before[at] &&
            Math.abs(x - before[at].x) + Math.abs(y - before[at].y) > 12 &&
            !world.cues.some(({ kind }) => kind === "sentHome"),
        );
        if (jumped) throw new Error("a jump");
        before = world.things.map(({ form, x, y }) => form === "solid" && { x, y });
      });
    });
  });

  test("left alone, everything comes to rest", () => {
    always(([seed, share]) => {
      const run = ramble(level, [seed, share, "1983"]);
      run.play("400:");
      const scene = () => JSON.stringify([run.world.things, run.world.harry.x, run.world.harry.y, run.world.cues]);
      expect(new Set(run.play("10:", scene)).size).toBe(1);
    });
  });

  test("the same keys give the same game", () => {
    const choice = [level, 10, "arcade"];
    expect(ramble(level, choice).world).toEqual(ramble(level, choice).world);
  });
});
