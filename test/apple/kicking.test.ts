import { expect, test } from "vitest";
import { cellOf, drawn } from "./support.ts";

/** A corridor two cells high, on a floor. */
const lane = (row, floor = "") => drawn(`${row} ${row} ${floor} ${floor}`);

/** The speeds of some things just before the first `kind` of cue, and just after. */
function around(run, kind) {
  let before = [];
  run.until(() => {
    if (run.count(kind)) return true;
    before = run.things.map(({ speedX }) => speedX);
    return false;
  });
  return [before, run.things.map(({ speedX }) => speedX + 0)];
}

test("a kick sends the apple that he faces directly away, at four pixels a tick", () => {
  const run = lane("....()HH()....");
  run.play("1:kick");
  expect(run.things.map(cellOf)).toEqual([
    [4, 0],
    [8.5, 0],
  ]);
  run.play("9: 1:left 1:kick");
  expect(cellOf(run.things[0])).toEqual([3.5, 0]);
});

test("an apple that is a cell away is out of reach, and a carried one goes straight up", () => {
  const far = lane("HH.()..");
  far.play("1:kick 20:");
  expect(cellOf(far.things[0])).toEqual([3, 0]);

  const carried = drawn(".. .. () () HH HH");
  carried.play("1: 1:kick");
  expect(cellOf(carried.things[0])).toEqual([0, 1.5]);
});

test.each([
  [8, 1],
  [9, 0],
])("he must be facing it: %i pixels out of line makes %i kick", (aside, kicks) => {
  const run = drawn("HH().. HH().. ...... ......");
  run.things[0].y += aside;
  run.play("1:kick");
  expect(run.count("kick")).toBe(kicks);
});

test("a kick pressed just before he arrives still lands", () => {
  const run = lane("HH..()......");
  run.play("5:right 1:right+kick 5:right");
  expect(run.count("kick")).toBe(1);
});

test("kicked sideways, it slides and slows to a stop", () => {
  const run = lane("HH()".padEnd(30, "."));
  const speeds = run.play("1:kick 99:", () => run.things[0].speedX / 64);
  expect(speeds.slice(0, 2)).toEqual([4 - 0.0625, 4 - 0.125]);
  expect(cellOf(run.things[0])).toEqual([18, 0]);
});

test("it skims a two-cell hole while fast, and drops in at two pixels a tick", () => {
  const run = lane("HH()".padEnd(30, "."), "#####..####..##..#####");
  run.play("1:kick 199:");
  expect(cellOf(run.things[0])).toEqual([15, 2]);
});

test("kicked up or down, it moves under constant gravity", () => {
  const run = drawn(`${".. ".repeat(9)} () () HH HH`);
  const speeds = run.play("1: 1:kick 60:", () => run.things[0].speedY).slice(1);
  expect(speeds).toEqual(speeds.map((_, at) => -248 + 8 * at));

  const down = drawn(`HH HH () () ${".. ".repeat(9)}`);
  down.play("1:down+kick");
  expect([down.things[0].speedY, cellOf(down.things[0])]).toEqual([256, [0, 2.5]]);
});

test.each([
  ["wall", "#"],
  ["stuff", ":"],
])("a moving apple that hits %s reverses at half speed", (_, end) => {
  const run = lane(`HH()....${end}`);
  run.tick("kick");
  const [[before], [after]] = around(run, "bounce");
  expect(after).toBe(-before / 2);
});

test("so does one that hits Harry", () => {
  const run = lane("HH().#");
  run.play("1:kick 3:");
  run.cues.length = 0;
  const [[before], [after]] = around(run, "bounce");
  expect([before < 0, after]).toEqual([true, -before / 2]);
});

test.each(["()", "[]"])("a moving apple that hits %s stops, and that moves on at half the speed", (other) => {
  const run = lane(`HH()...${other}........`);
  run.tick("kick");
  const [[before], after] = around(run, "strike");
  // It has already slid for one tick.
  expect(after).toEqual([0, before / 2 - 4]);
});

test("a struck line sends off its far apple", () => {
  const run = lane("HH()...()()()........");
  run.play("1:kick 99:");
  expect(run.things.map((thing) => cellOf(thing)[0])).toEqual([5, 7, 9, 14]);
});

