import { expect, test } from "vitest";
import { RUNS_1983 } from "../../src/games/apple/content/runs.ts";
import { scoreOf } from "../../src/games/apple/field.ts";
import { SUPER_RUNS, TOO_LATE_RUN } from "./runs.ts";
import { cellOf, drawn, gameAt, LEVELS, playingLevel } from "./support.ts";

const LINE = `
  ..................E
  ..................E
  HH()()()()()()....G
  HH()()()()()()....G`;

test("when all six are gone the exit opens, and leads to the next sheet", () => {
  const run = drawn(LINE, 1);
  run.play("11:up 150:right");
  expect([cellOf(run.world.harry), run.world.outcome]).toEqual([[16, 0], "playing"]);
  run.play("150:left 11:down");
  run.until(() => run.world.tally === 6, "right");
  run.play("11:up");
  run.until(() => run.world.outcome === "out", "right", "up");

  const player = gameAt(1);
  player.play(`${RUNS_1983[1]} 140:`);
  expect([player.state.scene, player.state.world.level]).toEqual(["play", 2]);
});

test("with five gone and one exploded the exit stays shut", () => {
  const run = drawn(LINE);
  run.play("1:kick 60:");
  run.until(() => run.world.tally === 5, "right");
  run.play("30:");
  Object.assign(run.things[0], { form: "pip", x: 8 });
  run.play("11:up 150:right");
  expect([run.world.tally, cellOf(run.world.harry), run.world.outcome]).toEqual([5, [16, 0], "playing"]);
});

test("each level has its own fixed apple positions", () => {
  const placesOn = (level, seed) => `${gameAt(level, "1983", { seed }).state.world.things.map(cellOf)}`;
  expect(new Set(LEVELS.map((level) => placesOn(level, 1))).size).toBe(24);
  expect(LEVELS.map((level) => placesOn(level, 99))).toEqual(LEVELS.map((level) => placesOn(level, 1)));
});

test("the tally shows the apples removed, and fills from the top downward", () => {
  const player = gameAt(1);
  const RED = 0xff0000ff;
  const shown = () => {
    const { pixels, width } = player.picture();
    return [0, 1, 2, 3, 4, 5].map((row) => pixels[(12 + row * 8 + 4) * width + 16 + 30 * 8 + 3] === RED);
  };
  expect(shown()).toEqual(Array(6).fill(false));
  player.until(({ world }) => world.tally === 2, { held: ["right"] });
  expect(shown()).toEqual([true, true, false, false, false, false]);
});

test("the bonus starts at 1,000 times the level, and 9,000 at most", () => {
  expect([1, 2, 9, 10, 30].map((level) => drawn(LINE, level).world.bonus)).toEqual([1000, 2000, 9000, 9000, 9000]);
});

test("it drops by 100 every 250 ticks on every level, and stops at zero with no other effect", () => {
  for (const level of [1, 12]) {
    const run = drawn(LINE, level);
    const from = run.world.bonus;
    const lost = run.play("500:", () => from - run.world.bonus);
    expect([lost[248], lost[249], lost[498], lost[499]]).toEqual([0, 100, 100, 200]);
  }
  const run = drawn(LINE);
  run.play("4000:");
  expect([run.world.bonus, run.world.outcome, run.cues]).toEqual([0, "playing", []]);
});

test("the bonus stops at the sixth apple, and is paid at the exit", () => {
  const run = drawn(LINE, 2);
  run.play("1:kick 60:");
  run.until(() => run.world.tally === 6, "right");
  const { bonus, points } = run.world;
  run.play("1000:");
  expect([bonus, run.world.bonus, run.world.points]).toEqual([1900, 1900, points]);
  run.until(() => run.world.outcome === "out", "right", "up");
  expect(run.world.points).toBe(6 * 200 + 1900);
});

