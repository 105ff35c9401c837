import type { Bindings } from "../../core/index.ts";
import type { Controls } from "./rules/harry.ts";

/** In the order that the game asks for them. */
export const PLAY_BUTTONS = ["up", "down", "left", "right", "jump"] as const;

export type Button = (typeof PLAY_BUTTONS)[number] | "hold" | "abort" | "start" | "changeKeys";

export const HOLD_KEY = "KeyH";

export const KEYS: Bindings<Button> = {
  up: ["KeyA", "ArrowUp"],
  down: ["KeyZ", "ArrowDown"],
  left: ["Comma", "ArrowLeft"],
  right: ["Period", "ArrowRight"],
  // Many keyboards cannot report Space together with two arrows.
  jump: ["Space", "KeyX"],
  hold: [HOLD_KEY],
  abort: [`${HOLD_KEY}+Escape`],
  start: ["KeyS", "Enter", "NumpadEnter"],
  changeKeys: ["KeyK"],
};

export const controlsOf = (buttons: readonly Button[]): Controls => ({
  across: +buttons.includes("right") - +buttons.includes("left"),
  up: +buttons.includes("up") - +buttons.includes("down"),
  jump: buttons.includes("jump"),
});
