import type { Screen } from "../../../machines/bbc/index.ts";
import { characterAtCursor } from "../../../machines/bbc/vdu/text.ts";

const LONGEST_QUOTE = 400;
const POUND = 96;

/** Programs print on backgrounds of many colours, so each is tried, starting with the present one. */
function codeAt(screen: Screen, x: number, y: number): number {
  const [ink, present] = screen.textColours;
  const colours = 1 << screen.mode.bitsPerPixel;
  for (let tried = 0; tried < colours; tried++) {
    const code = characterAtCursor({
      ...screen,
      textCursor: { x, y },
      cursorSlip: 0,
      textColours: [ink, (present + tried) % colours],
    });
    if (code >= 32 && code < 127) return code;
    if (colours === 1) return code;
  }
  return 0;
}

/** Control codes show as spaces, and so do shapes that are no character. Teletext ignores a letter's top bit. */
function characterOf(code: number, isTeletext: boolean): string {
  const plain = isTeletext ? code & 127 : code;
  return plain === POUND ? "£" : plain > 32 && plain < 127 ? String.fromCharCode(plain) : " ";
}

/** Each row's characters, as OSBYTE 135 would read them, without the spaces at its end. */
export function screenRows(screen: Screen): string[] {
  const { columns, rows, bitsPerPixel } = screen.mode;
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => characterOf(codeAt(screen, x, y), !bitsPerPixel))
      .join("")
      .trimEnd(),
  );
}

/** The words on the screen, on one line. */
export function screenText(screen: Screen): string {
  const lines = screenRows(screen).map((row) => row.replace(/ +|(\W)\1{3,}/g, " ").trim());
  // Double-height text is written twice.
  return lines
    .filter((line, y) => line && line !== lines[y - 1])
    .join(" / ")
    .slice(0, LONGEST_QUOTE);
}
