// Reading a stored program. A symbol is a keyword or a single character.
import { END_OF_LINE, LINE_HEADER, symbolOf } from "./keywords.ts";
import { asInteger, asNumber, asString, type Basic, type ErrorName, fail, Restart, type Work } from "./state.ts";

export function peekSymbol(basic: Basic): string {
  while (basic.text[basic.at] === 32) basic.at++;
  return symbolOf(basic.text[basic.at] ?? END_OF_LINE);
}

export function nextSymbol(basic: Basic): string {
  const symbol = peekSymbol(basic);
  basic.at++;
  return symbol;
}

export function accept(basic: Basic, symbol: string): boolean {
  const found = peekSymbol(basic) === symbol;
  if (found) basic.at++;
  return found;
}

export function expect(basic: Basic, symbol: string, error: ErrorName = "Syntax error"): void {
  if (!accept(basic, symbol)) fail(error);
}

export const atEndOfStatement = (basic: Basic): boolean => /^(:|\r|ELSE)$/.test(peekSymbol(basic));

function restOfLine({ text, at }: Basic): string {
  let line = "";
  for (let end = at; end < at + 256 && (text[end] ?? END_OF_LINE) !== END_OF_LINE; end++) {
    line += String.fromCharCode(text[end]);
  }
  return line;
}

/** Takes what a pattern matches here, which may be nothing. */
export function take(basic: Basic, pattern: RegExp): string {
  const taken = pattern.exec(restOfLine(basic))?.[0] ?? "";
  basic.at += taken.length;
  return taken;
}

export const skipLine = (basic: Basic): void => void take(basic, /.*/s);

/** Goes on from the end of a line, or ends the program. */
export function nextLine(basic: Basic): void {
  if (!(basic.memory[basic.at] < 0x80)) throw new Restart(false);
  basic.at += LINE_HEADER - 1;
}

/** A string in quotes, in which two quotes stand for one. */
export function quotedString(basic: Basic): string {
  return (take(basic, /^"(?:[^"]|"")*"/) || fail('Missing "')).slice(1, -1).replaceAll('""', '"');
}

export function* number(basic: Basic): Work<number> {
  return asNumber(yield* basic.evaluate());
}

export function* integer(basic: Basic): Work<number> {
  return asInteger(yield* basic.evaluate());
}

export function* string(basic: Basic): Work<string> {
  return asString(yield* basic.evaluate());
}

/** Integers parted by commas: `count` of them, or as many as there are. */
export function* integers(basic: Basic, count?: number): Work<number[]> {
  const values = [yield* integer(basic)];
  while (values.length !== count && accept(basic, ",")) values.push(yield* integer(basic));
  return count && values.length < count ? fail("Missing ,") : values;
}

/** The start of each line of the program. */
export function* linesOf({ memory, page }: Basic): Generator<number> {
  for (let at = page; memory[at] === END_OF_LINE && memory[at + 1] < 0x80 && memory[at + 3]; at += memory[at + 3]) {
    yield at;
  }
}

export const lineNumberAt = ({ memory }: Basic, line: number): number => (memory[line + 1] << 8) | memory[line + 2];

/** The number of the line that is being run, or 0 for one that was typed. */
export function currentLine(basic: Basic): number {
  const line = [...linesOf(basic)].findLast((start) => start + LINE_HEADER <= basic.at);
  return line === undefined ? 0 : lineNumberAt(basic, line);
}

/** Reads a line number, stored or worked out, and gives the start of that line. */
export function* targetLine(basic: Basic): Work<number> {
  let wanted: number;
  if (accept(basic, "#line")) {
    const [mixed, low, high] = basic.text.subarray(basic.at, basic.at + 3);
    basic.at += 3;
    wanted = (low ^ ((mixed << 2) & 0xc0)) | ((high ^ ((mixed << 4) & 0xc0)) << 8);
  } else wanted = yield* integer(basic);
  for (const line of linesOf(basic)) if (lineNumberAt(basic, line) === wanted) return line;
  return fail("No such line");
}
