import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRun } from "../../src/core/input-script.ts";
import { controlsOf, RUN_BUTTONS } from "../../src/games/deluxe/buttons.ts";
import { startAttempt } from "../../src/games/deluxe/rules/attempt.ts";
import { forgive } from "../../src/games/deluxe/rules/forgive.ts";
import { snowballTouches } from "../../src/games/deluxe/rules/snowballs.ts";
import { step } from "../../src/games/deluxe/rules/step.ts";
import { startTurn, tickTurn } from "../../src/games/egg/rules/turn.ts";
import { choose, hintOf, LEVELS, noteOf, onLevel, playStoredRun, RUNS, TUTORIAL_RUN, tap } from "./support/play.ts";

/** A small level, drawn from row 1 upwards, with Harry in its first column and an egg out of the way. */
function sketch(difficulty, drawing, more = {}) {
  const rows = ["o", ...Array(23 - drawing.length).fill(""), ...drawing, ""].map((row) => row.padEnd(20, "."));
  const layout = { rows, hens: [], henCount: 0, lift: null };
  const attempt = startAttempt({ ...LEVELS[1], layout, start: [0, 2], ...more }, difficulty);
  const play = (run) => parseRun(run, RUN_BUTTONS).map(({ held }) => step(attempt, controlsOf(held)));
  return { attempt, harry: attempt.turn.harry, play };
}

describe("Normal forgives what Hard does not", () => {
  const LADDER = ["..H", "..H", "..H", "..#==", "..H", "..H", "..H", "========"];
  const afterBoth = (drawing, run) =>
    ["normal", "hard"].map((difficulty) => {
      const { harry, play } = sketch(difficulty, drawing);
      play(run);
      return harry;
    });

  test.each([13, 14, 15, 17, 18, 19, 20])("up alone, at x = %i beside a ladder at 16", (x) => {
    expect(afterBoth(LADDER, `${x}:right 8:up`).map(({ state }) => state)).toEqual(["climb", "walk"]);
  });

  test.each([13, 14, 15, 17, 18, 19])("right alone, %i ticks up a ladder whose floor is at 16", (ticks) => {
    const [normal, hard] = afterBoth(LADDER, `16:right ${ticks}:up 8:right`);
    expect([normal.state, normal.y, hard.state]).toEqual(["walk", 64, "climb"]);
  });

  test.each([1, 2, 3, 4])("up pressed %i ticks too late in a jump", (late) => {
    const caught = afterBoth(LADDER, `4:right 1:right+jump ${10 + late}: 1:up`);
    expect(caught.map(({ state }) => state)).toEqual(["climb", "jump"]);
  });

  test.each([
    [5, 18],
    [6, 15],
  ])("up at an airtime of %i, just past a ladder, leaves him at x = %i", (airtime, x) => {
    const { attempt, harry } = sketch("normal", LADDER);
    Object.assign(harry, { state: "jump", x: 18, drift: 1, airtime });
    forgive(harry, attempt.turn.grid, controlsOf(["up"]));
    expect(harry.x).toBe(x);
  });

  test("a jump pressed just after the edge", () => {
    expect(afterBoth(["===..==="], "22:right 1:right+jump 22:").map(({ y }) => y === 32)).toEqual([true, false]);
  });

  test("but it lets him jump off a ladder with up still held", () => {
    const [normal, hard] = afterBoth(LADDER, "16:right 4:up 1:left+up+jump 12:left+up");
    expect(normal).toEqual(hard);
    expect(normal.x).toBe(3);
  });
});

