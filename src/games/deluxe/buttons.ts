import type { Bindings } from "../../core/index.ts";
import type { Controls } from "../egg/rules/harry.ts";
import type { Button } from "./state.ts";

export const PLAY_BUTTONS = ["up", "down", "left", "right", "jump"] as const;

/** Those that a stored run may use. */
export const RUN_BUTTONS = [...PLAY_BUTTONS, "start"] as const;

export const KEYS: Bindings<Button> = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  // Many keyboards cannot report Space together with two arrows.
  jump: ["Space", "KeyX"],
  start: ["Enter", "NumpadEnter"],
  retry: ["KeyT"],
  back: ["KeyQ"],
  // Only the pause menu presses these, once it has asked its own question.
  retryNow: [],
  backNow: [],
};

export const controlsOf = (buttons: readonly Button[]): Controls => ({
  across: +buttons.includes("right") - +buttons.includes("left"),
  up: +buttons.includes("up") - +buttons.includes("down"),
  jump: buttons.includes("jump"),
});

export function buttonsOf({ across, up, jump }: Controls): Button[] {
  const isHeld = { up: up > 0, down: up < 0, left: across < 0, right: across > 0, jump };
  return PLAY_BUTTONS.filter((button) => isHeld[button]);
}
