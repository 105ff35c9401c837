import type { ErrorMessage } from "./errors.ts";
import { compile } from "./pieces.ts";
import { symbolOf } from "./text/keywords.ts";

/** What a statement starts with when the rest of the line is not for the compiler. */
const TEXT_FOLLOWS = ["REM", "DATA", "DEF", "*"];

/** Separators, and the line numbers that follow THEN, ELSE and ON. */
const BETWEEN_STATEMENTS = /^([ :\x8b]|\x8d...)*/s;

/** The first mistake in each stored line that can be seen without running the program. */
export function findMistakes(lines: readonly string[]): (ErrorMessage | undefined)[] {
  let isAssembling = false;
  return lines.map((line) => {
    for (let text = line.replace(BETWEEN_STATEMENTS, ""); text; text = text.replace(BETWEEN_STATEMENTS, "")) {
      const first = symbolOf(text.charCodeAt(0));
      if (!isAssembling && TEXT_FOLLOWS.includes(first)) break;
      const { end, mistake } = compile({ kind: isAssembling ? "assembly" : "statement", address: 0, text });
      isAssembling = first === "[" || (isAssembling && first !== "]");
      if (mistake) return mistake;
      const hasChoices = first === "ON" && ["GOTO", "GOSUB"].includes(symbolOf(text.charCodeAt(end - 1)));
      text = hasChoices ? text.slice(end).replace(/^[^:\x8b]*/, "") : text.slice(Math.max(1, end));
    }
    return undefined;
  });
}
