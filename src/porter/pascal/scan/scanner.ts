// Turns text into tokens, one at a time, so that whatever follows the final "end." is never read.
import { fail, type Position } from "../mistake.ts";
import { isSkipping, obey, startDirectives } from "./directives.ts";
import { KEYWORDS, type Source, type Token } from "./token.ts";

/** Deals with the files that directives name. */
export interface NamedFiles {
  /** For `{$I name}`. */
  include(name: string, at: Position): Source;
  /** For `{$L name}`. */
  link(name: string, at: Position): void;
}

export type Scanner = () => Token;

interface Reader extends Source {
  index: number;
  line: number;
  lineStart: number;
}

const DEEPEST_INCLUDE = 15;
/** Files that include each other several times over would otherwise grow without limit. */
const MOST_INCLUDED_CHARACTERS = 32 * 1024 * 1024;

const NAME = /[a-z_]\w*/iy;
const REAL = /\d+(\.\d+(e[+-]?\d+)?|\.?e[+-]?\d+|\.(?![.)\w]))/iy;
const INTEGER = /\d+|\$[\da-f]+/iy;
const STRING = /'[^'\n]*(''[^'\n]*)*'/y;
const CHARACTER = /#(\d+|\$[\da-f]+)/iy;
const SYMBOL = /:=|<=|>=|<>|\.\.|\(\.|\.\)|[-+*/=<>[\].,():;^@&\\]/y;
/** It means nothing else in Turbo Pascal, and many old programs were given such comments later. */
const LINE_COMMENT = /\/\/[^\n]*/y;
const ASSEMBLER_NAME = /[a-z_@][\w@]*/iy;
const ASSEMBLER_INTEGER = /\d[\da-f]*h|[01]+b\b|[0-7]+[oq]|\d+d?|\$[\da-f]+/iy;
const ASSEMBLER_STRING = /"[^"\n]*"/y;

const BRACKETS: Readonly<Record<string, string>> = { "(.": "[", ".)": "]" };
const RADIXES: Readonly<Record<string, number>> = { h: 16, b: 2, o: 8, q: 8 };

const integerOf = (text: string): number =>
  text[0] === "$" ? Number.parseInt(text.slice(1), 16) : Number.parseInt(text, RADIXES[text.slice(-1)] ?? 10);

const open = (source: Source): Reader => ({ ...source, index: 0, line: 1, lineStart: 0 });

const positionOf = ({ name, line, index, lineStart }: Reader): Position => ({
  file: name,
  line,
  column: index - lineStart + 1,
});

function advanceTo(reader: Reader, end: number): void {
  while (reader.index < end) {
    if (reader.text[reader.index++] !== "\n") continue;
    reader.line++;
    reader.lineStart = reader.index;
  }
}

function take(reader: Reader, pattern: RegExp): string | undefined {
  pattern.lastIndex = reader.index;
  const text = pattern.exec(reader.text)?.[0];
  if (text) reader.index += text.length;
  return text;
}

/** Reads the comment that starts here, if one does, and gives what is inside it. */
function takeComment(reader: Reader): string | undefined {
  const { text, index } = reader;
  const closer = text[index] === "{" ? "}" : text.startsWith("(*", index) ? "*)" : undefined;
  if (!closer) return undefined;
  const end = text.indexOf(closer, index + closer.length);
  if (end < 0) fail(positionOf(reader), `This comment has no closing "${closer}".`);
  advanceTo(reader, end + closer.length);
  return text.slice(index + closer.length, end);
}

type Lexeme = readonly [kind: Token["kind"], text: string, value?: number];

function takeLexeme(reader: Reader, inAssembler: boolean, at: Position): Lexeme {
  const name = take(reader, inAssembler ? ASSEMBLER_NAME : NAME)?.toLowerCase();
  if (name) return [(inAssembler ? name === "end" : KEYWORDS.has(name)) ? "keyword" : "name", name];
  const real = !inAssembler && take(reader, REAL);
  if (real) return ["real", real, Number(real)];
  const integer = take(reader, inAssembler ? ASSEMBLER_INTEGER : INTEGER)?.toLowerCase();
  if (integer) {
    const value = integerOf(integer);
    if (value <= 0x7fff_ffff || (value <= 0xffff_ffff && /\D/.test(integer))) return ["integer", integer, value | 0];
    return /\D/.test(integer) ? fail(at, "This number is too large.") : ["real", integer, value];
  }
  const quoted = take(reader, STRING) ?? (inAssembler && take(reader, ASSEMBLER_STRING));
  if (quoted) return ["string", quoted.slice(1, -1).replaceAll("''", "'")];
  const character = take(reader, CHARACTER);
  if (character) return ["string", String.fromCharCode(integerOf(character.slice(1)) & 255)];
  const symbol = take(reader, SYMBOL);
  if (symbol) return ["symbol", BRACKETS[symbol] ?? symbol];
  const stray = reader.text[reader.index];
  if (stray === "'") fail(at, "This string has no closing quote on its line.");
  // Whatever the code page lacks has become this.
  if (stray === "?") fail(at, "This character is not allowed here. If it is a curly quotation mark, use a plain one.");
  return fail(at, `The character ${stray <= "~" ? `"${stray}"` : `#${stray.charCodeAt(0)}`} is not allowed here.`);
}

export function createScanner(source: Source, files: NamedFiles): Scanner {
  const directives = startDirectives();
  const suspended: Reader[] = [];
  let reader = open(source);
  let inAssembler = false;
  let skipping = false;
  let includedCharacters = 0;

  function followDirective(text: string, at: Position): void {
    const { include: name, link } = obey(directives, text, at);
    if (link) files.link(link, at);
    skipping = isSkipping(directives);
    if (name === undefined) return;
    if (suspended.length === DEEPEST_INCLUDE) fail(at, `Include files are nested more than ${DEEPEST_INCLUDE} deep.`);
    suspended.push(reader);
    reader = open(files.include(name, at));
    includedCharacters += reader.text.length + 256;
    if (includedCharacters > MOST_INCLUDED_CHARACTERS) fail(at, "The include files add up to more than 32 MiB.");
  }

  function tokenOf({ file, line, column }: Position, [kind, text, value = 0]: Lexeme, spelling = text): Token {
    return { kind, text, spelling, value, file, line, column, switches: directives.switches };
  }

  return () => {
    for (;;) {
      const character = reader.text[reader.index];
      if (character <= " " || character === "\xff") {
        const newline = character === "\n" && inAssembler && tokenOf(positionOf(reader), ["newline", ""]);
        // DOS stops reading at a Ctrl-Z. One in a string or a comment is a picture of an arrow.
        advanceTo(reader, character === "\x1a" ? reader.text.length : reader.index + 1);
        if (newline) return newline;
        continue;
      }
      const at = positionOf(reader);
      if (character === undefined) {
        const outer = suspended.pop();
        if (!outer && skipping) fail(directives.conditions[0].at, "This condition has no {$ENDIF}.");
        if (!outer) return tokenOf(at, ["end", ""]);
        reader = outer;
        continue;
      }
      if (character === "/" && !skipping && take(reader, LINE_COMMENT)) continue;
      const comment = takeComment(reader);
      if (comment !== undefined) {
        if (comment[0] === "$") followDirective(comment.slice(1), at);
      } else if (skipping) {
        if (!take(reader, STRING)) reader.index++;
      } else {
        const start = reader.index;
        const token = tokenOf(at, takeLexeme(reader, inAssembler, at), reader.text.slice(start, reader.index));
        if (token.kind === "keyword") inAssembler = token.text === "asm";
        return token;
      }
    }
  };
}
