// A PC's keyboard, as it is shown on the screen.
import { keyName } from "../../../core/input.ts";
import { SCAN_CODES, SHIFTED } from "../../../machines/pc/input/scan-codes.ts";
import type { KeyboardLayout, Keycap } from "../screen-keyboard.ts";

// Keys are named as in `KeyboardEvent.code`, but for the prefixes of letters and digits.
const WIDE = `Escape F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Insert Delete Home End
1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace PageUp
Tab Q W E R T Y U I O P BracketLeft BracketRight Backslash PageDown
ControlLeft A S D F G H J K L Semicolon Quote Enter
ShiftLeft Z X C V B N M Comma Period Slash ArrowUp ShiftRight
AltLeft Space ArrowLeft ArrowDown ArrowRight`;

const FOLDED = `F1 F2 F3 F4 F5 F6 F7 F8 F9 F10
1 2 3 4 5 6 7 8 9 0
Q W E R T Y U I O P
A S D F G H J K L Backspace
ShiftLeft Z X C V B N M Enter
Escape Tab Minus Equal Semicolon Comma Period Slash ArrowUp PageUp
ControlLeft AltLeft Space PageDown ArrowLeft ArrowDown ArrowRight`;

const FACES: Readonly<Record<string, string>> = {
  Escape: "Esc",
  Insert: "Ins",
  Delete: "Del",
  Backspace: "⌫",
  PageUp: "PgUp",
  PageDown: "PgDn",
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

function keycapOf(name: string): Keycap {
  const button = name.replace(/^[A-Z]$/, "Key$&").replace(/^\d$/, "Digit$&");
  const spoken = keyName(button);
  const isSymbol = /^[^A-Z]$/.test(spoken);
  return {
    button,
    face: FACES[button] ?? spoken.replace(/^(Left|Right) /, ""),
    shifted: isSymbol ? SHIFTED[SCAN_CODES.get(button) as number] : undefined,
    spoken,
    kind: button === "ShiftLeft" ? "latch" : undefined,
  };
}

const rowsOf = (rows: string): Keycap[][] => rows.split("\n").map((row) => row.split(" ").map(keycapOf));

export const PC_KEYBOARD: KeyboardLayout = {
  name: "PC keyboard",
  wide: rowsOf(WIDE),
  folded: rowsOf(FOLDED),
  home: "Enter",
  style: `
.keycap:is([data-key^=F],[data-key^=Arrow]){--key:#4b4a44}
.keycap[data-key=Enter]{--width:2}
.keycap[data-key=Space]{--width:4}
.screen-keyboard:not(.folded) .keycap[data-key=Space]{--width:9}`,
};
