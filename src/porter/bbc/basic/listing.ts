// BASIC programs that come with no disc: a listing as people type or paste it, or a tokenised file.
import { strFromU8 } from "fflate";
import type { HostFile } from "../../host-files.ts";
import { PortError } from "../../problems.ts";
import type { Medium } from "../media/medium.ts";
import { findMistakes } from "./mistakes.ts";
import { EXECUTION_ADDRESS } from "./statements/files.ts";
import * as stored from "./text/lines.ts";
import { expandTokens, LAST_LINE, tokenise } from "./text/tokenise.ts";
import { capitaliseKeywords, plainCharacters } from "./text/typography.ts";
import { couldWrap, isWrappedBetweenWords, REMAINDER, runOnRows, SCREEN_WIDTH, widthOf } from "./text/wrapping.ts";

export interface Mistake {
  /** The line of the text, counting from 1. */
  readonly row: number;
  /** A sentence, which names the line by its own number if it has one. */
  readonly message: string;
  /** Whether the program cannot even be stored. BASIC reports any other when it reaches it. */
  readonly isFatal: boolean;
}

export interface Listing {
  /** The program as SAVE would write it. */
  readonly bytes: Uint8Array;
  readonly mistakes: readonly Mistake[];
}

interface Line {
  readonly row: number;
  readonly number?: number;
  text: string;
}

const PAGE = 0x1900;
const LARGEST_PROGRAM = 0x7c00 - PAGE;
const LARGEST_LISTING = 256 * 1024;
/** Four times what BASIC stores of a line. The time that mending takes grows with the square of a line's length. */
const LONGEST_ROW = 1000;

