// The stick as menus and name entry read it: a push is one step, and a push that is held runs on.
import type { Input } from "../../core/index.ts";

/** The part of a game's state that times the repeats. */
export interface Repeating {
  /** Since the last press, less the repeats that it has given. */
  heldMs: number;
}

/** Each is 1, -1 or 0. Right and up are positive. */
export interface Step {
  readonly across: number;
  readonly up: number;
}

const REPEAT_AFTER_MS = 400;
const REPEAT_MS = 90;

const stepOf = (buttons: readonly string[]): Step => ({
  across: +buttons.includes("right") - +buttons.includes("left"),
  up: +buttons.includes("up") - +buttons.includes("down"),
});

/**
 * The step for a tick of `ms`. The `main` axis repeats, and while it is held a stick that strays along the other is
 * ignored.
 */
export function readStep(state: Repeating, { held, pressed }: Input, ms: number, main: keyof Step = "up"): Step {
  const step = stepOf(pressed);
  const pushed = stepOf(held)[main];
  state.heldMs += ms;
  const repeats = pushed !== 0 && state.heldMs >= REPEAT_AFTER_MS;
  if (pressed.length) state.heldMs = 0;
  else if (repeats) state.heldMs = REPEAT_AFTER_MS - REPEAT_MS;
  return pushed ? { across: 0, up: 0, [main]: repeats ? pushed : step[main] } : step;
}
