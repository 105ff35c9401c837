/** Something wrong in a user's source. Lines count from 1, and columns from 0. */
export interface Mistake {
  readonly text: string;
  readonly location?: {
    readonly file: string;
    readonly line: number;
    readonly column: number;
    readonly lineText: string;
  };
}

export const asLine = ({ location, text }: Mistake): string =>
  location ? `${location.file}:${location.line}:${location.column + 1}: ${text}` : text;

/** Its message is the first mistake, in one line. */
export class CompileError extends Error {
  readonly mistakes: readonly Mistake[];

  constructor(mistakes: readonly Mistake[]) {
    super(asLine(mistakes[0]) + (mistakes.length > 1 ? ` (and ${mistakes.length - 1} more)` : ""));
    this.mistakes = mistakes;
  }
}
