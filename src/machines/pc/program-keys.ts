// A DOS program knows only the keyboard, so a pad or a touch screen types for it.
import type { Input, Keystroke } from "../../core/input.ts";

const REPEAT_DELAY_FRAMES = 30;
const REPEAT_FRAMES = 5;

/** The key that each button types, as in `KeyboardEvent.code`. */
export type TypedKeys = Readonly<Record<string, string>>;

export const ARROWS: TypedKeys = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const textOf = (code: string): string =>
  code === "Space" ? " " : (/^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? "");

/** Gives each frame's keystrokes: those really typed, and one for each button. The last button repeats while held. */
export function createTypist(keys: TypedKeys): (input: Input) => Keystroke[] {
  let repeating: { button: string; frames: number } | undefined;
  const strokeOf = (button: string, repeat: boolean): Keystroke => ({
    code: keys[button],
    text: textOf(keys[button]),
    repeat,
  });

  return ({ typed, pressed, held }) => {
    const strokes = [...typed];
    if (repeating && !held.includes(repeating.button)) repeating = undefined;
    if (repeating && --repeating.frames === 0) {
      strokes.push(strokeOf(repeating.button, true));
      repeating.frames = REPEAT_FRAMES;
    }
    for (const button of pressed) {
      if (!keys[button] || typed.some(({ code }) => code === keys[button])) continue;
      strokes.push(strokeOf(button, false));
      repeating = { button, frames: REPEAT_DELAY_FRAMES };
    }
    return strokes;
  };
}