/** What is typed round a program, and gets copied with it. */
const COMMAND = /^(NEW|RUN|OLD|(LISTO?|L\.|AUTO)[ \d,]*|(SAVE *"|\*SP).*)$/i;

/** What Markdown puts round a program. */
const FENCE = /^```\w*$/;

/** A line that has been cut short. */
const UNFINISHED = /^[^"]*("[^"]*"[^"]*)*"[^"]*$|([,(+=]|GOTO|GOSUB|THEN|ELSE|TO) *$/;

const mistakesOf = (texts: readonly string[]): (string | undefined)[] =>
  findMistakes(texts.map((text) => tokenise(text)));

const isSound = (text: string): boolean =>
  [text, ...capitaliseKeywords([text]), `[${text}`].some((form) => !mistakesOf([form])[0]);

/** A heading may start with a figure, as "3D Maze" does. */
const isHeading = (row: string): boolean => !/[="(]/.test(row) && !isSound(row.replace(/^\d+/, ""));

const startsLine = (row: string): boolean => /^\d/.test(row) && !REMAINDER.test(row);

const unwrapped = (start: string, rest: string, isCutAnywhere: boolean): string | undefined =>
  (isCutAnywhere ? ["", " "] : [" ", ""]).map((gap) => start + gap + rest).find(isSound);

/** Whether a row that starts with a figure is out of order between its neighbours, and makes a poor line by itself. */
function isMisplaced(row: string, above: number, below: number): boolean {
  const number = Number.parseInt(row, 10);
  const text = row.replace(/^\d+/, "");
  return (number <= above || (number >= below && below > above)) && (/^(:|$)/.test(text) || !isSound(text));
}

function numberedLines(rows: readonly string[], mistakes: Mistake[]): Line[] {
  const lines: Line[] = [];
  const trimmed = rows.map((row) => row.replace(/^[ >]+/, ""));
  const runsOn = runOnRows(rows);
  const widest = widthOf(rows.filter((row) => /^[ >]*\d/.test(row)));
  const isWrapped = !runsOn.length && isWrappedBetweenWords(trimmed.filter((row) => !COMMAND.test(row.trim())));
  for (const [at, row] of trimmed.entries()) {
    const last = lines.at(-1);
    // Storing it will refuse the listing.
    if (last && last.text.length > LONGEST_ROW) break;
    if (last && runsOn[at]) {
      last.text += runsOn[at];
      continue;
    }
    if (!row.trim() || COMMAND.test(row.trim())) continue;
    const [, digits, text] = /^(\d*)(.*)/s.exec(row) as string[];
    const next = Number.parseInt(trimmed[at + 1], 10);
    const isTitle = !last && !runsOn[at + 1] && isHeading(row);
    if (!last && (!digits || (isTitle && (!(next > Number(digits)) || /^D /.test(text))))) continue;
    const isCutShort = last && UNFINISHED.test(last.text) && !isSound(last.text) && !(text.trim() && isSound(text));
    const isWrappedWord =
      isWrapped && couldWrap(trimmed[at - 1] ?? "", row) && isMisplaced(row, last?.number ?? 0, next);
    if (!last || (startsLine(row) && !isCutShort && !isWrappedWord)) {
      lines.push({ row: at + 1, number: Number(digits), text });
      continue;
    }
    const isCutAnywhere = rows[at - 1].length % SCREEN_WIDTH === 0 && widest % SCREEN_WIDTH === 0;
    const isAdjoining = trimmed[at - 1].trim() !== "";
    const whole = isAdjoining ? unwrapped(last.text, isCutAnywhere ? rows[at] : row, isCutAnywhere) : undefined;
    if (whole !== undefined) last.text = whole;
    else if (digits && startsLine(row) && !isWrappedWord) lines.push({ row: at + 1, number: Number(digits), text });
    else if (isAdjoining && (isWrappedWord || !isSound(last.text) || UNFINISHED.test(last.text + row)))
      last.text += isCutAnywhere ? rows[at] : ` ${row}`;
    else {
      const message = `Row ${at + 1} has no line number, and is not the rest of line ${last.number}.`;
      mistakes.push({ row: at + 1, message, isFatal: !isHeading(row) });
    }
  }
  return lines;
}

function unnumberedLines(rows: readonly string[]): Line[] {
  const lines = rows
    .map((row, at) => ({ row: at + 1, text: row.replace(/^[ >]+/, "").trimEnd() }))
    .filter(({ text }) => text);
  const first = lines.findIndex(({ text }) => !isHeading(text));
  return lines.slice(Math.max(0, first));
}

const countOf = (found: readonly unknown[]): number => found.filter(Boolean).length;

/** Lower-case words are good names for variables, so they become keywords only if that mends the program. */
function withKeywords(texts: readonly string[]): readonly string[] {
  const asTyped = countOf(mistakesOf(texts));
  if (!asTyped) return texts;
  const mended = capitaliseKeywords(texts);
  return countOf(mistakesOf(mended)) < asTyped ? mended : texts;
}

function whyUnstorable(number: number, text: string, tokens: string): string | undefined {
  const [foreign] = /[^ -\xff]/u.exec(text) ?? [];
  if (foreign) return `has the character ${JSON.stringify(foreign)}, which a BBC Micro has not`;
  if (number > LAST_LINE) return `has a number over ${LAST_LINE}`;
  return tokens.length > stored.LONGEST_LINE ? "is too long for BASIC" : undefined;
}

function store(lines: readonly Line[], mistakes: Mistake[]): Uint8Array {
  const texts = withKeywords(lines.map(({ text }) => text));
  const errors = mistakesOf(texts);
  const byNumber = new Map<number, number[]>();
  for (const [at, { row, number }] of lines.entries()) {
    const key = number ?? row;
    const text = texts[at].replace(/(?<=REM[^"]*)[^ -\xff]/gu, "?");
    const tokens = tokenise(text);
    const fatal = whyUnstorable(key, text, tokens);
    if (fatal || errors[at])
      mistakes.push({ row, message: `Line ${key} ${fatal ?? `will give "${errors[at]}"`}.`, isFatal: Boolean(fatal) });
    // As at the prompt, a number alone takes its line out.
    if (!fatal) byNumber.set(key, text ? stored.storedLine(key, tokens) : []);
  }
  const program = [...byNumber].sort(([first], [second]) => first - second).flatMap(([, bytes]) => bytes);
  return Uint8Array.from([...program, stored.END_OF_LINE, stored.END_OF_PROGRAM]);
}

/** Tokenises a listing. If its lines have no numbers, each is numbered by its row. */
export function parseListing(text: string): Listing {
  const rows = text
    .normalize()
    .split(/\r\n|\n\r(?!\n)|\r|\n/)
    .map((row) => plainCharacters(row.replaceAll("\x1a", "").replace(FENCE, "")));
  const overlong = rows.findIndex(({ length }) => length > LONGEST_ROW) + 1;
  if (overlong) {
    const mistake = { row: overlong, message: `Row ${overlong} is too long for BASIC.`, isFatal: true };
    return { bytes: store([], []), mistakes: [mistake] };
  }
  const mistakes: Mistake[] = [];
  const first = rows
    .map((row) => row.replace(/^[ >]+/, "").trim())
    .find((row) => row && !COMMAND.test(row) && !isHeading(row));
  const numbered = countOf(rows.map((row) => /^[ >]*\d/.test(row)));
  const hasNumbers = /^\d/.test(first ?? "0") ? numbered > 0 : 2 * numbered >= countOf(rows.map((row) => row.trim()));
  const bytes = store(hasNumbers ? numberedLines(rows, mistakes) : unnumberedLines(rows), mistakes);
  if (bytes.length > LARGEST_PROGRAM) {
    const message = `The program takes ${bytes.length} bytes, and the machine has room for ${LARGEST_PROGRAM}.`;
    mistakes.push({ row: rows.length, message, isFatal: true });
  }
  return { bytes, mistakes: mistakes.sort((one, other) => one.row - other.row) };
}

/** A stored program as LIST shows it. */
export const listingOf = (bytes: Uint8Array): string =>
  stored
    .linesFrom(bytes, 0)
    .map((line) => `${stored.lineNumberAt(bytes, line)}${expandTokens(stored.textOfLine(bytes, line))}\n`)
    .join("")
    .replaceAll("`", "£");

function mediumWith(name: string, bytes: Uint8Array, warnings: readonly string[]): Medium {
  const file = { name: "PROGRAM", directory: "$", drive: 0, load: PAGE, exec: EXECUTION_ADDRESS, bytes };
  return { name, kind: "files", files: [file], bootOption: 0, warnings };
}

const MOST_WARNINGS = 5;

function mediumOfParsed(name: string, { bytes, mistakes }: Listing): Medium {
  const fatal = mistakes.find(({ isFatal }) => isFatal);
  if (fatal) throw new PortError(`${name}: ${fatal.message}`);
  if (!stored.isBasic(bytes)) throw new PortError(`${name} has no lines of BASIC.`);
  return mediumWith(
    name,
    bytes,
    mistakes.slice(0, MOST_WARNINGS).map(({ message }) => message),
  );
}

/** A listing as something to boot. Mistakes become its warnings, or a `PortError` if they are fatal. */
export const mediumOfListing = (name: string, text: string): Medium => mediumOfParsed(name, parseListing(text));

/** Gives `undefined` for a file that is neither called a listing nor mostly BASIC. */
export function readProgram({ name, bytes }: HostFile): Medium | undefined {
  if (stored.isBasic(bytes)) return mediumWith(name, bytes, []);
  const isCalledOne = /\.(bas|bbc)$/i.test(name);
  if (isCalledOne && bytes.length > LARGEST_LISTING)
    throw new PortError(`${name} is too long for a listing: the limit is 256 KiB.`);
  if (isCalledOne && bytes.includes(0))
    throw new PortError(`${name} is neither a BBC BASIC program nor text in UTF-8.`);
  if (!bytes.length || bytes.length > LARGEST_LISTING || bytes.includes(0)) return undefined;
  // A file that was spooled on a BBC Micro has a byte for each character, teletext codes too.
  const listing = parseListing(strFromU8(bytes, strFromU8(bytes).includes("\ufffd")));
  const isMostlyBasic = 2 * listing.mistakes.length < stored.linesFrom(listing.bytes, 0).length;
  return isCalledOne || isMostlyBasic ? mediumOfParsed(name, listing) : undefined;
}
