import type { Bindings } from "../../core/index.ts";

export const PLAY_BUTTONS = ["up", "down", "left", "right", "kick"] as const;

export type Button = (typeof PLAY_BUTTONS)[number] | "restart" | "quit";

export const KEYS: Bindings<Button> = {
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  // Many keyboards cannot report Space together with two arrows.
  kick: ["Space", "KeyX", "Enter"],
  // Only the pause menu presses these, since a slip of the finger would throw a sheet away.
  restart: [],
  quit: [],
};
