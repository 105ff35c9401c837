import { PortError } from "../problems.ts";

/** A place in a source file. Lines and columns count from 1. */
export interface Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** Something wrong in a program's source. The message is one line: `GAME.PAS:12:5: Unknown identifier "x".` */
export class PascalMistake extends PortError implements Position {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly reason: string;

  constructor({ file, line, column }: Position, reason: string) {
    super(`${file}:${line}:${column}: ${reason}`);
    this.file = file;
    this.line = line;
    this.column = column;
    this.reason = reason;
  }
}

/** Like Borland's compiler, ours stops at the first mistake. */
export function fail(at: Position, reason: string): never {
  throw new PascalMistake(at, reason);
}
