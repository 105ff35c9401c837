/** A terminal's colour codes, and marks of no width. */
const INVISIBLE = /\p{Cc}\[[\d;]*[mK]|[\u200b\u2060\ufeff]/gu;

/** A text's lines as they were meant, without blank ones or a code fence. */
export const linesOf = (text: string): string[] =>
  text
    .replace(INVISIBLE, "")
    .replaceAll("\u00a0", " ")
    .split(/[\r\n\u2028\u2029]/)
    .map((line) => line.trim())
    .filter((line) => !/^(`*$|```)/.test(line));
