/** The keyboard's matrix. A key's number is 16 times its row, plus its column. Row 0 is mostly switches on the board. */
const MATRIX = [
  "SHIFT CTRL",
  "Q 3 4 5 f4 8 f7 - ^ LEFT",
  "f0 W E T 7 I 9 0 _ DOWN",
  "1 2 D R 6 U O P [ UP",
  "CAPSLOCK A X F Y J K @ : RETURN",
  "SHIFTLOCK S C G H N L ; ] DELETE",
  "TAB Z SPACE V B M , . / COPY",
  "ESCAPE f1 f2 f3 f5 f6 f8 f9 \\ RIGHT",
];

/** The number of the key with this legend, such as "A", "f0" or "RETURN". INKEY(-n) tests key n - 1. */
export function keyNumber(legend: string): number | undefined {
  for (const [row, keys] of MATRIX.entries()) {
    const column = keys.split(" ").indexOf(legend);
    if (column >= 0) return row * 16 + column;
  }
  return undefined;
}

export const keyLegend = (key: number): string | undefined => MATRIX[key >> 4]?.split(" ")[key & 15];

/** Keys whose place on a modern keyboard does not follow from their name. */
const PLACES: Readonly<Record<string, string>> = {
  Backquote: "_",
  Backslash: "]",
  Backspace: "DELETE",
  BracketLeft: "@",
  BracketRight: "[",
  Comma: ",",
  Control: "CTRL",
  End: "COPY",
  Enter: "RETURN",
  Equal: "^",
  F10: "f0",
  Home: "\\",
  IntlBackslash: "\\",
  Minus: "-",
  Period: ".",
  Quote: ":",
  Semicolon: ";",
  Slash: "/",
};

/** The BBC key in the place of a modern one, given as `KeyboardEvent.code`. */
export function keyAt(code: string): number | undefined {
  const name = code.replace(/^(Key|Digit|Arrow|Numpad)/, "").replace(/^(Shift|Control).*/, "$1");
  return keyNumber(PLACES[name] ?? (/^F\d/.test(name) ? name.toLowerCase() : name.toUpperCase()));
}
