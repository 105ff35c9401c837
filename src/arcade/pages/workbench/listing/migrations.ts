// Links and drafts of version 1 hold listings in a looser dialect than the machines'. These say the same in theirs.
import { KEYWORDS } from "../../../../porter/bbc/basic/text/keywords.ts";
import { isReal, isWholeProgram, variablesOf } from "./pascal-statements.ts";

interface Typed {
  readonly text: string;
}

const straightened = (text: string): string =>
  text
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[−–—]/g, "-")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\ufeff", "");

const BASIC_TEXT = /("[^"\n]*"|(?<![a-z_])REM(?!\w+%?\s*=).*)/i;
const BASIC_LINE_NUMBER = /^[ >]*(\d+) ?/gm;
const BASIC_ASSIGNED = /(?:^|:)[ >\d]*(?:FOR(?=[^:\n]*TO)|F\.|LET )? *([A-Z_]\w*)%? *=/gm;
const SHORT_FORMS: Readonly<Record<string, string>> = {
  "M.": "MODE ",
  "D.": "DRAW ",
  "G.": "GCOL ",
  "S.": "SOUND ",
  "E.": "ENVELOPE ",
  "EN.": "ENVELOPE ",
  COLOR: "COLOUR",
  INKEY: "key%=INKEY",
};

/** Version 1's RND, which was Park and Miller's generator. */
const OLD_RND = `END
DEF FNrnd(range%)
seed%=16807*(seed% MOD 127773)-2836*(seed% DIV 127773)
IF seed%<0 THEN seed%=seed%+2147483647
IF range%=1 THEN =seed%/2147483647 ELSE =1+seed% MOD range%`;

/** Changes what is neither a string nor a remark. */
const inBasicCode = (text: string, change: (code: string) => string): string =>
  text
    .split(BASIC_TEXT)
    .map((part, at) => (at % 2 ? part.replace(/^rem/i, "REM") : change(part)))
    .join("");

/** A name that starts with a keyword must be in lower case. */
function withSafeNames(text: string): string {
  const names = [...text.matchAll(BASIC_ASSIGNED)].map(([, name]) => name);
  const unsafe = names.filter((name) => name === "TOP" || KEYWORDS.some((keyword) => name.startsWith(keyword.name)));
  if (!unsafe.length) return text;
  const pattern = new RegExp(`(?<=\\b|FOR|TO|STEP|NEXT)(${unsafe.join("|")})(?=TO|STEP|DIV|MOD|AND|E?OR|\\b)`, "g");
  return inBasicCode(text, (code) => code.replace(pattern, (name) => name.toLowerCase()));
}

/** Lines ran in the order written, whatever their numbers. */
function isNumberedInOrder(text: string): boolean {
  const numbers = text.split("\n").flatMap((row) => (row.trim() ? Number(/^[ >]*(\d+)/.exec(row)?.[1]) : []));
  return numbers.every((number, at) => number > (numbers[at - 1] ?? -1));
}

export function migrateBasic<Settings extends Typed>(settings: Settings): Settings {
  const capitals = inBasicCode(straightened(settings.text), (code) =>
    code
      .toUpperCase()
      .replace(/TAB +\(/g, "TAB(")
      .replace(/(?<!CHR)\$(?=[\dA-F])/g, "&")
      .replace(/^[ >\d]*(RUN|NEW|LIST) *$/gm, "")
      .replace(/(?<=(?:^|:)[ >\d]*)([A-Z]+\.|COLOR|INKEY)/gm, (word) => SHORT_FORMS[word] ?? word),
  );
  const named = withSafeNames(capitals);
  const seeded = inBasicCode(named, (code) =>
    code.replace(/RND *(?=\()/g, "FNrnd").replace(/RND *([\w%&]+)/g, "FNrnd($1)"),
  );
  const unnumbered = seeded.replace(BASIC_LINE_NUMBER, "");
  if (seeded !== named) return { ...settings, text: `seed%=123456789\n${unnumbered.trimEnd()}\n${OLD_RND}` };
  return { ...settings, text: isNumberedInOrder(named) ? named : unnumbered };
}

const PASCAL_COMMENT = /(\{[^}]*\}|\(\*.*?\*\))/s;
const DECLARATION = /\b(program|uses)\b[^;\n]*;?|\b(var|const)\b|\b\w+(\s*,\s*\w+)*\s*:\s*[a-z]+\b;?/gi;
const NEXT_STATEMENT =
  /(?<=[\w)])(?<!\b(?:do|begin))(?=\s+(?:(?:sound|delay|nosound|for|begin)\b|(?<!\bfor\s+)\w+ *:=)|\s*$)/gi;
const CALL = /\b(sound|delay)\b *([^;\n]*?)(?= *(?:;|\bend\b|$))/gim;

/** Semicolons, brackets and declarations were optional, and a fraction was dropped where a whole number was wanted. */
export function migratePascal<Settings extends Typed>(settings: Settings): Settings {
  if (isWholeProgram(settings.text) && /\buses\b.*;\s*var\b/is.test(settings.text) && !settings.text.includes("//")) {
    return settings;
  }
  const inCode = (text: string, change: (code: string) => string): string =>
    text
      .split(PASCAL_COMMENT)
      .map((part, at) => (at % 2 ? part : change(part)))
      .join("");
  const commented = inCode(straightened(settings.text), (code) => code.replace(/\/\/(.*)/g, "{$1 }"));
  const statements = inCode(commented, (code) =>
    code
      .replace(/^ *\d+[ :.]*/gm, "")
      .replace(DECLARATION, "")
      .replace(/(?<![:<>])=/g, ":=")
      .replace(/(?<=\bnosound) *\(\)|(?<=\bend)\./gi, "")
      .replace(NEXT_STATEMENT, ";"),
  );
  const { reals } = variablesOf(statements);
  function call(_: string, name: string, given: string): string {
    const value = /^\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)$/.test(given) ? given.slice(1, -1) : given;
    return isReal(value, reals) ? `${name}(Trunc(${value}))` : `${name}(${value})`;
  }
  return { ...settings, text: inCode(statements, (code) => code.replace(CALL, call)) };
}
