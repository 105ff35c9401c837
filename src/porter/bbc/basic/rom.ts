// Our own stand-in for what programs read in BASIC's ROM. There is no code in it: see entry-points.ts.
import { ERROR_NUMBERS, type ErrorMessage } from "./errors.ts";
import { ASSIGNABLE, KEYWORDS } from "./text/keywords.ts";
import { codesOf, tokenise } from "./text/tokenise.ts";

export const ROM_START = 0x8000;
export const ROM_END = 0xc000;

/** Programs tell BASIC II from BASIC I by its version byte, or by the last digit of its year. */
const HEADER = "\x60\x0e\x01BASIC\0(C)1982\n\r\0";
const HEADER_AT = 0x8006;

/** REPORT prints what follows this address until there has been an error. */
export const NO_ERROR_YET = 0x800e;

const KEYWORD_TABLE = 0x8071;
const ERROR_TABLE = 0x8500;

/** Where machine code that BASIC has called returns to, and where the processor is while BASIC runs. */
export const RESUME = 0x8f0b;

/** What BASIC puts in BRKV. */
export const ERROR_ENTRY = 0xb402;

/** What ON ERROR OFF selects. */
export const DEFAULT_HANDLER = 0xb433;
const DEFAULT_HANDLER_TEXT = 'REPORT:IF ERL=0 THEN PRINT:END ELSE PRINT " at line ";ERL:END';

/** Each is a BRK instruction, a number and a message. The next one's BRK ends it. */
const ERRORS = Object.entries(ERROR_NUMBERS)
  .map(([message, number]) => `\0${String.fromCharCode(number)}${message}`)
  .join("")
  .concat("\0");

export const errorAddress = (message: ErrorMessage): number =>
  ERROR_TABLE + ERRORS.indexOf(`\0${String.fromCharCode(ERROR_NUMBERS[message])}${message}\0`);

export function installBasicRom(memory: Uint8Array): void {
  const assigned = ["PAGE", "PTR", "TIME", "LOMEM", "HIMEM"].flatMap((wanted) =>
    KEYWORDS.filter(({ name }) => name === wanted).map(({ name, token }) => ({
      name,
      token: token + ASSIGNABLE,
      flags: 0,
    })),
  );
  const table = [...KEYWORDS, ...assigned].flatMap(({ name, token, flags }) => [...codesOf(name), token, flags]);
  memory.set(codesOf(HEADER), HEADER_AT);
  memory.set(table, KEYWORD_TABLE);
  memory.set(codesOf(ERRORS), ERROR_TABLE);
  memory.set(codesOf(`${tokenise(DEFAULT_HANDLER_TEXT)}\r`), DEFAULT_HANDLER);
}
