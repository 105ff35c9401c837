import fc from "fast-check";
import { expect, test } from "vitest";
import * as os from "../../src/machines/bbc/index.ts";
import { multiplyUnrounded } from "../../src/porter/bbc/basic/numbers/real.ts";
import { switchOn } from "../support/player.ts";

const run = (program, options?) => switchOn(os.programGame("test", program, options));

/** A row of the mode 7 screen. */
const row = ({ state }, y) => String.fromCharCode(...state.bbc.memory.subarray(0x7c00 + 40 * y).slice(0, 40)).trimEnd();

test("RND is seeded by a negative number, and gives fractions and dice", () => {
  const bbc = os.createBbc();
  expect(os.rnd(bbc, -7)).toBe(-7);
  const fraction = os.rnd(bbc, 1);
  expect(os.rnd(bbc, 0)).toBe(fraction);
  const throws = Array.from({ length: 200 }, () => os.rnd(bbc, 6));
  expect([...new Set(throws)].sort()).toEqual([1, 2, 3, 4, 5, 6]);
  expect(os.rnd(os.createBbc())).not.toBe(0);
});

test("RND drops the bits that BASIC's multiplication drops", () => {
  const property = fc.property(fc.integer({ max: -1 }), fc.integer({ min: 2 }), (seed, limit) => {
    const bbc = os.createBbc();
    os.rnd(bbc, seed);
    expect(os.rnd(bbc, limit)).toBe(Math.floor(multiplyUnrounded(limit, os.rnd(bbc, 0))) + 1);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("text goes where TAB says, with numbers as BASIC rounds them", () => {
  const player = run(function* (bbc) {
    os.print(bbc, "A", 0.1 + 0.2, "—");
    os.write(bbc, "B");
    os.printTab(bbc, 3, 5, "SCORE ", 12);
    yield* os.get(bbc);
  });
  player.tick();
  expect([0, 1, 5].map((y) => row(player, y))).toEqual(["A0.3?", "B", "   SCORE 12"]);
});

test("INKEY(-98) holds for as long as Z is down, from the keyboard or the stick", () => {
  const seen = [];
  const player = run(
    function* (bbc) {
      for (;;) {
        seen.push(os.isKeyDown(bbc, -98));
        yield* os.vsync(bbc);
      }
    },
    { stick: { left: "KeyZ" } },
  );
  player.play("1: 2:KeyZ 1:KeyX 1:left 1:");
  expect(seen).toEqual([false, true, true, false, true, false]);
});

test("keys are read in order, however quickly they come, and a held one repeats", () => {
  const codes = [];
  const player = run(function* (bbc) {
    for (;;) codes.push(yield* os.get(bbc));
  });
  player.tick({ held: ["KeyA", "KeyB"], pressed: ["KeyB", "KeyA"] });
  for (const code of ["KeyA", "ArrowLeft", "Escape"]) player.key(code);
  player.tick({ held: ["ShiftLeft", "Digit1"], pressed: ["ShiftLeft", "Digit1"] });
  expect(codes).toEqual([66, 65, 65, 136, 27, 33]);
  player.play("1: 30:KeyC");
  expect(codes.slice(6)).toEqual([67, 67, 67]);
});

test("waits last as long as they say, and a loop that only polls lets time pass", () => {
  const times = [];
  const player = run(function* (bbc) {
    yield* os.delay(bbc, 7);
    times.push(bbc.clock, yield* os.getWithin(bbc, 10), bbc.clock);
    while ((yield* os.getWithin(bbc, 0)) < 0);
    for (let note = 0; note < 8; note++) yield* os.sound(bbc, 1, -15, 53, 4);
    return 42;
  });
  player.play("20:");
  expect(times).toEqual([7, -1, 17]);
  player.key("Space");
  expect(player.until(({ ended }) => ended)).toBeGreaterThan(350);
  expect(player.state.score).toBe(42);
});

test("running it again stops the last note", () => {
  const player = run(function* (bbc, disk) {
    if (!disk.ran) yield* os.sound(bbc, 1, -15, 53, 255);
    disk.ran = "yes";
  });
  player.play("5:");
  const volume = player.sound.findLast(({ register, value }) => register >= 4 && value === 0).register;
  player.key("Enter");
  expect(player.sound.findLast(({ register }) => register === volume).value).toBe(15);
});

test("a line can be typed and corrected, on a keyboard or a phone", () => {
  const lines = [];
  const game = os.programGame("test", function* (bbc) {
    for (;;) lines.push(yield* os.input(bbc, 8));
  });
  const player = switchOn(game);
  for (const code of ["KeyJ", "KeyX", "Backspace", "KeyO", "Enter"]) player.key(code);
  const stroke = (code, text = "") => ({ code, text, repeat: false });
  for (const text of ["Am", "Ann"]) {
    player.tick({ typed: [...Array(8).fill(stroke("Backspace")), ...[...text].map((one) => stroke("", one))] });
  }
  expect(game.textField(player.state)).toMatchObject({ text: "Ann", longest: 8 });
  player.tick({ typed: [stroke("Enter")] });
  expect(lines).toEqual(["JO", "Ann"]);
});

test("a copy of the state goes on just as the state does", () => {
  const player = run(function* (bbc) {
    for (;;) os.write(bbc, os.rnd(bbc, 100), yield* os.getWithin(bbc, 3), " ");
  });
  player.play("9: 3:KeyQ 9:");
  const copy = structuredClone(player.state);
  player.play("5:KeyW 5:");
  const original = player.state;
  player.state = copy;
  player.play("5:KeyW 5:");
  expect([0, 1].map((y) => row(player, y))).toEqual([0, 1].map((y) => row({ state: original }, y)));
  expect(row(player, 0)).toContain("81 ");
});