test("on Hard, any keys do just what they do in Chuckie Egg", () => {
  const plain = LEVELS.filter(({ start, chutes, wakesAt }) => !start && !chutes.length && !wakesAt);
  const way = fc.integer({ min: -1, max: 1 });
  const holds = fc.array(fc.tuple(fc.record({ across: way, up: way, jump: fc.boolean() }), fc.nat(25)), {
    minLength: 20,
  });
  fc.assert(
    fc.property(fc.constantFrom(...plain), holds, (level, keys) => {
      const attempt = startAttempt(level, "hard");
      const [turn, scorecard] = [startTurn(level.layout, attempt.turn.round), { ...attempt.scorecard }];
      const run = keys.flatMap(([controls, ticks]) => Array(ticks).fill(controls));
      expect(run.map((controls) => step(attempt, controls))).toEqual(
        run.map((controls) => tickTurn(turn, scorecard, controls)),
      );
      expect(attempt.turn).toEqual(turn);
    }),
    { seed: 7, numRuns: 12 },
  );
});

test("Hard's ostriches are half as fast again, and its clock is shorter", () => {
  const [normal, hard] = ["normal", "hard"].map((difficulty) => {
    const layout = {
      rows: [...Array(23).fill(".".repeat(20)), "=".repeat(20), "o".padEnd(20, ".")],
      hens: [[9, 2]],
      henCount: 1,
      lift: null,
    };
    const { attempt, play } = sketch(difficulty, [], { layout });
    play("96:");
    return { walked: attempt.turn.hens[0].x - 72, time: attempt.turn.time };
  });
  expect(normal).toEqual({ walked: 32, time: 888 });
  expect(hard).toEqual({ walked: 48, time: 488 });
});

describe("a snowball", () => {
  const slope = (drawing = ["=========="]) =>
    sketch("hard", drawing, { start: [2, 2], chutes: [{ cell: [9, 2], direction: -1 }] });
  const survives = (run) => !slope().play(run).includes("died");
  const ticksThatWork = (runAt) => Array.from({ length: 50 }, (_, at) => runAt(at + 25)).filter(survives).length;

  test("bowls Harry over, unless he jumps within a quarter of a second or so", () => {
    expect(survives("80:")).toBe(false);
    expect(ticksThatWork((wait) => `${wait}: 1:jump ${90 - wait}:`)).toBeGreaterThanOrEqual(8);
    expect(ticksThatWork((wait) => `20: ${wait - 20}:right 1:right+jump ${90 - wait}:`)).toBeGreaterThanOrEqual(11);
  });

  test("rebounds from the side of the screen, and drops off the end of a floor", () => {
    const { attempt, play } = slope();
    play("100:");
    expect(attempt.snowballs).toMatchObject([{ x: 8, y: 23, direction: 1 }]);
    play("75:");
    expect(attempt.snowballs).toMatchObject([{ x: 80, y: 17 }]);
  });

  test("bursts on a wall", () => {
    const { attempt, play } = slope([".....=", "=========="]);
    expect(play("170:")).not.toContain("died");
    expect(attempt.snowballs).toEqual([]);
  });

  test("never rolls for ever on any level", () => {
    for (const level of LEVELS.filter(({ chutes }) => chutes.length)) {
      const attempt = startAttempt(level, "normal");
      for (let tick = 0; tick < 4000; tick++) step(attempt, controlsOf([]));
      expect(attempt.snowballs.length, level.id).toBeLessThan(9);
    }
  });
});

test("the big bird leaves her cage at the level's count of eggs, and hunts Harry down", () => {
  const player = onLevel("1-5");
  const inputs = parseRun(RUNS["1-5 normal"], RUN_BUTTONS);
  while (!player.state.attempt.turn.round.duckIsLoose) player.tick(inputs.shift());
  expect(player.state.attempt.turn).toMatchObject({ eggsLeft: 4, duck: { x: 4, y: 204 } });
  expect(player.state.cues.at(-1).kind).toBe("cageOpens");
  expect(noteOf(player)).toContain("Baroness Grizelda is out!");

  const idler = onLevel("4-5");
  tap(idler, "start");
  idler.until(({ scene }) => scene.name === "dying");
  expect(idler.state.scene.cause).toBe("bigBird");
});

