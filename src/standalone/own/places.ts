import type { Places } from "./script.ts";

export interface StackFrame {
  readonly script: string;
  readonly line: number;
  readonly column: number;
}

/** The innermost first. Each browser words its frames in its own way, but all end them alike. */
export const framesOf = (error: unknown): StackFrame[] =>
  [...`${(error as Error)?.stack}`.matchAll(/([^\s(@]*):(\d+):(\d+)\)?$/gm)].map(([, script, line, column]) => ({
    script,
    line: Number(line),
    column: Number(column) - 1,
  }));

/** An error's message, after the innermost of the user's own lines that led to it, as in "game.ts:12: ". */
export function describeFault(error: Error, script: string, { files, stretches }: Places): string {
  for (const frame of framesOf(error).filter((one) => one.script === script)) {
    const [, , file, line] =
      stretches.findLast(([line, column]) => line < frame.line || (line === frame.line && column <= frame.column)) ??
      [];
    if (file !== undefined) return `${files[file]}:${line}: ${error.message}`;
  }
  return `${files[0]}: ${error.message}`;
}
