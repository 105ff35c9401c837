import { expect, test } from "vitest";
import { cellOf, drawn } from "./support.ts";

const drop = (onto, rows = 6) => drawn(`()#HH ()#HH ${"..### ".repeat(rows)} ${onto}`);

test("an apple with space beneath it falls, accelerating to four pixels a tick", () => {
  const run = drop("", 12);
  const speeds = run.play("38:", () => run.things[0].speedY / 64);
  expect(speeds.slice(0, 3)).toEqual([0.125, 0.25, 0.375]);
  expect(speeds.slice(31)).toEqual(Array(7).fill(4));
  run.play("200:");
  expect(cellOf(run.things[0])).toEqual([0, 12]);
});

test.each([
  ["ladder", "=="],
  ["stuff", "::"],
  ["wall", "##"],
])("a falling apple bounces off %s at half speed, and settles", (_, floor) => {
  const run = drop(floor);
  const speeds = run.play("200:", () => run.things[0].speedY);
  const rebounds = speeds.flatMap((speed, at) => (speed < 0 && speeds[at - 1] > 0 ? speed / speeds[at - 1] : []));
  expect(rebounds).toEqual([-0.5, -0.5, -0.5]);
  expect([cellOf(run.things[0]), speeds.at(-1)]).toEqual([[0, 6], expect.closeTo(0)]);
});

test("it bounces off Harry, never hurts him, and is carried once it settles", () => {
  const run = drawn("() () .. .. .. .. .. HH HH", 1, "arcade");
  run.play("200:");
  expect([run.count("bounce"), run.things[0].carried, run.world.outcome]).toEqual([2, true, "playing"]);
});

test("an apple that lands on another bursts the lower one, which counts", () => {
  for (const lower of ["(). ().", ".() .()"]) {
    const run = drawn(`().#HH ().#HH ... ${lower}`);
    run.play("200:");
    expect(run.things.map(({ form }) => form)).toEqual(["solid", "gone"]);
    expect([run.world.tally, run.world.points]).toEqual([1, 100]);
  }
});

test("it takes 8 pixels of overlap and 8 of descent", () => {
  const glancing = drawn(".().#HH .().#HH .... .... ..() ..()");
  glancing.things[0].x -= 1;
  glancing.play("200:");
  expect(glancing.count("burst")).toBe(0);

  const gentle = drawn("()#HH ()#HH .. () ()");
  gentle.things[0].y += 1;
  gentle.play("200:");
  expect(gentle.count("burst")).toBe(0);
});

test("apples that start stacked, or fall together, do not burst", () => {
  const run = drawn(`()#HH ()#HH () () () () ${".. ".repeat(8)}`);
  run.play("400:");
  expect(run.things.map(cellOf)).toEqual([
    [0, 8],
    [0, 10],
    [0, 12],
  ]);
  expect(run.world.tally).toBe(0);
});

test("an apple that is kicked off a stack bursts the one that it comes down on", () => {
  const run = drawn(".. .. .. .. () () () () HH HH");
  run.play("1: 1:kick 200:");
  expect(run.things.map(({ form }) => form)).toEqual(["solid", "gone"]);
});

test("with exactly half supported it stays; with less it wobbles, then rolls off", () => {
  const run = drawn("HH#(). HH#(). ####.. ####..");
  const [apple] = run.things;
  run.play("100:");
  expect(cellOf(apple)).toEqual([3, 0]);
  apple.x += 1;
  expect(new Set(run.play("8:", () => apple.x)).size).toBe(1);
  run.play("200:");
  expect([run.count("tip"), cellOf(apple)]).toEqual([1, [4, 2]]);
});

