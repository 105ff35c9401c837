import type { Screen } from "../../machines/bbc/index.ts";
import { characterAtCursor } from "../../machines/bbc/vdu/text.ts";

const LONGEST_QUOTE = 400;

/** The words on the screen, on one line. */
export function screenText(screen: Screen): string {
  const { columns, rows } = screen.mode;
  const lines = Array.from({ length: rows }, (_, y) => {
    const codes = Array.from({ length: columns }, (_, x) => characterAtCursor({ ...screen, textCursor: { x, y } }));
    return String.fromCharCode(...codes)
      .replace(/[^!-~]+|(\W)\1{3,}/g, " ")
      .trim();
  });
  // Double-height text is written twice.
  return lines
    .filter((line, y) => line && line !== lines[y - 1])
    .join(" / ")
    .slice(0, LONGEST_QUOTE);
}
