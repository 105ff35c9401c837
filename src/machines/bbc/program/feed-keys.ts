import type { Input, Keystroke } from "../../../core/input.ts";
import type { TypedKeys } from "../../../core/program/controls.ts";
import { setKeysDown, tickKeyboard, typeCharacter } from "../os/keyboard.ts";
import { keyAt } from "../os/keys.ts";
import type { Bbc } from "../os/machine.ts";

const RETURN = 13;
const DELETE_LINE = 21;

export const keyNumbersOf = (codes: readonly string[]): number[] => [
  ...new Set(codes.flatMap((code) => keyAt(code) ?? [])),
];

/** Types the key at once, since the machine would lose all but the last of a tick's presses. */
function strike(bbc: Bbc, key: number, held: readonly number[]): void {
  const { keyboard } = bbc;
  const shifts = held.filter((other) => other <= 1);
  keyboard.down = [...keyboard.down, ...shifts].filter((other) => other !== key);
  setKeysDown(bbc, [...keyboard.down, key]);
  while (keyboard.repeating === key && !keyboard.hasTyped) tickKeyboard(bbc);
}

/** A phone's own keyboard presses no keys. At each change it rubs its whole line out, and gives the letters again. */
function typeFromPhone(bbc: Bbc, strokes: readonly Keystroke[]): void {
  const lastRubbing = strokes.findLastIndex(({ code }) => code === "Backspace");
  if (lastRubbing >= 0) typeCharacter(bbc, DELETE_LINE);
  for (const { code, text } of strokes.slice(lastRubbing + 1)) {
    if (code === "Enter") typeCharacter(bbc, RETURN);
    else if (!code && /^[ -~£]$/.test(text)) typeCharacter(bbc, text.replace("£", "`").charCodeAt(0));
  }
}

/** Works the keyboard with one tick's input. */
export function feedKeys(bbc: Bbc, { held, pressed, typed }: Input, keysOfButtons: TypedKeys): void {
  const keysOf = (buttons: readonly string[]): number[] =>
    keyNumbersOf(buttons.flatMap((button) => keysOfButtons[button] ?? []));
  const down = keysOf(held);
  bbc.keyboard.down = bbc.keyboard.down.filter((key) => down.includes(key));
  for (const key of keysOf(pressed)) strike(bbc, key, down);
  setKeysDown(bbc, down);
  if (!pressed.length) {
    const strokes = typed.filter(({ repeat }) => !repeat);
    typeFromPhone(bbc, strokes);
  }
}
