import { expect, test } from "vitest";
import { KEYS } from "../../src/games/apple/buttons.ts";
import { cellAt, EMPTY, LADDER, STUFF } from "../../src/games/apple/rules/grid.ts";
import { cellOf, drawn } from "./support.ts";

const kindAt = ({ world }, column, row) => cellAt(world.cells, column + 1, row + 1);

test("five keys: up, down, left, right, kick", () => {
  expect(Object.keys(KEYS).filter((button) => KEYS[button].length)).toEqual(["up", "down", "left", "right", "kick"]);
  const run = drawn(".... HH.. HH..");
  const after = (key) => run.play(`1:${key} 12:`, () => cellOf(run.world.harry)).at(-1);
  expect(["up", "right", "down", "left"].map(after)).toEqual([
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ]);
  run.play("1:kick");
  expect(run.count("swing")).toBe(1);
});

test("Harry walks through stuff and leaves a channel, more slowly than in the open", () => {
  const run = drawn(`
    HH::::::
    HH::::::
    ::::::::`);
  expect(run.play("48:right", () => run.world.harry.x)[23]).toBe(8 + 24);
  expect(cellOf(run.world.harry)).toEqual([6, 0]);
  expect([kindAt(run, 4, 0), kindAt(run, 4, 1), kindAt(run, 4, 2)]).toEqual([EMPTY, EMPTY, STUFF]);
  expect(run.play("32:left", () => run.world.harry.x)[15]).toBe(56 - 24);
  expect(cellOf(run.world.harry)).toEqual([0, 0]);
});

test("he pushes apples sideways, also through stuff, which they clear", () => {
  const run = drawn(`
    HH()::::
    HH()::::`);
  run.play("100:right");
  expect(cellOf(run.things[0])).toEqual([6, 0]);
  expect(kindAt(run, 7, 1)).toBe(EMPTY);

  const downward = drawn("HH HH () () :: ::");
  downward.play("60:down");
  expect([cellOf(downward.world.harry), cellOf(downward.things[0])]).toEqual([
    [0, 0],
    [0, 2],
  ]);
});

test.each([1, 2, 3, 4, 5, 6])("pushing slows him: a line of %i", (apples) => {
  const row = `HH${"()".repeat(apples)}`.padEnd(30, ".");
  const run = drawn(`${row} ${row}`);
  const xs = run.play("120:right", () => run.world.harry.x);
  expect(Math.abs(xs[119] - xs[19] - 100 / (1 + apples / 4))).toBeLessThan(2);
});

test("an apple that he walks under is carried once it is unsupported, and centres itself", () => {
  const run = drawn(`
    ...()...
    ...()...
    HH:::...
    HH:::...`);
  const [apple] = run.things;
  run.until(() => run.world.harry.x === 24, "right");
  expect(apple.carried).toBe(false);
  run.tick("right");
  expect(apple.carried).toBe(true);
  run.play("20:");
  expect([cellOf(apple), cellOf(run.world.harry)]).toEqual([
    [3, 0],
    [3, 2],
  ]);
});

test.each([
  [8, true],
  [9, false],
])("an apple must be half over his head: %i pixels aside, carried is %s", (aside, carried) => {
  const run = drawn("()... ()... HH... HH...");
  run.things[0].x += aside;
  run.play("1:");
  expect(run.count("pickUp") > 0).toBe(carried);
});

test("a carried apple follows him in all four directions", () => {
  const run = drawn(".... ()..  ().. HH.. HH.. ....");
  const after = (key) => run.play(`1:${key} 19:`, () => cellOf(run.things[0])).at(-1);
  run.play("1:");
  expect(["right", "up", "left", "down"].map(after)).toEqual([
    [1, 1],
    [1, 0],
    [0, 0],
    [0, 1],
  ]);
});