test.each([
  ["1-1", "hard", "1:start", "ostrich"],
  ["5-1", "normal", "1:start 15:right", "fall"],
  ["1-3", "hard", "1:start", "time"],
  ["1-4", "normal", "1:start 16:right 120: 1:jump", "lift"],
  ["M-1", "normal", "1:start 12:right 1:right+jump 20:", "snowball"],
])("on %s %s, after %s, the cause of death is %s", (id, difficulty, run, cause) => {
  const player = onLevel(id, difficulty);
  player.play(run);
  player.until(({ scene }) => scene.name === "dying");
  expect(player.state.scene.cause).toBe(cause);
});

test("a death costs a life and a second, and keeps the eggs", () => {
  const player = onLevel("5-1");
  player.play("1:start 8:right 1:right+jump 19: 20:right");
  player.until(({ scene }) => scene.name === "dying");
  expect(player.until(({ scene }) => scene.name === "ready")).toBeLessThan(1100);
  expect(player.state.attempt).toMatchObject({
    deaths: 1,
    scorecard: { lives: 4, score: 100 },
    turn: { eggsLeft: 11, harry: { x: 0 } },
  });
  player.play("100:");
  expect(player.state.attempt.turn.ticks).toBe(0);
});

test("when the lives run out, one press tries again from the beginning", () => {
  const player = onLevel("5-1", "hard");
  player.until(({ scene }) => scene.name === "failed", { held: ["right"] });
  expect(player.state.attempt.deaths).toBe(3);
  tap(player, "jump");
  expect(player.state.scene.name).toBe("failed");
  choose(player, "Try again");
  playStoredRun(player);
  expect(player.state.scene.medals).toContain("flawless");
});

test("the tutorial gives each lesson when the last is learnt, and takes no lives", () => {
  const player = onLevel("0");
  const notes = new Set();
  for (const input of parseRun(TUTORIAL_RUN, RUN_BUTTONS)) {
    player.tick(input);
    if (player.state.scene.name === "play") notes.add(hintOf(player));
  }
  expect(player.state.scene.name).toBe("cleared");
  expect(notes.size).toBe(10);
  expect([...notes].join("\n")).toMatch(
    /^Walk with Left and Right.*Press Space.*Hold Up at the ladder.*Seed.*lift.*ostrich/s,
  );

  const idler = onLevel("0", "hard");
  tap(idler, "start");
  idler.until(({ scene }) => scene.name === "ready");
  expect(idler.state.attempt).toMatchObject({ deaths: 1, scorecard: { lives: 3 } });
});

test.each(["normal", "hard"])(
  "on %s, birds are drawn moving evenly and within 4 pixels of where they kill",
  (difficulty) => {
    const player = onLevel("5-5", difficulty);
    let [astray, leap] = [0, 0];
    for (const input of parseRun(RUNS[`5-5 ${difficulty}`], RUN_BUTTONS)) {
      player.tick(input);
      const { turn, glides } = player.state.attempt;
      const birds = [...turn.hens, turn.duck];
      for (const [at, { x, y, fromX, fromY }] of [...glides.ostriches, glides.bigBird].entries()) {
        astray = Math.max(astray, Math.abs(x - birds[at].x), Math.abs(y - birds[at].y));
        leap = Math.max(leap, Math.abs(x - fromX), Math.abs(y - fromY));
      }
    }
    expect(astray).toBeLessThan(4);
    expect(leap).toBeLessThan(0.7);
  },
);

test("a snowball hits Harry from three pixels to either side, and from his feet to his hat", () => {
  const hits = (across, up) => snowballTouches({ x: 50 + across, y: 100 + up }, { x: 50, y: 100 });
  expect([-4, -3, 3, 4].map((across) => hits(across, -8))).toEqual([false, true, true, false]);
  expect([-14, -13, 1, 2].map((up) => hits(0, up))).toEqual([false, true, true, false]);
});
