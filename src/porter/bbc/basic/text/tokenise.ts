// Between a line as it is typed and as it is stored. Both are strings with a character for each byte.
import * as keywords from "./keywords.ts";

export const LAST_LINE = 32767;

export const codesOf = (text: string): number[] => Array.from(text, (character) => character.charCodeAt(0) & 255);

/** The keyword that some text starts with, whole or shortened, and how much of the text it takes. */
function keywordAt(text: string): (keywords.Keyword & { readonly length: number }) | undefined {
  const letters = /^[A-Z]+\$?(?=\.)/.exec(text)?.[0];
  const keyword = keywords.KEYWORDS.find(({ name }) => text.startsWith(name) || (letters && name.startsWith(letters)));
  if (!keyword) return undefined;
  const length = letters && !text.startsWith(keyword.name) ? letters.length + 1 : keyword.name.length;
  const isName = keyword.flags & keywords.STANDS_ALONE && /[\w`]/.test(text.charAt(length));
  return isName ? undefined : { ...keyword, length };
}

/** Turns keywords into tokens. EVAL's text is an expression, and so does not start a statement. */
export function tokenise(line: string, startsStatement = true): string {
  let stored = "";
  let rest = line;
  let atStart = startsStatement;
  let wantsLineNumbers = startsStatement;

  function replace(length: number, ...bytes: number[]): void {
    stored += String.fromCharCode(...bytes);
    rest = rest.slice(length);
  }

  function copy(pattern: RegExp): boolean {
    const text = pattern.exec(rest)?.[0] ?? "";
    replace(text.length, ...codesOf(text));
    return text !== "";
  }

  while (rest) {
    const keyword = keywordAt(rest);
    const digits = wantsLineNumbers && /^\d+/.exec(rest)?.[0];
    if (keyword) {
      const { token, flags, length } = keyword;
      replace(length, token + (atStart ? flags & keywords.ASSIGNABLE : 0));
      if (flags & keywords.OPERANDS_FOLLOW) atStart = wantsLineNumbers = false;
      if (flags & keywords.STATEMENT_FOLLOWS) {
        atStart = true;
        wantsLineNumbers = false;
      }
      if (flags & keywords.LINE_NUMBERS_FOLLOW) wantsLineNumbers = true;
      if (flags & keywords.NAME_FOLLOWS) copy(/^[\w`]*/);
      if (flags & keywords.TEXT_FOLLOWS) copy(/.*/s);
    } else if (digits && Number(digits) <= LAST_LINE) {
      replace(digits.length, keywords.LINE_NUMBER, ...keywords.encodeLineNumber(Number(digits)));
    } else if (atStart && rest[0] === "*") copy(/.*/s);
    else if (!copy(/^([ ,]+|"[^"]*"?|&[\dA-F]*)/)) {
      atStart = rest[0] === ":";
      wantsLineNumbers = false;
      copy(/^([\d.]+|[\w`]+|.)/s);
    }
  }
  return stored;
}

/** A stored line as LIST shows it. */
export const expandTokens = (stored: string): string =>
  stored.replace(/"[^"]*"?|\x8d...|[\x80-\xff]/gs, (part) => {
    if (part[0] === '"') return part;
    const [token, topBits, low, high] = codesOf(part);
    if (part.length > 1) return `${keywords.decodeLineNumber(topBits, low, high)}`;
    return keywords.symbolOf(token).replace(/=$|^#.*/, "");
  });
