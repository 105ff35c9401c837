// The Model B's keys: where they are, what is printed on them, and what to call them aloud.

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
export const LEGENDS = [...new Set([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", ...MODEL_B.flat().toReversed()])].filter(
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

export const spokenName = (legend: string): string => SPOKEN[legend] ?? faceOf(legend);

const [PLAIN, SHIFTED] = ["123456789-^\\[]_;:,./", "!\"#$%&'()=~|{}£+*<>?"];

/** The character that is printed above a key's own, if there is one. */
export const shiftedFace = (legend: string): string | undefined =>
  legend.length === 1 ? SHIFTED[PLAIN.indexOf(legend)] : undefined;
