// The names of the keys' positions, as in `KeyboardEvent.code`.
import { keyName } from "./input.ts";

const NAMED = `Space Enter Escape Tab Backspace Delete Insert Home End PageUp PageDown CapsLock NumLock ScrollLock Pause
PrintScreen ContextMenu ArrowLeft ArrowRight ArrowUp ArrowDown ShiftLeft ShiftRight ControlLeft ControlRight AltLeft
AltRight MetaLeft MetaRight Minus Equal Backquote BracketLeft BracketRight Semicolon Quote Backslash IntlBackslash Comma
Period Slash NumpadEnter NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal`;

/** Those of an ordinary keyboard. */
export const keyCodes = (): string[] => [
  ...NAMED.split(/\s/),
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."0123456789"].flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...Array.from({ length: 12 }, (_, at) => `F${at + 1}`),
];

/** The mouse's buttons, and the families of keys that few keyboards have. */
const OTHERS =
  /^(Mouse(Left|Right)|F\d\d|Lang\d|(Non)?Convert|KanaMode|Help|(Audio|Browser|Intl|Launch|Media|Numpad)[A-Z]\w+)$/;

const NICKNAMES: Readonly<Record<string, string>> = {
  " ": "Space",
  spacebar: "Space",
  return: "Enter",
  esc: "Escape",
  del: "Delete",
  shift: "ShiftLeft",
  ctrl: "ControlLeft",
  control: "ControlLeft",
  alt: "AltLeft",
};

function objectionToCode(code: string): string | undefined {
  const known = keyCodes();
  if (known.includes(code) || OTHERS.test(code)) return undefined;
  const lower = code.toLowerCase();
  const meant = known.find((one) => [one, keyName(one)].some((name) => name.toLowerCase() === lower));
  const advice = meant ?? NICKNAMES[lower];
  const usual = 'Keys are named as in KeyboardEvent.code, such as "KeyA", "Digit1", "ArrowUp" and "Space".';
  return `There is no key ${JSON.stringify(code)}. ${advice ? `Write "${advice}".` : usual}`;
}

/** What is wrong with one of a button's keys, if anything is. It may be several, joined by "+". */
export const objectionToKey = (chord: string): string | undefined =>
  chord.split(/\b\+/).map(objectionToCode).find(Boolean);