test("all six through one gate in one line earn ten times the bonus shown, even with a rest on the way", () => {
  const run = drawn(LINE, 3);
  run.until(() => run.world.tally === 2, "right");
  run.play("3:right 2:left 300:");
  run.until(() => run.world.tally === 6, "right");
  expect([run.world.superBonus, run.world.points]).toEqual([true, 6 * 200 + 10 * 2800]);
  run.until(() => run.world.outcome === "out", "right", "up");
  expect(run.world.points).toBe(6 * 200 + 11 * 2800);
});

test("a line that parts, or whose last apple is kicked in, earns nothing", () => {
  for (const kickAt of [0, 3, 5]) {
    const run = drawn(LINE, 3);
    run.until(() => run.world.tally === kickAt, "right");
    run.play("30: 1:kick 60:");
    run.until(() => run.world.tally === 6, "right");
    expect([run.world.superBonus, run.world.points]).toEqual([false, 1200]);
  }
});

test("a line that has parted earns nothing when it is closed up again", () => {
  const run = drawn(LINE, 3);
  run.until(() => run.world.tally === 2, "right");
  run.play("30: 20:left 10:");
  run.things[0].x -= 8;
  run.until(() => run.world.tally === 6, "right");
  expect([run.world.superBonus, run.world.points]).toEqual([false, 1200]);
});

test("it is paid once, at the sixth apple, from the bonus shown then, whichever way the line goes", () => {
  const leftward = "E.................. E.................. G....()()()()()()HH G....()()()()()()HH";
  for (const [picture, way] of [
    [LINE, "right"],
    [leftward, "left"],
  ]) {
    const run = drawn(picture, 3);
    run.until(() => run.world.tally === 1, way);
    const atFirst = run.world.bonus;
    run.until(() => run.world.tally === 5, way);
    expect([run.world.superBonus, run.world.points]).toEqual([false, 1000]);
    run.play("600:");
    run.until(() => run.world.tally === 6, way);
    const { bonus } = run.world;
    run.play(`100:${way}`);
    expect([bonus < atFirst, run.count("super"), run.world.points]).toEqual([true, 1, 1200 + 10 * bonus]);
  }
});

test("six with a box among them are not a line, so that even above level 17 they count", () => {
  const row = "HH()()()[]()()()..G";
  const run = drawn(`${row} ${row}`, 18);
  run.play("400:right");
  expect([run.world.tally, run.count("sentHome")]).toEqual([3, 0]);
});

test("a line qualifies if it has closed up by the time that its first apple enters", () => {
  const row = "HH()..()()...()().()....G";
  const run = drawn(`${row} ${row}`, 3);
  run.until(() => run.world.tally === 6, "right");
  expect(run.world.superBonus).toBe(true);
});

test("five in a line earn nothing, though they are all that is left", () => {
  const row = "G()HH()()()()()..G";
  const run = drawn(`${row} ${row}`, 3);
  run.until(() => run.world.tally === 1, "left");
  run.until(() => run.world.tally === 6, "right");
  expect([run.world.superBonus, run.world.points]).toEqual([false, 1200]);
});

test("the super bonus advances the player four levels", () => {
  const player = gameAt(1);
  player.play(`${SUPER_RUNS[1]} 140:`);
  expect(player.state.world.level).toBe(5);
  expect(scoreOf(player.state)).toBeGreaterThan(6000);
});

test("above level 17 the apples of a line reappear where they started, as outlines while covered", () => {
  const last = drawn(LINE, 17);
  last.until(() => last.world.superBonus, "right");

  const run = drawn(LINE, 18);
  run.until(() => run.count("sentHome"), "right");
  expect([run.things[5].form, cellOf(run.things[5])]).toEqual(["outline", [12, 2]]);

  const real = playingLevel(18);
  real.play(TOO_LATE_RUN);
  expect([real.count("sentHome"), real.world.tally, real.world.points]).toEqual([6, 0, 0]);
  expect(real.things.map((apple) => [apple.form, cellOf(apple)])).toEqual(
    real.things.map(({ home }) => ["solid", cellOf(home)]),
  );
});
