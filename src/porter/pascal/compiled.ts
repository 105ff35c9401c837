// A compiled program: plain data, which the compiler makes and the run time plays.
import type { CodePage } from "../../machines/pc/index.ts";

/** The parts of the run time that only some programs need. */
export type PartName = "graph" | "graph3" | "hardware";

/** What the generator gives. */
export interface Executable {
  /** The body of a JavaScript function whose one parameter is `runtime`. No name from the source is in it. */
  readonly script: string;
  readonly parts: readonly PartName[];
  /** The entries at which the program starts, and at which it goes on after a run-time error. */
  readonly start: number;
  readonly terminate: number;
  /** The start of the data segment, and how much of the segment is used. */
  readonly constants: Uint8Array;
  readonly dataBytes: number;
  /** The data bytes among the code. */
  readonly codeBytes: Uint8Array;
  readonly usesCoprocessor: boolean;
  /** The source files that run-time errors may name. */
  readonly sources: readonly string[];
}

export interface PascalProgram extends Executable {
  /** The main file's name, without its folder or ending. */
  readonly name: string;
  readonly codePage: CodePage;
  /** The video card that the program seems to be written for, which is what `DetectGraph` finds. */
  readonly card: "vga" | "cga";
  /** Keys for the buttons of a pad or a touch screen: each one's label, and its `KeyboardEvent.code`. */
  readonly actions: Readonly<Record<string, string>>;
  /** The same for the directions of the stick, where they are not the arrows. */
  readonly stick: Readonly<Record<string, string>>;
  /** The virtual disk: each file's path from the program's folder, in capitals and with "\". */
  readonly files: Readonly<Record<string, Uint8Array>>;
  /** The folders of the project that the source names, in which it may want to write. */
  readonly folders: readonly string[];
}

/** The running program keeps its place in the source as one number: a line, plus this for each file before its own. */
export const LINES_PER_FILE = 2 ** 24;
