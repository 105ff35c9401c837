export type Shortcut = "pause" | "mute" | "fullScreen";

const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  Escape: "pause",
  Pause: "pause",
  KeyP: "pause",
  KeyM: "mute",
  KeyF: "fullScreen",
};

/** Unlike play keys these go by their letter, which is how they are remembered, if the keyboard has Latin letters. */
export const shortcutOf = ({ code, key }: KeyboardEvent): Shortcut | undefined =>
  SHORTCUTS[/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code];
