import { expect, test } from "vitest";
import { keyName, rebind } from "../../src/core/input.ts";

test("a chosen key replaces the main one, and stops working any other button", () => {
  const keys = { up: ["KeyA", "ArrowUp"], jump: ["Space", "KeyX"], start: ["KeyS", "KeyX"] };
  expect(rebind(keys, { up: "KeyX", jump: "Enter" })).toEqual({
    up: ["KeyX", "ArrowUp"],
    jump: ["Enter"],
    start: ["KeyS"],
  });
});

test("keys are named as they are marked", () => {
  const codes = ["KeyA", "Digit1", "Comma", "ArrowLeft", "ControlRight", "Numpad8", "BracketLeft", "Space"];
  expect(codes.map(keyName)).toEqual(["A", "1", ",", "Left", "Right Ctrl", "Num 8", "[", "Space"]);
});
