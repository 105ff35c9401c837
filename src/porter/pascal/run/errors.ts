/** Thrown by the run time to stop the program with one of Borland's numbers. */
export class RunTimeError {
  readonly number: number;

  constructor(number: number) {
    this.number = number;
  }
}

export function runError(number: number): never {
  throw new RunTimeError(number);
}

/** These two are ours. Borland's code would have crashed, or printed a message of Graph's own. */
export const BAD_INSTRUCTION = 216;
export const NO_GRAPHICS = 217;

const CAUSES: Readonly<Record<number, string>> = {
  2: "file not found",
  3: "path not found",
  5: "file access denied",
  100: "read past the end of a file",
  101: "the disk is full",
  102: "file not assigned",
  103: "file not open",
  104: "file not open for input",
  105: "file not open for output",
  106: "invalid numeric format",
  200: "division by zero",
  201: "range check error",
  202: "stack overflow",
  203: "heap overflow",
  204: "invalid pointer operation",
  205: "floating point overflow",
  207: "invalid floating point operation",
  210: "object not initialised",
  211: "call to an abstract method",
  215: "arithmetic overflow",
  [BAD_INSTRUCTION]: "a stray pointer, or machine code that the porter lacks",
  [NO_GRAPHICS]: "graphics not initialised (use InitGraph)",
};

/** Why a program stopped, and where. */
export interface Failure {
  readonly number: number;
  readonly file: string;
  readonly line: number;
  /** The file that was not found. */
  readonly missing?: string;
}

export function describeFailure({ number, file, line, missing }: Failure): string {
  const cause = number in CAUSES ? `: ${CAUSES[number]}` : "";
  return `Runtime error ${number} at ${file}:${line}${cause}${missing ? ` (${missing})` : ""}.`;
}
