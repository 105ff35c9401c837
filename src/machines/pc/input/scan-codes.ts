// Where each key is on a PC's keyboard, and what an American one types there.

/** In order of scan code, named as in `KeyboardEvent.code` but for the prefixes of letters and digits. */
const KEYS = `- Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace Tab Q W E R T Y U I O P BracketLeft BracketRight Enter
ControlLeft A S D F G H J K L Semicolon Quote Backquote ShiftLeft Backslash Z X C V B N M Comma Period Slash ShiftRight
NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9
NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal - - IntlBackslash`;

/** Keys that came later. Each sends a prefix, and then the code of the older key that did its job. */
export const PREFIX = 0xe0;
export const PREFIXED: Readonly<Record<string, number>> = {
  NumpadEnter: 28,
  ControlRight: 29,
  NumpadDivide: 53,
  AltRight: 56,
  Home: 71,
  ArrowUp: 72,
  PageUp: 73,
  ArrowLeft: 75,
  ArrowRight: 77,
  End: 79,
  ArrowDown: 80,
  PageDown: 81,
  Insert: 82,
  Delete: 83,
};

/** Added to a scan code when the key comes up. */
export const RELEASED = 0x80;

export const SCAN_CODES: ReadonlyMap<string, number> = new Map([
  ...KEYS.split(/\s/).flatMap((name, scan): [string, number][] =>
    name === "-" ? [] : [[name.replace(/^[A-Z]$/, "Key$&").replace(/^\d$/, "Digit$&"), scan]],
  ),
  ...Object.entries(PREFIXED),
]);

/** By scan code, up to the space bar. */
export const UNSHIFTED = "\0\x1b1234567890-=\b\tqwertyuiop[]\r\0asdfghjkl;'`\0\\zxcvbnm,./\0*\0 ";
export const SHIFTED = '\0\x1b!@#$%^&*()_+\b\0QWERTYUIOP{}\r\0ASDFGHJKL:"~\0|ZXCVBNM<>?\0*\0 ';
