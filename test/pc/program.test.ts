import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import * as tp from "../../src/machines/pc/index.ts";
import { switchOn } from "../support/player.ts";
import { row } from "./screen.ts";

function* etch(pc) {
  for (let x = 0; ; x++) {
    const key = yield* tp.readKey(pc);
    if (key === 27) return;
    tp.plot(pc, x, 0, key - 48);
    tp.plot(pc, tp.random(pc, 320), 9, 1);
    tp.sound(pc, 440);
    yield* tp.delay(pc, 100.5);
    tp.noSound(pc);
  }
}

test("straight-line code waits for keys, and keys queue during a delay", () => {
  const player = switchOn(tp.programGame("etch", etch));
  player.play("5:");
  player.type("312");
  expect(row(player.state.pc, 0, 0, 4)).toBe("3000");
  expect(player.picture().pixels[0]).toBe(tp.cgaColour(6));
  player.play("30:");
  expect(row(player.state.pc, 0, 0, 4)).toBe("3120");
  expect(player.sound[5].ms - player.sound[0].ms).toBeCloseTo(3 * 100.52, 6);
});

test("a copy of the state carries on where the program was", () => {
  const game = tp.programGame("etch", etch);
  const [player, copy] = [switchOn(game), switchOn(game)];
  player.type("12");
  copy.state = structuredClone(player.state);
  for (const each of [player, copy]) {
    each.type("3");
    each.play("30:");
  }
  expect(row(copy.state.pc, 0, 0, 4)).toBe("1230");
  expect(isDeepStrictEqual(copy.state, player.state)).toBe(true);
});

test("a loop that only polls lets time pass, sees the mouse, and falls silent at the end", () => {
  const game = tp.programGame(
    "poll",
    function* (pc) {
      tp.sound(pc, 440);
      while (!(yield* tp.keyPressed(pc))) tp.plot(pc, 0, 0, tp.readMouse(pc).buttons);
      yield* tp.readKey(pc);
      tp.plot(pc, 1, 0, Number(yield* tp.keyPressed(pc)));
    },
    { mouse: true },
  );
  const player = switchOn(game);
  player.play("60:rightClick");
  expect(player.ms).toBeCloseTo(1001, 0);
  expect(game.wantsPointer(player.state)).toBe(true);
  player.key("ArrowUp");
  expect([row(player.state.pc, 0, 0, 2), player.sound.at(-1).value, game.wantsPointer(player.state)]).toEqual([
    "21",
    0,
    false,
  ]);
});

function* logKeys(pc, disk) {
  for (;;) {
    const key = yield* tp.readKey(pc);
    disk["KEYS.TXT"] = `${disk["KEYS.TXT"] ?? ""}${key} `;
  }
}

test("a pad types keys and repeats them, and a real key is typed only once", () => {
  const player = switchOn(tp.programGame("log", logKeys, { actions: { Fire: "KeyF" } }));
  player.play("1:left 1: 41:fire 40:");
  player.key("ArrowUp");
  player.play("40:");
  expect(player.state.disk["KEYS.TXT"]).toBe("0 75 102 102 102 0 72 ");
});

test("what a program writes to its disk is there next time, and in a copy of its state", () => {
  const game = tp.programGame("log", logKeys);
  const [first, saved] = [switchOn(game), game.save.fresh()];
  first.type("a");
  first.play("5:");
  expect(first.events).toEqual([{ name: "KEYS.TXT", text: "97 " }]);
  game.save.record(saved, first.events[0]);

  const second = switchOn(game, { saved: game.save.parse(JSON.parse(JSON.stringify(saved)), 1) });
  second.play("1:space");
  second.state = structuredClone(second.state);
  second.type("b");
  expect(second.events.map(({ text }) => text)).toEqual(["97 32 ", "97 32 98 "]);
  expect(game.save.parse({ "KEYS.TXT": 5 }, 1)).toBeUndefined();
});

test("a line is typed and corrected, and a program that has ended says so and runs again", () => {
  const game = tp.programGame("greet", function* (pc) {
    tp.textMode(pc, tp.CO80);
    tp.writeLn(pc, "Hello, ", yield* tp.readLn(pc));
  });
  const player = switchOn(game);
  player.type("Zoéx");
  player.key("Backspace");
  expect(game.textField(player.state).text).toBe("Zoé");
  player.key("Enter");
  expect(tp.screenText(player.state.pc).slice(0, 2)).toEqual(["Zoé", "Hello, Zoé"]);
  expect(game.notes(player.state)[0].text).toMatch(/has ended/);
  player.key("Enter");
  player.tick({ held: ["enter"] });
  expect([tp.screenText(player.state.pc)[0], game.notes(player.state)]).toEqual(["", []]);
});

test.each([
  [
    "readKey",
    (pc) => {
      while (tp.readKey(pc) !== 27);
    },
  ],
  ["delay", (pc) => tp.delay(pc, 5)],
])("%s without yield* names the file and line", (name, slip) => {
  const player = switchOn(
    tp.programGame("slip", function* (pc) {
      slip(pc);
      yield;
    }),
  );
  expect(() => player.tick()).toThrow(
    expect.objectContaining({
      message: `${name} waits, so it needs yield* before it.`,
      stack: expect.stringMatching(/waiting\.ts.*\n.*program\.test\.ts:\d+/),
    }),
  );
});

test("a loop that never waits is stopped", () => {
  const player = switchOn(
    tp.programGame("stuck", function* (pc) {
      yield;
      for (;;) tp.setColor(pc, 1);
    }),
  );
  expect(() => player.play("2:")).toThrow(/never waits/);
});
