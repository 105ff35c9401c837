import type { Bindings, Input, Thumbs } from "../../core/index.ts";

export const KEYS = {
  up: ["ArrowUp", "Digit8", "Numpad8"],
  down: ["ArrowDown", "Digit2", "Numpad2"],
  left: ["ArrowLeft", "Digit4", "Numpad4"],
  right: ["ArrowRight", "Digit6", "Numpad6"],
  gun: ["Space", "KeyV"],
  bomb: ["KeyB", "Insert", "Digit0", "Numpad0"],
  megaBomb: ["KeyN", "Enter", "NumpadEnter"],
  missile: ["KeyM"],
  gear: ["KeyG", "F1"],
  eject: ["KeyE", "F2"],
  autoEject: ["KeyA"],
  grenadeWest: ["KeyQ", "Home", "Digit7", "Numpad7"],
  grenadeEast: ["KeyW", "PageUp", "Digit9", "Numpad9"],
  mouse: ["KeyT"],
  speed: ["KeyS"],
  sound: ["KeyX"],
  palette: ["KeyK"],
  background: ["KeyC"],
  terraform: ["Backquote"],
  leftClick: ["MouseLeft"],
  rightClick: ["MouseRight"],
  /** Pressed from the pause menu. */
  leave: [],
} satisfies Bindings;

export type Button = keyof typeof KEYS;

export const BUTTONS = Object.keys(KEYS) as Button[];

export const THUMBS: Thumbs<Button> = {
  diagonals: true,
  actions: [
    { label: "Fire", button: "gun" },
    { label: "Bomb", button: "bomb" },
    { label: "Missile", button: "missile" },
    { label: "Mega", button: "megaBomb" },
    { label: "Gear", button: "gear" },
    { label: "Eject", button: "eject" },
  ],
};

export const DIRECTIONS: readonly Button[] = ["up", "down", "left", "right"];

/** A toggle that repeated would only flicker. */
const REPEATING: readonly Button[] = [
  ...DIRECTIONS,
  "gun",
  "bomb",
  "megaBomb",
  "missile",
  "grenadeWest",
  "grenadeEast",
];
const QUEUE_LENGTH = 16;
const REPEAT_AFTER_MS = 500;
const REPEAT_EVERY_MS = 50;

/** A PC's keyboard: a type-ahead queue, in which the last key to go down repeats while it is held. */
export interface Keyboard {
  queue: Button[];
  repeating?: { button: Button; dueMs: number };
}

export function queueKeys(keyboard: Keyboard, { pressed, held }: Input<Button>, nowMs: number): void {
  const enqueue = (button: Button): void => {
    if (keyboard.queue.length < QUEUE_LENGTH) keyboard.queue.push(button);
  };
  for (const button of pressed) {
    if (button === "leftClick" || button === "rightClick") continue;
    enqueue(button);
    if (held.includes(button) && REPEATING.includes(button)) {
      keyboard.repeating = { button, dueMs: nowMs + REPEAT_AFTER_MS };
    }
  }
  const { repeating } = keyboard;
  if (!repeating || !held.includes(repeating.button)) keyboard.repeating = undefined;
  else {
    for (; repeating.dueMs <= nowMs; repeating.dueMs += REPEAT_EVERY_MS) {
      // Repeats that piled up during an explosion would keep every other key waiting long after it.
      if (!keyboard.queue.includes(repeating.button)) enqueue(repeating.button);
    }
  }
}