test("blocked by stuff or an apple it stays behind, and blocked upward he stops", () => {
  const sideways = drawn("()::: ()::: HH... HH...");
  sideways.play("1: 30:right 99:");
  expect([cellOf(sideways.world.harry), cellOf(sideways.things[0])]).toEqual([
    [3, 2],
    [0, 2],
  ]);
  expect(kindAt(sideways, 2, 0)).toBe(STUFF);

  const byApple = drawn("()() ()() HH== HH==");
  byApple.play("1: 30:right 99:");
  expect(byApple.things.map(cellOf)).toEqual([
    [0, 2],
    [2, 0],
  ]);

  const downward = drawn("() () HH HH == ==");
  downward.play("1: 30:down");
  expect([cellOf(downward.world.harry), cellOf(downward.things[0])]).toEqual([
    [0, 4],
    [0, 2],
  ]);

  const upward = drawn(":: () () HH HH");
  upward.play("1: 30:up");
  expect([cellOf(upward.world.harry), kindAt(upward, 0, 0)]).toEqual([[0, 3], STUFF]);
});

test.each([
  [0, 1],
  [6, 1],
  [7, 0],
])("up, a gap of %i ticks, then down makes %i toss", (gap, tosses) => {
  const run = drawn(".. .. .. .. .. .. () () HH HH .. .. .. ..");
  const [apple] = run.things;
  run.play(`1: 10:up ${gap ? `${gap}:` : ""}`);
  const from = apple.y;
  const heights = run.play("36:down", () => from - apple.y);
  expect(run.count("toss")).toBe(tosses);
  if (!tosses) return;
  expect(heights[0]).toBe(2);
  expect(Math.max(...heights)).toBe(17);
  expect(heights.at(-1)).toBeLessThan(0);
});

test("he finishes his step when the key is released, and may reverse anywhere", () => {
  const run = drawn("HH.... HH....");
  run.play("1:right 20:");
  expect(cellOf(run.world.harry)).toEqual([1, 0]);
  expect(run.play("2:right 2:left", () => run.world.harry.x)).toEqual([17, 19, 18, 16]);
});

const SIDE_TURNING = `
  ######..####
  ######..####
  HH..........
  HH..........`;

test("corners never snag: a diagonal, or a change of key, from any point takes the turning", () => {
  for (let ticks = 1; ticks <= 32; ticks++) {
    const run = drawn(SIDE_TURNING);
    run.play(`${ticks}:right 60:right+up`);
    expect(cellOf(run.world.harry), `diagonal after ${ticks}`).toEqual([6, 0]);
  }
  // From a cell and a half early to a whole cell late.
  for (let ticks = 23; ticks <= 37; ticks++) {
    const run = drawn(SIDE_TURNING);
    run.play(`${ticks}:right 60:up`);
    expect(cellOf(run.world.harry), `change after ${ticks}`).toEqual([6, 0]);
  }
});

test("a turn as he digs up to an apple is taken in the row beneath it, and does not send him back", () => {
  for (let ticks = 9; ticks <= 20; ticks++) {
    const run = drawn(":::::: ():::: ():::: :::::: :::::: HH.... HH....");
    run.play(`${ticks}:up 80:right`);
    expect(cellOf(run.world.harry), `turn after ${ticks}`).toEqual([4, 3]);
  }
});

test("a turn that is tapped early is remembered", () => {
  const run = drawn(SIDE_TURNING);
  run.play("24:right 1:right+up 8:right 20:");
  expect(cellOf(run.world.harry)).toEqual([6, 1]);
});

test("turning while blocked in mid-cell backs him to the last boundary", () => {
  const run = drawn(`
    HH()...
    HH()...
    ..#####`);
  // Only something off the grid can block him in mid-cell: here, an apple that is in the air.
  run.until(() => run.world.harry.x === 11, "right");
  run.things[0].speedY = 1;
  run.play("12:down");
  expect(cellOf(run.world.harry)).toEqual([0, 1]);
});

test("a tap turns him to face an apple without moving it", () => {
  const run = drawn("..()HH ..()HH");
  run.play("6:left 30:");
  expect([run.world.harry.facing, cellOf(run.things[0])]).toEqual(["left", [2, 0]]);
});

test("digging up half under an apple, he steps beneath it", () => {
  const run = drawn("... .() .() ::: ::: HH: HH:");
  run.play("70:up");
  expect([run.things[0].carried, cellOf(run.things[0])]).toEqual([true, [1, 0]]);
});

test("he passes through ladders and leaves them standing, but not through walls or gates", () => {
  const run = drawn("HH==..G. HH==..G.");
  run.play("80:right");
  expect([cellOf(run.world.harry), kindAt(run, 2, 0)]).toEqual([[4, 0], LADDER]);
});
