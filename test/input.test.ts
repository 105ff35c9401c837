import { afterEach, expect, test, vi } from "vitest";
import { heldRoles } from "../src/browser/input/gamepads.ts";
import { createKeyboard } from "../src/browser/input/keyboard.ts";

afterEach(() => vi.useRealTimers().unstubAllGlobals());

function keyboardOn(platform) {
  const page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("navigator", { platform });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const owner = { bindings: () => ({ caps: ["CapsLock"] }), takes: () => "bound", shortcut: () => false };
  const keyboard = createKeyboard(owner, new AbortController().signal);
  /** Says whether the key is down on the next tick, and a second later. */
  return (type) => {
    page.dispatchEvent(Object.assign(new Event(type), { code: "CapsLock", key: "CapsLock" }));
    const atOnce = keyboard.read().held.length;
    vi.advanceTimersByTime(1000);
    return [atOnce, keyboard.read().held.length];
  };
}

test("on a Mac, turning Caps Lock on is a tap, and so is turning it off", () => {
  expect(["keydown", "keyup"].flatMap(keyboardOn("MacIntel"))).toEqual([1, 0, 1, 0]);
});

test("elsewhere Caps Lock is a key like any other", () => {
  expect(["keydown", "keyup"].flatMap(keyboardOn("Win32"))).toEqual([1, 1, 0, 0]);
});

test.each([
  ["", 7, ["pause"]],
  ["", 6, ["rewind"]],
  ["", 9, []],
  ["", 0, ["0"]],
  ["standard", 9, ["pause"]],
])("on an Xbox pad with the mapping %j, button %i is %j", (mapping, button, roles) => {
  const buttons = Array.from({ length: 11 }, (_, at) => ({ pressed: at === button }));
  const pad = { id: "045e-028e-Microsoft X-Box 360 pad", mapping, buttons, axes: [0, 0, -1, 0, 0, -1, 0, 0] };
  expect(heldRoles({}, [pad])).toEqual(roles);
});