test.each([-7, -6, -5, -4, -3, -2, -1, 1, 2, 3, 4, 5, 6, 7])(
  "%i pixels from half supported, it falls on that side only if that is outward",
  (pixels) => {
    for (const [picture, outward, start, foot] of [
      ["HH#...().. HH#...().. ####.##... ####......", 1, 6, 7],
      ["HH#.()...# HH#.()...# ###..##..# ###......#", -1, 4, 3],
    ]) {
      const run = drawn(`${picture} ###....... ###.......`);
      const [apple] = run.things;
      apple.x += pixels * outward;
      run.play("200:");
      if (pixels > 0) expect([run.count("tip"), cellOf(apple)]).toEqual([1, [foot, 4]]);
      else
        expect([run.count("tip"), cellOf(apple)]).toEqual([
          0,
          [pixels < -4 || (pixels === -4 && outward > 0) ? start - outward : start, 0],
        ]);
    }
  },
);

test.each([
  ["stuff", "::"],
  ["a ladder", "=="],
  ["a box", "[]"],
  ["another apple", "()"],
])("%s is support too: half of it holds an apple, and less does not", (_, pair) => {
  for (const [pixels, end] of [
    [0, [4, 0]],
    [1, [5, 2]],
  ]) {
    const run = drawn(`HH#.().. HH#.().. ###${pair}... ###${pair}...`);
    run.things[0].x += pixels;
    run.play("200:");
    expect([cellOf(run.things[0]), run.world.tally]).toEqual([end, 0]);
  }
});

test("support is added up across the base, so an apple bridges a narrow gap", () => {
  const run = drawn("HH#()... HH#()... ####.### ####.###");
  run.things[0].x += 5;
  run.play("100:");
  expect([run.count("tip"), cellOf(run.things[0])[1]]).toEqual([0, 0]);
});

test("with less than half, it stays up where the room beside its support is blocked", () => {
  const run = drawn("HH#()..# HH#()..# ####.[]# ####.[]#");
  run.things[0].x += 2;
  run.play("100:");
  expect([run.count("tip"), cellOf(run.things[0])]).toEqual([0, [3, 0]]);
});

test("without two cells of room it does not tip", () => {
  const run = drawn("HH#()..  HH#().. ####.## ####.##");
  run.things[0].x += 3;
  run.play("100:");
  expect([run.count("tip"), cellOf(run.things[0])]).toEqual([0, [3, 0]]);
});

test.each([
  ["kicked", "HH()...G HH()...G", "1:kick 20:"],
  ["pushed", "HH().G HH().G", "30:right"],
  ["lifted", "GG .. () () HH HH", "1: 10:up"],
  ["dropped", "()#HH ()#HH .. GG", "20:"],
])("an apple %s into a gate disappears and counts", (_, picture, keys) => {
  const run = drawn(picture);
  run.play(keys);
  expect([run.things[0].form, run.world.tally, run.world.points]).toEqual(["gone", 1, 200]);
});

test("one pixel in the gate is enough", () => {
  const run = drawn("HH()G HH()G");
  run.until(() => run.world.tally, "right");
  expect(run.world.harry.x).toBe(9);
});

test("a box is pushed, carried and kicked, but never explodes, bursts an apple or enters a gate", () => {
  const pushed = drawn("HH[]::G HH[]::G");
  pushed.play("80:right 1:kick 20:");
  expect([cellOf(pushed.things[0]), pushed.things[0].form]).toEqual([[4, 0], "solid"]);

  const kicked = drawn(".. .. .. [] [] HH HH");
  kicked.play("1: 1:kick 5:");
  expect([kicked.count("pickUp"), kicked.things[0].speedY < 0]).toEqual([1, true]);

  const dropped = drawn("[]#HH []#HH .. .. .. () ()");
  dropped.play("200:");
  expect(dropped.things.map(cellOf)).toEqual([
    [0, 5],
    [0, 3],
  ]);
});

test("to an apple, a ladder and the exit are wall", () => {
  for (const bar of "=E") {
    const run = drawn(`HH().${bar}. HH().${bar}.`);
    run.play("80:right");
    expect(cellOf(run.things[0])).toEqual([3, 0]);
  }
});
