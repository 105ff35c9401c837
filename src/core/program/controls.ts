// A program knows only its machine's keyboard, so a pad or a touch screen presses keys for it.
import type { Thumbs } from "../game.ts";
import type { Bindings } from "../input.ts";

/** The key that each button presses, as in `KeyboardEvent.code`. */
export type TypedKeys = Readonly<Record<string, string>>;

export interface KeyControls {
  readonly keys: Bindings;
  readonly thumbs: Thumbs;
  readonly keysOfButtons: TypedKeys;
}

const ARROWS: TypedKeys = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

/** A game's buttons: the stick, the actions, and one for each of `codes`, which is how a key's coming up is seen. */
export function keyControls(codes: readonly string[], actions: TypedKeys, stick?: Partial<TypedKeys>): KeyControls {
  const labels = Object.keys(actions);
  const keysOfButtons = {
    ...ARROWS,
    ...stick,
    ...Object.fromEntries(labels.map((label) => [label.toLowerCase(), actions[label]])),
    ...Object.fromEntries(codes.map((code) => [code, code])),
  } as TypedKeys;
  return {
    keys: Object.fromEntries(Object.entries(keysOfButtons).map(([button, code]) => [button, [code]])),
    thumbs: { diagonals: false, actions: labels.map((label) => ({ label, button: label.toLowerCase() })) },
    keysOfButtons,
  };
}
