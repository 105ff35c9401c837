// Read and Write, on the screen and keyboard or on the disk.
import { editLine, takeKey, teletype, write } from "../../../machines/pc/index.ts";
import { withCrtVariables } from "./crt.ts";
import type { Disk } from "./disk.ts";
import { CONSOLE, type FileVariables, IN_OUT, INPUT, OUTPUT, RAW_KEYBOARD } from "./file-variables.ts";
import type { Machine, Natives } from "./machine.ts";
import { type Parsed, parseInteger, parseReal } from "./numerals.ts";
import { codesOf } from "./values.ts";

const END_OF_FILE = "\x1a";

/** Writes to the screen: with Crt's colours and window if the program uses Crt, and otherwise as DOS does. */
export const createConsole = (machine: Machine): ((text: string) => void) =>
  machine.acting(
    withCrtVariables(machine, (text: string) => {
      if (machine.state.usesCrt) write(machine.pc, codesOf(text));
      else for (const code of codesOf(text)) teletype(machine.pc, code);
    }),
  );

export function createTextFiles(machine: Machine, disk: Disk, files: FileVariables): Natives {
  const { state, pc, cpu } = machine;
  const print = createConsole(machine);
  const isKeyboard = (file: number): boolean => files.word(file, "handle") <= RAW_KEYBOARD;

  /** Gives what the pattern matches at the file's position, and passes it unless it `onlyLooks`. */
  function take(file: number, pattern: RegExp, { onlyLooks = false, limit = Infinity } = {}): string {
    if (!files.isReady(file, INPUT)) return "";
    const path = files.path(file);
    pattern.lastIndex = path === undefined ? 0 : files.position(file);
    const source = path === undefined ? (isKeyboard(file) ? state.typed : "") : disk.readText(path);
    const text = (pattern.exec(source)?.[0] ?? "").slice(0, limit);
    cpu.left -= text.length * 8;
    if (onlyLooks) return text;
    if (isKeyboard(file)) state.typed = state.typed.slice(text.length);
    else files.setPosition(file, files.position(file) + text.length);
    return text;
  }

  const next = (file: number): string => take(file, /./sy, { onlyLooks: true }) || END_OF_FILE;
  const eoln = (file: number): number => Number(`\r${END_OF_FILE}`.includes(next(file)));

  function eof(file: number): number {
    if (files.word(file, "mode") === IN_OUT)
      return Number(files.position(file) >= disk.read(files.path(file) ?? "").length);
    return Number(next(file) === END_OF_FILE);
  }

  const skipBlanks = (file: number): string => take(file, /(?:(?!\cZ)[\0- ])*/y);

  const readNumber = (parse: (text: string) => Parsed) => (file: number) => {
    skipBlanks(file);
    const text = take(file, /[^\0- ]*/y);
    const { value, position } = parse(text);
    if (text && position) files.setError(106);
    return value;
  };

  const typeMore = machine.polling(
    withCrtVariables(machine, (isRaw: boolean): string => {
      const key = isRaw ? takeKey(pc) : undefined;
      const line = isRaw ? undefined : editLine(pc);
      if (key !== undefined) return String.fromCharCode(key || 27);
      if (!line) machine.sleep();
      return line ? `${String.fromCharCode(...line)}\r\n` : "";
    }),
  );

  return {
    eof,
    eoln,
    /** False while the keyboard has yet to give what is to be read. */
    hasInput(file: number, lastSkipped: number): number {
      if (!isKeyboard(file) || files.word(file, "mode") !== INPUT || files.waitingError()) return 1;
      while (state.typed.charCodeAt(0) <= lastSkipped) state.typed = state.typed.slice(1);
      if (state.typed) return 1;
      state.typed = typeMore(files.word(file, "handle") === RAW_KEYBOARD);
      machine.hasActed = true;
      return 0;
    },
    seekEof(file: number): number {
      skipBlanks(file);
      return isKeyboard(file) ? 0 : eof(file);
    },
    seekEoln(file: number): number {
      take(file, /[ \t]*/y);
      return eoln(file);
    },
    readInteger: readNumber(parseInteger),
    readReal: readNumber(parseReal),
    readCharacter: (file: number) => (take(file, /[^\cZ]/y) || END_OF_FILE).charCodeAt(0),
    readString: (file: number, limit: number) => take(file, /[^\r\cZ]*/y, { limit }),
    readLineEnd: (file: number) => take(file, /[^\r\cZ]*\r?\n?/y),
    writeText(file: number, text: string): void {
      if (!files.isReady(file, OUTPUT)) return;
      const path = files.path(file);
      if (files.word(file, "handle") === CONSOLE) print(text);
      else if (path !== undefined && !disk.write(path, disk.read(path) + text)) files.setError(101);
    },
  };
}
