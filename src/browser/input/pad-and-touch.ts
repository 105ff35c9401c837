import type { Input, Thumbs, View } from "../../core/index.ts";
import type { Settings } from "../storage/settings.ts";
import { heldRoles, isAction, isDirection, type PadLayouts, type PadRole, pollPads } from "./gamepads.ts";
import { createTouch } from "./touch.ts";

export interface ThumbControls<Button extends string> {
  /** True once the player is known to be using a touch screen. */
  isTouched(): boolean;
  /** Adds what is held on pads and the touch screen to one tick's input. */
  addTo(input: Input<Button>): Input<Button>;
  /** Follows the settings, and returns the view with keys named as the touch controls name them. */
  arrange(settings: Settings, view: View<Button>, paused: boolean): View<Button>;
}

export interface ThumbsOwner<Button extends string> {
  tap(button: Button): void;
  togglePause(): void;
  /** The touch controls have appeared. */
  changed(): void;
}

/** Pads and the touch screen, which both give a stick and a few actions. */
export function createThumbs<Button extends string>(
  thumbs: Thumbs<Button> | undefined,
  picture: HTMLElement,
  owner: ThumbsOwner<Button>,
  signal: AbortSignal,
  readRoles = heldRoles,
): ThumbControls<Button> {
  const touch = createTouch(thumbs, picture, owner.tap, signal);
  let touched = matchMedia("(pointer:coarse)").matches;
  let layouts: PadLayouts = {};
  let isPaused = false;
  let hasPad = false;
  let roles: PadRole[] | undefined;
  /** Directions, and the buttons that were pressed in play. One that is still down from a menu must not also jump. */
  let playing: PadRole[] = [];

  const buttonOf = (role: PadRole): Button | [] =>
    (isAction(role) ? thumbs?.actions[+role]?.button : thumbs && (role as Button)) ?? [];

  function readPads(): Button[] {
    const now = readRoles(layouts);
    const fresh = now.filter((role) => roles?.includes(role) === false);
    roles = now;
    if (fresh.includes("pause")) owner.togglePause();
    const pressed: PadRole[] = isPaused ? [] : fresh.filter((role) => role !== "pause");
    playing = isPaused
      ? []
      : now.filter((role) => isDirection(role) || playing.includes(role) || pressed.includes(role));
    return pressed.flatMap(buttonOf);
  }

  // Asking for the pads is slow enough to show in a profile, so a tick asks only when there is one.
  pollPads((isConnected) => {
    hasPad = isConnected;
    if (isPaused || !hasPad) readPads();
  }, signal);
  picture.addEventListener("touchend", () => {
    if (touched) return;
    touched = true;
    owner.changed();
  });

  return {
    isTouched: () => touched,
    addTo(input) {
      if (!hasPad && !touched) return input;
      const pressed = [...input.pressed, ...readPads()];
      return { ...input, pressed, held: [...new Set([...input.held, ...playing.flatMap(buttonOf), ...touch.held()])] };
    },
    arrange(settings, view, paused) {
      layouts = settings.pads;
      if (paused !== isPaused) roles = readRoles(layouts);
      isPaused = paused;
      const actions = (touched && thumbs?.actions) || [];
      touch.arrange(actions.length > 0, settings.leftHanded);
      const labels = Object.fromEntries(actions.map(({ button, label }) => [button, [label]]));
      return { ...view, keyNames: { ...view.keyNames, ...labels } };
    },
  };
}
