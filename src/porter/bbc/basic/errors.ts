/** The number that ERR gives for each message. Errors numbered 0 cannot be trapped. */
export const ERROR_NUMBERS = {
  "No room": 0,
  STOP: 0,
  Silly: 0,
  "LINE space": 0,
  "Out of range": 1,
  Byte: 2,
  Index: 3,
  Mistake: 4,
  "Missing ,": 5,
  "Type mismatch": 6,
  "No FN": 7,
  "$ range": 8,
  'Missing "': 9,
  "Bad DIM": 10,
  "DIM space": 11,
  "Not LOCAL": 12,
  "No PROC": 13,
  Array: 14,
  Subscript: 15,
  "Syntax error": 16,
  Escape: 17,
  "Division by zero": 18,
  "String too long": 19,
  "Too big": 20,
  "-ve root": 21,
  "Log range": 22,
  "Accuracy lost": 23,
  "Exp range": 24,
  "Bad MODE": 25,
  "No such variable": 26,
  "Missing )": 27,
  "Bad HEX": 28,
  "No such FN/PROC": 29,
  "Bad call": 30,
  Arguments: 31,
  "No FOR": 32,
  "Can't Match FOR": 33,
  "FOR variable": 34,
  "Too many FORs": 35,
  "No TO": 36,
  "Too many GOSUBs": 37,
  "No GOSUB": 38,
  "ON syntax": 39,
  "ON range": 40,
  "No such line": 41,
  "Out of DATA": 42,
  "No REPEAT": 43,
  "Too many REPEATs": 44,
  "Missing #": 45,
} as const;

export type ErrorMessage = keyof typeof ERROR_NUMBERS;

/** Leaves the step that is running. The interpreter turns it into a BRK, as the real one raises its errors. */
export class BasicError extends Error {
  declare readonly message: ErrorMessage;
}

export function fail(message: ErrorMessage): never {
  throw new BasicError(message);
}
