import { expect, test } from "vitest";
import { KEY_CHOICES } from "../../src/arcade/storage/key-choices.ts";
import { guessKeys } from "../../src/browser/ported/bbc/guess-keys.ts";
import { createInputMap } from "../../src/browser/ported/bbc/input-map.ts";
import { BBC_KEYBOARD, everyLegend, FOLDED, MODEL_B } from "../../src/browser/ported/bbc/legends.ts";
import { createPortControls } from "../../src/browser/ported/port.ts";
import { NO_INPUT } from "../../src/core/index.ts";
import { keyLegend } from "../../src/machines/bbc/index.ts";
import { createPortGame, portProgram } from "../../src/porter/index.ts";
import { gameDisc, mediumOf } from "../porter/support.ts";

const LEGENDS = everyLegend();
const guess = (asked, before) => Object.values(guessKeys(asked.split(" "), before)).join(" ");

test.each([
  ["ESCAPE S Q P RETURN Z X : /", "Z X : / RETURN SPACE SHIFT"],
  ["A Z , . SPACE H", ", . A Z SPACE RETURN SHIFT"],
  ["SHIFT S SPACE CAPSLOCK CTRL RETURN", "CAPSLOCK CTRL : / RETURN SPACE SHIFT"],
  ["W A S D TAB", "A D W S TAB SPACE RETURN"],
  ["M ESCAPE X Z : f0 S", "Z X : / SPACE RETURN SHIFT"],
  ["S K", "Z X : / S SPACE RETURN"],
])("a program that asks about %s gets a pad of %s", (asked, keys) => expect(guess(asked)).toBe(keys));

test("a pause, or a scan of the whole keyboard, leaves the guess alone", () => {
  const before = guessKeys(["LEFT", "RIGHT", "UP", "DOWN", "SHIFT"]);
  for (const asked of [["P"], [], LEGENDS]) expect(guessKeys(asked, before)).toEqual(before);
});

test("both keyboards and the menus have every key of the matrix", () => {
  const matrix = Array.from({ length: 128 }, (_, key) => keyLegend(key)).filter(Boolean);
  expect(LEGENDS.toSorted()).toEqual(matrix.toSorted());
  for (const rows of [MODEL_B, FOLDED]) expect(new Set(rows.flat())).toEqual(new Set([...matrix, "BREAK", "HOLD"]));
});

test.each([
  { keys: { KeyA: "F13" } },
  { keys: { KeyA: 7 } },
  { keys: "KeyA" },
  { thumbs: { jump: "Z" } },
  { thumbs: { fire: "pad-left" } },
  { stick: "mouse" },
])("choices with %j are damaged", (damage) => {
  expect(KEY_CHOICES.format.parse(KEY_CHOICES.format.fresh(), 1)).toBeDefined();
  expect(KEY_CHOICES.format.parse({ ...KEY_CHOICES.format.fresh(), ...damage }, 1)).toBeUndefined();
});

/** The program asks about the comma and the full stop, and about A until that has been pressed and TAB afterwards. */
function plugIn() {
  const ask = (inkey) => `LDA #129 : LDX #${inkey} : LDY #255 : JSR OSBYTE : TXA`;
  const frame = `LDA #19 : JSR OSBYTE : ${ask(153)} : ${ask(152)}`;
  const source = `.title ${frame} : ${ask(190)} : BEQ title : .play ${frame} : ${ask(159)} : JMP play`;
  const game = createPortGame(portProgram(mediumOf(gameDisc(source)), { keys: "1s SPACE:60ms" }));
  const choices = KEY_CHOICES.format.fresh();
  const map = createInputMap(game.keys, choices);
  const board = createPortControls({ game, keyboard: BBC_KEYBOARD, notes: [], route: map.route });
  function change(chosen) {
    KEY_CHOICES.format.record(choices, chosen);
    map.choose(choices);
  }
  const state = game.start([], 0);
  /** Gives what the program finds held on each tick. */
  const hold = (ticks, ...held) =>
    Array.from({ length: ticks }, () => {
      const input = board.route(state, { ...NO_INPUT, held });
      game.tick(state, input);
      return input.held.join(" ");
    });
  return { board, map, change, hold };
}

test("the guess follows a program from its title into play, but never changes under the thumb", () => {
  const { change, hold } = plugIn();
  change({ stick: "keys" });
  hold(30);
  expect(new Set(hold(60, "fire", "right"))).toEqual(new Set(["A ."]));
  hold(40);
  expect(hold(1, "fire")).toEqual(["TAB"]);
});

test("a key that is moved stops working its old one, until it is forgotten", () => {
  const { map, change, hold } = plugIn();
  change({ keys: { ArrowLeft: "Z", AltLeft: "SHIFTLOCK", KeyK: "pad-fire" }, thumbs: { fire: "@" } });
  expect(map.bindings()).toMatchObject({
    Z: ["KeyZ", "ArrowLeft"],
    LEFT: [],
    SHIFTLOCK: ["AltLeft"],
    K: [],
    pause: ["PageDown"],
  });
  expect(hold(1, "pad-fire")).toEqual(["@ fire"]);
  change({ keys: { ArrowLeft: "" } });
  expect(map.bindings()).toMatchObject({ Z: ["KeyZ"], LEFT: ["ArrowLeft"] });
});

test("a touch on the screen's keyboard between two ticks is not lost", () => {
  const { board, hold } = plugIn();
  board.hold(["Q"]);
  board.hold([]);
  expect(hold(2)).toEqual(["Q", ""]);
});