test("if what it hit cannot move, it reverses at half speed", () => {
  const run = lane("HH()....()");
  run.tick("kick");
  const [[before], after] = around(run, "bounce");
  expect(after).toEqual([-before / 2, 0]);
});

test.each(["#", ":", "="])("kicked against %s an apple explodes, and does not count", (end) => {
  const run = lane(`HH()${end}`);
  run.play("1:kick 500:");
  expect([run.things[0].form, run.world.tally, run.world.points]).toEqual(["pip", 0, 0]);
});

test("it comes back only when Harry walks through its spot, and that takes 50 ticks", () => {
  const run = lane("HH():::");
  const [apple] = run.things;
  run.play("1:kick 9:");
  run.until(() => apple.form !== "pip", "right");
  expect(apple.x - run.world.harry.x).toBe(4);
  expect(run.until(() => apple.form !== "returning", "right")).toBe(50);
  expect([apple.form, cellOf(apple)]).toEqual(["solid", [2, 0]]);
});

test("passing over the spot does not bring it back", () => {
  const run = drawn(".... .... HH() HH()");
  run.play("1:kick 9: 11:up 9: 30:right");
  expect([run.things[0].form, cellOf(run.world.harry)]).toEqual(["pip", [2, 0]]);
  run.until(() => run.things[0].form === "returning", "down");
  expect(run.things[0].y - run.world.harry.y).toBeLessThanOrEqual(4);
});

test("while any of him is on the spot there is an outline, which becomes the apple when he is clear", () => {
  const run = lane("HH()");
  const [apple] = run.things;
  run.play("1:kick 9: 99:right 1:left 20:");
  expect([apple.form, cellOf(run.world.harry)]).toEqual(["outline", [1, 0]]);
  run.until(() => apple.form === "solid", "left");
  expect(cellOf(run.world.harry)).toEqual([0, 0]);
});

test("a box or a hen on the spot keeps it an outline too", () => {
  const boxed = lane("HH..()[]");
  Object.assign(boxed.things[0], { form: "outline", x: boxed.things[1].x });
  boxed.play("20:");

  const nested = drawn("HH#()#NN HH#()#NN", 1, "arcade");
  nested.until(() => nested.world.hens.length);
  Object.assign(nested.things[0], nested.world.nest, { form: "outline" });
  nested.play("20:");
  expect([boxed.things[0].form, nested.things[0].form]).toEqual(["outline", "outline"]);
});

test("an outline does not keep an apple off Harry's head", () => {
  const run = drawn("()#() ()#() HH### HH###");
  Object.assign(run.things[1], { form: "outline", x: 8, y: 24 });
  run.play("5:");
  expect([run.things[0].carried, run.things[1].form]).toEqual([true, "outline"]);
});

test("nothing kicks, pushes, bursts or rests on an outline", () => {
  const run = drawn(`
    ()...
    ()...
    .....
    .....
    ()HH.
    ()HH.`);
  const [falling, outline] = run.things;
  // Harry stands across the corner of its place, which keeps it an outline.
  Object.assign(outline, { form: "outline", x: 16 });
  run.world.harry.facing = "left";
  run.play("1:kick 200:");
  expect([outline.form, cellOf(outline), cellOf(falling)]).toEqual(["outline", [1, 4], [0, 4]]);
  expect([run.count("kick"), run.count("explode"), run.count("burst")]).toEqual([0, 0, 0]);
  // Now the other apple covers it, and he walks off and back into it.
  run.play("1:right 9: 1:left 9:");
  expect([outline.form, cellOf(outline), cellOf(run.world.harry)]).toEqual(["outline", [1, 4], [2, 4]]);
});

test("kicking the end of a line sends off the far apple, and the others stay", () => {
  const run = lane("HH()()()".padEnd(30, "."));
  run.play("1:kick 99:");
  expect(run.things.map((thing) => cellOf(thing)[0])).toEqual([2, 4, 22]);
});

test("if the far apple cannot move, the kicked one explodes", () => {
  const run = lane("HH()()()");
  run.play("1:kick");
  expect([run.things.map(({ form }) => form), run.world.tally]).toEqual([["pip", "solid", "solid"], 0]);
});
