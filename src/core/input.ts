/** One stroke on the keyboard, for a game that reads text or lets the player choose keys. */
export interface Keystroke {
  /** The key's position, as in `KeyboardEvent.code`. */
  readonly code: string;
  /** The character that it typed, or "" for a key such as Shift or Enter. */
  readonly text: string;
  /** True when it comes from holding the key down. */
  readonly repeat: boolean;
}

/** All that a tick knows of the player. */
export interface Input<Button extends string = string> {
  /** Buttons that are down. A tap too short to span a tick is held for one. */
  readonly held: readonly Button[];
  /** Buttons that went down since the last tick, in order. */
  readonly pressed: readonly Button[];
  readonly typed: readonly Keystroke[];
  /** Mouse motion since the last tick: right and down are positive. */
  readonly pointer: { readonly dx: number; readonly dy: number };
}

export const NO_INPUT: Input<never> = { held: [], pressed: [], typed: [], pointer: { dx: 0, dy: 0 } };

/**
 * The keys that work each button, by position (`KeyboardEvent.code`), the main one first.
 * Codes joined by "+" must be down together.
 */
export type Bindings<Button extends string = string> = Readonly<Record<Button, readonly string[]>>;

/** New main keys for some of a game's buttons. */
export type KeyChoice<Button extends string = string> = Readonly<Partial<Record<Button, string>>>;

/** Applies a player's choice. A chosen key stops doing whatever it did before. */
export function rebind<Button extends string>(keys: Bindings<Button>, choice: KeyChoice<Button>): Bindings<Button> {
  const taken = Object.values(choice);
  const result: Record<Button, readonly string[]> = { ...keys };
  for (const button in keys) {
    const main = choice[button];
    const kept = keys[button].slice(main ? 1 : 0).filter((code) => !taken.includes(code));
    result[button] = main ? [main, ...kept] : kept;
  }
  return result;
}

const SYMBOLS: Readonly<Record<string, string>> = {
  Backquote: "`",
  Backslash: "\\",
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Quote: "'",
  Semicolon: ";",
  Slash: "/",
};

/** What a US keyboard calls the key at this position: "A", ",", "Up", "Left Shift". */
export const keyName = (code: string): string =>
  SYMBOLS[code] ??
  code
    .replace(/^(Key|Digit|Arrow)/, "")
    .replace(/^(.+)(Left|Right)$/, "$2 $1")
    .replace("Control", "Ctrl")
    .replace("Numpad", "Num ");
