// Undoing what editors, web pages and habit do to a listing.
import { KEYWORDS } from "./keywords.ts";

const PLAIN: Readonly<Record<string, string>> = {
  "£": "`",
  "‘": "'",
  "’": "'",
  "–": "-",
  "—": "-",
  "−": "-",
  "…": "...",
};

/** Curly quotation marks start and end strings, unless they are inside a string that has straight ones. */
export const plainCharacters = (line: string): string =>
  line
    .replace(/[“”„][^“”"]*[“”"]?|"[^"]*"|"[^"“”]*[“”]?/g, (string) =>
      /^".*"$/s.test(string) ? string.replace(/[“”]/g, '""') : string.replace(/[“”„]/g, '"'),
    )
    .replace(/[£‘’–—−…]/g, (character) => PLAIN[character])
    .replace(/[\t\u00a0]/g, " ")
    .replace(/[\u200b\ufeff]/g, "");

const NAMES = new Set([...KEYWORDS.map(({ name }) => name), "TOP"]);

/** Text that is never tokenised, or else a word with any bracket after it. */
const PARTS = /"[^"]*"?|\b(?:REM\b|DATA\b(?! *=)).*|(?<=(?:^|:|\bTHEN|\bELSE) *)\*.*|&\w+|[a-z_`][\w`]*[$%]?\(?/gi;

/** Names that are given a value. TIME and its like are given values as keywords. */
const ASSIGNED = /(?:^|:|\b(?:THEN|ELSE|LET|FOR)\b) *(?!time\b|page\b|[lh][oi]mem\b)([a-z]\w*\$?) *=/gi;
const DECLARED = /\b(?:DIM|LOCAL|READ|INPUT|DEF *(?:PROC|FN)\w*(?=\())([^:=]*)|(?:^|[:[]) *\.(\w+)/gi;

function variablesIn(line: string): string[] {
  const code = line.replace(/"[^"]*"?|\b(TAB|SPC|LINE)\b/gi, "");
  const declared = [...code.matchAll(DECLARED)].flatMap(
    ([, list, label]) => label ?? list.match(/[a-z]\w*\$?/gi) ?? [],
  );
  return [...declared, ...[...code.matchAll(ASSIGNED)].map(([, name]) => name)];
}

function capitalised(part: string): string {
  const [, word, rest] = /^([a-z]*\$?)(.*)/is.exec(part) as string[];
  const capitals = word.toUpperCase();
  const takesNumber = /^\d+(to|step|then)?\d*\(?$/i.test(rest);
  if (/^(REM|DATA)$/.test(capitals) && !/^[\w%]/.test(rest)) return capitals + rest;
  if (NAMES.has(capitals + rest) || (NAMES.has(capitals) && (rest === "(" || takesNumber))) return part.toUpperCase();
  return part.replace(/^(def)?(proc|fn)(?=\w)|^&.*/i, (start) => start.toUpperCase());
}

/** Puts keywords in capitals, but for words that the program uses as the names of variables. */
export function capitaliseKeywords(lines: readonly string[]): string[] {
  const variables = new Set(lines.flatMap(variablesIn));
  return lines.map((line) =>
    line.replace(PARTS, (part) => (variables.has(part.replace(/\($/, "")) ? part : capitalised(part))),
  );
}
