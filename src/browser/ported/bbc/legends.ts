// The Model B's keys: where they are, what is printed on them, and what to call them aloud.
import type { KeyboardLayout, Keycap } from "../screen-keyboard.ts";

const rows = (...lines: string[]): string[][] => lines.map((line) => line.split(" "));

/** BREAK and HOLD, which holds SHIFT down, are not keys that a program can read. */
export const MODEL_B = rows(
  "f0 f1 f2 f3 f4 f5 f6 f7 f8 f9 BREAK",
  "ESCAPE 1 2 3 4 5 6 7 8 9 0 - ^ \\ LEFT RIGHT",
  "TAB Q W E R T Y U I O P @ [ _ UP DOWN",
  "CAPSLOCK CTRL A S D F G H J K L ; : ] RETURN",
  "SHIFTLOCK SHIFT Z X C V B N M , . / SHIFT DELETE COPY",
  "HOLD SPACE",
);

/** Sixteen across are too many for a phone, so the keys at the edges move above and below. */
export const FOLDED = rows(
  "f0 f1 f2 f3 f4 f5 f6 f7 f8 f9",
  "ESCAPE TAB - ^ \\ @ [ ] _ BREAK",
  "1 2 3 4 5 6 7 8 9 0",
  "Q W E R T Y U I O P",
  "A S D F G H J K L ; :",
  "Z X C V B N M , . /",
  "CAPSLOCK CTRL SHIFTLOCK LEFT RIGHT UP DOWN DELETE COPY",
  "HOLD SHIFT SPACE RETURN",
);

/** Every key that a program can read, letters first. */
export const everyLegend = (): string[] =>
  [...new Set([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", ...MODEL_B.flat().toReversed()])].filter(
    (legend) => legend !== "BREAK" && legend !== "HOLD",
  );

const FACES: Readonly<Record<string, string>> = {
  CAPSLOCK: "CAPS LOCK",
  SHIFTLOCK: "SHIFT LOCK",
  HOLD: "HOLD SHIFT",
  LEFT: "←",
  RIGHT: "→",
  UP: "↑",
  DOWN: "↓",
};

export const faceOf = (legend: string): string => FACES[legend] ?? legend;

/** Screen readers pass over punctuation. */
const SPOKEN: Readonly<Record<string, string>> = {
  "-": "Minus",
  "^": "Caret",
  "\\": "Backslash",
  "@": "At",
  "[": "Left bracket",
  "]": "Right bracket",
  _: "Underline",
  ";": "Semicolon",
  ":": "Colon",
  ",": "Comma",
  ".": "Full stop",
  "/": "Slash",
  LEFT: "Left",
  RIGHT: "Right",
  UP: "Up",
  DOWN: "Down",
};

/** The keys that have another character printed above their own, and those characters. */
const PLAIN = "123456789-^\\[]_;:,./";
const SHIFTED = "!\"#$%&'()=~|{}£+*<>?";

const HOLD_SHIFT: Keycap = { button: "SHIFT", face: FACES.HOLD, kind: "latch" };

function keycapOf(legend: string): Keycap {
  if (legend === "HOLD") return HOLD_SHIFT;
  return {
    button: legend,
    face: faceOf(legend),
    shifted: legend.length === 1 ? SHIFTED[PLAIN.indexOf(legend)] : undefined,
    spoken: SPOKEN[legend],
    kind: legend === "BREAK" ? "restart" : undefined,
  };
}

// Black, red and brown keys, set in the Model B's cream case.
const STYLE = `
.screen-keyboard{border:3px solid #d9cfb0;border-radius:10px 10px 0 0}
.screen-keyboard:not(.folded){border-width:8px 14px}
.screen-keyboard:not(.folded)>:is(:first-child,:last-child){padding:0 16%}
.keycap[data-key^=f]{--key:#b81e17}
.keycap:is([data-key=LEFT],[data-key=RIGHT],[data-key=UP],[data-key=DOWN],[data-key=COPY]){--key:#524a3a}
.keycap[data-key=RETURN]{--width:2}
.keycap[data-key=SPACE]{--width:5}`;

export const BBC_KEYBOARD: KeyboardLayout = {
  name: "BBC keyboard",
  wide: MODEL_B.map((row) => row.map(keycapOf)),
  folded: FOLDED.map((row) => row.map(keycapOf)),
  // It starts most games.
  home: "SPACE",
  style: STYLE,
};
