import type { Input } from "../../../core/input.ts";
import { type KeyControls, keyControls, type TypedKeys } from "../../../core/program/controls.ts";
import type { Pc } from "../pc.ts";
import { pressKey, releaseKey, repeatKey } from "./keyboard.ts";
import { moveMouse } from "./mouse.ts";
import { SCAN_CODES } from "./scan-codes.ts";

const CLICKS = { leftClick: ["MouseLeft"], rightClick: ["MouseRight"] };

/** A game's buttons: the stick, the actions, one for each key, and perhaps the mouse's. */
export function controlsFor(
  actions: TypedKeys = { Space: "Space", Enter: "Enter", Esc: "Escape" },
  mouse = false,
): KeyControls {
  const controls = keyControls([...SCAN_CODES.keys()], actions);
  return { ...controls, keys: { ...controls.keys, ...(mouse && CLICKS) } };
}

/** Works the keyboard and the mouse with one tick's input. The scan codes wait for `takeInterrupt`. */
export function feedInput(pc: Pc, { typed, held, pressed, pointer }: Input, keysOfButtons: TypedKeys): void {
  const { keyboard } = pc;
  const keysOf = (buttons: readonly string[]): string[] => buttons.flatMap((button) => keysOfButtons[button] ?? []);
  const heldKeys = keysOf(held);
  for (const code of keyboard.down) if (!heldKeys.includes(code)) releaseKey(pc, code);
  // A key that is seen to be held repeats at the PC's rate, not the host's.
  const strokes = typed.filter(({ code, repeat }) => !repeat || !heldKeys.includes(code));
  for (const code of new Set([...keysOf(pressed), ...heldKeys])) {
    const isNew = !keyboard.down.includes(code) || keysOf(pressed).includes(code);
    if (isNew && !strokes.some((stroke) => stroke.code === code)) pressKey(pc, code);
  }
  for (const { code, text } of strokes) pressKey(pc, code, text);
  repeatKey(pc);
  moveMouse(pc, pointer.dx, pointer.dy, Number(held.includes("leftClick")) + 2 * Number(held.includes("rightClick")));
}
